use std::collections::BTreeMap;

use crate::{
    game::{Ending, Game},
    rules::{Goal, Ranking},
};

/// How the players of a match rank, at its end or so far.
///
/// Winners come first, then those still playing, then the rest by how long they lasted. In a race,
/// finishers are ordered by time, and the rest by progress. Teammates share a place, and so do tied
/// teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    places: Vec<usize>,
    winner: Option<usize>,
    is_over: bool,
}

/// Whether the player has lost. Running out of pieces in a piece file is not a loss.
pub fn is_out(game: &Game) -> bool {
    matches!(game.ending(), Some(Ending::ToppedOut | Ending::Forfeited))
}

/// The key by which players are ranked. Higher is better.
fn rank_key(game: &Game) -> (bool, u64) {
    let (statistics, has_finished) = (game.statistics(), game.ending() == Some(Ending::Goal));
    let Some(goal) = game.setup().goal() else {
        return (has_finished, if is_out(game) { statistics.elapsed_ms } else { u64::MAX });
    };
    let figure = match (goal, game.mode().rules().ranked_by) {
        (Goal::Seconds(_), Ranking::Lines) => statistics.lines,
        (Goal::Seconds(_), Ranking::Pieces) => statistics.locked,
        (Goal::Seconds(_), Ranking::Combo) => statistics.longest_combo.into(),
        (Goal::Seconds(_), Ranking::Survival) => statistics.elapsed_ms,
        (Goal::Seconds(_), _) => statistics.score,
        _ if has_finished => u64::MAX - statistics.elapsed_ms,
        (Goal::Lines(_), _) => statistics.lines,
        (Goal::Garbage, _) => (u32::MAX - game.garbage_left()).into(),
        (Goal::Level(_), _) => statistics.level.into(),
    };
    (has_finished, figure)
}

impl Standings {
    /// Ranks the games of a match. There must be one for each of its players.
    pub fn of(games: &[Game]) -> Self {
        let teams = games[0].setup().match_rules().map_or(&[0][..], |rules| rules.seating());
        let mut rank_keys = BTreeMap::new();
        for (game, &team) in games.iter().zip(teams) {
            let rank_key = rank_key(game);
            rank_keys
                .entry(team)
                .and_modify(|best| *best = rank_key.max(*best))
                .or_insert(rank_key);
        }
        let place =
            |team| 1 + rank_keys.values().filter(|&rank_key| *rank_key > rank_keys[team]).count();
        let first = Vec::from_iter(rank_keys.keys().filter(|team| place(team) == 1));
        let is_over = games.iter().all(|game| game.ending().is_some());
        // Online, the last player left may top out before learning that they have won.
        let has_won = |team: &&usize| rank_keys[team].0 || (rank_keys.len() > 1 && is_over);
        Self {
            places: teams.iter().map(place).collect(),
            winner: first.first().copied().filter(|_| first.len() == 1).filter(has_won).copied(),
            is_over,
        }
    }

    /// Each player's place, from 1.
    pub fn places(&self) -> &[usize] {
        &self.places
    }

    /// The team that has won. Without teams, that is the player's own number.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// Whether every game has ended. If there is no winner then, it is a draw.
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}
