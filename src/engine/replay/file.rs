use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Replay, log, migrate};
use crate::{
    game::{Setup, Start},
    key_log::{KeyLog, KeyLogFile},
    piece::Shape,
    position::PositionFile,
    rules::{MatchRules, Mode, ModeFile, Targeting},
    text::{
        Error,
        ron_file::{self, FieldError, check_range, check_text},
    },
};

/// A replay as it is written.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplayFile {
    pub(crate) version: u32,
    mode: ModeFile,
    difficulty: String,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    /// Marks a two-player match of version 1, where the second player's `moves` are in upper case.
    #[serde(default, skip_serializing)]
    versus: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    teams: Option<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    targeting: Option<Targeting>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    race: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<PositionFile>,
    /// The log of a single-player game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    logs: Option<Vec<Vec<String>>>,
    /// One for each player, or none if no keys were recorded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    keys: Vec<KeyLogFile>,
}

fn has_keys(replay: &Replay) -> bool {
    !replay.keys.iter().all(KeyLog::is_empty)
}

impl ReplayFile {
    /// The version that is written. Every earlier one is read too, but there was never a 5.
    pub(crate) const VERSION: u32 = 6;

    /// The file for a replay.
    pub fn of(replay: &Replay) -> Self {
        let (setup, rules) = (&replay.setup, replay.setup.match_rules());
        let mut logs = log::write(&replay.entries, setup.players(), replay.duration_ms);
        let (board, position) = match &setup.start {
            Start::Usual => (None, None),
            Start::Stack(stack) => (Some(stack.lines().collect()), None),
            Start::Position(position) => (None, Some(PositionFile::of(position))),
        };
        Self {
            version: Self::VERSION,
            mode: setup.mode.to_file(),
            difficulty: setup.difficulty().into(),
            seed: setup.seed,
            level: setup.level,
            versus: false,
            teams: rules.map(|rules| rules.seating().into()),
            targeting: rules.map(MatchRules::targeting),
            race: rules.is_some_and(MatchRules::is_race),
            names: replay.names.clone(),
            pieces: (setup.pieces.as_ref())
                .map(|pieces| pieces.shapes().iter().map(Shape::shortest_encoding).collect()),
            board,
            position,
            moves: logs.pop_if(|_| rules.is_none()),
            logs: rules.map(|_| logs),
            keys: match has_keys(replay) {
                true => replay.keys.iter().map(KeyLogFile::of).collect(),
                false => Vec::new(),
            },
        }
    }

    /// The nesting depth down to which each value gets a line of its own.
    pub fn depth(&self) -> usize {
        if self.keys.is_empty() { 2 + usize::from(self.logs.is_some()) } else { 4 }
    }

    /// Turns the file into a replay.
    ///
    /// # Errors
    /// If a field is invalid.
    pub fn check(mut self) -> Result<Replay, FieldError> {
        check_range("version", self.version, 1..=Self::VERSION)?;
        let (moves, logs) = (self.moves.take(), self.logs.take());
        let (has_teams, needs_migrating) =
            (self.teams.is_some(), self.versus && self.teams.is_none());
        let (names, keys) = (std::mem::take(&mut self.names), std::mem::take(&mut self.keys));
        let setup = self.setup()?;
        if !names.is_empty() && names.len() != setup.players() {
            return Err(FieldError::new("names", "`names` needs one for each player"));
        }
        names.iter().try_for_each(|name| check_text("names", name, 1..=40))?;
        let mut reader = log::Reader::new(&setup);
        match (moves, logs) {
            (Some(lines), None) if !has_teams => reader.read("moves", &lines, |first| {
                (needs_migrating && first.is_ascii_uppercase()).into()
            })?,
            (None, Some(logs)) if has_teams && logs.len() == setup.players() => {
                for (player, lines) in logs.iter().enumerate() {
                    reader.read(&format!("logs.{player}"), lines, |_| player as u8)?;
                }
            }
            (_, None) if !has_teams => {
                return Err(FieldError::new("moves", "the field `moves` is missing"));
            }
            _ => {
                let cause = "a match has `teams`, one of `logs` for each player, and no `moves`";
                return Err(FieldError::new("logs", cause));
            }
        }
        let (entries, duration_ms) = reader.finish();
        if !keys.is_empty() && keys.len() != setup.players() {
            return Err(FieldError::new("keys", "`keys` needs one for each player"));
        }
        let read_keys = |(player, file): (usize, KeyLogFile)| {
            file.check(duration_ms).map_err(|error| error.within(&format!("keys.{player}")))
        };
        let mut keys =
            keys.into_iter().enumerate().map(read_keys).collect::<Result<Vec<_>, _>>()?;
        keys.resize(setup.players(), KeyLog::default());
        let replay = Replay { setup, entries, duration_ms, names, keys };
        if needs_migrating {
            return migrate::complete_logs(replay).map_err(|error| FieldError::at("moves", error));
        }
        Ok(replay)
    }

