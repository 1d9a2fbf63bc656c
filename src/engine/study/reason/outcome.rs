//! What one move does to a board.

use crate::{
    board::{Field, Placement, low_bits, set_bits},
    bot::Choice,
    game::{Ending, Game},
    piece::Shape,
    position::Lock,
    study::review::play,
};

/// A square as its column, and its height above the floor.
pub(super) type Cell = (i32, i32);

pub(super) struct Outcome {
    pub placement: Placement,
    pub lock: Lock,
    /// The board after any clear, but before any garbage rises.
    pub field: Field,
    /// The empty squares that were open to the sky and no longer are, on that board.
    pub covered: Vec<Cell>,
    pub tops_out: bool,
    /// The next piece, if the player could see it.
    pub next: Option<Shape>,
    /// Every piece that the player could see and has yet to play, the held one included.
    pub coming: Vec<Shape>,
}

impl Outcome {
    /// `None` if the move does not fit the game.
    pub(super) fn of(game: &Game, choice: Choice) -> Option<Self> {
        let (mut after, placement) = (game.clone(), choice.placement);
        let lock = play::lock(&mut after, choice, 0)?;
        let mut position = game.position();
        if choice.hold {
            position.hold();
        }
        let (field, covered) = place(game.board().field(), &placement);
        Some(Self {
            placement,
            lock,
            field,
            covered,
            tops_out: after.ending() == Some(Ending::ToppedOut),
            next: position.queue().next(),
            coming: position.held().into_iter().chain(position.queue()).collect(),
        })
    }

    /// The rows that it clears with a spin.
    pub(super) fn spin_rows(&self) -> u32 {
        self.placement.spin.map_or(0, |_| self.lock.lines())
    }

    /// Where a square of [`Self::field`] was before the move, as `(column, row)`.
    pub(super) fn mark(&self, (x, y): Cell) -> (i32, i32) {
        let y = set_bits(self.lock.removed).fold(y, |y, removed| y + i32::from(removed <= y));
        (x, i32::from(self.placement.visible) - 1 - y)
    }

    pub(super) fn marks(&self, cells: &[Cell]) -> Vec<(i32, i32)> {
        cells.iter().map(|&cell| self.mark(cell)).collect()
    }

    /// The squares of the rows that it clears.
    pub(super) fn cleared_marks(&self) -> Vec<(i32, i32)> {
        let width = self.field.width();
        self.lock.rows().flat_map(|row| (0..width).map(move |column| (column, row))).collect()
    }

    /// The sum of the steps between neighbouring columns.
    pub(super) fn roughness(&self) -> i32 {
        self.field.columns().windows(2).map(|pair| (height(pair[0]) - height(pair[1])).abs()).sum()
    }
}

fn height(column: u64) -> i32 {
    64 - column.leading_zeros() as i32
}

fn holes(column: u64) -> u64 {
    !column & low_bits(height(column))
}

pub(super) fn cells_of(placement: &Placement) -> Vec<Cell> {
    let (left, bottom) = (placement.column(), placement.bottom());
    placement.shape.cells().map(|(x, y)| (left + x, bottom + y)).collect()
}

/// The board after a placement and its clear, with the squares that are newly covered on it.
pub(in crate::study) fn place(before: &Field, placement: &Placement) -> (Field, Vec<Cell>) {
    let (mut after, mut old_holes) = (*before, *before);
    old_holes.columns_mut().iter_mut().for_each(|column| *column = holes(*column));
    after.fill(&placement.shape, placement.column(), placement.bottom());
    let full = after.full_rows();
    after.remove_rows(full);
    old_holes.remove_rows(full);
    let mut covered = Vec::new();
    for ((&column, old), x) in after.columns().iter().zip(old_holes.columns()).zip(0..) {
        covered.extend(set_bits(holes(column) & !old).map(|y| (x, y)));
    }
    (after, covered)
}
