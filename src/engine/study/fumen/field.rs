//! A fumen's cells, and the piece that a page puts on them.

use crate::{
    board::{Board, Placement, Square},
    piece::Tetromino::{self, I, J, L, O, S, T, Z},
    text::Error,
};

pub(super) const WIDTH: i32 = 10;
pub(super) const ROWS: i32 = 23;
pub(super) const CELLS: usize = (WIDTH * (ROWS + 1)) as usize;
/// The pieces in the order of their numbers, from 1.
pub(super) const KINDS: [Tetromino; 7] = [I, L, O, Z, T, J, S];
pub(super) const GREY: u8 = 8;

/// Row by row from the top, with the garbage row last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells(pub [u8; CELLS]);

/// A piece as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Operation {
    pub kind: Tetromino,
    /// 0 is reversed, 1 right, 2 as it spawns, and 3 left.
    pub rotation: u32,
    pub x: i32,
    pub y: i32,
}

pub(super) fn number_of(kind: Tetromino) -> u8 {
    KINDS.iter().position(|&known| known == kind).unwrap_or(0) as u8 + 1
}

pub(super) fn index_of(x: i32, y: i32) -> usize {
    ((ROWS - 1 - y) * WIDTH + x) as usize
}

impl Cells {
    pub(super) const EMPTY: Self = Self([0; CELLS]);

    pub(super) fn of(board: &Board) -> Self {
        Self::of_squares(&|x, y| board.square(x, board.height() - 1 - y))
    }

    /// `square` takes a column, and a height above the floor.
    pub(super) fn of_squares(square: &dyn Fn(i32, i32) -> Option<Square>) -> Self {
        let mut cells = Self::EMPTY;
        for (x, y) in (0..ROWS).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            cells.0[index_of(x, y)] = square(x, y).map_or(0, |square| {
                square.colour().map_or(GREY, |colour| number_of(Tetromino::ALL[colour]))
            });
        }
        cells
    }

    fn row(&self, y: i32) -> &[u8] {
        &self.0[index_of(0, y)..][..WIDTH as usize]
    }

    pub(super) fn line(&self, y: i32) -> String {
        self.row(y).iter().map(|&cell| char::from(b"_ILOZTJSX"[usize::from(cell)])).collect()
    }

    pub(super) fn stack_height(&self) -> i32 {
        (0..ROWS).rfind(|&y| self.row(y).iter().any(|&cell| cell != 0)).map_or(0, |y| y + 1)
    }

    pub(super) fn lock(&mut self, operation: Option<Operation>, rises: bool, mirrors: bool) {
        const ROW: usize = WIDTH as usize;
        if let Some(operation) = operation {
            for (x, y) in operation.cells() {
                self.0[index_of(x, y)] = number_of(operation.kind);
            }
        }
        for y in (0..ROWS).rev() {
            if !self.row(y).contains(&0) {
                self.0.copy_within(..index_of(0, y), ROW);
                self.0[..ROW].fill(0);
            }
        }
        if rises {
            self.0.copy_within(ROW.., 0);
            self.0[CELLS - ROW..].fill(0);
        }
        if mirrors {
            self.0[..CELLS - ROW].chunks_mut(ROW).for_each(<[u8]>::reverse);
        }
    }
}

impl Operation {
    pub(super) fn of(placement: &Placement) -> Result<Self, Error> {
        let kind = super::tetromino(placement.shape)?;
        let turns = kind.shape().orientations().iter().position(|shape| *shape == placement.shape);
        let at_origin = Self { kind, rotation: [2, 1, 0, 3][turns.unwrap_or(0)], x: 0, y: 0 };
        let (first, wanted) = (at_origin.cells()[0], placement.shape.cells().min());
        let (x, y) = wanted.unwrap_or_default();
        let (x, y) = (i32::from(placement.x) + x - first.0, i32::from(placement.y) + y - first.1);
        Ok(Self { x, y, ..at_origin })
    }

    pub(super) fn is_inside(&self) -> bool {
        self.cells().iter().all(|(x, y)| (0..WIDTH).contains(x) && (0..ROWS).contains(y))
    }

    /// Its cells, sorted by column and then from the bottom.
    pub(super) fn cells(&self) -> [(i32, i32); 4] {
        // The stored cell is the SRS centre, except in these cases.
        let (dx, dy) = match (self.kind, self.rotation) {
            (O | S | Z, 2) | (I, 3) => (0, -1),
            (O, 3) => (1, -1),
            (O | I, 0) | (Z, 3) => (1, 0),
            (S, 1) => (-1, 0),
            _ => (0, 0),
        };
        let left = if self.kind == O { 0 } else { -1 };
        let mut cells = [(0, 0); 4];
        for (cell, (x, y)) in cells.iter_mut().zip(self.kind.shape().cells()) {
            let x = x + left;
            let (x, y) = [(-x, -y), (y, -x), (x, y), (-y, x)][self.rotation as usize];
            *cell = (self.x + dx + x, self.y + dy + y);
        }
        crate::sort::by_key(&mut cells, |&cell| cell);
        cells
    }
}
