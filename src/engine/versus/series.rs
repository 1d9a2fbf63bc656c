use std::collections::BTreeMap;

use super::Standings;

/// The score of matches that go on until a team has won a number of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    first_to: u32,
    wins: BTreeMap<usize, u32>,
}

impl Series {
    /// A new series that is won with this many wins, and with at least one.
    pub fn first_to(wins: u32) -> Self {
        Self { first_to: wins.max(1), wins: BTreeMap::new() }
    }

    /// Sets a team's number of wins.
    #[must_use]
    pub fn with_wins(mut self, team: usize, wins: u32) -> Self {
        self.wins.insert(team, wins);
        self.wins.retain(|_, wins| *wins > 0);
        self
    }

    /// Counts a match. A draw counts for nobody, and nothing counts once the series is won.
    pub fn record(&mut self, standings: &Standings) {
        if let (Some(team), None) = (standings.winner(), self.winner()) {
            *self.wins.entry(team).or_default() += 1;
        }
    }

    /// How many wins it takes.
    pub fn wins_needed(&self) -> u32 {
        self.first_to
    }

    /// How many matches a team has won.
    pub fn wins(&self, team: usize) -> u32 {
        self.wins.get(&team).copied().unwrap_or(0)
    }

    /// The team that has won the series.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().find(|(_, wins)| **wins >= self.first_to).map(|(&team, _)| team)
    }

    /// Whether any team has won a match yet.
    pub fn has_a_score(&self) -> bool {
        !self.wins.is_empty()
    }
}
