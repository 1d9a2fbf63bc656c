use std::collections::VecDeque;

use super::Setup;
use crate::{
    piece::Shape,
    random::Random,
    rules::{Deal, Piece},
};

/// The factory that deals pieces, from a seed or from a piece file.
///
/// Pieces are positions in the file, or else in the mode's list.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dealer {
    random: Random,
    bag: Vec<u32>,
    queue: VecDeque<u32>,
    read_from_file: u32,
}

/// What decides the mix of pieces.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub difficulty: usize,
    pub level: u32,
}

impl Dealer {
    pub(super) fn new(setup: &Setup, mix: Mix) -> Self {
        let mut dealer = Self {
            random: Random::new(setup.seed),
            bag: Vec::new(),
            queue: VecDeque::new(),
            read_from_file: 0,
        };
        dealer.refill(setup, mix);
        dealer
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

    pub(super) fn deal(&mut self, setup: &Setup, mix: Mix) -> Option<Piece> {
        let index = self.queue.pop_front()? as usize;
        self.refill(setup, mix);
        Some(match &setup.pieces {
            Some(file) => Piece::new(file.shapes()[index], setup.mode.rules().rotation),
            None => setup.mode.pieces()[index].clone(),
        })
    }

    /// Replaces the coming random pieces with ones of a new mix.
    pub(super) fn redeal(&mut self, setup: &Setup, mix: Mix) {
        if setup.pieces.is_none() {
            self.bag.clear();
            self.queue.clear();
            self.refill(setup, mix);
        }
    }

    fn refill(&mut self, setup: &Setup, mix: Mix) {
        while self.queue.len() < setup.mode.rules().previews.max(1) as usize {
            let next = match &setup.pieces {
                Some(file) if self.read_from_file as usize == file.shapes().len() => return,
                Some(_) => {
                    self.read_from_file += 1;
                    self.read_from_file - 1
                }
                None => self.draw(setup, mix),
            };
            self.queue.push_back(next);
        }
    }

    fn draw(&mut self, setup: &Setup, mix: Mix) -> u32 {
        if setup.mode.rules().deal == Deal::Random {
            return setup.mode.draw(mix.difficulty, mix.level, &mut self.random) as u32;
        }
        if self.bag.is_empty() {
            for (count, group) in setup.mode.mix(mix.difficulty, mix.level) {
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
