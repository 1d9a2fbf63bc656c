use std::collections::VecDeque;

use crate::{
    board::{Board, Placement, low_bits, set_bits},
    random::Random,
};

/// Rows that no piece made: those that a mode starts with, and those that pass between players.
///
/// A row is a bit for each column.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Garbage {
    gaps: Random,
    pub waiting: VecDeque<u32>,
    pub outgoing: Vec<u32>,
}

fn row_with_gap(width: i32, gap: usize) -> u32 {
    low_bits(width) as u32 & !(1 << gap)
}

impl Garbage {
    pub(super) fn new(seed: u64) -> Self {
        // A stream of its own, so that garbage never changes the pieces.
        Self { gaps: Random::new(!seed), waiting: VecDeque::new(), outgoing: Vec::new() }
    }

    /// Lays rows of one gap each, never directly above another gap.
    pub(super) fn lay(&mut self, board: &mut Board, rows: i32) {
        let width = board.width() as usize;
        let mut gap = self.gaps.below(width);
        for _ in 0..rows {
            board.raise(row_with_gap(board.width(), gap));
            gap = (gap + 1 + self.gaps.below(width - 1)) % width;
        }
    }

    /// Cancels waiting rows with an attack, and sends what is left of it with one shared gap.
    pub(super) fn attack(&mut self, width: i32, rows: usize) {
        let cancelled = rows.min(self.waiting.len());
        self.waiting.drain(..cancelled);
        if rows > cancelled {
            let row = row_with_gap(width, self.gaps.below(width as usize));
            self.outgoing.extend(std::iter::repeat_n(row, rows - cancelled));
        }
    }

    /// Raises every waiting row. Returns false if that pushed squares out of the top.
    pub(super) fn rise(&mut self, board: &mut Board) -> bool {
        self.waiting.drain(..).filter(|&row| !board.raise(row)).count() == 0
    }
}

/// The full rows less the squares of the piece that completed them, top first.
///
/// Rows that came from the other side do not go back.
pub(super) fn completed_rows(board: &Board, placement: &Placement) -> Vec<u32> {
    let full = board.field().full_rows();
    if full == 0 {
        return Vec::new();
    }
    let less_the_piece = |y: i32| {
        let own = placement.shape.cells().filter(|(_, dy)| i32::from(placement.y) + dy == y);
        own.fold(board.field().row(y), |row, (dx, _)| row & !(1 << (i32::from(placement.x) + dx)))
    };
    let mut rows: Vec<u32> = set_bits(full & !board.garbage_rows())
        .map(less_the_piece)
        .filter(|&row| row != 0)
        .collect();
    rows.reverse();
    rows
}
