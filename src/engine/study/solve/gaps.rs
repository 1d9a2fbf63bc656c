//! The squares that a perfect clear has yet to fill, as the bits of one word.

use crate::{
    board::{Board, Field, low_bits},
    piece::Shape,
    text::{Error, ErrorKind, ron_file::check_range},
};

/// Column by column from the left, each from the floor up.
pub(super) type Gaps = u128;

/// Maps the bits of [`Gaps`] to the squares of a board.
pub(super) struct Frame {
    empty: Field,
    left: i32,
    pub columns: i32,
    pub lines: i32,
    /// The bottom bit of every column.
    floor: Gaps,
    pub start: Gaps,
}

impl Frame {
    pub(super) fn new(board: &Board, lines: u32) -> Result<Self, Error> {
        check_range("lines", lines, 1..=board.height() as u32 - 1)?;
        let (lines, stack) = (lines as i32, board.stack_height());
        if stack > lines {
            return Err(Error::new(format!("the stack has {stack} rows, so {lines} are too few")));
        }
        let mut board = board.clone();
        let lines = lines - board.remove_full_rows().count_ones() as i32;
        if lines == 0 {
            return Err(Error::new("those lines are full already"));
        }
        let gaps = Vec::from_iter(board.columns().iter().map(|column| !column & low_bits(lines)));
        let left = gaps.iter().position(|&column| column != 0).unwrap_or(0);
        let open = &gaps[left..=gaps.iter().rposition(|&column| column != 0).unwrap_or(0)];
        let columns = open.len() as i32;
        if columns * lines > Gaps::BITS as i32 {
            return Err(ErrorKind::OverLimit.because(format!(
                "the solver takes at most {} squares, and {lines} lines of {columns} columns are more",
                Gaps::BITS
            )));
        }
        let packed = |columns: &mut dyn DoubleEndedIterator<Item = u64>| {
            columns.rev().fold(0, |all: Gaps, column| all << lines | Gaps::from(column))
        };
        Ok(Self {
            empty: Field::new(board.width(), board.field().height()),
            left: left as i32,
            columns,
            lines,
            floor: packed(&mut open.iter().map(|_| 1)),
            start: packed(&mut open.iter().copied()),
        })
    }

    /// The board that has these gaps in its lowest `lines`.
    pub(super) fn field(&self, mut gaps: Gaps, lines: i32) -> Field {
        let mut field = self.empty;
        field.columns_mut().fill(low_bits(lines));
        for column in &mut field.columns_mut()[self.left as usize..][..self.columns as usize] {
            *column &= !(gaps as u64);
            gaps >>= self.lines;
        }
        field
    }

    /// A shape's squares, with its bottom left corner at a place on the board where it fits.
    pub(super) fn squares(&self, shape: &Shape, x: i32, y: i32) -> Gaps {
        let columns = shape.columns().iter().rev();
        columns.fold(0, |all: Gaps, &column| all << self.lines | Gaps::from(column))
            << ((x - self.left) * self.lines + y)
    }

    /// Removes the rows that have no gap. Returns the gaps and the lines that are left.
    pub(super) fn settled(&self, mut gaps: Gaps, mut lines: i32) -> (Gaps, i32) {
        for y in (0..lines).rev() {
            if gaps & self.floor << y == 0 {
                let below = self.floor * Gaps::from(low_bits(y));
                (gaps, lines) = (gaps & below | (gaps & !below) >> 1, lines - 1);
            }
        }
        (gaps, lines)
    }

    /// Whether each region between two full columns has a multiple of `unit` gaps. Clears never
    /// join regions.
    pub(super) fn parts_divide_by(&self, mut gaps: Gaps, unit: u32) -> bool {
        let (column, mut count) = (low_bits(self.lines), 0);
        while gaps != 0 {
            let here = gaps as u64 & column;
            (gaps, count) = (gaps >> self.lines, count + here.count_ones());
            if here & gaps as u64 == 0 && count % unit != 0 {
                return false;
            }
        }
        true
    }

    /// How ragged the stack is. The smoothest boards are tried first.
    pub(super) fn roughness(&self, gaps: Gaps, lines: i32) -> u32 {
        let below_top = self.floor * Gaps::from(low_bits((lines - 1).max(0)));
        let covered = (gaps & below_top & !(gaps >> 1)).count_ones();
        let walls = (gaps & !(gaps >> self.lines)).count_ones();
        2 * covered + walls
    }
}
