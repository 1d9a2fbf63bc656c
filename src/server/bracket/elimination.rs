//! The brackets of single and double elimination.

use super::{
    Bracket,
    pairing::{Pairing, Source},
};
use crate::protocol::Section;

/// The seeds from the top of the bracket to its bottom, so that the best meet last.
fn seed_order(size: usize) -> Vec<usize> {
    match size {
        1 => vec![0],
        _ => seed_order(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect(),
    }
}

#[derive(Default)]
struct Builder(Vec<Pairing>);

impl Builder {
    /// Adds a round in which each source meets its neighbour. Returns its winners and its losers.
    fn round(&mut self, section: Section, sources: &[Source]) -> (Vec<Source>, Vec<Source>) {
        let (first, round) = (self.0.len(), self.rounds_in(section) + 1);
        self.0.extend(sources.chunks(2).map(|two| Pairing::new(section, round, [two[0], two[1]])));
        (first..self.0.len()).map(|id| (Source::Winner(id), Source::Loser(id))).unzip()
    }

    fn rounds_in(&self, section: Section) -> u32 {
        self.0.iter().rfind(|pairing| pairing.section == section).map_or(0, |last| last.round)
    }

    /// The top seeds get the byes.
    fn first_round(&mut self, players: usize) -> (Vec<Source>, Vec<Source>) {
        let source = |seed| if seed < players { Source::Player(seed) } else { Source::Nobody };
        let seeds = seed_order(players.next_power_of_two());
        self.round(Section::Main, &Vec::from_iter(seeds.into_iter().map(source)))
    }

    fn finish(mut self) -> Vec<Pairing> {
        let last = [Section::Main, Section::Losers].map(|section| self.rounds_in(section));
        let grand_final = u32::from(last[1] > 0);
        for pairing in &mut self.0 {
            pairing.rounds_left = match pairing.section {
                Section::Main => last[0] - pairing.round + grand_final,
                Section::Losers => last[1] - pairing.round + grand_final,
                Section::GrandFinal => 0,
            };
        }
        self.0
    }
}

pub(super) fn single(players: usize) -> Vec<Pairing> {
    let mut bracket = Builder::default();
    let (mut unbeaten, _) = bracket.first_round(players);
    while unbeaten.len() > 1 {
        (unbeaten, _) = bracket.round(Section::Main, &unbeaten);
    }
    bracket.finish()
}

pub(super) fn double(players: usize) -> Vec<Pairing> {
    let mut bracket = Builder::default();
    let (mut unbeaten, mut beaten_once) = bracket.first_round(players);
    while unbeaten.len() > 1 {
        let mut dropping;
        (unbeaten, dropping) = bracket.round(Section::Main, &unbeaten);
        // They drop into another part of the losers' bracket each round, which delays rematches.
        let half = dropping.len() / 2;
        match bracket.rounds_in(Section::Main) % 2 {
            0 => dropping.reverse(),
            _ => dropping.rotate_left(half),
        }
        (beaten_once, _) = bracket.round(Section::Losers, &beaten_once);
        let meeting = dropping.into_iter().zip(beaten_once).flat_map(<[Source; 2]>::from);
        (beaten_once, _) = bracket.round(Section::Losers, &Vec::from_iter(meeting));
    }
    let (winner, loser) = bracket.round(Section::GrandFinal, &[unbeaten[0], beaten_once[0]]);
    bracket.round(Section::GrandFinal, &[winner[0], loser[0]]);
    bracket.finish()
}

impl Bracket {
    /// The first-round bye that a late arrival can take without undoing any game: that of the lowest
    /// seed who has not played yet.
    pub(super) fn free_bye(&self, running: &[usize]) -> Option<usize> {
        let byes = self.pairings.iter().enumerate().filter(|(id, pairing)| {
            self.rules.format.is_elimination()
                && pairing.sources[1] == Source::Nobody
                && !self.has_led_to_games(*id, running)
        });
        byes.max_by_key(|(_, pairing)| pairing.slots[0].player()).map(|(id, _)| id)
    }

    fn has_led_to_games(&self, id: usize, running: &[usize]) -> bool {
        let follows = |source: &Source| [Source::Winner(id), Source::Loser(id)].contains(source);
        let mut later = self.pairings.iter().enumerate().skip(id);
        later.any(|(next, pairing)| match pairing.sources.iter().any(follows) {
            false => false,
            true if pairing.is_bye() => self.has_led_to_games(next, running),
            true => {
                pairing.first_to.is_some() || pairing.outcome.is_some() || running.contains(&next)
            }
        })
    }

    /// The match that the winner of this one really plays next, past any byes.
    pub(super) fn next_match(&self, id: usize) -> Option<usize> {
        let later = self.pairings.get(id..).filter(|_| self.rules.format.is_elimination())?;
        let next = id + later.iter().position(|next| next.sources.contains(&Source::Winner(id)))?;
        if self.pairings[next].is_bye() { self.next_match(next) } else { Some(next) }
    }
}
