use std::cmp::Reverse;

use crate::{game::Game, random::Random, rules::Targeting};

/// What targeting remembers about a player's earlier attacks and attackers.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// The player that they last attacked.
    pub last_target: usize,
    /// The player that last attacked them.
    pub last_attacker: Option<usize>,
}

impl Aim {
    /// The state of `player` at the start of a match.
    pub fn new(player: usize) -> Self {
        Self { last_target: player, last_attacker: None }
    }
}

/// Who gets the attack that `from` has just made.
pub fn targets(games: &[Game], from: usize, aim: Aim) -> Vec<usize> {
    let setup = games[from].setup();
    let Some(rules) = setup.match_rules() else { return Vec::new() };
    let in_turn = (1..=games.len()).map(|step| (aim.last_target + step) % games.len());
    let is_opponent = |&other: &usize| {
        rules.team_of(other) != rules.team_of(from) && games[other].ending().is_none()
    };
    let opponents = Vec::from_iter(in_turn.filter(is_opponent));
    let target = match rules.targeting() {
        Targeting::All => return opponents,
        Targeting::Even => opponents.first().copied(),
        Targeting::Payback => aim.last_attacker.filter(is_opponent).or(opponents.first().copied()),
        Targeting::Random => {
            let lot = setup.seed() ^ (games[from].statistics().locked << 8 | from as u64);
            opponents.get(Random::new(lot.rotate_left(32)).below(opponents.len())).copied()
        }
        Targeting::Knockout => opponents.iter().copied().min_by_key(|&other| {
            Reverse(games[other].board().stack_height() as usize + games[other].waiting_rows())
        }),
    };
    Vec::from_iter(target)
}
