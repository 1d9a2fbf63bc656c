//! The result of every game played, and the tables of best games.

use std::{collections::BTreeMap, str::FromStr};

use serde::{Deserialize, Serialize};

use super::MatchRecord;
use crate::{
    Ending, Game, Mode, Ranking, sort,
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

/// This many of the best games in each table keep their replays for good.
const BEST_KEPT: usize = 10;

/// The suffixes of a record's `mode` for a game that could set no record.
const VERSUS: &str = " (versus)";
const ASSISTED: &str = " (assisted)";

/// How one game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameRecord {
    /// A random number, which also names the replay's file. Being a number, it cannot be a path.
    pub id: u64,
    /// Seconds since 1970.
    pub at: u64,
    pub mode: String,
    pub difficulty: String,
    pub ranked_by: Ranking,
    /// Whether it counts in the table of best games.
    pub counts: bool,
    /// `None` if it was abandoned.
    pub ending: Option<Ending>,
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
    pub ms: u64,
    pub has_replay: bool,
    /// The longest combo, in a mode that is ranked by that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub combo: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<String>,
    /// The presses and the finesse faults of a person who played alone, by keys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keys: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faults: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versus: Option<MatchRecord>,
}

impl GameRecord {
    pub fn of(game: &Game, assisted: bool) -> Self {
        let (statistics, ranked_by) = (game.statistics(), game.mode().ranked_by());
        let is_finished = if ranked_by == Ranking::Time {
            game.ending() == Some(Ending::Goal)
        } else {
            // An endless game is over when it is left.
            game.ending().is_some() || (game.setup().is_endless() && statistics.lines > 0)
        };
        Self {
            id: crate::clock::entropy(),
            at: crate::clock::seconds_since_1970(),
            mode: Self::table_name(game.mode())
                + if game.setup().is_versus() {
                    VERSUS
                } else if assisted {
                    ASSISTED
                } else {
                    ""
                },
            difficulty: game.setup().difficulty().into(),
            ranked_by,
            counts: is_finished
                && !assisted
                && (ranked_by != Ranking::Score || statistics.score > 0),
            // A forfeit is recorded as an abandoned game.
            ending: game.ending().filter(|&ending| ending != Ending::Forfeited),
            score: statistics.score,
            lines: statistics.lines,
            pieces: statistics.locked,
            ms: statistics.elapsed_ms,
            has_replay: false,
            combo: (ranked_by == Ranking::Combo).then_some(statistics.longest_combo),
            grade: game.grade().map(String::from),
            keys: None,
            faults: None,
            versus: None,
        }
    }

    /// How it ended, or `None` if it was abandoned. An endless game that counts has been finished.
    pub fn ending(&self) -> Option<Ending> {
        self.ending.or(self.counts.then_some(Ending::Goal))
    }

    /// In pieces a second.
    pub fn pace(&self) -> Option<f64> {
        (self.ms > 0).then(|| self.pieces as f64 * 1000.0 / self.ms as f64)
    }

    pub fn keys_a_piece(&self) -> Option<f64> {
        Some(f64::from(self.keys.filter(|_| self.pieces > 0)?) / self.pieces as f64)
    }

    /// The name of a mode's table. It includes a fingerprint of the rules, so that editing a mode starts a new table.
    pub fn table_name(mode: &Mode) -> String {
        if !Mode::is_shared_name(mode.name())
            && Mode::all_built_in().iter().any(|built_in| built_in.is_same_game_as(mode))
        {
            return mode.name().into();
        }
        format!("{} #{:06x}", mode.name(), mode.fingerprint() >> 40)
    }

    /// The figure that it is ranked by.
    pub fn figure(&self) -> u64 {
        match self.ranked_by {
            Ranking::Score => self.score,
            Ranking::Time | Ranking::Survival => self.ms,
            Ranking::Combo => self.combo.unwrap_or(0).into(),
            Ranking::Lines => self.lines,
            Ranking::Pieces => self.pieces,
        }
    }

    /// Lower is better.
    pub fn rank(&self) -> u64 {
        if self.ranked_by == Ranking::Time { self.ms } else { u64::MAX - self.figure() }
    }

    /// The name of its table, without the suffix of a game that could set no record.
    pub fn table(&self) -> &str {
        let unmarked = [VERSUS, ASSISTED].iter().find_map(|mark| self.mode.strip_suffix(mark));
        unmarked.filter(|_| !self.counts).unwrap_or(&self.mode)
    }

    pub fn is_versus(&self) -> bool {
        self.is_marked(VERSUS)
    }

    pub fn is_assisted(&self) -> bool {
        self.is_marked(ASSISTED)
    }

    fn is_marked(&self, mark: &str) -> bool {
        !self.counts && self.mode.ends_with(mark)
    }

    /// Whether its figure is a real result. The time of an unfinished race is not.
    pub fn has_figure(&self) -> bool {
        let is_finished = self.ranked_by != Ranking::Time || self.ending == Some(Ending::Goal);
        is_finished && !self.is_versus()
    }

    pub fn replay_name(&self) -> String {
        format!("replays/{:016x}.ron", self.id)
    }
}

