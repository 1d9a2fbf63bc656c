use std::{fmt, str::FromStr};

use super::{Board, Square, WIDEST};
use crate::{
    piece::Tetromino,
    text::{Error, ErrorKind, check_decoded, content_lines, quoted},
};

/// Rows that rest on the floor of a board.
///
/// It parses from a board file, and displays as one: rows top first, with `//` for comments. An
/// empty square is `.` or `_`, garbage is `#` or `X`, and a letter of `IOTSZJL` is that colour.
/// It also parses from a field file of solution-finder, which starts with a number of lines and has
/// `#` for comments.
#[derive(Clone, Debug)]
pub struct Stack {
    /// Row by row, top first.
    squares: Vec<Option<Square>>,
    width: usize,
    first_line: usize,
    /// The number that a field file starts with.
    lines_to_clear: Option<u32>,
}

const FIELD_WIDTH: usize = 10;

fn square_of(mark: char) -> Option<Option<Square>> {
    match mark {
        '.' | '_' => Some(None),
        '#' | 'X' | 'x' => Some(Some(Square::new(None))),
        _ => Tetromino::from_letter(mark).map(|kind| Some(Square::new(Some(kind as usize)))),
    }
}

pub(crate) fn mark_of(square: &Option<Square>) -> char {
    square.map_or('.', |square| square.colour().map_or('#', |at| Tetromino::ALL[at].letter()))
}

/// A line of a field file without its comment. A full-width row with a gap is kept whole, because
/// its `#` marks are garbage.
fn row_of_field(line: &str) -> &str {
    let is_row = line.len() == FIELD_WIDTH
        && line.chars().all(|mark| square_of(mark).is_some())
        && line.contains(['.', '_']);
    if is_row { line } else { before_hash(line) }
}

fn before_hash(line: &str) -> &str {
    line.split('#').next().unwrap_or(line).trim_end()
}

/// A line of a board file without its comment, which is a lone `#` followed by words.
fn row_of_board(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        before.chars().next_back().is_none_or(char::is_whitespace)
            && after.starts_with(char::is_whitespace)
            && after.contains(|mark: char| square_of(mark).is_none() && !mark.is_whitespace())
    };
    let comment = line.match_indices('#').map(|(at, _)| at).find(starts_comment);
    comment.map_or(line, |at| line[..at].trim_end())
}

impl Stack {
    const MAX_ROWS: usize = 60;

    pub(super) fn of(board: &Board) -> Self {
        let rows = board.height() - board.stack_height()..board.height();
        let squares = rows.flat_map(|row| (0..board.width()).map(move |x| board.square(x, row)));
        Self {
            squares: squares.map(|square| Some(Square::new(square?.colour()))).collect(),
            width: board.width() as usize,
            first_line: 1,
            lines_to_clear: None,
        }
    }

    fn rows(&self) -> std::slice::Chunks<'_, Option<Square>> {
        self.squares.chunks(self.width)
    }

    /// Its rows as text, top first.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.rows().map(|row| row.iter().map(mark_of).collect())
    }

    /// The number of lines to clear, if the text was a field file of solution-finder.
    pub fn lines_to_clear(&self) -> Option<u32> {
        self.lines_to_clear
    }

    pub(crate) fn has_colours(&self) -> bool {
        self.squares.iter().flatten().any(|square| square.colour().is_some())
    }

    pub(crate) fn check_fits(&self, width: i32, height: i32) -> Result<(), Error> {
        let cause = if self.width != width as usize {
            format!("the rows are {} wide, but this mode's board is {width}", self.width)
        } else if self.rows().len() > height as usize {
            format!("there are {} rows, but this mode's board has {height}", self.rows().len())
        } else {
            return Ok(());
        };
        Err(Error::new(cause).at_line(self.first_line))
    }

    /// Adds the rows to an empty board that they fit.
    pub(crate) fn lay_on(&self, board: &mut Board) {
        let is_garbage = |square: &Option<Square>| *square == Some(Square::new(None));
        for row in self.rows() {
            board.raise(row.iter().rev().fold(0, |bits, at| bits << 1 | u32::from(is_garbage(at))));
            for (&square, column) in row.iter().zip(0..).filter(|(square, _)| !is_garbage(square)) {
                board.set_square(column, board.height() - 1, square);
            }
        }
    }

    fn push(&mut self, row: &str) -> Result<(), Error> {
        check_decoded(row)?;
        // Word processors turn three dots into one character.
        let row = row.replace('…', "...");
        if !row.chars().all(|mark| square_of(mark).is_some()) {
            return Err(ErrorKind::Syntax.because(format!(
                "{} is not a row of `.`, `#` and letters of IOTSZJL; start a title or comment with `//`",
                quoted(&row)
            )));
        }
        if row.len() > WIDEST || self.squares.len() / self.width.max(1) == Self::MAX_ROWS {
            return Err(ErrorKind::OverLimit.because(format!(
                "a board has at most {WIDEST} columns and {} rows",
                Self::MAX_ROWS
            )));
        }
        if !self.squares.is_empty() && row.len() != self.width {
            return Err(Error::new(format!(
                "this row is {} wide, but those above it are {}",
                row.len(),
                self.width
            )));
        }
        self.width = row.len();
        self.squares.extend(row.chars().filter_map(square_of));
        Ok(())
    }
}

impl PartialEq for Stack {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.squares) == (other.width, &other.squares)
    }
}

impl FromStr for Stack {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lines = || content_lines(text, "//");
        let first =
            lines().map(|(line, content)| (line, before_hash(content))).find(|at| !at.1.is_empty());
        let heading = first.and_then(|(line, content)| {
            Some((
                line,
                content.parse().ok().filter(|count| (1..=Self::MAX_ROWS as u32).contains(count))?,
            ))
        });
        let row_of = if heading.is_some() { row_of_field } else { row_of_board };
        let rows = || {
            let others = lines().filter(|&(line, _)| heading.is_none_or(|(own, _)| line != own));
            others.map(|(line, content)| (line, row_of(content))).filter(|(_, row)| !row.is_empty())
        };
        let Some(first_line) =
            rows().next().map(|(line, _)| line).or(heading.map(|(line, _)| line))
        else {
            return Err(Error::new("the file holds no rows").at_line(1));
        };
        let lines_to_clear = heading.map(|(_, count)| count);
        let mut stack =
            Self { squares: Vec::new(), width: FIELD_WIDTH, first_line, lines_to_clear };
        let is_dot_unclear = heading.is_some() && rows().any(|(_, row)| row.contains('_'));
        for (line, row) in rows() {
            if is_dot_unclear && row.contains('.') {
                let cause =
                    "`.` is empty to Polyfall, but filled to solution-finder; write `_` or `X`";
                return Err(Error::new(cause).at_line(line));
            }
            stack.push(row).map_err(|error| error.at_line(line))?;
        }
        Ok(stack)
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lines_to_clear {
            // Only a field file may have no rows.
            Some(count) if self.squares.is_empty() => writeln!(f, "{count}"),
            _ => self.lines().try_for_each(|line| writeln!(f, "{line}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_field_reads_back() {
        let field: Stack = "4\n".parse().unwrap();
        assert_eq!(field.to_string().parse(), Ok(field));
    }
}
