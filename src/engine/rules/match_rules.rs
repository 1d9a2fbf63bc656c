use std::{str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::text::{Error, ErrorKind};

/// Who plays in a match: each player's team, and where attacks go. The default is one against one.
///
/// ```
/// use polyfall::{MatchRules, Targeting};
/// let pairs = MatchRules::teams(&[0, 0, 1, 1])?.with_targeting(Targeting::Payback);
/// assert_eq!((pairs.players(), pairs.team_of(2)), (4, Some(1)));
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRules {
    teams: Arc<[usize]>,
    targeting: Targeting,
    is_race: bool,
}

/// Which opponents an attack goes to. Only those who are still playing count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Targeting {
    /// Each opponent in turn.
    #[default]
    Even,
    /// A random opponent, drawn from the seed.
    Random,
    /// Whoever last attacked this player, or else each opponent in turn.
    Payback,
    /// The opponent with the highest stack, counting waiting garbage.
    Knockout,
    /// Every opponent gets the whole attack.
    All,
}

impl MatchRules {
    pub(crate) const MAX_PLAYERS: usize = 255;
    /// The most players that the window and the command line allow.
    pub const MAX_SEATS: usize = 8;

    /// Everyone for themselves: each player's team is their own number.
    ///
    /// # Errors
    /// Unless there are 2 to 255 players.
    pub fn free_for_all(players: usize) -> Result<Self, Error> {
        Self::teams(&Vec::from_iter(0..players.min(Self::MAX_PLAYERS + 1)))
    }

    /// One player for each entry, which is that player's team number.
    ///
    /// # Errors
    /// If there are fewer than two teams, or the player count or a team number is over 255.
    pub fn teams(teams: &[usize]) -> Result<Self, Error> {
        if teams.len() > Self::MAX_PLAYERS || teams.iter().any(|&team| team > Self::MAX_PLAYERS) {
            let cause = format!("a match has at most {} players and teams", Self::MAX_PLAYERS);
            return Err(ErrorKind::OverLimit.because(cause));
        }
        if teams.iter().all(|&team| team == teams[0]) {
            return Err(Error::new("a match needs at least two teams"));
        }
        Ok(Self { teams: teams.into(), ..Self::default() })
    }

    /// Checks a number of players against [`Self::MAX_SEATS`].
    ///
    /// # Errors
    /// If there are fewer than two, or too many.
    pub fn check_seats(players: usize) -> Result<(), Error> {
        if !(2..=Self::MAX_SEATS).contains(&players) {
            let cause = format!("a match takes 2 to {} players, not {players}", Self::MAX_SEATS);
            return Err(ErrorKind::OverLimit.because(cause));
        }
        Ok(())
    }

    /// The rules for replaying one board of a match by itself.
    pub fn alone() -> Self {
        Self { teams: [0].into(), ..Self::default() }
    }

    /// Sets whether the match is a race. In a race nobody attacks, and the mode's goal and levels
    /// apply.
    pub fn racing(self, is_race: bool) -> Self {
        Self { is_race, ..self }
    }

    pub(crate) fn is_race(&self) -> bool {
        self.is_race
    }

    /// Sets which opponents an attack goes to.
    #[must_use]
    pub fn with_targeting(self, targeting: Targeting) -> Self {
        Self { targeting, ..self }
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.teams.len()
    }

    /// A player's team, if there is such a player.
    pub fn team_of(&self, player: usize) -> Option<usize> {
        self.teams.get(player).copied()
    }

    /// Where attacks go.
    pub fn targeting(&self) -> Targeting {
        self.targeting
    }

    /// Each player's team.
    pub fn seating(&self) -> &[usize] {
        &self.teams
    }

    /// The players of a team.
    pub fn members(&self, team: usize) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(move |&player| self.teams[player] == team)
    }
}

impl Default for MatchRules {
    fn default() -> Self {
        Self { teams: [0, 1].into(), targeting: Targeting::default(), is_race: false }
    }
}

impl Targeting {
    /// Each kind of targeting with its name.
    pub const NAMES: [(Self, &str); 5] = [
        (Self::Even, "even"),
        (Self::Random, "random"),
        (Self::Payback, "payback"),
        (Self::Knockout, "knockout"),
        (Self::All, "all"),
    ];
}

impl FromStr for Targeting {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::NAMES.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        let unknown = || Error::unknown("targeting", name, Self::NAMES.map(|(_, known)| known));
        found.map(|(targeting, _)| targeting).ok_or_else(unknown)
    }
}
