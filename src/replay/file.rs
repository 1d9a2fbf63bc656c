use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::moves::{self, Move};
use crate::{
    game::Setup,
    rules::{Mode, ModeFile},
    text::{
        Error,
        ron_file::{self, FieldError, check_range},
    },
};

/// A recorded game: its whole setup, rules and pieces included, and its timed commands.
///
/// It displays as a replay file and parses from one. [`Session::watch`](crate::Session::watch) plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
    pub(super) duration_ms: u32,
}

impl Replay {
    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How long it lasts.
    pub fn duration_ms(&self) -> u64 {
        self.duration_ms.into()
    }
}

/// A replay as it is written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReplayFile {
    version: u32,
    mode: ModeFile,
    difficulty: String,
    seed: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    versus: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    moves: Vec<String>,
}

impl ReplayFile {
    const VERSION: u32 = 1;

    pub(crate) fn of(replay: &Replay) -> Self {
        let setup = &replay.setup;
        Self {
            version: Self::VERSION,
            mode: setup.mode.to_file(),
            difficulty: setup.difficulty().into(),
            seed: setup.seed,
            versus: setup.versus,
            pieces: setup.pieces.as_ref().map(|pieces| {
                pieces.shapes().iter().map(|shape| shape.shortest_encoding()).collect()
            }),
            board: setup
                .stack
                .as_ref()
                .map(|stack| stack.to_string().lines().map(String::from).collect()),
            moves: moves::write(&replay.moves, replay.duration_ms),
        }
    }

    pub(crate) fn check(self) -> Result<Replay, FieldError> {
        check_range("version", self.version, 1..=Self::VERSION)?;
        // An error's line within one of the lists below is its position in that list.
        let error = |field: &'static str| {
            move |error: Error| {
                FieldError::new(format!("{field}.{}", error.line().unwrap_or(1) - 1), error.cause())
            }
        };
        let mode = Mode::new(self.mode).map_err(|error| error.within("mode"))?;
        let mut setup = Setup::new(&mode, self.seed)
            .with_difficulty(&self.difficulty)
            .map_err(error("difficulty"))?;
        setup.versus = self.versus;
        if let Some(pieces) = self.pieces {
            let pieces = if pieces.is_empty() {
                Ok(std::iter::empty().collect())
            } else {
                pieces.join("\n").parse()
            };
            setup = pieces.and_then(|pieces| setup.with_pieces(pieces)).map_err(error("pieces"))?;
        }
        if let Some(rows) = self.board {
            setup = rows
                .join("\n")
                .parse()
                .and_then(|stack| setup.with_stack(stack))
                .map_err(error("board"))?;
        }
        let (moves, duration_ms) = moves::read(&self.moves, setup.players())?;
        Ok(Replay { setup, moves, duration_ms })
    }
}

impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, ReplayFile::VERSION, ReplayFile::check)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&ReplayFile::of(self), 2))
    }
}
