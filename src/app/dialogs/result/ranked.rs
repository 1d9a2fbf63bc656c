use egui::{Label, RichText, Ui};

use super::caption;
use crate::app::{format, panels::Scene, ranked::explain};

/// What the server has made of the game, or what the ghost did.
pub(super) fn show(ui: &mut Ui, scene: Scene) {
    let (local, colours) = (scene.local, scene.colours);
    if let Some(ghost) = local.ghost() {
        ui.label(ghost.result());
    }
    let Some(game) = local.ranked().filter(|_| local.round.game().ranked_figure().is_some()) else {
        if local.config.ranked.is_some() {
            caption(ui, scene, tr!("not-handed-in"));
        }
        return;
    };
    let (text, colour) = match scene.uploads.outcome(game.ticket.id) {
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
        Some((Err(refusal), true)) if refusal.cause.is_temporary() => {
            (tr!("kept-for-later").into(), colours.text)
        }
        Some((Err(refusal), false)) if refusal.cause.is_temporary() => {
            (tr!("keep-window-open").into(), colours.warning)
        }
        Some((Err(refusal), _)) => {
            (format!("{} {}", tr!("game-was-refused"), explain(refusal)), colours.warning)
        }
    };
    ui.add(Label::new(RichText::new(text).color(colour)).wrap());
}
