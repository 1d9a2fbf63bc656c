use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Garbage, Position};
use crate::{
    board::{Board, set_bits},
    piece::Shape,
    rules::Streak,
    text::{
        Error, ErrorKind,
        ron_file::{self, FieldError, check_range},
    },
};

/// A position as it is written.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PositionFile {
    pub(crate) version: u32,
    width: i32,
    height: i32,
    #[serde(default)]
    hidden: i32,
    #[serde(default)]
    board: Vec<String>,
    #[serde(default)]
    current: Option<String>,
    #[serde(default)]
    held: Option<String>,
    #[serde(default)]
    has_held: bool,
    #[serde(default)]
    queue: Vec<String>,
    #[serde(default)]
    combo: u32,
    #[serde(default)]
    back_to_back: bool,
    /// How many clears in a row have been back to back, in a mode that counts them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chain: Option<u16>,
    /// The columns of each row's gaps.
    #[serde(default)]
    waiting: Vec<Vec<i32>>,
}

impl PositionFile {
    const VERSION: u32 = 2;

    pub(crate) fn of(position: &Position) -> Self {
        let board = &position.board;
        let chain = position.streak.chain.checked_sub(1).filter(|&chain| chain > 0);
        Self {
            version: Self::VERSION,
            chain,
            width: board.width(),
            height: board.height(),
            hidden: board.hidden_rows(),
            board: board.stack().lines().collect(),
            current: position.current.as_ref().map(Shape::shortest_encoding),
            held: position.held.as_ref().map(Shape::shortest_encoding),
            has_held: position.has_held,
            queue: position.queue.iter().map(Shape::shortest_encoding).collect(),
            combo: position.combo(),
            back_to_back: position.back_to_back(),
            waiting: position.waiting.gaps().map(|gaps| set_bits(gaps.into()).collect()).collect(),
        }
    }

    pub(crate) fn check(self) -> Result<Position, FieldError> {
        check_range("version", self.version, 1..=Self::VERSION)?;
        let mut board = Board::checked(self.width, self.height, self.hidden)?;
        if !self.board.is_empty() {
            let stacked = self.board.join("\n").parse().and_then(|stack| board.with_stack(&stack));
            board = stacked.map_err(FieldError::in_list("board"))?;
        }
        let shape =
            |path: &str, text: &String| text.parse().map_err(|error| FieldError::at(path, error));
        Position::check_queue(self.queue.len()).map_err(|error| FieldError::at("queue", error))?;
        let queue =
            self.queue.iter().enumerate().map(|(at, text)| shape(&format!("queue.{at}"), text));
        Ok(Position {
            current: self.current.as_ref().map(|text| shape("current", text)).transpose()?,
            held: self.held.as_ref().map(|text| shape("held", text)).transpose()?,
            has_held: self.has_held,
            queue: queue.collect::<Result<_, _>>()?,
            streak: Streak {
                combo: self.combo,
                chain: self.chain.map_or(self.back_to_back.into(), |chain| chain.saturating_add(1)),
            },
            waiting: self.waiting().map_err(|error| FieldError::at("waiting", error))?,
            board,
        })
    }

    fn waiting(&self) -> Result<Garbage, Error> {
        if self.waiting.len() > Garbage::MAX_ROWS {
            let cause = format!("at most {} rows of garbage can wait", Garbage::MAX_ROWS);
            return Err(ErrorKind::OverLimit.because(cause));
        }
        let garbage = Garbage::with_gaps(self.waiting.iter().map(|row| Garbage::gaps_in(row)));
        garbage.check_fits(self.width).map(|()| garbage)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, PositionFile::VERSION, PositionFile::check)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&PositionFile::of(self), 2))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionFile::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let checked = PositionFile::deserialize(deserializer)?.check();
        checked.map_err(|error| serde::de::Error::custom(Error::from(error)))
    }
}
