//! The coming pieces, and the held one.

use egui::{Rect, Ui, vec2};

use super::{Scene, Table, diagram::piece};
use crate::{
    app::style::{self, CARD_MARGINS, TITLE_HEIGHT},
    piece::Shape,
};

fn coming(table: &Table) -> Vec<Shape> {
    let waiting =
        table.game.surrogate().filter(|_| !table.has_begun).map(|surrogate| surrogate.dealt());
    waiting.into_iter().chain(table.game.previews()).take(table.game.mode().previews()).collect()
}

/// The rows that a slot needs for most of the mode's pieces. A taller one is drawn smaller.
fn slot_rows(table: &Table) -> f32 {
    table.game.mode().tallest_piece().clamp(2, 4) as f32
}

/// Fills the top of `room`, and returns where it ends.
pub(super) fn next_card(ui: &Ui, scene: Scene, table: &Table, room: Rect, side: f32) -> f32 {
    let slots = table.game.mode().previews();
    let rows = if slots > 1 { slot_rows(table).min(2.6) } else { slot_rows(table) };
    // A lone preview is the most looked at thing after the board, so it may be larger than life.
    let side = if slots == 1 { side * 1.3 } else { side }.min(room.width() / 5.0);
    let card = top_of(room, side * (rows + 0.7) * slots as f32);
    let inside = style::card(ui.painter(), scene.colours, card, tr!("next-pieces"));
    let slot = vec2(inside.width(), inside.height() / slots as f32);
    let shapes = coming(table);
    for (index, shape) in shapes.iter().enumerate() {
        let at = Rect::from_min_size(inside.min + vec2(0.0, index as f32 * slot.y), slot);
        piece(ui.painter(), scene, at, shape, side.min(slot.y / (rows + 0.5)), 1.0);
    }
    describe(ui, card, table, tr!("next-pieces"), &shapes);
    card.bottom()
}

/// Fills the top of `room`, and returns where it ends.
pub(super) fn hold_card(ui: &Ui, scene: Scene, table: &Table, room: Rect, side: f32) -> f32 {
    let side = side.min(room.width() / 5.0).min(room.height() / 22.0);
    let card = top_of(room, side * (slot_rows(table).min(3.0) + 0.7));
    held(ui, scene, table, card, side);
    card.bottom()
}

pub(super) fn hold_strip(ui: &Ui, scene: Scene, table: &Table, card: Rect) {
    held(ui, scene, table, card, 12.0);
}

pub(super) fn next_strip(ui: &Ui, scene: Scene, table: &Table, card: Rect, slots: usize) {
    let inside =
        style::card(ui.painter(), scene.colours, card, tr!("next-pieces")).expand2(vec2(0.0, 4.0));
    let (slot, mut shapes) = (vec2(inside.width() / slots as f32, inside.height()), coming(table));
    shapes.truncate(slots);
    for (index, shape) in shapes.iter().enumerate() {
        piece(
            ui.painter(),
            scene,
            Rect::from_min_size(inside.min + vec2(index as f32 * slot.x, 0.0), slot),
            shape,
            12.0,
            1.0,
        );
    }
    describe(ui, card, table, tr!("next-pieces"), &shapes);
}

fn top_of(room: Rect, inside_height: f32) -> Rect {
    room.with_max_y((room.top() + CARD_MARGINS + TITLE_HEIGHT + inside_height).min(room.bottom()))
}

fn held(ui: &Ui, scene: Scene, table: &Table, card: Rect, side: f32) {
    let inside = style::card(ui.painter(), scene.colours, card, tr!("held-piece"));
    if let Some(shape) = table.game.held() {
        piece(
            ui.painter(),
            scene,
            inside,
            &shape,
            side,
            if table.game.can_hold() { 1.0 } else { 0.45 },
        );
    }
    describe(ui, card, table, tr!("held-piece"), table.game.held().as_slice());
}

fn describe(ui: &Ui, card: Rect, table: &Table, title: &str, shapes: &[Shape]) {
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
    style::describe(ui, card, (title, table.side), || format!("{title}: {}", names()));
}
