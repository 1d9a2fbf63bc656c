//! The moves that are worth a look, and the finesse faults.

use egui::{Label, Ui};

use crate::{
    app::{
        model::{ViewContext, coach, names},
        widgets::{caption, style},
    },
    control::Press,
    study::Review,
};

const FAULTS_SHOWN: usize = 12;

/// Returns the move that was picked just now.
pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    review: &Review,
    at: usize,
    is_done: bool,
) -> Option<usize> {
    let (moves, mut picked) = (review.moves(), None);
    let mut buttons = |ui: &mut Ui, list: Vec<(usize, &str)>| {
        ui.horizontal_wrapped(|ui| {
            for (index, word) in list {
                if style::choice(ui, index == at, format!("#{} {word}", index + 1).trim_end())
                    .clicked()
                {
                    picked = Some(index);
                }
            }
        });
    };
    caption(ui, view, tr!("worst-moves"));
    let lost = review.turning_point().map(|index| (index, tr!("turning-point")));
    let worst = review.worst().into_iter().filter(|&index| Some(index) != review.turning_point());
    let worst = Vec::from_iter(
        lost.into_iter().chain(worst.map(|index| (index, coach::grade(moves[index].grade)))),
    );
    if worst.is_empty() && is_done {
        ui.label(tr!("no-mistakes"));
    }
    buttons(ui, worst);
    if let Some(count) = review.finesse_faults() {
        let faults = Vec::from_iter((0..moves.len()).filter(|&index| moves[index].fault.is_some()));
        // A long list is shown from around the chosen move on.
        let first = faults
            .partition_point(|&index| index < at)
            .saturating_sub(FAULTS_SHOWN / 2)
            .min(faults.len().saturating_sub(FAULTS_SHOWN));
        caption(ui, view, format!("{}: {count}", tr!("finesse-faults")));
        buttons(
            ui,
            faults.into_iter().skip(first).take(FAULTS_SHOWN).map(|index| (index, "")).collect(),
        );
    }
    if let Some(fault) = moves.get(at).and_then(|reviewed| reviewed.fault.as_ref()) {
        let keys = |presses: &[Press]| {
            let names =
                presses.iter().take(24).copied().map(names::press).chain([tr!("drop").into()]);
            Vec::from_iter(names).join(", ")
        };
        caption(ui, view, tr!("keys-pressed", keys = keys(&fault.pressed)));
        ui.add(Label::new(tr!("keys-shorter", keys = keys(&fault.shortest))).wrap());
    }
    picked
}
