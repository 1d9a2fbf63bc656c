//! Positions as the protocol states them. Its queue starts with the current piece.

use super::messages::{Move, Start};
use crate::{Garbage, Mode, Position, Shape, Square, Tetromino, bot::View};

fn kind(shape: Shape) -> Option<Tetromino> {
    shape.flat().as_tetromino()
}

/// The part of a game that the protocol can describe, which excludes waiting garbage.
pub(super) fn visible_position(view: &View) -> Position {
    view.position().with_waiting(Garbage::default())
}

pub(super) fn pieces(position: &Position) -> impl Iterator<Item = Tetromino> {
    position.current().into_iter().chain(position.queue()).filter_map(kind)
}

pub(super) fn add_piece(position: &mut Position, piece: Tetromino) {
    position.push(piece.shape());
}

pub(super) fn from_start(mode: &Mode, start: &Start) -> Position {
    let mut board = mode.empty_board();
    for (squares, row) in start.board.iter().zip((-mode.hidden_rows()..mode.height()).rev()) {
        for (square, column) in squares.iter().zip(0..) {
            board.set_square(column, row, square.map(|_| Square::new(None)));
        }
    }
    let mut position = Position::new(board)
        .with_held(start.hold.map(Tetromino::shape))
        .with_combo(start.combo)
        .with_back_to_back(start.back_to_back);
    start.queue.iter().for_each(|&piece| add_piece(&mut position, piece));
    position
}

pub(super) fn to_start(position: &Position) -> Start {
    let board = position.board();
    Start {
        hold: position.held().and_then(kind),
        queue: pieces(position).collect(),
        combo: position.combo(),
        back_to_back: position.back_to_back(),
        board: (-board.hidden_rows()..board.height())
            .rev()
            .map(|row| std::array::from_fn(|column| board.square(column as i32, row).map(|_| 'G')))
            .collect(),
        randomizer: None,
    }
}

/// The pieces that `later` has at the end of its queue, if that is the only difference.
pub(super) fn pieces_added(earlier: &Position, later: &Position) -> Option<Vec<Tetromino>> {
    let known = pieces(earlier).count();
    let mut caught_up = earlier.clone();
    later
        .current()
        .into_iter()
        .chain(later.queue())
        .skip(known)
        .for_each(|piece| caught_up.push(piece));
    (caught_up == *later).then(|| pieces(later).skip(known).collect())
}

/// Plays a move, holding if it is of the other piece. `None` if it is impossible.
///
/// The front end has its own rotation rules, so any placement that fits is accepted.
pub(super) fn play(position: &mut Position, mode: &Mode, played: &Move) -> Option<()> {
    let placement = played.placement(mode).filter(|at| position.board().fits(at))?;
    let is_played =
        |position: &Position| position.current().and_then(kind) == Some(played.location.piece);
    if !is_played(position) && !position.hold() && position.current().is_none() {
        *position = position.clone().with_current(position.held()).with_held(None);
    }
    is_played(position).then(|| position.place_unchecked(mode, placement))
}
