//! The lesson on screen: its instructions, the move to the next step, and its end.

use egui::{Context, Rect, RichText, Ui};

use super::PlayIntent;
use crate::{
    app::{
        model::{Dialog, Intent, Model, ViewContext, journey::Stage, lesson::Step},
        widgets::{DialogFrame, banner, caption, focused_by_default, legend, style},
    },
    formats::{Action, KeyProfile},
};

/// The instructions, over the empty middle of the board.
pub fn card(ui: &Ui, view: ViewContext, index: usize, board: Rect) -> Option<Intent> {
    let (step, statistics) = (Step::at(index), view.local.round.game().statistics());
    let (task, gesture) = match step.actions[0] {
        Action::Drop => (tr!("lesson-drop"), tr!("flick-down-to-drop")),
        Action::Left => (tr!("lesson-move"), tr!("drag-to-move")),
        Action::Cw => (tr!("lesson-turn"), tr!("tap-to-turn")),
        Action::Hold => (tr!("lesson-hold"), tr!("flick-up-to-hold")),
        _ => (tr!("lesson-big"), tr!("drag-down-to-lower")),
    };
    banner::card(
        ui,
        view,
        board.with_max_y(board.lerp_inside([0.0, 0.85]).y),
        (board.width() - 60.0).clamp(190.0, 270.0),
        |ui| {
            let count = tr!("lesson-step", step = index + 1, steps = Step::all().len());
            ui.label(RichText::new(count).small().color(view.colours.quiet_text));
            let text = match (statistics.locked, statistics.lines) {
                (0, _) => task,
                (_, 0) => tr!("lesson-missed"),
                _ => tr!("lesson-cleared"),
            };
            ui.label(RichText::new(text).size(18.0));
            if !view.has_touch {
                legend::list_of(ui, view, KeyProfile::Solo, &step.actions, board.height() / 5.0);
            } else if !view.has_buttons() {
                ui.colored_label(view.colours.accent, gesture);
            }
            None
        },
    )
}

/// Once a step's piece has been seen to land, goes on to the next step or repeats this one.
pub fn update(model: &mut Model) {
    let Some(step) = model.local.config.lesson().filter(|_| model.screen.dialog.is_none()) else {
        return;
    };
    let statistics = model.local.round.game().statistics();
    let next = step + usize::from(statistics.lines > 0);
    if statistics.locked == 0 || model.effects.has_just_locked(0, model.now_ms()) {
        return;
    }
    model.send(match next < Step::all().len() {
        true => PlayIntent::Lesson(next).into(),
        false => Intent::open(|_| LessonEnd),
    });
}

struct LessonEnd;

impl Dialog for LessonEnd {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let sheet = DialogFrame {
            escape: Some(Intent::GoHome),
            ..DialogFrame::new(tr!("lesson-end"), 400.0)
        };
        sheet.show(ctx, view, |ui| {
            caption(ui, view, tr!("lesson-end-advice"));
            let answered = ui.horizontal_wrapped(|ui| {
                let journey =
                    focused_by_default(style::primary(ui, view.colours, tr!("start-the-journey")))
                        .clicked()
                        .then_some(Intent::choose(Stage::all()[0].config()));
                let heart = ui
                    .button(tr!("play-super"))
                    .clicked()
                    .then_some(Intent::from(PlayIntent::PlayNow));
                ui.button(tr!("home")).clicked().then_some(Intent::GoHome).or(journey).or(heart)
            });
            answered.inner
        })
    }
}
