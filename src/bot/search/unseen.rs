//! The average over the first piece that cannot be seen yet.
//!
//! That piece shows before the last seen one is played, so a first move is worth the mean, over
//! sample pieces, of the best that any of its positions can do. Each round drops the worse half of
//! the first moves, and tries more samples on the rest.

use std::cmp::Reverse;

use super::{
    beam::Beam,
    node::{Node, Workshop},
    review::Leaf,
};
use crate::{
    bot::{
        View,
        brood::{Brood, Child},
        reach::{MovesCache, Start},
    },
    piece::Shape,
};

const FIRST_MOVES: usize = 8;
const POSITIONS_PER_MOVE: usize = 8;
/// How many of a first move's outcomes with each sample are shown to the network.
const SHORTLIST: usize = 6;
/// A first move's score before any sample counts as this many of them.
const PRIOR: i64 = 4;
const ROUNDS: u32 = FIRST_MOVES.ilog2();
/// Fewer would add more noise than knowledge.
const FEWEST_SAMPLES: u64 = 4;
/// How much worse than the best position a piece with no room is taken to be.
const LOSS: i64 = 500_000;

/// A piece that stands for its share of the mix.
pub(super) type Sample = Shape;

/// As many samples as `nodes` pay for, in an order in which any first few cover the mix evenly.
pub(super) fn samples(view: &View, nodes: u64) -> Vec<Sample> {
    let per_sample = (FIRST_MOVES * POSITIONS_PER_MOVE) as u64 * 3 * view.board().width() as u64;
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
}

struct Contender {
    root: u32,
    leaves: Vec<Leaf>,
    total: i64,
}

impl Unseen {
    /// `None` if there is nothing to decide, or no effort left to decide it with.
    pub(super) fn new(beam: &Beam, leaves: &[Leaf], samples: Vec<Sample>) -> Option<Self> {
        if samples.is_empty() || !beam.reached_the_end() {
            return None;
        }
        let mut contenders = Vec::<Contender>::new();
        for &leaf in leaves {
            let Node { root, score, .. } = beam.nodes[leaf.position as usize];
            if let Some(known) = contenders.iter_mut().find(|known| known.root == root) {
                known.leaves.extend((known.leaves.len() < POSITIONS_PER_MOVE).then_some(leaf));
            } else if contenders.len() < FIRST_MOVES {
                let total = PRIOR * (score + leaf.outlook);
                contenders.push(Contender { root, leaves: vec![leaf], total });
            }
        }
        (contenders.len() > 1).then_some(Self {
            round_ends_at: samples.len() / (FIRST_MOVES - 1),
            samples,
            tried: 0,
            contenders,
        })
    }

    /// Tries one more sample. Returns the winning first move once there is one.
    pub(super) fn advance(
        &mut self,
        beam: &Beam,
        cache: &mut MovesCache,
        workshop: &mut Workshop,
    ) -> Option<u32> {
        let (moves, appraiser) = (cache.get(self.samples[self.tried]), &beam.appraiser);
        let leaves = self.contenders.iter().flat_map(|contender| &contender.leaves);
        let positions: Vec<u32> = leaves.map(|leaf| leaf.position).collect();
        workshop.expand(&appraiser.judge, &moves, &beam.fields, &positions, Start::Entrance);
        let brood = Brood { parents: &beam.fields, shapes: &moves.piece.shapes, children: &[] };
        let leader = self.contenders[0].leaves[0];
        let loss = beam.nodes[leader.position as usize].score + leader.outlook - LOSS;

        // The placements come in the order of their leaves.
        let mut judged = workshop.children.iter().zip(&workshop.verdicts).peekable();
        let mut shortlist: Vec<(i64, Node, Child)> = Vec::with_capacity(SHORTLIST + 1);
        for contender in &mut self.contenders {
            for leaf in &contender.leaves {
                let parent = beam.nodes[leaf.position as usize];
                while let Some((&child, &verdict)) =
                    judged.next_if(|(child, _)| child.parent == leaf.position)
                {
                    let Some(node) = appraiser.after(parent, &moves, None, child, verdict) else {
                        continue;
                    };
                    // The features see about half of what the network saw in the leaf.
                    let guess = node.score + leaf.outlook / 2;
                    if shortlist.get(SHORTLIST - 1).is_none_or(|(worst, ..)| guess > *worst) {
                        let rank = shortlist.partition_point(|(other, ..)| *other >= guess);
                        shortlist.insert(rank, (guess, node, child));
                        shortlist.truncate(SHORTLIST);
                    }
                }
            }
            let scores = shortlist.drain(..).map(|(_, node, child)| {
                node.score
                    + appraiser.outlook(&node, &brood.field_after(child), &mut workshop.layers)
            });
            contender.total += scores.fold(loss, i64::max);
        }
        self.tried += 1;
        if self.tried == self.round_ends_at {
            self.contenders.sort_by_key(|contender| Reverse(contender.total));
            self.contenders.truncate(self.contenders.len().div_ceil(2));
            self.round_ends_at = 2 * self.round_ends_at + self.samples.len() / (FIRST_MOVES - 1);
        }
        (self.contenders.len() == 1).then(|| self.contenders[0].root)
    }
}
