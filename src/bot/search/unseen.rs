//! The average over the first piece that cannot be seen yet.
//!
//! That piece shows before the last seen one is played, so a first move is worth the mean, over
//! sample pieces, of the best that any of its positions can do. Each round drops the worse half of
//! the first moves, and tries more samples on the rest.

use super::{beam::Beam, node::Workshop};
use crate::{
    bot::{View, reach::MovesCache},
    piece::Shape,
};

const FIRST_MOVES: usize = 8;
const POSITIONS_PER_MOVE: usize = 16;
const ROUNDS: u32 = FIRST_MOVES.ilog2();
/// Fewer would add more noise than knowledge.
const FEWEST_SAMPLES: u64 = 4;
/// How much worse than the best position a piece with no room is taken to be.
const LOSS: i64 = 500_000;

/// A piece that stands for its share of the mix.
pub(super) type Sample = Shape;

/// As many samples as `nodes` pay for, in an order in which any first few cover the mix evenly.
pub(super) fn samples(view: &View, nodes: u64) -> Vec<Sample> {
    // Only the snug placements are judged, which are about one for each column.
    let per_sample = (FIRST_MOVES * POSITIONS_PER_MOVE) as u64 * view.board().width() as u64;
    let in_first_round = nodes / u64::from(ROUNDS) / per_sample;
    if in_first_round < FEWEST_SAMPLES {
        return Vec::new();
    }
    let total: u64 = view.mix().map(|(weight, _)| u64::from(weight)).sum();
    let sample = |index: u64| {
        // Steps of the golden ratio, in 32-bit fixed point, never bunch up.
        let mut position =
            u64::from((index as u32).wrapping_mul(0x9e37_79b9).wrapping_add(1 << 31)) * total;
        view.mix().find_map(|(weight, group)| {
            let share = u64::from(weight) << 32;
            let within = (position < share)
                .then(|| (position / u64::from(weight) * group.len() as u64) >> 32);
            position = position.saturating_sub(share);
            Some(group[within? as usize].dealt())
        })
    };
    (0..in_first_round.min(256) * (FIRST_MOVES as u64 - 1)).filter_map(sample).collect()
}

pub(super) struct Unseen {
    samples: Vec<Sample>,
    tried: usize,
    round_ends_at: usize,
    contenders: Vec<Contender>,
    /// The contenders' positions in the beam's last layer.
    positions: Vec<u32>,
}

struct Contender {
    root: u32,
    total: i64,
    best_with_sample: i64,
}

impl Unseen {
    /// `None` if there is nothing to decide, or no effort left to decide it with.
    pub(super) fn new(beam: &Beam, samples: Vec<Sample>) -> Option<Self> {
        if samples.is_empty() || !beam.reached_the_end() {
            return None;
        }
        let (mut contenders, mut positions) = (Vec::<Contender>::new(), Vec::<u32>::new());
        for (position, node) in beam.nodes.iter().enumerate() {
            let siblings = positions
                .iter()
                .filter(|&&other| beam.nodes[other as usize].root == node.root)
                .count();
            if siblings == 0 && contenders.len() < FIRST_MOVES {
                contenders.push(Contender { root: node.root, total: 0, best_with_sample: 0 });
            } else if siblings == 0 || siblings == POSITIONS_PER_MOVE {
                continue;
            }
            positions.push(position as u32);
        }
        (contenders.len() > 1).then_some(Self {
            round_ends_at: samples.len() / (FIRST_MOVES - 1),
            samples,
            tried: 0,
            contenders,
            positions,
        })
    }

    /// Tries one more sample. Returns the winning first move once there is one.
    pub(super) fn advance(
        &mut self,
        beam: &Beam,
        cache: &mut MovesCache,
        workshop: &mut Workshop,
    ) -> Option<u32> {
        let moves = cache.get(self.samples[self.tried]);
        workshop.expand_snug(&beam.appraiser.judge, &moves, &beam.fields, &self.positions);
        self.contenders
            .iter_mut()
            .for_each(|contender| contender.best_with_sample = beam.nodes[0].score - LOSS);
        let mut verdicts = workshop.verdicts.iter();
        for family in workshop.children.chunk_by(|a, b| a.parent == b.parent) {
            let parent = beam.nodes[family[0].parent as usize];
            let outcomes = family.iter().zip(&mut verdicts).filter_map(|(&child, &verdict)| {
                beam.appraiser.after(parent, &moves, None, child, verdict)
            });
            let best = outcomes.map(|node| node.score).max().unwrap_or(i64::MIN);
            if let Some(contender) =
                self.contenders.iter_mut().find(|contender| contender.root == parent.root)
            {
                contender.best_with_sample = contender.best_with_sample.max(best);
            }
        }
        self.contenders
            .iter_mut()
            .for_each(|contender| contender.total += contender.best_with_sample);
        self.tried += 1;
        if self.tried == self.round_ends_at {
            self.contenders.sort_by_key(|contender| -contender.total);
            self.contenders.truncate(self.contenders.len().div_ceil(2));
            self.positions.retain(|&position| {
                self.contenders
                    .iter()
                    .any(|contender| contender.root == beam.nodes[position as usize].root)
            });
            self.round_ends_at = 2 * self.round_ends_at + self.samples.len() / (FIRST_MOVES - 1);
        }
        (self.contenders.len() == 1).then(|| self.contenders[0].root)
    }
}
