use std::collections::VecDeque;

use super::messages::{Move, Start};
use crate::{
    board::Field,
    bot::View,
    game::{Game, Setup},
    piece::{Shape, Tetromino},
    rules::{Mode, Streak},
};

/// A game as the protocol sees it. The queue starts with the falling piece.
#[derive(Clone, PartialEq)]
pub(super) struct Position {
    field: Field,
    hold: Option<Tetromino>,
    pub queue: VecDeque<Tetromino>,
    streak: Streak,
}

impl Position {
    pub(super) fn of(view: &View) -> Self {
        let kind = |shape: Shape| shape.flat().as_tetromino();
        let queue = [view.piece()].into_iter().chain(view.previews()).filter_map(kind).collect();
        let streak = Streak { combo: view.combo(), back_to_back: view.back_to_back() };
        Self { field: *view.board().field(), hold: view.held().and_then(kind), queue, streak }
    }

    pub(super) fn from_start(start: &Start) -> Self {
        let mut field = Field::new(10, 40);
        for row in start.board.iter().take(40).rev() {
            field.raise(
                row.iter().rev().fold(0, |bits, square| bits << 1 | u32::from(square.is_some())),
            );
        }
        let streak = Streak { combo: start.combo, back_to_back: start.back_to_back };
        Self { field, hold: start.hold, queue: start.queue.iter().copied().collect(), streak }
    }

    pub(super) fn to_start(&self) -> Start {
        Start {
            hold: self.hold,
            queue: self.queue.iter().copied().collect(),
            combo: self.streak.combo,
            back_to_back: self.streak.back_to_back,
            board: (0..40)
                .map(|y| std::array::from_fn(|x| self.field.is_solid(x as i32, y).then_some('G')))
                .collect(),
            randomizer: None,
        }
    }

    /// The pieces that `later` has at the end of its queue, if that is the only difference.
    pub(super) fn pieces_added_in(&self, later: &Self) -> Option<Vec<Tetromino>> {
        let mut shortened = later.clone();
        let added = shortened.queue.split_off(self.queue.len().min(later.queue.len()));
        (shortened == *self).then(|| added.into())
    }

    /// Plays a move, holding if it is of the other piece. `None` if it is impossible.
    pub(super) fn play(&mut self, mode: &Mode, played: &Move) -> Option<()> {
        let placement = played
            .placement(mode)
            .filter(|at| self.field.fits(&at.shape, at.x.into(), at.y.into()))?;
        let mut piece = self.queue.pop_front()?;
        if piece != played.location.piece {
            piece = self.hold.replace(piece).or_else(|| self.queue.pop_front())?;
        }
        let rows = self.field.place(&placement.shape, placement.x.into(), placement.y.into());
        self.streak.record(rows, placement.spin, false);
        (piece == played.location.piece).then_some(())
    }

    /// A versus game of `mode` in this position.
    pub(super) fn to_game(&self, mode: &Mode) -> Option<Game> {
        let pieces = self.queue.iter().take(16).map(|kind| kind.shape()).collect();
        let mut board = mode.empty_board();
        (0..self.field.stack_height()).rev().for_each(|y| _ = board.raise(self.field.row(y)));
        let setup = Setup::new(mode, 0)
            .versus()
            .with_pieces(pieces)
            .ok()?
            .with_stack(board.stack())
            .ok()?;
        Some(Game::start(&setup).carrying(self.hold.map(Tetromino::shape), self.streak))
    }
}
