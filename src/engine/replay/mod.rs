//! Replays: a setup and a log for each player. Seeking, resuming and stepping back are built on
//! them.

mod file;
pub mod log;
mod migrate;
mod session;

pub use file::ReplayFile;
pub use session::Session;

use crate::{
    command::Command,
    game::{Game, Setup},
    key_log::{Handling, KeyLog},
    position::Garbage,
    rules::MatchRules,
    sort,
    text::{Error, ErrorKind},
    versus::{Entry, Input, Match},
};

/// A limit is needed because a few bytes of replay can describe a game that locks pieces for days.
const MAX_PIECES: u64 = 2_000_000;

/// A recorded game or match: its whole setup, rules and pieces included, and each player's log.
///
/// It displays as a replay file and parses from one. [`Session::watch`] plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    setup: Setup,
    /// All the logs, merged in the order of play.
    entries: Vec<Entry>,
    duration_ms: u32,
    /// The players' names, or none if they were not recorded.
    names: Vec<String>,
    /// Each player's key log, which is empty unless a person played.
    keys: Vec<KeyLog>,
}

/// One entry of a player's log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The time on that player's clock.
    pub at_ms: u64,
    /// The player whose game received it.
    pub player: usize,
    /// What it was.
    pub kind: MoveKind,
}

/// An input that a game received.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveKind {
    /// A command that changed it.
    Command(Command),
    /// Rows from the player of this number.
    Garbage(usize, Garbage),
    /// Its player forfeited.
    Forfeit,
    /// Its team was the last one left.
    Win,
}

impl Replay {
    /// The replay of a match so far. A game whose clock is behind the others is recorded as paused.
    pub fn of(played: &Match) -> Self {
        let duration_ms = played.clocks_ms.iter().copied().max().unwrap_or(0);
        let mut entries = played.log.clone();
        for ((game, &at_ms), player) in
            played.games().iter().zip(&played.clocks_ms).zip(0..=u8::MAX)
        {
            if game.is_running() && at_ms < duration_ms {
                entries.push(Entry { at_ms, player, input: Input::Command(Command::Pause) });
            }
        }
        sort::by_key(&mut entries, |entry| entry.at_ms);
        let setup = played.games()[0].setup().clone();
        Self { setup, entries, duration_ms, names: Vec::new(), keys: played.keys.clone() }
    }

    /// The recording of an online match, which is the same in whatever order its logs arrived.
    pub fn of_online(played: &Match, names: Vec<String>) -> Self {
        let mut replay = Self { names, ..Self::of(played) };
        sort::by_key(&mut replay.entries, |entry| (entry.at_ms, entry.player));
        replay
    }

    /// Sets the players' names.
    pub fn with_names(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// The players' names in an online match. Otherwise empty.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn keys(&self, player: usize) -> &KeyLog {
        &self.keys[player]
    }

    /// The handling that a player's keys last had, if that was recorded.
    pub fn handling(&self, player: usize) -> Option<Handling> {
        self.keys.get(player)?.handling()
    }

    /// Removes all key logs. The replay gets shorter and plays the same, but has no finesse faults.
    #[must_use]
    pub fn without_keys(self) -> Self {
        Self { keys: vec![KeyLog::default(); self.keys.len()], ..self }
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How long it lasts.
    pub fn duration_ms(&self) -> u64 {
        self.duration_ms.into()
    }

    /// Every input that the games received, in the order of play.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.entries.iter().map(|&Entry { at_ms, player, input }| {
            let kind = match input {
                Input::Command(command) => MoveKind::Command(command),
                Input::Version1Difficulty(index) => MoveKind::Command(Command::Difficulty(index)),
                Input::Garbage { from, .. } => {
                    MoveKind::Garbage(from.into(), input.garbage().unwrap_or_default())
                }
                Input::Forfeit => MoveKind::Forfeit,
                Input::Win => MoveKind::Win,
            };
            Move { at_ms: at_ms.into(), player: player.into(), kind }
        })
    }

    /// The commands from entry `first` onwards, each with its player.
    pub fn commands_from(&self, first: usize) -> impl Iterator<Item = (usize, Command)> {
        let entries = self.entries.iter().skip(first);
        entries.filter_map(|entry| Some((entry.player.into(), entry.input.command()?)))
    }

    /// One player's board as a replay of its own, or `None` if there is no such player.
    pub fn alone(&self, player: usize) -> Option<Self> {
        let as_only_player = |&entry: &Entry| {
            let mut entry = Entry { player: 0, ..entry };
            if let Input::Garbage { from, .. } = &mut entry.input {
                *from = 0;
            }
            entry
        };
        (player < self.setup.players()).then(|| {
            let match_rules =
                (self.setup.match_rules()).map(|rules| MatchRules::alone().racing(rules.is_race()));
            let own = self.entries.iter().filter(|entry| usize::from(entry.player) == player);
            Self {
                setup: Setup { match_rules, ..self.setup.clone() },
                entries: own.map(as_only_player).collect(),
                duration_ms: self.duration_ms,
                names: Vec::from_iter(self.names.get(player).cloned()),
                keys: vec![self.keys[player].clone()],
            }
        })
    }
}

/// Fails if too many pieces have locked. `locks_seen` includes undone pieces, which the games
/// forget.
fn check_pieces(games: &[Game], locks_seen: usize) -> Result<(), Error> {
    let locked: u64 = games.iter().map(|game| game.statistics().locked).sum();
    if locked.max(locks_seen as u64) > MAX_PIECES {
        let cause = format!("a recorded game may have at most {MAX_PIECES} pieces");
        return Err(ErrorKind::OverLimit.because(cause));
    }
    Ok(())
}
