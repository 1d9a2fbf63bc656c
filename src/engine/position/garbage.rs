use std::collections::VecDeque;

use crate::{
    board::{Board, low_bits},
    text::{Error, ErrorKind},
};

/// Rows that pass from one game to another, in the order in which they rise.
///
/// Each is full but for its gaps. It holds at most 4,096 rows, and leaves out any more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Garbage(VecDeque<u32>);

impl Garbage {
    pub(crate) const MAX_ROWS: usize = 4096;

    /// This many rows, each with its gap in `column`.
    pub fn new(rows: usize, column: i32) -> Self {
        Self::with_gaps(std::iter::repeat_n(Self::gaps_in(&[column]), rows))
    }

    /// The gaps as a bit mask. An impossible column gives a mask without gaps, which every board
    /// refuses.
    pub(crate) fn gaps_in(columns: &[i32]) -> u32 {
        let add = |gaps, &column: &i32| Some(gaps | 1_u32.checked_shl(column as u32)?);
        columns.iter().try_fold(0, add).unwrap_or(0)
    }

    /// One row for each mask, with a gap for each set bit. Bit 0 is the left column.
    pub fn with_gaps(rows: impl IntoIterator<Item = u32>) -> Self {
        let mut garbage = Self::default();
        garbage.add(rows);
        garbage
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.len()
    }

    /// The gaps of each row, as [`Self::with_gaps`] takes them.
    pub fn gaps(&self) -> impl ExactSizeIterator<Item = u32> {
        self.0.iter().copied()
    }

    pub(crate) fn add(&mut self, rows: impl IntoIterator<Item = u32>) {
        self.0.extend(rows.into_iter().take(Self::MAX_ROWS - self.rows()));
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Checks that each row has a gap and a square on a board this wide.
    ///
    /// # Errors
    /// If a row does not.
    pub fn check_fits(&self, width: i32) -> Result<(), Error> {
        if self.gaps().all(|gaps| (1..low_bits(width)).contains(&gaps.into())) {
            return Ok(());
        }
        Err(ErrorKind::Invalid.because(format!(
            "a row of garbage needs a square and a gap, all in columns 0 to {}",
            width - 1
        )))
    }

    pub(super) fn cancel(&mut self, rows: usize) {
        self.0.drain(..rows);
    }

    /// Raises the first `rows`. Returns false if that pushed squares out of the top.
    pub(super) fn rise(&mut self, rows: usize, board: &mut Board) -> bool {
        let full = low_bits(board.width()) as u32;
        self.0.drain(..rows).filter(|gaps| !board.raise(full & !gaps)).count() == 0
    }
}
