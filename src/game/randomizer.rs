use std::collections::VecDeque;

use super::Setup;
use crate::{
    piece::Shape,
    random::Random,
    rules::{Piece, RandomizerKind},
};

/// The factory that deals pieces, from a seed or from a piece file.
///
/// Pieces are positions in the file, or else in the mode's list.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Randomizer {
    random: Random,
    bag: Vec<u32>,
    queue: VecDeque<u32>,
    read_from_file: u32,
}

/// What decides the mix of pieces.
#[derive(Clone, Copy)]
pub(super) struct Distribution {
    pub difficulty: usize,
    pub level: u32,
}

impl Randomizer {
    pub(super) fn new(setup: &Setup, distribution: Distribution) -> Self {
        let mut randomizer = Self {
            random: Random::new(setup.seed),
            bag: Vec::new(),
            queue: VecDeque::new(),
            read_from_file: 0,
        };
        randomizer.refill(setup, distribution);
        randomizer
    }

    pub(super) fn previews(&self, setup: &Setup) -> impl ExactSizeIterator<Item = Shape> {
        self.queue.iter().take(setup.mode.rules().previews as usize).map(|&index| {
            match &setup.pieces {
                Some(file) => file.shapes()[index as usize],
                None => setup.mode.pieces()[index as usize].dealt(),
            }
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn deal(&mut self, setup: &Setup, distribution: Distribution) -> Option<Piece> {
        let index = self.queue.pop_front()? as usize;
        self.refill(setup, distribution);
        Some(match &setup.pieces {
            Some(file) => Piece::new(file.shapes()[index], setup.mode.rules().rotation),
            None => setup.mode.pieces()[index].clone(),
        })
    }

    /// Replaces the coming random pieces with ones of a new mix.
    pub(super) fn redeal(&mut self, setup: &Setup, distribution: Distribution) {
        if setup.pieces.is_none() {
            self.bag.clear();
            self.queue.clear();
            self.refill(setup, distribution);
        }
    }

    fn refill(&mut self, setup: &Setup, distribution: Distribution) {
        while self.queue.len() < setup.mode.rules().previews.max(1) as usize {
            let next = match &setup.pieces {
                Some(file) if self.read_from_file as usize == file.shapes().len() => return,
                Some(_) => {
                    self.read_from_file += 1;
                    self.read_from_file - 1
                }
                None => self.draw(setup, distribution),
            };
            self.queue.push_back(next);
        }
    }

    fn draw(&mut self, setup: &Setup, distribution: Distribution) -> u32 {
        if setup.mode.rules().randomizer == RandomizerKind::Random {
            return setup.mode.draw(distribution.difficulty, distribution.level, &mut self.random)
                as u32;
        }
        if self.bag.is_empty() {
            for (count, group) in setup.mode.groups(distribution.difficulty, distribution.level) {
                let mut unused = Vec::new();
                for _ in 0..count {
                    if unused.is_empty() {
                        unused.extend(group.start as u32..group.end as u32);
                    }
                    self.bag.push(self.random.take(&mut unused));
                }
            }
        }
        self.random.take(&mut self.bag)
    }
}
