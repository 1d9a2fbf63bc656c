//! A room as its members see it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Mode, Targeting,
    text::{Error, quoted},
};

pub(crate) const MAX_PLAYERS: usize = 16;
pub(crate) const MAX_TEAMS: usize = 8;
/// In characters.
pub(crate) const MAX_NAME: usize = 20;
pub(crate) const MAX_CHAT: usize = 300;
/// How long a race goes on once somebody has finished.
pub(crate) const RACE_TAIL_MS: u64 = 30_000;

/// The code that identifies a room. Case is ignored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct RoomCode(String);

impl RoomCode {
    pub(crate) fn random(entropy: u64) -> Self {
        Self(readable(entropy, 6))
    }
}

/// Makes a code from characters that are hard to confuse when read aloud or copied.
pub(crate) fn readable(entropy: u64, length: u32) -> String {
    const ALPHABET: &[u8; 28] = b"23456789BCDFGHJKMNPQRSTVWXYZ";
    let digit = |place| ALPHABET[(entropy / 28_u64.pow(place) % 28) as usize];
    (0..length).map(digit).map(char::from).collect()
}

impl FromStr for RoomCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (code, is_allowed) =
            (text.trim(), |c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
        if (1..=32).contains(&code.len()) && code.chars().all(is_allowed) {
            return Ok(Self(code.to_ascii_uppercase()));
        }
        let rule = "which has 1 to 32 letters from A to Z, digits, - and _";
        Err(Error::new(format!("{} is not a room's code, {rule}", quoted(text))))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// How a match is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    FreeForAll,
    Teams,
    Race,
}

/// The host's choices, apart from the mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub listed: bool,
    pub kind: Kind,
    pub targeting: Targeting,
    pub first_to: u32,
    /// One of the mode's difficulties. `None` is its default.
    pub difficulty: Option<String>,
    pub min_players: usize,
    pub max_players: usize,
    /// Whether a series waits for the host's Start, even if everybody is ready.
    pub host_starts: bool,
    /// Whether the losers of a series give their seats to those in the queue.
    pub winner_stays: bool,
    /// Whether each player's handicap follows their results.
    pub auto_handicap: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            listed: false,
            kind: Kind::default(),
            targeting: Targeting::default(),
            first_to: 1,
            difficulty: None,
            min_players: 2,
            max_players: MAX_PLAYERS,
            host_starts: false,
            winner_stays: false,
            auto_handicap: false,
        }
    }
}

/// How much harder a match is made for one player, in steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Handicap(pub u8);

impl Handicap {
    pub(crate) const MAX: u8 = 10;
    /// Up to this step a player starts higher and sends less. Beyond it, garbage keeps arriving.
    pub(crate) const MILD: u8 = 5;

    /// The rows of garbage that the player starts with, at most half of the board.
    pub(crate) fn rows(self, mode: &Mode) -> usize {
        (2 * usize::from(self.0.min(Self::MILD))).min(mode.height() as usize / 2)
    }

    pub(crate) fn attack_percent(self) -> usize {
        100 - 15 * usize::from(self.0.min(Self::MILD))
    }

    /// How often the player is sent a row of garbage. The time halves with each step.
    pub(crate) fn row_every_ms(self) -> Option<u64> {
        Some(8000 >> self.0.min(Self::MAX).checked_sub(Self::MILD + 1)?)
    }

    /// How late the player starts in a race.
    pub(crate) fn late_ms(self) -> u64 {
        5000 * u64::from(self.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: u32,
    pub name: String,
    /// Whether this is one of the server's bots.
    pub bot: bool,
    /// False for a spectator.
    pub plays: bool,
    pub ready: bool,
    pub connected: bool,
    pub team: usize,
    pub handicap: Handicap,
    /// Wins in the current or last series.
    pub wins: u32,
    /// Set for the two players of a quick match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u64>,
    /// Whether the quick match is over but not stored yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rating_pending: bool,
    /// How the quick match changed the rating, once it is stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating_change: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub projector: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomState {
    pub host: u32,
    pub settings: Settings,
    pub members: Vec<Member>,
    /// Whether a series is in progress.
    pub playing: bool,
    /// Whether a quick match is waiting or in progress. The room has no host until it ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Whether only those who have been in the room may join it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
    /// Whether only the host may chat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
    /// The members who are waiting for a seat, while the winner stays on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub queue: Vec<u32>,
}

impl RoomState {
    pub(crate) fn member(&self, id: u32) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.plays)
    }

    /// Why a series does not start by itself yet, or `None` if it can.
    pub(crate) fn obstacle(&self) -> Option<Obstacle<'_>> {
        let (players, settings) = (self.players(), &self.settings);
        let first_team = players.clone().next().map(|player| player.team);
        let has_only_bots = players.clone().all(|player| player.bot);
        let is_awaited = |member: &&Member| {
            let has_a_say = member.plays || (has_only_bots && member.id == self.host);
            has_a_say && !(member.ready && member.connected)
        };
        Some(match settings.min_players.saturating_sub(players.clone().count()) {
            0 if settings.kind == Kind::Teams
                && players.clone().all(|player| Some(player.team) == first_team) =>
            {
                Obstacle::OneTeam
            }
            0 => match Vec::from_iter(self.members.iter().filter(is_awaited))[..] {
                [] if settings.host_starts => Obstacle::HostStarts,
                [] => return None,
                [member] => Obstacle::Awaited(&member.name),
                ref several => Obstacle::SeveralAwaited(several.len()),
            },
            missing => Obstacle::TooFew(missing),
        })
    }
}

/// Why a match cannot start yet.
#[cfg_attr(not(feature = "app"), expect(dead_code, reason = "only the window says why"))]
pub(crate) enum Obstacle<'a> {
    TooFew(usize),
    OneTeam,
    Awaited(&'a str),
    SeveralAwaited(usize),
    HostStarts,
}

/// A room in the lobby's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub room: RoomCode,
    pub host: String,
    pub mode: String,
    pub players: usize,
    pub max_players: usize,
    pub playing: bool,
}

/// Whether the character could break a line, control a terminal, or reverse the text around it.
fn is_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Cleans up typed or pasted text so that a server accepts it.
pub(crate) fn plain_line(text: &str) -> String {
    text.replace(is_layout, " ").trim().into()
}

pub(crate) fn check_line(what: &str, text: &str, longest: usize) -> Result<(), Error> {
    if !text.contains(is_layout) && !text.trim().is_empty() && text.chars().count() <= longest {
        return Ok(());
    }
    Err(Error::new(format!("{what} is one line of 1 to {longest} characters")))
}

pub(crate) fn check_name(name: &str) -> Result<(), Error> {
    check_line("a name", name, MAX_NAME)
}

/// Encodes a mode for a server: a built-in mode as its name, and any other as its file's text.
pub(crate) fn mode_text(mode: &Mode) -> String {
    if Mode::all_built_in().contains(mode) { mode.name().into() } else { mode.to_string() }
}

pub(crate) fn is_mode_file(text: &str) -> bool {
    text.contains('(')
}

/// Decodes [`mode_text`]. A name is never treated as a path.
pub(crate) fn read_mode(text: &str) -> Result<Mode, Error> {
    const MAX_PIECES: usize = 4000;
    if is_mode_file(text) { Mode::parse_within(text, MAX_PIECES) } else { Mode::named(text) }
}
