use std::collections::VecDeque;

use super::Setup;
use crate::{piece::Shape, random::Random, rules::RandomizerKind};

/// Keeps the queue filled, from a seed or from a piece file.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Randomizer {
    random: Random,
    /// Positions in the mode's list of pieces.
    bag: Vec<u32>,
    read_from_file: u32,
    /// How many pieces at the end of the queue it has added. Any others came with the position.
    dealt: usize,
}

/// What decides how likely each piece is.
#[derive(Clone, Copy)]
pub(crate) struct Distribution {
    pub difficulty: usize,
    pub level: u32,
}

impl Randomizer {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), bag: Vec::new(), read_from_file: 0, dealt: 0 }
    }

    /// Adds pieces until the previews are full, and there is one to play next.
    pub(super) fn fill(&mut self, queue: &mut VecDeque<Shape>, setup: &Setup, from: Distribution) {
        self.dealt = self.dealt.min(queue.len());
        while queue.len() < setup.mode.previews().max(1) {
            let Some(shape) = self.next(setup, from) else { return };
            queue.push_back(shape);
            self.dealt += 1;
        }
    }

    /// Replaces the random pieces in the queue with ones from another distribution.
    pub(super) fn redeal(
        &mut self,
        queue: &mut VecDeque<Shape>,
        setup: &Setup,
        from: Distribution,
    ) {
        if setup.pieces.is_none() {
            self.bag.clear();
            queue.truncate(queue.len() - std::mem::take(&mut self.dealt));
            self.fill(queue, setup, from);
        }
    }

    fn next(&mut self, setup: &Setup, from: Distribution) -> Option<Shape> {
        let Some(file) = &setup.pieces else {
            return Some(setup.mode.pieces()[self.draw(setup, from)].dealt());
        };
        let shape = file.shapes().get(self.read_from_file as usize)?;
        self.read_from_file += 1;
        Some(*shape)
    }

    fn draw(&mut self, setup: &Setup, Distribution { difficulty, level }: Distribution) -> usize {
        if setup.mode.randomizer() == RandomizerKind::Random {
            return setup.mode.draw(difficulty, level, &mut self.random);
        }
        if self.bag.is_empty() {
            for (count, group) in setup.mode.groups(difficulty, level) {
                let mut unused = Vec::new();
                for _ in 0..count {
                    if unused.is_empty() {
                        unused.extend(group.start as u32..group.end as u32);
                    }
                    self.bag.push(self.random.take(&mut unused));
                }
            }
        }
        self.random.take(&mut self.bag) as usize
    }
}
