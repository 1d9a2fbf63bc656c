//! The next-piece panel, and the held piece.

use egui::{Rect, Ui, vec2};

use super::{
    diagram,
    style::{self, CARD_MARGINS, TITLE_HEIGHT},
};
use crate::{
    Shape,
    app::model::{BoardView, ViewContext},
};

fn coming(player: &BoardView) -> Vec<Shape> {
    let waiting =
        player.game.surrogate().filter(|_| !player.has_begun).map(|surrogate| surrogate.dealt());
    waiting.into_iter().chain(player.game.previews()).take(player.game.mode().previews()).collect()
}

/// The rows that a slot needs for most of the mode's pieces. A taller one is drawn smaller.
fn slot_rows(player: &BoardView) -> f32 {
    player.game.mode().tallest_piece().clamp(2, 4) as f32
}

/// Fills the top of `room`, and returns where it ends.
pub fn next_card(ui: &Ui, view: ViewContext, player: &BoardView, room: Rect, side: f32) -> f32 {
    let slots = player.game.mode().previews();
    let rows = if slots > 1 { slot_rows(player).min(2.6) } else { slot_rows(player) };
    // Players look at a single preview a lot, so it is drawn larger than the board's squares.
    let side = if slots == 1 { side * 1.3 } else { side }.min(room.width() / 5.0);
    let card = top_of(room, side * (rows + 0.7) * slots as f32);
    let inside = style::card(ui.painter(), view.colours, card, tr!("next-pieces"));
    let slot = vec2(inside.width(), inside.height() / slots as f32);
    let shapes = coming(player);
    for (index, shape) in shapes.iter().enumerate() {
        let at = Rect::from_min_size(inside.min + vec2(0.0, index as f32 * slot.y), slot);
        diagram::piece(ui.painter(), view, at, shape, side.min(slot.y / (rows + 0.5)), 1.0);
    }
    describe(ui, card, player, tr!("next-pieces"), &shapes);
    card.bottom()
}

/// Fills the top of `room`, and returns where it ends.
pub fn hold_card(ui: &Ui, view: ViewContext, player: &BoardView, room: Rect, side: f32) -> f32 {
    let side = side.min(room.width() / 5.0).min(room.height() / 22.0);
    let card = top_of(room, side * (slot_rows(player).min(3.0) + 0.7));
    held(ui, view, player, card, side);
    card.bottom()
}

pub fn hold_strip(ui: &Ui, view: ViewContext, player: &BoardView, card: Rect) {
    held(ui, view, player, card, 12.0);
}

pub fn next_strip(ui: &Ui, view: ViewContext, player: &BoardView, card: Rect, slots: usize) {
    let inside =
        style::card(ui.painter(), view.colours, card, tr!("next-pieces")).expand2(vec2(0.0, 4.0));
    let (slot, mut shapes) = (vec2(inside.width() / slots as f32, inside.height()), coming(player));
    shapes.truncate(slots);
    for (index, shape) in shapes.iter().enumerate() {
        diagram::piece(
            ui.painter(),
            view,
            Rect::from_min_size(inside.min + vec2(index as f32 * slot.x, 0.0), slot),
            shape,
            12.0,
            1.0,
        );
    }
    describe(ui, card, player, tr!("next-pieces"), &shapes);
}

fn top_of(room: Rect, inside_height: f32) -> Rect {
    room.with_max_y((room.top() + CARD_MARGINS + TITLE_HEIGHT + inside_height).min(room.bottom()))
}

fn held(ui: &Ui, view: ViewContext, player: &BoardView, card: Rect, side: f32) {
    let inside = style::card(ui.painter(), view.colours, card, tr!("held-piece"));
    if let Some(shape) = player.game.held() {
        diagram::piece(
            ui.painter(),
            view,
            inside,
            &shape,
            side,
            if player.game.can_hold() { 1.0 } else { 0.45 },
        );
    }
    describe(ui, card, player, tr!("held-piece"), player.game.held().as_slice());
}

fn describe(ui: &Ui, card: Rect, player: &BoardView, title: &str, shapes: &[Shape]) {
    let name = |shape: &Shape| {
        shape.letter().map_or_else(|| tr!("squares-count", count = shape.size()), String::from)
    };
    let names = || {
        if shapes.is_empty() {
            tr!("nothing").into()
        } else {
            shapes.iter().map(name).collect::<Vec<_>>().join(", ")
        }
    };
    style::describe(ui, card, (title, player.seat), || format!("{title}: {}", names()));
}
