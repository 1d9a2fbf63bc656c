//! The WebSocket's JSON messages. `docs/protocol.md` explains each one.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize, de::DeserializeSeed as _};

use super::{
    Address, TournamentRules, TournamentState, Watch,
    room::{Handicap, Listing, RoomCode, RoomState, Settings},
};
use crate::{
    Targeting,
    text::{Error, ErrorKind, erased, printable},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClientMessage {
    /// Only `version` is required, so that a client of any version can be told of a mismatch.
    Hello {
        version: u32,
        #[serde(default)]
        key: String,
        #[serde(default)]
        name: String,
    },
    List,
    Join {
        room: RoomCode,
        #[serde(default)]
        make: bool,
        /// A projector only watches, and is never the host.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        projector: bool,
        /// Set on returning to a tournament, so that the server never answers with a plain room
        /// while it cannot read its database.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        tournament: bool,
    },
    Leave,
    Ready(bool),
    Plays {
        member: u32,
        plays: bool,
    },
    Team {
        member: u32,
        team: usize,
    },
    Handicap {
        member: u32,
        handicap: Handicap,
    },
    Chat(String),
    Settings(Settings),
    Mode(String),
    AddBot(String),
    Remove(u32),
    /// Hands the host's role to this member.
    Host(u32),
    /// Starts the series or the tournament, whoever is ready.
    Start,
    Stop,
    /// Seats everybody, or benches everybody.
    SeatAll(bool),
    Lock(bool),
    MuteAll(bool),
    Mute {
        member: u32,
        muted: bool,
    },
    Rename {
        member: u32,
        name: String,
    },
    /// Opens a tournament in the room, or changes its rules.
    Tournament(TournamentRules),
    EndTournament,
    Pause(bool),
    ReplayMatch(usize),
    /// Sets the score of a tournament's match.
    Correct {
        id: usize,
        wins: [u32; 2],
    },
    /// Gives a player's place in the tournament to a member who has none.
    Substitute {
        player: usize,
        member: u32,
    },
    SubstituteBot {
        player: usize,
        bot: String,
    },
    Watch(Watch),
    /// A match's id, and the sender's next moves in it.
    Play(u32, String),
    Pong(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    Welcome {
        version: u32,
        /// Changes whenever the server starts, so that a client can tell that its room was lost.
        #[serde(default)]
        instance: u32,
        /// All servers that share this one's database.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        servers: Vec<Address>,
        /// The room where a match is keeping a seat for this key, if nobody is connected to it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat_in: Option<RoomCode>,
        /// Set if the server has no site, so that a link to it opens no game in a browser.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        no_site: bool,
    },
    Rooms(Vec<Listing>),
    Entered {
        room: RoomCode,
        you: u32,
        resumed: bool,
    },
    Left {
        room: RoomCode,
        reason: Reason,
        /// The server that has the room, if it is another one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        server: Option<Address>,
    },
    Mode(String),
    Room(RoomState),
    /// What has changed in the room's tournament, or `None` if it has none.
    Tournament(Option<Box<TournamentState>>),
    Chat(ChatLine),
    Match(Box<Snapshot>),
    /// A seat, and the next part of its log.
    Moves(usize, String),
    Offer(Offer),
    Result(MatchResult),
    CalledOff(Reason),
    /// The server's time, and each member's round trip in milliseconds.
    Ping {
        now: u64,
        pings: Vec<(u32, u64)>,
        /// The same list as in `Welcome`. It is empty unless the list has changed.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        servers: Vec<Address>,
    },
    Refused(Reason),
    Bye(Bye),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChatLine {
    /// `None` if the line is from the server.
    pub name: Option<String>,
    pub text: String,
    /// What the server has said, in a form that can be translated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// A sentence from the server, which a client can put into its own language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reason {
    /// The sentence is the message `reason-CAUSE` of the language files.
    pub cause: String,
    /// The name, number or error that the sentence mentions, if any.
    pub detail: String,
    /// The sentence in English.
    pub text: String,
}

/// The whole state of a match. It is sent at the start, and to anyone who joins or reconnects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub id: u32,
    pub now: u64,
    pub starts_at: u64,
    pub mode: String,
    pub difficulty: String,
    pub seed: u64,
    pub race: bool,
    pub targeting: Targeting,
    pub seats: Vec<Entrant>,
    pub logs: Vec<String>,
    pub you: Option<Progress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub member: u32,
    pub name: String,
    pub team: usize,
    pub handicap: Handicap,
    /// Wins in the series before this match.
    #[serde(default)]
    pub wins: u32,
}

/// How much of a player's game the server has received.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub seat: usize,
    /// How many `play` messages the server has received.
    pub received: usize,
    /// How many rows of garbage those moves sent.
    pub attacked: usize,
    /// The offers that the player has not taken yet.
    pub offers: Vec<Offer>,
}

/// Garbage or an ending for a player's game. The player writes it into their own log, so the server
/// never has to correct that log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    /// Counts from 0 for each player.
    pub id: usize,
    /// When it was made, on the match's clock.
    pub at: u64,
    pub gives: Gives,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gives {
    /// `attacked` is how many rows the receiver had sent so far. Rows sent later cancel this
    /// garbage.
    Garbage {
        from: usize,
        gaps: Vec<u32>,
        attacked: usize,
    },
    Win,
    /// The race is over.
    Forfeit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchResult {
    /// Each seat's place, counted from 1.
    pub places: Vec<usize>,
    /// The winning team.
    pub winner: Option<usize>,
    /// The seats that disconnected before their first piece, and so did not lose.
    pub absent: Vec<usize>,
    pub series_over: bool,
}

/// Why the server is closing a connection. The client should not reconnect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bye {
    pub cause: ByeCause,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ByeCause {
    Version,
    Malformed,
    Illegal,
    Oversized,
    TooFast,
    Ahead,
    Full,
    Replaced,
    Shutdown,
    #[serde(other)]
    Other,
}

pub(crate) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only plain values")
}

pub(crate) fn decode<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Error> {
    erased::read(PhantomData, |seed| parse(text, seed))
}

fn parse(text: &str, seed: erased::Seed<'_>) -> Result<(), Error> {
    let mut json = serde_json::Deserializer::from_str(text);
    seed.deserialize(&mut json).and_then(|()| json.end()).map_err(|error| {
        let cause = printable(&error.to_string().chars().take(200).collect::<String>());
        ErrorKind::Syntax.because(format!("a message cannot be read: {cause}"))
    })
}
