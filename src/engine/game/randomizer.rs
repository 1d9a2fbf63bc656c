use std::collections::VecDeque;

use super::Setup;
use crate::{
    piece::Shape,
    random::Random,
    rules::{Deal, Mode},
};

/// Keeps the queue filled, from a seed or from a piece file.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Randomizer {
    random: Random,
    /// Indices into the mode's list of pieces.
    bag: Vec<u32>,
    /// The indices of the most recent pieces, oldest first.
    recent: Vec<u32>,
    has_begun: bool,
    read_from_file: u32,
    /// How many pieces at the end of the queue came from here. The rest came with the starting
    /// position.
    dealt: usize,
}

/// What decides how likely each piece is.
#[derive(Clone, Copy)]
pub(crate) struct Distribution {
    pub difficulty: usize,
    pub level: u32,
}

impl Randomizer {
    pub(super) fn new(setup: &Setup) -> Self {
        let recent = match &setup.mode.rules().randomizer {
            Deal::History { at_first, .. } => {
                at_first.iter().map(|named| position_of(&setup.mode, named.0) as u32).collect()
            }
            _ => Vec::new(),
        };
        Self {
            random: Random::new(setup.seed),
            bag: Vec::new(),
            recent,
            has_begun: false,
            read_from_file: 0,
            dealt: 0,
        }
    }

    /// Fills the queue to the number of previews, and to at least one piece.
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

    /// The pieces that the bag still has, sorted, if each bag is every piece once and the whole of
    /// `queue` has come from it.
    pub(super) fn rest_of_bag(
        &self,
        queue: usize,
        setup: &Setup,
        from: Distribution,
    ) -> Option<Vec<Shape>> {
        let mut groups = setup.mode.groups(from.difficulty, from.level);
        let is_plain = setup.mode.rules().randomizer == Deal::Bag
            && groups.all(|(count, group)| count as usize == group.len());
        (is_plain && setup.pieces.is_none() && self.dealt >= queue).then(|| {
            crate::sort::distinct(
                self.bag.iter().map(|&at| setup.mode.pieces()[at as usize].dealt()),
            )
        })
    }

    fn next(&mut self, setup: &Setup, from: Distribution) -> Option<Shape> {
        let Some(file) = &setup.pieces else {
            return Some(setup.mode.pieces()[self.draw(setup, from)].dealt());
        };
        let shape = file.shapes().get(self.read_from_file as usize)?;
        self.read_from_file += 1;
        Some(setup.mode.rules().spawn_shape(*shape))
    }

    fn draw(&mut self, setup: &Setup, from: Distribution) -> usize {
        let (mode, random, recent) = (&setup.mode, &mut self.random, &mut self.recent);
        let roll = |random: &mut Random| mode.draw(from.difficulty, from.level, random);
        let is_recent = |piece: usize| recent.contains(&(piece as u32));
        let (piece, remembers) = match &mode.rules().randomizer {
            Deal::Random => return roll(random),
            Deal::Bag => return self.draw_from_bag(setup, from),
            Deal::History { remembers, opens_with, .. }
                if !self.has_begun && !opens_with.is_empty() =>
            {
                (position_of(mode, opens_with[random.below(opens_with.len())].0), *remembers)
            }
            Deal::History { remembers, rolls, .. } => {
                let first = roll(random);
                let again = |piece, _| if is_recent(piece) { roll(random) } else { piece };
                ((1..*rolls).fold(first, again), *remembers)
            }
            Deal::Reroll { offsets } => {
                // As on the NES, the first roll has one more outcome than there are pieces.
                let count = mode.pieces().len();
                let first = (random.below(count + 1) < count).then(|| roll(random));
                let offset = recent.last().and_then(|&last| offsets.get(last as usize));
                let second = || match offset {
                    Some(&offset) => (random.below(count + 1) + offset as usize % count) % count,
                    None => roll(random),
                };
                (first.filter(|&piece| !is_recent(piece)).unwrap_or_else(second), 1)
            }
        };
        recent.push(piece as u32);
        recent.drain(..recent.len().saturating_sub(remembers));
        self.has_begun = true;
        piece
    }

    fn draw_from_bag(
        &mut self,
        setup: &Setup,
        Distribution { difficulty, level }: Distribution,
    ) -> usize {
        if self.bag.is_empty() {
            for (count, group) in setup.mode.groups(difficulty, level) {
                self.bag.reserve(count as usize);
                let mut unused = Vec::with_capacity(group.len());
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

/// The index of a piece that the mode is known to have.
fn position_of(mode: &Mode, shape: Shape) -> usize {
    mode.pieces().iter().position(|piece| piece.shapes.contains(&shape)).unwrap_or(0)
}
