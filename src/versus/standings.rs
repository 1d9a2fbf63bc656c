use std::collections::BTreeMap;

use crate::game::{Ending, Game};

/// How the players of a match rank, at its end or so far.
///
/// The winners come first, then those who still stand, then the rest by how long they lasted.
/// Partners share their team's place, and so do teams that are level.
#[doc(alias("ranking", "results"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    places: Vec<usize>,
    winner: Option<usize>,
    is_over: bool,
}

/// One who has played all the pieces of a file has not lost.
pub(super) fn is_out(game: &Game) -> bool {
    matches!(game.ending(), Some(Ending::ToppedOut | Ending::Forfeited))
}

impl Standings {
    pub(crate) fn of(games: &[Game]) -> Self {
        let teams = games[0].setup().match_rules().map_or(&[0][..], |rules| rules.seating());
        let mut merits = BTreeMap::new();
        for (game, &team) in games.iter().zip(teams) {
            let lasted = if is_out(game) { game.statistics().elapsed_ms } else { u64::MAX };
            let merit = (game.ending() == Some(Ending::Goal), lasted);
            merits.entry(team).and_modify(|best| *best = merit.max(*best)).or_insert(merit);
        }
        let place = |team| 1 + merits.values().filter(|&merit| *merit > merits[team]).count();
        Self {
            places: teams.iter().map(place).collect(),
            winner: merits.iter().find(|(_, (has_won, _))| *has_won).map(|(&team, _)| team),
            is_over: games.iter().all(|game| game.ending().is_some()),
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
