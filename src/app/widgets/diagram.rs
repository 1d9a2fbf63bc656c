//! Draws a board that belongs to no running game: in the editor, a review or a list.

use egui::{Painter, Rect, Ui, Vec2, vec2};

use crate::{
    Board, Placement, Shape,
    app::model::ViewContext,
    study::Picture,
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

/// As large as fits in `slot`, with at least so many rows.
pub fn picture(ui: &Ui, view: ViewContext, slot: Rect, picture: &Picture, rows: i32) {
    let rows = rows.max(picture.height());
    let grid = Grid::of_size((picture.width(), rows), 0, slot, ui.pixels_per_point());
    grid.paint_well(ui.painter(), view.colours, view.colours.line);
    let mut tiles = Tiles::new(ui.painter(), view.colours, grid.side);
    let at = |column, row| picture.square(column, rows - 1 - row);
    for (column, row) in
        (0..rows).flat_map(|row| (0..picture.width()).map(move |column| (column, row)))
    {
        if let Some(square) = at(column, row) {
            // Grey squares are the start, so they stay in the background.
            let look =
                Look::Solid(square.colour(), if square.colour().is_some() { 1.0 } else { 0.55 });
            tiles.square(grid.board.min, (column, row), look, |x, y| at(x, y) == Some(square));
        }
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
