//! Other games' replays and settings.

use serde::{Deserialize, Serialize};

use crate::{Error, Replay};

/// What a file of another game holds.
#[derive(Debug)]
pub struct Import {
    /// When it was played, in milliseconds since 1970, if the file says.
    pub played_at_ms: Option<u64>,
    /// Its rounds, in the file's order.
    pub rounds: Vec<Round>,
}

/// One game or one round of a match.
#[derive(Debug)]
pub struct Round {
    /// The players' names, in the order of the replay's seats.
    pub players: Vec<String>,
    /// The round as a replay that has been checked against the file's totals, or why there is none.
    pub replay: Result<Replay, Problem>,
}

/// Why a round could not be imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    /// The round has this version of the format, which is not known.
    UnknownVersion(u32),
    /// The round uses this option, which Polyfall cannot play.
    UnsupportedRule(String),
    /// This player's game does not reach the file's own totals.
    Differs {
        /// The player's name.
        player: String,
        /// Which total differs, and how, in English.
        detail: String,
    },
    /// Part of the round is missing or makes no sense. The text says which, in English.
    Damaged(String),
}

/// Reads a replay file of another game.
///
/// # Errors
/// If it is no such file, or is over a limit.
pub fn read(_text: &str) -> Result<Import, Error> {
    Err(Error::new("importing is not written yet"))
}
