//! What the record of a game adds when that game was against others.

use serde::{Deserialize, Serialize};

use super::GameRecord;
use crate::{Game, Standings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchRecord {
    /// Online these are names. Otherwise each is a player as `--versus` takes it.
    pub opponents: Vec<String>,
    /// How many others were in the player's team.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub partners: usize,
    pub is_online: bool,
    pub outcome: MatchOutcome,
    pub attack: u64,
    pub garbage_cleared: u64,
    /// Whether a bot played any of it in the player's place, or the player had other help.
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchOutcome {
    Won,
    Lost,
    Drawn,
    Abandoned,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl MatchRecord {
    /// Whether it says something about the player. Of two people at one keyboard, either may
    /// be the player.
    pub fn is_own_result(&self) -> bool {
        let is_shared = !self.is_online && self.opponents.iter().any(|name| name == "human");
        !(self.assisted || is_shared || self.outcome == MatchOutcome::Abandoned)
    }

    pub fn is_won_alone(&self) -> bool {
        self.outcome == MatchOutcome::Won && self.partners == 0 && !self.assisted
    }

    /// The record of the player in `seat`, if the games attack each other.
    pub fn of(games: &[Game], seat: usize, name_of: &dyn Fn(usize) -> String) -> Option<Self> {
        let (own, standings) = (&games[seat], Standings::of(games));
        let rules = own.setup().match_rules().filter(|_| own.setup().is_versus())?;
        let team = rules.team_of(seat);
        let outcome = match standings.winner() {
            Some(winner) if Some(winner) == team => MatchOutcome::Won,
            None if own.ending().is_none() => MatchOutcome::Abandoned,
            None if standings.places()[seat] == 1 && standings.is_over() => MatchOutcome::Drawn,
            None if standings.places()[seat] == 1 => MatchOutcome::Abandoned,
            _ => MatchOutcome::Lost,
        };
        let opponents = (0..games.len()).filter(|&other| rules.team_of(other) != team);
        Some(Self {
            opponents: opponents.map(name_of).collect(),
            partners: rules.members(team?).count() - 1,
            is_online: false,
            outcome,
            attack: own.statistics().rows_sent,
            garbage_cleared: own.statistics().garbage_cleared,
            assisted: false,
        })
    }

    /// Rows of attack and rows of garbage cleared, for each 100 seconds.
    pub fn vs_score(attack: u64, garbage_cleared: u64, ms: u64) -> Option<f64> {
        (ms > 0).then(|| (attack as f64 + garbage_cleared as f64) * 100_000.0 / ms as f64)
    }
}

impl GameRecord {
    pub fn attack_a_minute(&self) -> Option<f64> {
        let versus = self.versus.as_ref().filter(|_| self.ms > 0)?;
        Some(versus.attack as f64 * 60_000.0 / self.ms as f64)
    }

    pub fn attack_a_piece(&self) -> Option<f64> {
        Some(self.versus.as_ref().filter(|_| self.pieces > 0)?.attack as f64 / self.pieces as f64)
    }

    pub fn vs_score(&self) -> Option<f64> {
        let versus = self.versus.as_ref()?;
        MatchRecord::vs_score(versus.attack, versus.garbage_cleared, self.ms)
    }
}

#[test]
fn a_partner_is_counted_and_is_no_opponent() {
    let rules = crate::MatchRules::teams(&[0, 0, 1]).unwrap();
    let mut played =
        crate::Match::new(&crate::Setup::new(&crate::Mode::default(), 1).with_match_rules(rules));
    played.forfeit(2);
    let record = MatchRecord::of(played.games(), 0, &|seat| seat.to_string()).unwrap();
    assert_eq!(
        (record.outcome, record.partners, record.is_won_alone()),
        (MatchOutcome::Won, 1, false)
    );
    assert_eq!(record.opponents, ["2"]);
}
