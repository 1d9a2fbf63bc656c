//! The fixed squares: as bits for the rules, and with their colours for drawing.

mod field;
mod placement;
mod stack;

use std::{
    fmt,
    hash::{Hash, Hasher},
    num::NonZeroU16,
};

pub(crate) use field::{Field, WIDEST, low_bits, set_bits};
pub use placement::{Placement, Spin};
pub use stack::Stack;
pub(crate) use stack::mark_of;

use crate::{
    piece::Shape,
    text::{
        Error,
        ron_file::{FieldError, check_range},
    },
};

/// The fixed squares of a game. It displays as its visible rows of `.` and `#`, top first.
///
/// Two boards are equal when they have the same size, and the same colours in the same places.
///
/// ```
/// let board = polyfall::Board::new(4, 6, 0)?.with_stack(&"L...\nL.##".parse()?)?;
/// assert!(board.heights().eq([2, 0, 1, 1]));
/// assert_eq!(board.columns(), [0b11, 0, 1, 1]);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[doc(alias("matrix", "playfield"))]
#[derive(Clone, Debug)]
pub struct Board {
    field: Field,
    visible: u8,
    /// Row by row from the floor. It ends at the top of the stack, to keep copies small.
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

    /// A square that belongs to no piece, in a [colour](Shape::colour) or else as garbage.
    pub fn new(colour: Option<usize>) -> Self {
        let colour = colour.map_or(Self::GARBAGE, |colour| (colour % Shape::COLOURS) as u8);
        Self { piece: NonZeroU16::MAX, colour }
    }

    /// A square of the piece with this number, from 1.
    pub(crate) fn of_piece(number: u16, colour: usize) -> Self {
        Self { piece: NonZeroU16::new(number).unwrap_or(NonZeroU16::MAX), colour: colour as u8 }
    }

    /// The [colour](Shape::colour) of its piece, or `None` for garbage.
    pub fn colour(self) -> Option<usize> {
        (self.colour != Self::GARBAGE).then_some(self.colour.into())
    }
}

impl Board {
    /// An empty board. [`Mode::empty_board`](crate::Mode::empty_board) gives one of a mode's size.
    ///
    /// # Errors
    /// If the width is not 4 to 32, the height is not 4 to 40, or there are over 20 hidden rows.
    pub fn new(width: i32, height: i32, hidden: i32) -> Result<Self, Error> {
        Ok(Self::checked(width, height, hidden)?)
    }

    pub(crate) fn checked(width: i32, height: i32, hidden: i32) -> Result<Self, FieldError> {
        check_range("width", width, 4..=WIDEST as i32)?;
        check_range("height", height, 4..=40)?;
        check_range("hidden", hidden, 0..=20)?;
        Ok(Self::empty(width, height, hidden))
    }

    pub(crate) fn empty(width: i32, visible: i32, hidden: i32) -> Self {
        Self {
            field: Field::new(width, visible + hidden),
            visible: visible as u8,
            squares: Vec::new(),
            last_piece: NonZeroU16::MAX,
        }
    }

    /// A board of the same size with only these rows, on the floor.
    ///
    /// # Errors
    /// If they do not fit.
    pub fn with_stack(&self, stack: &Stack) -> Result<Self, Error> {
        stack.check_fits(self.width(), self.field.height())?;
        let mut board = Self::empty(self.width(), self.height(), self.hidden_rows());
        stack.lay_on(&mut board);
        Ok(board)
    }

    /// Its rows up to the highest fixed square, with their colours.
    pub fn stack(&self) -> Stack {
        Stack::of(self)
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.field.width()
    }

    /// The number of visible rows.
    pub fn height(&self) -> i32 {
        self.visible.into()
    }

    /// The number of rows above the visible ones.
    pub fn hidden_rows(&self) -> i32 {
        self.field.height() - self.height()
    }

    /// The number of rows from the floor up to the highest fixed square.
    pub fn stack_height(&self) -> i32 {
        self.field.stack_height()
    }