    fn setup(self) -> Result<Setup, FieldError> {
        let at = |path: &'static str| move |error| FieldError::at(path, error);
        let mode = Mode::new(self.mode).map_err(|error| error.within("mode"))?;
        let mut setup = Setup::new(&mode, self.seed)
            .with_difficulty(&self.difficulty)
            .map_err(at("difficulty"))?;
        if let Some(level) = self.level {
            check_range("level", level, mode.rules().starting_levels())?;
            setup.level = Some(level);
        }
        let rules = match self.teams.as_deref() {
            Some([_]) => Some(MatchRules::alone()),
            Some(teams) => Some(MatchRules::teams(teams).map_err(at("teams"))?),
            None => self.versus.then(MatchRules::default),
        };
        if self.race && (rules.is_none() || mode.goal().is_none()) {
            return Err(FieldError::new("race", "a race needs `teams`, and a mode with a `goal`"));
        }
        let targeting = self.targeting.unwrap_or_default();
        setup.match_rules = rules.map(|rules| rules.with_targeting(targeting).racing(self.race));
        if let Some(pieces) = self.pieces {
            let pieces = if pieces.is_empty() {
                Ok(std::iter::empty().collect())
            } else {
                pieces.join("\n").parse()
            };
            let listed = pieces.and_then(|pieces| setup.with_pieces(pieces));
            setup = listed.map_err(FieldError::in_list("pieces"))?;
        }
        if let Some(rows) = self.board {
            let stack = if rows.is_empty() {
                Ok(mode.empty_board().stack())
            } else {
                rows.join("\n").parse()
            };
            let stacked = stack.and_then(|stack| setup.with_stack(stack));
            setup = stacked.map_err(FieldError::in_list("board"))?;
        }
        if let Some(file) = self.position {
            let position = file.check().map_err(|error| error.within("position"))?;
            setup = setup.with_position(position).map_err(at("position"))?;
        }
        Ok(setup)
    }
}

impl Replay {
    /// The text to hash for an id that must be the same in every release.
    ///
    /// It is the file without the keys, and with the version numbers that it had when such ids were
    /// first stored. Use `to_string` for a file.
    pub fn text_to_hash(&self) -> String {
        let (setup, rules) = (&self.setup, self.setup.mode.rules());
        let mut file = ReplayFile { keys: Vec::new(), ..ReplayFile::of(self) };
        let (has_chain, is_plain_start) = match &setup.start {
            Start::Usual => (false, true),
            Start::Stack(stack) => (false, stack.lines().next().is_some() && !stack.has_colours()),
            Start::Position(position) => (position.streak.chain > 1, false),
        };
        file.mode.version = rules.hashed_version();
        file.position.iter_mut().for_each(|position| position.version = 1 + u32::from(has_chain));
        file.version = if file.mode.version > 1 || setup.level.is_some() || has_chain {
            4
        } else if !self.names.is_empty() || file.race {
            3
        } else if setup.is_versus() || !rules.delays.are_zero() || !is_plain_start {
            2
        } else {
            1
        };
        ron_file::write(&file, file.depth())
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
        let file = ReplayFile::of(self);
        f.write_str(&ron_file::write(&file, file.depth()))
    }
}
