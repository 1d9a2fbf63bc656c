//! Attacks on their way from one board to another's garbage meter.

use egui::{Rect, Ui, Vec2, vec2};

use super::moving;
use crate::app::{
    model::{BoardView, Effects, ViewContext, progress},
    widgets::layout::{Panels, ScreenLayout, Side},
};

const FLIGHT_MS: f32 = 480.0;

/// A block for each row flies in an arc, larger for a larger attack. Attacks between two
/// small boards are left out, since a full room would be all sparks.
pub fn paint_attacks(
    effects: &Effects,
    ui: &Ui,
    view: ViewContext,
    boards: &[BoardView],
    layout: &ScreenLayout,
) {
    let side_of = |seat| Some(&layout.sides[boards.iter().position(|board| board.seat == seat)?]);
    for (board, target) in boards.iter().zip(&layout.sides) {
        let recent = moving(effects, view, board.seat);
        let (Some(progress), Some((from, rows))) =
            (progress(recent.attack, view.now_ms, FLIGHT_MS), recent.attacker)
        else {
            continue;
        };
        let is_shown = |source: &&Side| {
            [*source, target].iter().any(|side| !matches!(side.panels, Panels::Caption(_)))
        };
        let Some(source) = side_of(from).filter(is_shown) else { continue };
        let start = source.grid.board.lerp_inside([0.5, 0.6]);
        let end = target.grid.board.left_bottom() - vec2(12.0, target.grid.side);
        let peak = start.lerp(end, 0.5) - vec2(0.0, 0.6 * target.grid.board.height());
        let blocks = 3 + rows.min(10);
        for block in (0..blocks).rev() {
            let behind = block as f32 / blocks as f32;
            let along = 1.35 * progress - 0.35 * behind;
            if (0.0..1.0).contains(&along) {
                let centre = start.lerp(peak, along).lerp(peak.lerp(end, along), along);
                let side = (12.0 + 2.0 * rows.min(8) as f32) * (1.0 - 0.7 * behind);
                let colour = view.colours.accent.lerp_to_gamma(view.colours.warning, along);
                let rect = Rect::from_center_size(centre, Vec2::splat(side));
                ui.painter().rect_filled(rect, 3, colour.gamma_multiply(1.0 - 0.6 * behind));
            }
        }
    }
}