    /// The height of each column, from the left.
    pub fn heights(&self) -> impl ExactSizeIterator<Item = i32> {
        self.columns().iter().map(|column| 64 - column.leading_zeros() as i32)
    }

    /// The fixed squares as a word for each column, from the left, with bit 0 on the floor.
    pub fn columns(&self) -> &[u64] {
        self.field.columns()
    }

    /// The fixed square at a position, if there is one. Hidden rows are negative.
    pub fn square(&self, column: i32, row: i32) -> Option<Square> {
        *self.squares.get(self.index(column, row)?)?
    }

    /// Fills or empties one square. Returns false, and changes nothing, if it is off the board.
    pub fn set_square(&mut self, column: i32, row: i32, square: Option<Square>) -> bool {
        let Some(index) = self.index(column, row) else { return false };
        let (width, y) = (self.width() as usize, self.height() - 1 - row);
        self.squares.resize(self.squares.len().max((y as usize + 1) * width), None);
        self.squares[index] = square;
        let bits = &mut self.field.columns_mut()[column as usize];
        *bits = *bits & !(1 << y) | u64::from(square.is_some()) << y;
        true
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let is_inside = (0..self.width()).contains(&column)
            && (-self.hidden_rows()..self.height()).contains(&row);
        is_inside.then(|| ((self.height() - 1 - row) * self.width() + column) as usize)
    }

    /// Whether a placement is inside the board and overlaps nothing.
    pub fn fits(&self, placement: &Placement) -> bool {
        self.field().fits(&placement.shape, placement.x.into(), placement.y.into())
    }

    /// Adds a placement, removes the full rows and returns their number. A bot can use it to try a
    /// move on a copy. Returns `None`, and changes nothing, if the placement does not fit.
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
        if self.squares.is_empty() {
            // One allocation then serves the whole game.
            self.squares.reserve((i32::from(self.visible) * width) as usize + needed);
        }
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
        // Neighbouring garbage rows with the same gaps are drawn as one block.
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

    /// The squares of one colour, or with `None` of any, as a word for each column.
    pub(crate) fn columns_coloured(&self, wanted: Option<usize>) -> Vec<u64> {
        let mut columns = vec![0; self.width() as usize];
        for (row, y) in self.squares.chunks(columns.len()).zip(0..) {
            for (square, column) in row.iter().zip(&mut columns) {
                let colour = square.and_then(Square::colour);
                *column |=
                    u64::from(colour.is_some() && wanted.is_none_or(|it| colour == Some(it))) << y;
            }
        }
        columns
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

    /// How many of the full rows hold garbage.
    pub(crate) fn full_garbage_rows(&self) -> u32 {
        let has_garbage = |y: &i32| {
            let row = &self.squares[*y as usize * self.width() as usize..][..self.width() as usize];
            row.iter().flatten().any(|square| square.colour().is_none())
        };
        set_bits(self.field().full_rows()).filter(has_garbage).count() as u32
    }

    /// The square that the next locked piece will be made of.
    pub(crate) fn next_square(&self, colour: usize) -> Square {
        Square {
            piece: self.last_piece.checked_add(1).unwrap_or(NonZeroU16::MIN),
            colour: colour as u8,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.field.columns_mut().fill(0);
        self.squares.clear();
    }

    fn colours(&self) -> impl Iterator<Item = u8> {
        self.squares.iter().flatten().map(|square| square.colour)
    }

    fn new_square(&mut self, colour: u8) -> Square {
        let square = self.next_square(colour.into());
        self.last_piece = square.piece;
        square
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.field, self.visible) == (other.field, other.visible)
            && self.colours().eq(other.colours())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns().hash(state);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height()).try_for_each(|row| {
            let mark = |column| if self.square(column, row).is_some() { '#' } else { '.' };
            writeln!(f, "{}", String::from_iter((0..self.width()).map(mark)))
        })
    }
}
