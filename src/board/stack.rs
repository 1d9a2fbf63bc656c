use std::{fmt, str::FromStr};

use super::field::{Field, WIDEST};
use crate::text::{Error, content_lines, quoted};

/// Rows that rest on the floor when a game starts.
///
/// It parses from a board file: rows of `.` and `#`, top first, with `//` for comments.
#[derive(Clone, Debug)]
pub struct Stack {
    /// Top first, a bit for each column.
    rows: Vec<u32>,
    width: usize,
    first_line: usize,
}

impl Stack {
    const MAX_ROWS: usize = 60;

    pub(crate) fn rows(&self) -> &[u32] {
        &self.rows
    }

    pub(crate) fn check_fits(&self, width: i32, height: i32) -> Result<(), Error> {
        let cause = if self.width != width as usize {
            format!("the rows are {} wide, but this mode's board is {width}", self.width)
        } else if self.rows.len() > height as usize {
            format!("there are {} rows, but this mode's board has {height}", self.rows.len())
        } else {
            return Ok(());
        };
        Err(Error::new(cause).at_line(self.first_line))
    }

    fn push(&mut self, row: &str) -> Result<(), String> {
        // Word processors turn three dots into one character.
        let row = row.replace('…', "...");
        if !row.bytes().all(|byte| byte == b'.' || byte == b'#') {
            return Err(format!(
                "{} is not a row of `.` and `#`; start a title or comment with `//`",
                quoted(&row)
            ));
        }
        if row.len() > WIDEST || self.rows.len() == Self::MAX_ROWS {
            return Err(format!(
                "a board has at most {WIDEST} columns and {} rows",
                Self::MAX_ROWS
            ));
        }
        if !self.rows.is_empty() && row.len() != self.width {
            return Err(format!(
                "this row is {} wide, but those above it are {}",
                row.len(),
                self.width
            ));
        }
        self.width = row.len();
        self.rows.push(row.bytes().rev().fold(0, |bits, byte| bits << 1 | u32::from(byte == b'#')));
        Ok(())
    }

    pub(crate) fn of(field: &Field) -> Self {
        Self {
            rows: (0..field.stack_height()).rev().map(|y| field.row(y)).collect(),
            width: field.columns().len(),
            first_line: 1,
        }
    }
}

impl PartialEq for Stack {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.rows) == (other.width, &other.rows)
    }
}

impl FromStr for Stack {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Some((first_line, _)) = content_lines(text, "//").next() else {
            return Err(Error::new("the file holds no rows").at_line(1));
        };
        let mut stack = Self { rows: Vec::new(), width: 0, first_line };
        for (line, row) in content_lines(text, "//") {
            stack.push(row).map_err(|cause| Error::new(cause).at_line(line))?;
        }
        Ok(stack)
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|&row| write_row(f, row, self.width))
    }
}

pub(super) fn write_row(f: &mut fmt::Formatter<'_>, row: u32, width: usize) -> fmt::Result {
    let squares: String = (0..width).map(|x| if row >> x & 1 == 1 { '#' } else { '.' }).collect();
    writeln!(f, "{squares}")
}
