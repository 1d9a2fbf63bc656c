//! The meters on a board's walls: waiting garbage on the left, and each row's fill on the right.

use egui::{Mesh, Rect, Ui, Vec2, vec2};

use super::{layout::Side, style};
use crate::app::model::{BoardView, ViewContext, goals::row_counts};

/// How far the frame reaches beyond a board's squares.
pub const FRAME: f32 = 8.0;
/// Rows are hard to judge by eye on a board at least this wide.
const WIDE_BOARD: i32 = 14;
/// A row is nearly full once it lacks no more than this many squares.
const NEARLY: u32 = 3;
/// A row that the mode's timer will raise is announced this long before.
const WARNING_MS: u64 = 2000;

/// The distance from the squares to a meter, and its width. Without room it lies on the wall.
fn lane(place: &Side) -> (f32, f32) {
    match place.margin - FRAME {
        room @ 6.0.. => (FRAME + 2.0, room.min(13.0)),
        _ => (1.0, (place.grid.side * 0.4).clamp(3.0, FRAME - 1.0)),
    }
}

/// A block for each waiting row. Those that rise with the next piece are red, and the rest narrow
/// and amber. `swell` widens them.
pub fn garbage(ui: &Ui, view: ViewContext, player: &BoardView, place: &Side, swell: f32) {
    let (game, grid, (away, width)) = (player.game, place.grid, lane(place));
    let block = |row: usize, width: f32, share: f32| {
        let corner = grid.board.left_bottom() - vec2(away, row as f32 * grid.side);
        let height = (grid.side - (grid.side / 8.0).min(3.0)) * share;
        Rect::from_min_max(corner - vec2(width, height), corner)
    };
    let (waiting, rising) = (game.waiting_rows(), game.rising_rows());
    let (shown, mut mesh) = (waiting.min(game.board().height() as usize), Mesh::default());
    for row in 0..shown {
        match row < rising {
            true => mesh.add_colored_rect(block(row, width + swell, 1.0), view.colours.warning),
            false => {
                mesh.add_colored_rect(block(row, width * 0.6 + swell, 1.0), view.colours.accent)
            }
        }
    }
    if let Some(ms) = game.timed_row_in().filter(|&ms| ms < WARNING_MS && game.ending().is_none()) {
        let share = 1.0 - ms as f32 / WARNING_MS as f32;
        mesh.add_colored_rect(block(shown, width, share), view.colours.warning);
    }
    ui.painter().add(mesh);
    if waiting > 0 {
        let meter = block(0, width, 1.0).union(block(shown - 1, width, 1.0));
        let text = || tr!("waiting-rows", count = waiting);
        style::describe(ui, meter, ("waiting", player.seat), text);
        let text = || tr!("rising-rows", count = rising);
        style::describe(ui, block(0, width, 1.0), ("rising", player.seat), text);
    }
}

/// On a wide board, a bar for each row, and a dot in each gap of a row that is nearly full.
pub fn rows(ui: &Ui, view: ViewContext, player: &BoardView, place: &Side) {
    let (board, grid, colours) = (player.game.board(), place.grid, view.colours);
    if board.width() < WIDE_BOARD || player.game.mode().has_fading_pieces() {
        return;
    }
    let ((away, width), all) = (lane(place), board.width() as u32);
    let (mut mesh, mut fullest) = (Mesh::default(), 0);
    for (y, count) in (0..board.height()).zip(row_counts(board)) {
        let (row, is_near) = (board.height() - 1 - y, count + NEARLY >= all);
        let corner = grid.corner(board.width(), row) + vec2(away, grid.side * 0.16);
        let bar = |share: f32| Rect::from_min_size(corner, vec2(width * share, grid.side * 0.68));
        let colour = if is_near { colours.accent } else { colours.square(Some(6)) };
        mesh.add_colored_rect(bar(1.0), colours.control);
        mesh.add_colored_rect(bar(count as f32 / all as f32), colour);
        let is_gap = |&x: &i32| is_near && board.columns()[x as usize] >> y & 1 == 0;
        for x in (0..board.width()).filter(is_gap) {
            let is_covered = board.columns()[x as usize] >> y != 0;
            let centre = grid.corner(x, row) + Vec2::splat(grid.side / 2.0);
            let dot = Rect::from_center_size(centre, Vec2::splat(grid.side * 0.22));
            mesh.add_colored_rect(
                dot,
                if is_covered { colour.gamma_multiply(0.4) } else { colour },
            );
        }
        fullest = fullest.max(count);
    }
    ui.painter().add(mesh);
    let wall = Rect::from_min_size(grid.board.right_top(), vec2(away + width, grid.board.height()));
    let text = || tr!("fullest-row", count = fullest, all = all);
    style::describe(ui, wall, ("rows", player.seat), text);
}
