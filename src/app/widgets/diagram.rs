//! Draws a board that belongs to no running game: in the editor, a review or a list.

use egui::{Painter, Rect, Ui, Vec2, vec2};

use crate::{
    Board, Placement, Shape,
    app::model::ViewContext,
    widget::{Grid, Look, Tiles},
};

/// The piece has an outline, to tell it from those that have locked.
pub fn board(ui: &Ui, view: ViewContext, grid: Grid, board: &Board, piece: Option<Placement>) {
    let (painter, colours) = (ui.painter().with_clip_rect(grid.outer), view.colours);
    grid.paint_well(&painter, colours, colours.line);
    let mut tiles = Tiles::new(&painter, colours, grid.side);
    grid.add_stack(&mut tiles, board, |_| if piece.is_some() { 0.72 } else { 1.0 });
    if let Some(piece) = piece {
        tiles.piece(
            grid.origin(board),
            piece.squares(),
            Look::Solid(Some(piece.shape().colour()), 1.0),
        );
        tiles.piece(grid.origin(board), piece.squares(), Look::Outline(colours.text));
    }
    tiles.paint();
}

/// As large as fits in `slot`, up to squares of `side`.
pub fn piece(
    painter: &Painter,
    view: ViewContext,
    slot: Rect,
    shape: &Shape,
    side: f32,
    opacity: f32,
) {
    let squares = vec2(shape.width().max(4) as f32, shape.height() as f32) + Vec2::splat(0.25);
    let mut tiles = Tiles::new(painter, view.colours, side.min((slot.size() / squares).min_elem()));
    tiles.centred(slot.center(), shape, opacity);
    tiles.paint();
}
