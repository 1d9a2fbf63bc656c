//! The cards for fumens and links, and for making a puzzle.

use egui::{DragValue, Ui};

use crate::{
    app::{
        features::study::{StudyIntent, dialog::link_field, editor::Editor, intent::Subject},
        model::ViewContext,
        widgets::{caption, page, style},
    },
    study::{Diagram, Solution, Task},
};

pub fn card(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("share"), |ui| {
        let opened = link_field(ui, view, &mut editor.link);
        let buttons = [
            (tr!("copy-link"), StudyIntent::CopyLink(Subject::Editor)),
            (tr!("copy-fumen"), StudyIntent::CopyFumen(Subject::Editor)),
            (tr!("save-picture"), StudyIntent::SavePicture(Subject::Editor)),
            (tr!("save-a-file"), StudyIntent::SaveDiagram),
        ];
        let row = ui.horizontal_wrapped(|ui| {
            buttons.into_iter().filter(|(text, _)| ui.button(*text).clicked()).last()
        });
        row.inner.map(|(_, intent)| intent).or(opened)
    })
}

pub fn puzzle(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("puzzle"), |ui| {
        let mut comment = editor.diagram().comment.clone();
        if style::field(ui, tr!("comment"), &mut comment, Diagram::LONGEST_COMMENT, f32::INFINITY)
            .0
            .changed()
        {
            editor.set_comment(comment);
        }
        let task = pick_task(ui, editor.diagram().task);
        if task != editor.diagram().task {
            editor.change(|diagram| diagram.task = task);
        }
        let is_proved = !editor.diagram().solution.is_empty();
        if task.is_some() && editor.diagram().queue.size() <= 1 {
            caption(
                ui,
                view,
                if is_proved { tr!("link-has-solution") } else { tr!("solve-it-once") },
            );
        }
        let row = ui.horizontal_wrapped(|ui| {
            if is_proved && ui.button(tr!("show-solution")).clicked() {
                let solution = Solution::of_diagram(editor.diagram());
                return editor.solver.step_through(&solution).err().map(StudyIntent::ShowError);
            }
            ui.button(tr!("train-as-opener")).clicked().then_some(StudyIntent::TrainEdited)
        });
        row.inner
    })
}

fn pick_task(ui: &mut Ui, task: Option<Task>) -> Option<Task> {
    let mut rows = if let Some(Task::Spin(rows) | Task::Lines(rows) | Task::Combo(rows)) = task {
        rows
    } else {
        2
    };
    let tasks = |rows| {
        [
            None,
            Some(Task::PerfectClear),
            Some(Task::Dig),
            Some(Task::Spin(rows)),
            Some(Task::Lines(rows)),
            Some(Task::Combo(rows)),
        ]
    };
    let names = [
        tr!("no-task"),
        tr!("perfect-clear"),
        tr!("digging"),
        tr!("any-spin"),
        tr!("lines"),
        tr!("mode-combo"),
    ];
    let current = tasks(rows).iter().position(|known| *known == task).unwrap_or(0);
    let row = ui.horizontal(|ui| {
        let has_rows = matches!(task, Some(Task::Spin(_) | Task::Lines(_) | Task::Combo(_)));
        ui.spacing_mut().combo_width = ui.available_width() - if has_rows { 70.0 } else { 0.0 };
        let picked = style::picker(ui, tr!("task"), &names.map(String::from), current);
        if has_rows {
            ui.add(DragValue::new(&mut rows).range(1..=Task::MOST_ROWS).speed(0.05))
                .accessible_name(tr!("rows"));
        }
        picked.unwrap_or(current)
    });
    tasks(rows)[row.inner]
}
