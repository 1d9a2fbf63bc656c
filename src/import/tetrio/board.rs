//! TETR.IO's board, and how a piece moves on it. As there, `y` counts down from the top.

use super::rules::Rules;
use crate::{Spin, Tetromino};

type Offset = (i32, i32);

#[derive(Clone, Copy, Default)]
struct Row {
    squares: u32,
    is_garbage: bool,
}

pub(super) struct Board {
    width: i32,
    /// From the floor up, including the buffer.
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub kind: Tetromino,
    /// The column and the height of the square that it turns about. It is in row `y.ceil()`.
    pub x: i32,
    pub y: f64,
    /// Quarter turns clockwise.
    pub turns: usize,
}

impl Piece {
    pub(super) fn spawn(kind: Tetromino, rules: &Rules) -> Self {
        let x = (rules.width - kind.shape().width()) / 2 + i32::from(kind != Tetromino::O);
        Self { kind, x, y: f64::from(rules.buffer) - 2.04, turns: 0 }
    }

    pub(super) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + f64::from(dy), ..self }
    }

    fn squares(self) -> [Offset; 4] {
        let flat = match self.kind {
            Tetromino::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Tetromino::O => [(0, -1), (1, -1), (0, 0), (1, 0)],
            Tetromino::T => [(0, -1), (-1, 0), (0, 0), (1, 0)],
            Tetromino::S => [(0, -1), (1, -1), (-1, 0), (0, 0)],
            Tetromino::Z => [(-1, -1), (0, -1), (0, 0), (1, 0)],
            Tetromino::J => [(-1, -1), (-1, 0), (0, 0), (1, 0)],
            Tetromino::L => [(1, -1), (-1, 0), (0, 0), (1, 0)],
        };
        let turn = |(x, y): Offset, _| match self.kind {
            Tetromino::O => (x, y),
            Tetromino::I => (1 - y, x),
            _ => (-y, x),
        };
        let row = self.y.ceil() as i32;
        flat.map(|square| (0..self.turns).fold(square, turn)).map(|(x, y)| (self.x + x, row + y))
    }

    /// The offsets that a blocked rotation to `turns` tries.
    pub(super) fn kicks(self, turns: usize, is_srs_plus: bool) -> Vec<Offset> {
        let is_flip = (self.turns + turns).is_multiple_of(2);
        // The tables are symmetrical, except for the bar's in plain SRS.
        let side = if self.turns == 1 || turns == 3 { 1 } else { -1 };
        let kicks: &[Offset] = match (self.kind, self.turns, turns) {
            (Tetromino::O, ..) => &[],
            (Tetromino::I, from, _) if is_flip => {
                return Vec::from_iter(
                    is_srs_plus.then_some([(0, -1), (1, 0), (0, 1), (-1, 0)][from]),
                );
            }
            (Tetromino::I, from, to) if !is_srs_plus => {
                let (table, sign) = match (from, to) {
                    (0, 1) | (3, 2) => ([(-2, 0), (1, 0), (-2, 1), (1, -2)], 1),
                    (1, 0) | (2, 3) => ([(-2, 0), (1, 0), (-2, 1), (1, -2)], -1),
                    (1, 2) | (0, 3) => ([(-1, 0), (2, 0), (-1, -2), (2, 1)], 1),
                    _ => ([(-1, 0), (2, 0), (-1, -2), (2, 1)], -1),
                };
                return table.map(|(x, y)| (x * sign, y * sign)).into();
            }
            (Tetromino::I, 0, _) => &[(-1, 0), (2, 0), (2, 1), (-1, -2)],
            (Tetromino::I, 2, _) => &[(2, 0), (-1, 0), (2, -1), (-1, 2)],
            (Tetromino::I, _, 0) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
            (Tetromino::I, ..) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
            (_, 0, 2) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
            (_, 2, 0) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
            _ if is_flip => &[(1, 0), (1, -2), (1, -1), (0, -2), (0, -1)],
            (_, 0 | 2, _) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
            _ => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        };
        kicks.iter().map(|&(x, y)| (x * side, y)).collect()
    }
}

impl Board {
    pub(super) fn new(rules: &Rules) -> Self {
        let rows = vec![Row::default(); (rules.height + rules.buffer) as usize];
        Self { width: rules.width, rows }
    }

    /// The piece's squares as columns, and heights above the floor.
    pub(super) fn squares_of(&self, piece: Piece) -> [Offset; 4] {
        piece.squares().map(|(x, y)| (x, self.rows.len() as i32 - 1 - y))
    }

    /// The number of rows under the piece.
    pub(super) fn bottom_of(&self, piece: Piece) -> i32 {
        self.squares_of(piece).iter().fold(i32::MAX, |lowest, &(_, height)| lowest.min(height))
    }

    fn is_solid(&self, x: i32, y: i32) -> bool {
        let row = self.rows.get((self.rows.len() as i32 - 1 - y) as usize);
        !(0..self.width).contains(&x) || row.is_none_or(|row| row.squares >> x & 1 == 1)
    }

    pub(super) fn fits(&self, piece: Piece) -> bool {
        piece.squares().iter().all(|&(x, y)| !self.is_solid(x, y))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.squares == 0)
    }

    /// The spin of a piece that has just rotated. `is_upgraded` makes any T-spin full.
    pub(super) fn spin(&self, piece: Piece, is_upgraded: bool, rules: &Rules) -> Option<Spin> {
        let is_blocked = |(dx, dy): Offset| !self.fits(piece.moved(dx, dy));
        let is_immobile = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().all(is_blocked);
        if piece.kind != Tetromino::T {
            return rules.immobile_spins.0.filter(|_| is_immobile && piece.kind != Tetromino::O);
        }
        let mut corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
            .map(|(dx, dy)| self.is_solid(piece.x + dx, piece.y.ceil() as i32 + dy));
        corners.rotate_left(piece.turns);
        if corners.iter().filter(|&&is_solid| is_solid).count() < 3 || !is_blocked((0, 1)) {
            return rules.immobile_spins.1.filter(|_| is_immobile);
        }
        Some(if is_upgraded || (corners[0] && corners[1]) { Spin::Full } else { Spin::Mini })
    }

    /// Locks a piece that fits. Returns the lines that it clears, and how many were garbage.
    pub(super) fn lock(&mut self, piece: Piece) -> (u32, u32) {
        for (x, height) in self.squares_of(piece) {
            self.rows[height as usize].squares |= 1 << x;
        }
        let (full, count) = (self.full_row(), self.rows.len());
        let garbage = self.rows.iter().filter(|row| row.squares == full && row.is_garbage).count();
        self.rows.retain(|row| row.squares != full);
        let lines = count - self.rows.len();
        self.rows.resize(count, Row::default());
        (lines as u32, garbage as u32)
    }

    /// Raises a row of garbage. Returns false if that pushes squares out of the top.
    pub(super) fn raise(&mut self, hole: i32) -> bool {
        self.rows.insert(0, Row { squares: self.full_row() & !(1 << hole), is_garbage: true });
        self.rows.pop().is_some_and(|top| top.squares == 0)
    }

    fn full_row(&self) -> u32 {
        u32::MAX >> (32 - self.width)
    }
}
