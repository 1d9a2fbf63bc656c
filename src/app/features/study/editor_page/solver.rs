//! The card that asks the solver, and tells what it has found.

use egui::{Label, ProgressBar, RichText, Ui, Vec2};

use super::arrow_button;
use crate::app::{
    features::study::{StudyIntent, editor::Editor, solving::Solving},
    model::{ViewContext, format},
    widgets::{caption, page},
};

pub fn card(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("perfect-clear"), |ui| {
        let (lines, is_running) =
            (editor.lines(), matches!(editor.solving, Some(Solving::Running(_))));
        ui.horizontal_wrapped(|ui| {
            // Solve and Cancel are one button, so that it keeps the keyboard focus.
            if ui.button(if is_running { tr!("cancel") } else { tr!("solve") }).clicked() {
                let start = || match editor.check_typing() {
                    Ok(()) => Solving::start(&editor.problem(), lines),
                    Err(problem) => Solving::Refused(problem.to_string()),
                };
                editor.solving = (!is_running).then(start);
                ui.ctx().request_repaint();
            }
            let most = editor.diagram().mode().height() as u32 - 1;
            let fewer = arrow_button(ui, tr!("fewer-lines"), Vec2::DOWN, lines > 1);
            let more = arrow_button(ui, tr!("more-lines"), Vec2::UP, lines < most);
            if fewer || more {
                (editor.lines, editor.solving) =
                    (Some(if more { lines + 1 } else { lines - 1 }), None);
            }
            ui.label(tr!("lines-count", lines = editor.lines()));
        });
        let text = match editor.solving.as_ref()? {
            Solving::Running(solver) => {
                ui.add(ProgressBar::new(solver.progress() as f32).desired_height(8.0));
                caption(ui, view, tr!("searching"));
                return None;
            }
            Solving::Refused(cause) => {
                RichText::new(format::capitalised(cause)).color(view.colours.warning)
            }
            Solving::Steps(..) => tr!("solution-found").into(),
            Solving::Chance(chance) if chance.total == 1 => tr!("no-solution").into(),
            Solving::Chance(chance) => {
                let percent =
                    format::decimal(100.0 * chance.solved as f64 / chance.total as f64, 2);
                tr!(
                    "chance",
                    percent = percent,
                    solved = format::number(chance.solved),
                    all = format::number(chance.total)
                )
                .into()
            }
        };
        ui.add(Label::new(text).wrap());
        None
    })
}
