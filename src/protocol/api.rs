//! The JSON bodies of the routes under `/api`. `docs/api.md` explains each one.

use serde::{Deserialize, Serialize};

use super::{Address, RoomCode};
use crate::{Mode, Setup, text::Error};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct About {
    /// The database's id. Servers that share a database have the same one.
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

/// Permission to play and submit one ranked game.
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

/// The server's answer once it has stored a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub value: u64,
    /// The player's best value in this leaderboard. `rank` is the rank of that value.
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
    /// The `after` parameter that fetches the next page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub rank: u64,
    pub name: String,
    pub value: u64,
    /// Seconds since 1970, like every `at` field.
    pub at: u64,
    /// `None` for a rating, and for a daily challenge whose day has not ended.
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
    /// Newest first.
    pub matches: Vec<PastMatch>,
    pub bests: Vec<Best>,
    /// How many daily challenges the player has submitted.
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
    /// `None` if the opponent has been deleted or banned.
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

/// A request for a quick match. The player stays in the queue by repeating it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Search {
    /// New for each search, so that an earlier search's room is not mistaken for this one's.
    pub id: u32,
    /// The key that the player will send in `hello`.
    pub key: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Searching {
    pub room: Option<RoomCode>,
    pub rating: u64,
    /// How far an opponent's rating may currently be from `rating`.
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
    /// The replay is of a daily challenge whose day has not ended.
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

    /// Whether this rejects a submitted game for good, so that sending it again is pointless.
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

/// Returns the id in any text that ends in a [`replay_path`].
pub(crate) fn replay_id(path: &str) -> Option<u64> {
    path.rsplit_once(REPLAYS)?.1.parse().ok()
}
