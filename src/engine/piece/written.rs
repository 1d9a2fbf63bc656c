//! Shapes as text: the 0/1 encoding, tetromino letters and drawings.

use std::{fmt, str::FromStr};

use super::{Shape, Tetromino};
use crate::text::{Error, ErrorKind, quoted};

impl Shape {
    /// Reads rows of `#` and `.`, top first.
    pub(crate) fn from_drawing(rows: &[String]) -> Result<Self, Error> {
        if let Some(odd) = rows.iter().flat_map(|row| row.chars()).find(|c| !"#. ".contains(*c)) {
            return Err(ErrorKind::Syntax.because(format!(
                "a piece is drawn with `#` and `.`, not {}",
                quoted(&odd.to_string())
            )));
        }
        Self::checked(
            rows.iter().zip(0..).flat_map(|(row, down)| {
                row.match_indices('#').map(move |(x, _)| (x as i32, -down))
            }),
        )
    }

    /// A tetromino's letter where there is one, or else the smallest grid.
    pub fn shortest_encoding(&self) -> String {
        match self.as_tetromino() {
            Some(kind) => kind.letter().into(),
            None => self.in_grid(self.width().max(self.height()) as usize),
        }
    }

    fn in_grid(&self, side: usize) -> String {
        let mut grid = vec!['0'; side * side];
        for (column, row) in self.squares() {
            grid[row as usize * side + column as usize] = '1';
        }
        String::from_iter(grid)
    }

    fn checked(cells: impl Iterator<Item = (i32, i32)> + Clone) -> Result<Self, Error> {
        let size = cells.clone().count();
        if !(1..=Self::MAX_SQUARES).contains(&size) {
            return Err(Error::new(format!(
                "the piece has {size} squares, but must have 1 to {}",
                Self::MAX_SQUARES
            )));
        }
        // Squares that are joined to the first are swapped to the front as they are found.
        let mut cells: Vec<_> = cells.collect();
        let (mut joined, mut visited) = (1, 0);
        while visited < joined {
            let (x, y) = cells[visited];
            let unjoined = joined..size;
            for other in unjoined {
                if cells[other].0.abs_diff(x) + cells[other].1.abs_diff(y) == 1 {
                    cells.swap(joined, other);
                    joined += 1;
                }
            }
            visited += 1;
        }
        if joined < size {
            return Err(Error::new(
                "the piece is in two or more parts; its squares must be joined by their sides",
            ));
        }
        Ok(Self::from_cells(cells.into_iter()))
    }
}

impl FromStr for Shape {
    type Err = Error;

    /// Reads the 0/1 encoding, or a letter of `IOTSZJL` in either case.
    fn from_str(text: &str) -> Result<Self, Error> {
        if let [letter] = text.as_bytes()
            && let Some(kind) = Tetromino::from_letter(char::from(*letter))
        {
            return Ok(kind.shape());
        }
        if !text.bytes().all(|byte| byte == b'0' || byte == b'1') {
            return Err(ErrorKind::Syntax.because(why_not_a_grid(text)));
        }
        let (length, side) = (text.len(), text.len().isqrt());
        if side * side != length {
            return Err(ErrorKind::Syntax.because(format!(
                "the piece has {length} characters, but a square grid has {} or {}; \
                 a spreadsheet drops leading zeros unless the column is formatted as text",
                side * side,
                (side + 1) * (side + 1)
            )));
        }
        Self::checked(
            text.match_indices('1').map(|(at, _)| ((at % side) as i32, -((at / side) as i32))),
        )
    }
}

fn why_not_a_grid(text: &str) -> String {
    let shown = quoted(text);
    if text.contains(['e', 'E']) && text.replace(',', ".").parse::<f64>().is_ok() {
        format!(
            "{shown} is a piece that a spreadsheet has rounded to a number; format the column as text and enter it again"
        )
    } else {
        format!(
            "{shown} is not a piece: expected one grid of 0s and 1s, or letters of IOTSZJL; start a title or comment with `#`"
        )
    }
}

impl fmt::Display for Shape {
    /// Writes the shape at the top left of a grid whose side is its number of squares.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_grid(self.size()))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}
