//! What becomes of a board whose game has ended: a winner's rays, a loser's shadow, and a title.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Ui, Vec2, vec2};

use super::{
    motion::{confetti, eased},
    moving,
};
use crate::{
    Ending,
    app::{
        model::{BoardView, CONFETTI_MS, Effects, ViewContext, format, progress},
        widgets::style,
    },
    widget::Grid,
};

pub fn paint_ending(effects: &Effects, ui: &Ui, view: ViewContext, player: &BoardView, grid: Grid) {
    let Some(ending) = player.game.ending() else { return };
    let Some((title, is_triumph)) = title(effects, player, ending) else { return };
    let since_ms = moving(effects, view, player.seat).ended;
    let progress = progress(since_ms, view.now_ms, CONFETTI_MS).unwrap_or(1.0);
    let (painter, colours) = (ui.painter().with_clip_rect(grid.board), view.colours);
    let size = (grid.board.width() / 5.5).round().clamp(10.0, 64.0);
    let centre = grid.board.lerp_inside([0.5, 0.16]);
    if is_triumph {
        rays(&painter, grid, centre, colours.accent, progress);
        if progress < 1.0 && player.game.setup().is_match() {
            confetti(&painter, colours, grid, progress);
        }
    } else {
        let fallen = grid.board.lerp_inside([0.0, eased((3.0 * progress).min(1.0))]).y;
        painter.rect_filled(grid.board.with_max_y(fallen), 0, colours.board.gamma_multiply(0.62));
    }
    let (fill, ink) = match is_triumph {
        true => (colours.accent, colours.on_accent),
        false => (colours.control, colours.text),
    };
    let opened = eased((6.0 * progress).min(1.0));
    let band = Rect::from_center_size(centre, vec2(grid.board.width() * opened, size * 1.6));
    painter.rect_filled(band, 0, fill);
    let room = Rect::from_center_size(centre, vec2(grid.board.width() * 0.9, band.height()));
    let (painter, font) = (painter.with_clip_rect(band), FontId::monospace(size));
    style::fitted_text(&painter, room, Align2::CENTER_CENTER, &title, font, ink);
    style::describe(ui, room, ("place", player.seat), || format!("{}: {title}", player.name));
}

/// The title for a board, if it has one, and whether that is a triumph.
fn title(effects: &Effects, player: &BoardView, ending: Ending) -> Option<(String, bool)> {
    let setup = player.game.setup();
    Some(match (player.rank, ending) {
        _ if !setup.is_match() => {
            (effects.has_celebrated(player.seat).then(|| tr!("new-best"))?.into(), true)
        }
        _ if player.has_won => (tr!("winner").into(), true),
        (rank, Ending::Goal) => (format::ordinal(rank), false),
        (_, Ending::OutOfPieces) => (tr!("done").into(), false),
        (rank, _) if rank > 1 && setup.players() > 2 => (format::ordinal(rank), false),
        _ => (tr!("out").into(), false),
    })
}

fn rays(painter: &Painter, grid: Grid, centre: egui::Pos2, colour: Color32, progress: f32) {
    const RAYS: u32 = 12;
    let (mut mesh, reach) = (Mesh::default(), grid.board.height() * eased(progress));
    mesh.colored_vertex(centre, colour.gamma_multiply(0.45));
    for edge in 0..2 * RAYS {
        let angle = TAU * edge as f32 / (2 * RAYS) as f32 + 0.8 * eased(progress);
        mesh.colored_vertex(centre + Vec2::angled(angle) * reach, Color32::TRANSPARENT);
    }
    (0..RAYS).for_each(|ray| mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2));
    painter.add(mesh);
}
