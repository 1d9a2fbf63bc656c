use std::{collections::BTreeMap, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    game::{Ending, Game},
    rules::{Mode, Ranking},
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

/// This many of the best games in each table keep their replays for good.
const BEST_KEPT: usize = 10;

/// How one game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct Outcome {
    /// Random, and the name of its replay. A number cannot lead outside the folder.
    pub id: u64,
    /// Seconds since 1970.
    pub at: u64,
    pub mode: String,
    pub difficulty: String,
    pub ranked_by: Ranking,
    /// Whether it stands in the table of records.
    pub counts: bool,
    /// `None` if it was abandoned.
    pub ending: Option<Ending>,
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
    pub ms: u64,
    pub has_replay: bool,
}

impl Outcome {
    pub(in crate::app) fn of(game: &Game, assisted: bool) -> Self {
        let (statistics, ranked_by) = (game.statistics(), game.mode().rules().ranked_by);
        let is_finished = if ranked_by == Ranking::Time {
            game.ending() == Some(Ending::Goal)
        } else {
            game.ending().is_some()
        };
        Self {
            id: crate::app::clock::entropy(),
            at: crate::app::clock::seconds_since_1970(),
            mode: Self::table_name(game.mode()),
            difficulty: game.setup().difficulty().into(),
            ranked_by,
            counts: is_finished
                && !assisted
                && (ranked_by != Ranking::Score || statistics.score > 0),
            // Version 1 has no word for a forfeit, which is a way of abandoning a game.
            ending: game.ending().filter(|&ending| ending != Ending::Forfeited),
            score: statistics.score,
            lines: statistics.lines,
            pieces: statistics.locked,
            ms: statistics.elapsed_ms,
            has_replay: false,
        }
    }

    /// Changed rules under a built-in name have a table of their own.
    pub(in crate::app) fn table_name(mode: &Mode) -> String {
        let is_imitation = Mode::built_in()
            .iter()
            .any(|built_in| built_in.name() == mode.name() && !built_in.has_same_rules(mode));
        format!("{}{}", mode.name(), if is_imitation { " (changed)" } else { "" })
    }

    /// The figure that it is ranked by.
    pub(in crate::app) fn figure(&self) -> u64 {
        match self.ranked_by {
            Ranking::Score => self.score,
            Ranking::Time => self.ms,
            Ranking::Lines => self.lines,
            Ranking::Pieces => self.pieces,
        }
    }

    /// Lower is better.
    pub(in crate::app) fn rank(&self) -> u64 {
        if self.ranked_by == Ranking::Time { self.ms } else { u64::MAX - self.figure() }
    }

    pub(super) fn replay_name(&self) -> String {
        format!("replays/{:016x}.ron", self.id)
    }
}

/// Every game played, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct Records {
    version: u32,
    games: Vec<Outcome>,
}

impl Records {
    const VERSION: u32 = 1;

    pub(in crate::app) fn games(&self) -> &[Outcome] {
        &self.games
    }

    /// The games that count in one table, oldest first.
    pub(in crate::app) fn table<'a>(
        &'a self,
        mode: &str,
        difficulty: &str,
    ) -> impl Iterator<Item = &'a Outcome> {
        let games = self
            .games
            .iter()
            .filter(move |game| game.counts && game.mode == mode && game.difficulty == difficulty);
        // An edited mode may rank its games differently now.
        let ranked_by = games.clone().next_back().map(|game| game.ranked_by);
        games.filter(move |game| Some(game.ranked_by) == ranked_by)
    }

    pub(in crate::app) fn best(&self, mode: &str, difficulty: &str) -> Option<&Outcome> {
        self.table(mode, difficulty).min_by_key(|game| game.rank())
    }

    pub(super) fn add(&mut self, outcome: Outcome) {
        self.games.push(outcome);
    }

    /// Returns the names of the replays that are no longer worth their space. A game that neither
    /// counts nor has a replay is forgotten.
    pub(super) fn drop_old_replays(&mut self, latest_kept: usize) -> Vec<String> {
        let old = self.games.len().saturating_sub(latest_kept);
        let mut ranked: Vec<usize> = (0..self.games.len()).collect();
        ranked.sort_by_key(|&index| self.games[index].rank());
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
        self.games.retain(|game| game.counts || game.has_replay);
        dropped
    }

    pub(super) fn to_ron(&self) -> String {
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
            check_range("version", records.version, 1..=Self::VERSION).map(|()| records)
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
            let played = Outcome::of(&Game::new(&Mode::default(), 0), false);
            records.add(Outcome {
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