/// A table's name in two parts: the mode's name, and the fingerprint of its rules.
pub fn fingerprint_in(table: &str) -> Option<(&str, &str)> {
    table
        .rsplit_once(" #")
        .filter(|(_, digits)| digits.len() == 6 && u32::from_str_radix(digits, 16).is_ok())
}

/// Every game played, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    version: u32,
    games: Vec<GameRecord>,
}

impl Records {
    const VERSION: u32 = 4;

    pub fn games(&self) -> &[GameRecord] {
        &self.games
    }

    /// The games that count in one table, oldest first.
    pub fn table<'a>(
        &'a self,
        mode: &str,
        difficulty: &str,
    ) -> impl Iterator<Item = &'a GameRecord> {
        let games = self
            .games
            .iter()
            .filter(move |game| game.counts && game.mode == mode && game.difficulty == difficulty);
        // An edited mode may rank its games differently now.
        let ranked_by = games.clone().next_back().map(|game| game.ranked_by);
        games.filter(move |game| Some(game.ranked_by) == ranked_by)
    }

    pub fn best(&self, mode: &str, difficulty: &str) -> Option<&GameRecord> {
        self.table(mode, difficulty).min_by_key(|game| game.rank())
    }

    /// Adds a game in its place in time, or replaces the one with its id.
    pub fn add(&mut self, record: GameRecord) {
        match self.games.iter_mut().rfind(|known| known.id == record.id) {
            Some(known) => *known = record,
            None => {
                let place = self.games.iter().rposition(|known| known.at <= record.at);
                self.games.insert(place.map_or(0, |before| before + 1), record);
            }
        }
    }

    /// Moves games that were filed by their mode's name alone into the tables of their rules. `mode_of` reads a game's replay. A game without a replay goes with the nearest earlier one, or else the nearest later one.
    pub fn refile_by_rules(&mut self, mode_of: impl Fn(&GameRecord) -> Option<Mode>) {
        let mut unfiled = BTreeMap::<String, Vec<&mut GameRecord>>::new();
        for game in self.games.iter_mut().filter(|game| game.counts) {
            if fingerprint_in(&game.mode).is_none()
                && (Mode::is_shared_name(&game.mode)
                    || !Mode::all_built_in().iter().any(|mode| mode.name() == game.mode))
            {
                unfiled.entry(game.mode.clone()).or_default().push(game);
            }
        }
        for games in unfiled.into_values() {
            let tables = Vec::from_iter(
                games.iter().map(|game| Some(GameRecord::table_name(&mode_of(game)?))),
            );
            let Some(mut table) = tables.iter().flatten().next() else { continue };
            for (game, own) in games.into_iter().zip(&tables) {
                table = own.as_ref().unwrap_or(table);
                game.mode.clone_from(table);
            }
        }
    }

    /// Returns the names of the replays that are no longer worth their space. A solo game that
    /// neither counts nor has a replay is forgotten.
    pub fn drop_old_replays(&mut self, latest_kept: usize) -> Vec<String> {
        let old = self.games.len().saturating_sub(latest_kept);
        let mut ranked: Vec<usize> = (0..self.games.len()).collect();
        sort::by_key(&mut ranked, |&index| self.games[index].rank());
        let (mut places, mut dropped) =
            (BTreeMap::<(String, String, u8), usize>::new(), Vec::new());
        for index in ranked {
            let game = &mut self.games[index];
            let place = places
                .entry((game.mode.clone(), game.difficulty.clone(), game.ranked_by as u8))
                .or_default();
            *place += usize::from(game.counts);
            if index < old
                && !(game.counts && *place <= BEST_KEPT)
                && std::mem::take(&mut game.has_replay)
            {
                dropped.push(game.replay_name());
            }
        }
        self.games.retain(|game| game.counts || game.has_replay || game.versus.is_some());
        dropped
    }

    /// Returns the name of the oldest replay, which the records then no longer list.
    pub fn drop_oldest_replay(&mut self) -> Option<String> {
        let game = self.games.iter_mut().find(|game| game.has_replay)?;
        game.has_replay = false;
        Some(game.replay_name())
    }

    pub fn rename_table(&mut self, old: &str, new: &str) {
        for game in self.games.iter_mut().filter(|game| game.table() == old) {
            game.mode.replace_range(..old.len(), new);
        }
    }

    pub fn has_game(&self, id: u64) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    pub fn to_ron(&self) -> String {
        ron_file::write(self, 2)
    }
}

impl Default for Records {
    fn default() -> Self {
        Self { version: Self::VERSION, games: Vec::new() }
    }
}

impl FromStr for Records {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |records: Self| {
            check_range("version", records.version, 1..=Self::VERSION)
                .map(|()| Self { version: Self::VERSION, ..records })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_and_the_latest_games_keep_their_replays() {
        let mut records = Records::default();
        for id in 0..20 {
            let played = GameRecord::of(&Game::new(&Mode::default(), 0), false);
            records.add(GameRecord {
                id,
                score: 100 - id,
                counts: id != 3,
                has_replay: true,
                ..played
            });
        }
        assert_eq!(records.drop_old_replays(2).len(), 8);
        let kept = records.games().iter().filter(|game| game.has_replay).map(|game| game.id);
        assert_eq!(kept.collect::<Vec<_>>(), [0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 18, 19]);
        assert_eq!(records.games().len(), 19);
        assert_eq!(records.to_ron().parse(), Ok(records));
    }
}
