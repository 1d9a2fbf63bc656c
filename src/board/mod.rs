//! The fixed squares: as bits for the rules, and with their colours for drawing.

mod field;
mod placement;
mod stack;

use std::{fmt, num::NonZeroU16};

pub(crate) use field::{Field, WIDEST, low_bits, set_bits};
pub use placement::{Placement, Spin};
pub use stack::Stack;

/// The fixed squares of a game. It displays as its visible rows of `.` and `#`, top first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    field: Field,
    visible: u8,
    /// Row by row from the floor, only as high as the stack, so that copies are small.
    squares: Vec<Option<Square>>,
    last_piece: NonZeroU16,
}

/// One fixed square. Two squares of a board are equal when they came from the same piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    piece: NonZeroU16,
    colour: u8,
}

impl Square {
    const GARBAGE: u8 = u8::MAX;

    /// The [colour](crate::Shape::colour) of its piece, or `None` for garbage and starting rows.
    pub fn colour(self) -> Option<usize> {
        (self.colour != Self::GARBAGE).then_some(self.colour.into())
    }
}

impl Board {
    pub(crate) fn new(width: i32, visible: i32, hidden: i32) -> Self {
        Self {
            field: Field::new(width, visible + hidden),
            visible: visible as u8,
            squares: Vec::new(),
            last_piece: NonZeroU16::MAX,
        }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.field.width()
    }

    /// The number of visible rows.
    pub fn height(&self) -> i32 {
        self.visible.into()
    }

    /// The number of rows from the floor up to the highest fixed square.
    pub fn stack_height(&self) -> i32 {
        self.field.stack_height()
    }

    /// The fixed square at a position, if there is one. Hidden rows are negative.
    pub fn square(&self, column: i32, row: i32) -> Option<Square> {
        let y = usize::try_from((self.height() - 1).checked_sub(row)?).ok()?;
        let x = usize::try_from(column).ok().filter(|_| column < self.width())?;
        *self.squares.get(y.checked_mul(self.width() as usize)?.checked_add(x)?)?
    }

    /// Fixes a placement, removes the full rows and returns how many, so that a bot can try a
    /// move on a copy. If the placement does not fit, returns `None` and changes nothing.
    pub fn place(&mut self, placement: &Placement) -> Option<u32> {
        self.field.fits(&placement.shape, placement.x.into(), placement.y.into()).then(|| {
            self.fix(placement, placement.shape.colour());
            self.remove_full_rows().count_ones()
        })
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn fix(&mut self, placement: &Placement, colour: usize) {
        let (left, bottom, width) = (i32::from(placement.x), i32::from(placement.y), self.width());
        self.field.fill(&placement.shape, left, bottom);
        let needed = ((bottom + placement.shape.height()) * width) as usize;
        self.squares.resize(self.squares.len().max(needed), None);
        let square = self.new_square(colour as u8);
        for (x, y) in placement.shape.cells() {
            self.squares[((bottom + y) * width + left + x) as usize] = Some(square);
        }
    }

    /// Returns the removed rows as bits, counted from the floor.
    pub(crate) fn remove_full_rows(&mut self) -> u64 {
        let (rows, width) = (self.field.full_rows(), self.width() as usize);
        self.field.remove_rows(rows);
        for (removed, y) in set_bits(rows).enumerate() {
            let start = (y as usize - removed) * width;
            self.squares.drain(start..start + width);
        }
        rows
    }

    /// Adds a row of garbage on the floor. Returns false if that pushed squares out of the top.
    pub(crate) fn raise(&mut self, row: u32) -> bool {
        // Rows that share their gaps are drawn as one slab.
        let above = self
            .squares
            .iter()
            .flatten()
            .next()
            .filter(|square| square.colour().is_none() && self.field.row(0) == row);
        let square = above.copied().unwrap_or_else(|| self.new_square(Square::GARBAGE));
        self.squares.splice(0..0, (0..self.width()).map(|x| (row >> x & 1 == 1).then_some(square)));
        self.squares.truncate((self.field.height() * self.width()) as usize);
        self.field.raise(row)
    }

    /// The rows that hold garbage, as bits counted from the floor.
    pub(crate) fn garbage_rows(&self) -> u64 {
        let has_garbage =
            |row: &[Option<Square>]| row.iter().flatten().any(|square| square.colour().is_none());
        self.squares
            .chunks(self.width() as usize)
            .rev()
            .fold(0, |rows, row| rows << 1 | u64::from(has_garbage(row)))
    }

    fn new_square(&mut self, colour: u8) -> Square {
        self.last_piece = self.last_piece.checked_add(1).unwrap_or(NonZeroU16::MIN);
        Square { piece: self.last_piece, colour }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height())
            .rev()
            .try_for_each(|y| stack::write_row(f, self.field.row(y), self.width() as usize))
    }
}
