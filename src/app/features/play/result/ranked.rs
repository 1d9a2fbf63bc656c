//! What the result says about a ranked game or a race.

use egui::{Label, RichText, Ui};

use crate::app::{
    model::{ViewContext, explain, format},
    widgets::caption,
};

/// Draws the game's rank on the server, or the ghost's result.
pub fn show(ui: &mut Ui, view: ViewContext) {
    let (local, colours) = (view.local, view.colours);
    if let Some(ghost) = local.ghost() {
        ui.label(ghost.result());
    }
    if local.ranked().is_none() || local.round.game().ranked_figure().is_none() {
        if local.config.ranked().is_some() {
            caption(ui, view, tr!("not-handed-in"));
        }
        return;
    };
    let (text, colour) = match view.upload.map(|upload| (&upload.answer, upload.is_saved)) {
        None => (tr!("handing-in").into(), colours.quiet_text),
        Some((Ok(receipt), _)) => {
            let mut parts = vec![tr!("rank-of", rank = receipt.rank, all = receipt.players)];
            parts.extend(receipt.weekly_rank.map(|rank| tr!("rank-this-week", rank = rank)));
            let best = format::figure(local.round.game().mode().ranked_by(), receipt.best);
            parts.extend(
                (receipt.best != receipt.value).then(|| tr!("with-your-best", figure = best)),
            );
            (parts.join(" · "), colours.accent)
        }
        Some((Err(error), true)) if error.cause.is_temporary() => {
            (tr!("kept-for-later").into(), colours.text)
        }
        Some((Err(error), false)) if error.cause.is_temporary() => {
            (tr!("keep-window-open").into(), colours.warning)
        }
        Some((Err(error), _)) => {
            (format!("{} {}", tr!("game-was-refused"), explain(error)), colours.warning)
        }
    };
    ui.add(Label::new(RichText::new(text).color(colour)).wrap());
}
