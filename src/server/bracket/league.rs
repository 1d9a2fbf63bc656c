//! The pairings of a round robin and of a Swiss tournament, in which nobody is knocked out.

use std::cmp::Reverse;

use super::{
    Bracket,
    pairing::{Pairing, Source},
};
use crate::protocol::{Format, Section};

/// How many pairs the search for a Swiss round may try before it allows rematches.
const SEARCH_STEPS: u32 = 20_000;

impl Bracket {
    fn pair(&mut self, round: u32, player: usize, opponent: Option<usize>) {
        let sources = [Source::Player(player), opponent.map_or(Source::Nobody, Source::Player)];
        self.pairings.push(Pairing::new(Section::Main, round, sources));
    }

    /// The circle method, turned so that the top two seeds meet in the last round.
    pub(super) fn draw_round_robin(&mut self) {
        let count = self.players.len();
        let mut circle = Vec::from_iter(0..count.next_multiple_of(2));
        self.rounds = circle.len() as u32 - 1;
        for round in 1..=self.rounds {
            for (&one, &other) in circle.iter().zip(circle.iter().rev()).take(circle.len() / 2) {
                if one.max(other) < count {
                    self.pair(round, one.min(other), Some(one.max(other)));
                }
            }
            circle[1..].rotate_right(1);
        }
    }

    /// Gives a late arrival one match in each round from the current one on. Their opponent is one
    /// who rests in that round, if anybody does.
    pub(super) fn add_to_round_robin(&mut self, newcomer: usize) {
        let first = self.due().iter().map(|&(id, _)| self.pairings[id].round).min().unwrap_or(1);
        let mut opponents = Vec::from_iter(0..newcomer);
        for round in (first..).take(newcomer) {
            let is_resting = |&player: &usize| {
                let mut of_round = self.pairings.iter().filter(|pairing| pairing.round == round);
                of_round.all(|pairing| !pairing.sources.contains(&Source::Player(player)))
            };
            let opponent = opponents.remove(opponents.iter().position(is_resting).unwrap_or(0));
            self.pair(round, opponent, Some(newcomer));
            self.rounds = self.rounds.max(round);
        }
    }

    pub(super) fn swiss_round(&self) -> u32 {
        self.pairings.last().map_or(0, |last| last.round)
    }

    /// Pairs the next round of a Swiss tournament, if it has one. Players meet others with as many
    /// wins, and nobody twice unless withdrawals leave no other way.
    pub(super) fn pair_swiss_round(&mut self) -> bool {
        let count = self.players.len();
        let mut field = Vec::from_iter((0..count).filter(|&player| self.is_playing(player)));
        let round = self.swiss_round() + 1;
        if self.rules.format != Format::Swiss || round > self.rounds || field.len() < 2 {
            return false;
        }
        // The bye is one more player, who comes last and whom nobody should meet twice either.
        let bye = count;
        let mut search = Search {
            wins: self.standings().iter().map(|player| player.wins).chain([u32::MAX]).collect(),
            have_met: vec![vec![false; count + 1]; count + 1],
            steps: SEARCH_STEPS,
        };
        for pairing in &self.pairings {
            let [one, other] = pairing.slots.map(|slot| slot.player().unwrap_or(bye));
            (search.have_met[one][other], search.have_met[other][one]) = (true, true);
        }
        field.sort_by_key(|&player| Reverse(search.wins[player]));
        if field.len() % 2 == 1 {
            field.insert(0, bye);
        }
        let pairs = search.pairs(&field).or_else(|| {
            search.have_met.iter_mut().for_each(|row| row.fill(false));
            search.steps = SEARCH_STEPS;
            search.pairs(&field)
        });
        for [one, other] in pairs.into_iter().flatten().rev() {
            self.pair(round, one.min(other), Some(one.max(other)).filter(|&other| other != bye));
        }
        true
    }
}

struct Search {
    /// Each player's wins, and then `u32::MAX` for the bye.
    wins: Vec<u32>,
    have_met: Vec<Vec<bool>>,
    steps: u32,
}

impl Search {
    /// Pairs the first player with the most fitting opponent that lets the rest be paired too. The
    /// pairs are returned last first.
    fn pairs(&mut self, field: &[usize]) -> Option<Vec<[usize; 2]>> {
        let Some((&first, rest)) = field.split_first() else { return Some(Vec::new()) };
        let mut opponents = rest.to_vec();
        if self.wins[first] == u32::MAX {
            opponents.reverse();
        } else {
            // Within a group of equal wins, the top half meets the bottom half.
            let equals = rest.iter().filter(|&&other| self.wins[other] == self.wins[first]).count();
            opponents[..equals].rotate_left(equals.saturating_sub(1) / 2);
        }
        opponents.retain(|&other| !self.have_met[first][other]);
        for opponent in opponents {
            self.steps = self.steps.checked_sub(1)?;
            let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != opponent));
            if let Some(mut pairs) = self.pairs(&others) {
                pairs.push([first, opponent]);
                return Some(pairs);
            }
        }
        None
    }
}
