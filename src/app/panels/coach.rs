//! What the lesson says, over the empty middle of its board.

use egui::{Rect, RichText, Ui};

use super::{Scene, banner::sheet, legend};
use crate::{
    app::{intent::Intent, lesson::Step},
    input::{Action, KeyProfile},
};

pub(super) fn coach(ui: &Ui, scene: Scene, index: usize, board: Rect) -> Option<Intent> {
    let (step, statistics) = (Step::at(index), scene.local.round.game().statistics());
    let (task, gesture) = match step.actions[0] {
        Action::Drop => (tr!("lesson-drop"), tr!("flick-down-to-drop")),
        Action::Left => (tr!("lesson-move"), tr!("drag-to-move")),
        Action::Cw => (tr!("lesson-turn"), tr!("tap-to-turn")),
        Action::Hold => (tr!("lesson-hold"), tr!("flick-up-to-hold")),
        _ => (tr!("lesson-big"), tr!("drag-down-to-lower")),
    };
    sheet(
        ui,
        scene,
        board.with_max_y(board.lerp_inside([0.0, 0.85]).y),
        (board.width() - 60.0).clamp(190.0, 270.0),
        |ui| {
            let count = tr!("lesson-step", step = index + 1, steps = Step::all().len());
            ui.label(RichText::new(count).small().color(scene.colours.quiet_text));
            let text = match (statistics.locked, statistics.lines) {
                (0, _) => task,
                (_, 0) => tr!("lesson-missed"),
                _ => tr!("lesson-cleared"),
            };
            ui.label(RichText::new(text).size(18.0));
            if !scene.has_touch {
                legend::list_of(ui, scene, KeyProfile::Solo, &step.actions, board.height() / 5.0);
            } else if !scene.has_buttons() {
                ui.colored_label(scene.colours.accent, gesture);
            }
            None
        },
    )
}
