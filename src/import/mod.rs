//! Other games' replays and settings.
//!
//! Their replays hold keys, and no placements. So each round is first simulated under the other
//! game's rules, which gives a trace of each player's game. The traces are then played in Polyfall's
//! engine, and the replay that results is checked against the file's own totals.

mod arrivals;
mod controls;
mod tetrio;
mod trace;
mod transcribe;
mod verify;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::controls::{Controls, controls};
use crate::{Error, ErrorKind, Replay, text::quoted};

/// The largest file that [`read`] takes, in bytes.
pub const MAX_BYTES: usize = 32 << 20;

/// How the names of the replays that [`read`] takes end.
pub const ENDINGS: [&str; 2] = ["ttr", "ttrm"];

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

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownVersion(version) => {
                write!(f, "unknown version {version}: Polyfall reads versions 15 and 19")
            }
            Self::UnsupportedRule(option) => write!(f, "unsupported rule {}", quoted(option)),
            Self::Differs { player, detail } => {
                write!(f, "the game of {} differs from the file: {detail}", quoted(player))
            }
            Self::Damaged(cause) => write!(f, "the round is damaged: {cause}"),
        }
    }
}

impl std::error::Error for Problem {}

/// Reads a TETR.IO replay: a `.ttr` or a `.ttrm` file.
///
/// A round that cannot be imported has a [`Problem`], and does not affect the others.
///
/// # Errors
/// If it is no such file, or is over a limit.
pub fn read(text: &str) -> Result<Import, Error> {
    if is_jstris_replay(text) {
        return Err(Error::new("this is a Jstris replay, which cannot be imported"));
    }
    tetrio::read(text)
}

/// Whether the text starts as a Jstris replay does, either as JSON or compressed.
pub(crate) fn is_jstris_replay(text: &str) -> bool {
    let start = String::from_iter(text.chars().filter(char::is_ascii_graphic).take(8));
    start.starts_with("N4Ig") || start.starts_with(r#"{"c":{"#)
}

fn parse_json<T: serde::de::DeserializeOwned>(text: &str, max_bytes: usize) -> Result<T, Error> {
    if text.len() > max_bytes {
        let cause = format!("the file is too large to import: the limit is {} MB", max_bytes >> 20);
        return Err(ErrorKind::OverLimit.because(cause));
    }
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        // The message may quote any amount of the file.
        let cause = crate::text::printable(&String::from_iter(cause.chars().take(120)));
        let cause = format!("{cause}, in column {}", error.column());
        ErrorKind::Syntax.because(cause).at_line(error.line().max(1))
    })
}
