//! What the routes under `/api` take and give. `docs/api.md` explains each.

use serde::{Deserialize, Serialize};

use super::{Address, RoomCode};
use crate::{game::Setup, rules::Mode, text::Error};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct About {
    /// The same for all servers on one database.
    pub id: String,
    pub servers: Vec<Address>,
    pub quick_mode: String,
    pub daily_mode: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Name {
    pub name: String,
}

/// The ranked game that a player asks for. The daily challenge has its own mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GameRequest {
    pub mode: Option<String>,
    pub difficulty: Option<String>,
    pub daily: bool,
    pub bot: bool,
}

/// The right to hand in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub id: u64,
    pub mode: String,
    /// The fingerprint of the mode's rules.
    pub rules: String,
    pub difficulty: String,
    pub seed: u64,
    pub daily: bool,
    pub bot: bool,
}

impl Ticket {
    pub(crate) fn rules_of(mode: &Mode) -> String {
        format!("{:016x}", mode.fingerprint())
    }

    pub(crate) fn setup(&self) -> Result<Setup, Error> {
        let mode = Mode::named(&self.mode).ok().filter(|mode| Self::rules_of(mode) == self.rules);
        let mode = mode.ok_or_else(|| {
            Error::new(
                "the server has other rules for this mode; one of you needs a newer Polyfall",
            )
        })?;
        Setup::new(&mode, self.seed).with_difficulty(&self.difficulty)
    }
}

/// The answer to a game that is safely stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub value: u64,
    /// The player's best in that table, which `rank` is for.
    pub best: u64,
    pub rank: u64,
    pub players: u64,
    pub weekly_rank: Option<u64>,
    pub replay: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Page {
    pub mode: String,
    pub entries: Vec<Entry>,
    pub players: u64,
    /// The entry of the player that was asked about.
    pub player: Option<Entry>,
    /// What to give as `after` for the next page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub rank: u64,
    pub name: String,
    pub value: u64,
    /// Seconds since 1970, as every `at`.
    pub at: u64,
    /// A rating has none, and nor has a daily's entry until its day has ended.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerProfile {
    pub name: String,
    pub at: u64,
    pub banned: bool,
    pub rating: Option<Rating>,
    pub wins: u64,
    pub losses: u64,
    /// The latest first.
    pub matches: Vec<PastMatch>,
    pub bests: Vec<Best>,
    /// How many games of the daily challenge they have handed in.
    #[serde(default)]
    pub dailies: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub value: u64,
    pub deviation: u64,
    pub rank: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastMatch {
    pub at: u64,
    /// `None` once they are deleted or banned.
    pub opponent: Option<String>,
    /// `None` for a draw.
    pub won: Option<bool>,
    pub before: u64,
    pub after: u64,
    pub replay: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub mode: String,
    pub difficulty: String,
    pub bot: bool,
    pub value: u64,
    pub rank: u64,
    pub replay: String,
}

/// A place in the queue for a quick match, which lasts while it is asked for again.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Search {
    /// Another for each search, so that an earlier one's room is not taken for its own.
    pub id: u32,
    /// What the player's `hello` will say.
    pub key: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Searching {
    pub room: Option<RoomCode>,
    pub rating: u64,
    /// How far from that an opponent's may now be.
    pub range: u64,
}

pub(crate) type ApiResult<T> = Result<T, ApiError>;

/// Why a request failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{error}")]
pub(crate) struct ApiError {
    pub cause: Cause,
    pub error: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Malformed,
    UnknownSecret,
    Banned,
    /// The ticket is another player's.
    NotYours,
    /// The replay is of a daily whose day has not ended.
    Private,
    NotFound,
    Taken,
    Reused,
    Oversized,
    Tampered,
    Undone,
    Unfinished,
    TooFast,
    Ahead,
    Abandoned,
    Busy,
    /// The server cannot be reached, or cannot reach its database.
    Unavailable,
    #[serde(other)]
    Other,
}

impl Cause {
    pub(crate) fn because(self, error: impl ToString) -> ApiError {
        ApiError { cause: self, error: error.to_string() }
    }

    /// Whether the same request may succeed later.
    pub(crate) fn is_temporary(self) -> bool {
        matches!(self, Self::Ahead | Self::Busy | Self::Unavailable)
    }

    /// Whether, in answer to a game, it is about that game and for good.
    pub(crate) fn is_verdict(self) -> bool {
        let is_about_sender = matches!(self, Self::UnknownSecret | Self::Banned | Self::NotYours);
        !(self.is_temporary() || is_about_sender || self == Self::Other)
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        Cause::Malformed.because(error)
    }
}

impl From<ApiError> for Error {
    fn from(error: ApiError) -> Self {
        Self::new(error.error)
    }
}

const REPLAYS: &str = "/api/replays/";

pub(crate) fn replay_path(id: u64) -> String {
    format!("{REPLAYS}{id}")
}

/// The reverse of [`replay_path`], for any text that ends in one.
pub(crate) fn replay_id(path: &str) -> Option<u64> {
    path.rsplit_once(REPLAYS)?.1.parse().ok()
}
