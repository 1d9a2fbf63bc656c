//! The average over the pieces that cannot be seen yet.
//!
//! The first of them shows before the last seen one is played, so a first move is worth the mean,
//! over sample pieces, of the best that any of its positions can do. The first moves race on the
//! same samples, and one that falls too far behind drops out.

use std::{cmp::Reverse, ops::Range, sync::Arc};

use super::{
    Situation,
    beam::Beam,
    node::{Node, NodeScorer},
    scratch::Scratch,
};
use crate::{
    board::Field,
    bot::movegen::{Moves, MovesCache},
    piece::Shape,
    rules::Mode,
};

// On Super `hard`, more of either picks hardly better moves. More samples do.
const FIRST_MOVES: usize = 4;
const POSITIONS: usize = 5;
/// A first move's worth before any sample counts as this many of them.
const PRIOR: usize = 4;
/// How many rows behind is too far, for each square root of the samples. About three deviations.
const MARGIN: f64 = 1.7;
/// How many rows it costs to have no room for a piece.
const LOSS: i64 = 8;
/// Fewer would add more noise than knowledge.
const FEWEST_SAMPLES: u64 = 12;
/// Beyond this many, longer samples tell more than further ones.
const PLENTY: u64 = 128;
const MAX_SAMPLES: u64 = 1024;
/// For each piece of a sample, an irrational step in 32-bit fixed point, which never bunches up.
const STRIDES: [u32; 3] = [0x9e37_79b9, 0x6a09_e667, 0xbb67_ae85];

/// Runs of pieces, in an order in which any first few cover the mix evenly.
pub(super) struct Samples {
    pieces: Vec<Shape>,
    /// How many pieces each has.
    length: usize,
    /// How many times the effort lets a first move try one.
    tries: u64,
}

impl Samples {
    /// `None` if `nodes` pay for too few.
    pub(super) fn new(mode: &Mode, situation: &Situation, nodes: u64) -> Option<Self> {
        let steps = nodes / (POSITIONS as u64 * 3 * mode.width() as u64);
        // The race is soon between two.
        let length = (steps / 2 / PLENTY).clamp(1, STRIDES.len() as u64);
        let count = (steps / 2 / length).min(MAX_SAMPLES);
        (count >= FEWEST_SAMPLES).then(|| {
            let strides = &STRIDES[..length as usize];
            let positions = (0..count as u32)
                .flat_map(|index| strides.iter().map(move |stride| stride.wrapping_mul(index)));
            let pieces = positions
                .filter_map(|at| piece_at(mode, &situation.groups, at.wrapping_add(1 << 31)));
            Self { pieces: pieces.collect(), length: strides.len(), tries: steps / length }
        })
    }
}

/// The piece that lies this far through the mix, in 32-bit fixed point.
fn piece_at(mode: &Mode, groups: &[(u32, Range<usize>)], position: u32) -> Option<Shape> {
    let total: u64 = groups.iter().map(|(weight, _)| u64::from(*weight)).sum();
    let mut position = u64::from(position) * total;
    groups.iter().cloned().find_map(|(weight, group)| {
        let share = u64::from(weight) << 32;
        let within =
            (position < share).then(|| (position / u64::from(weight) * group.len() as u64) >> 32);
        position = position.saturating_sub(share);
        Some(mode.pieces().get(group.start + within? as usize)?.dealt())
    })
}

pub(super) struct Unseen {
    samples: Samples,
    tried: usize,
    /// The leader first.
    contenders: Vec<Contender>,
}

/// A first move, and the best positions that it leads to.
struct Contender {
    nodes: Vec<Node>,
    fields: Vec<Field>,
    total: i64,
}

impl Unseen {
    /// `ranking` has the beam's positions, best first.
    pub(super) fn new(beam: &Beam, ranking: &[usize], samples: Samples) -> Self {
        let mut contenders = Vec::<Contender>::new();
        for &position in ranking {
            let (node, field) = (beam.nodes[position], beam.fields[position]);
            match contenders.iter_mut().find(|known| known.nodes[0].root == node.root) {
                Some(known) if known.nodes.len() < POSITIONS => {
                    known.nodes.push(node);
                    known.fields.push(field);
                }
                Some(_) => {}
                None => {
                    let total = PRIOR as i64 * node.worth();
                    contenders.push(Contender { nodes: vec![node], fields: vec![field], total });
                }
            }
        }
        contenders.truncate(FIRST_MOVES);
        Self { samples, tried: 0, contenders }
    }

    pub(super) fn hurry(&mut self) {
        self.samples.tries = 0;
    }

    /// Tries one more sample. Returns the winning first move once there is one.
    pub(super) fn advance(
        &mut self,
        scorer: &NodeScorer,
        cache: &mut MovesCache,
        scratch: &mut Scratch,
    ) -> Option<u32> {
        let margin = MARGIN * ((PRIOR + self.tried) as f64).sqrt() * scorer.row() as f64;
        let lowest = self.contenders[0].total - margin as i64;
        self.contenders.retain(|contender| contender.total >= lowest);

        let Samples { pieces, length, tries } = &mut self.samples;
        let racing = self.contenders.len() as u64;
        let sample = pieces.chunks(*length).nth(self.tried);
        let Some(sample) = sample.filter(|_| (2..=*tries).contains(&racing)) else {
            return Some(self.contenders[0].nodes[0].root);
        };
        let sample = Vec::from_iter(sample.iter().map(|&piece| cache.get(piece)));
        for contender in &mut self.contenders {
            contender.total += contender.play(scorer, &sample, scratch);
        }
        self.contenders.sort_by_key(|contender| Reverse(contender.total));
        (self.tried, *tries) = (self.tried + 1, *tries - racing);
        None
    }
}

impl Contender {
    /// The mean of the best worth after each piece, which is less noisy than the last alone.
    fn play(&self, scorer: &NodeScorer, sample: &[Arc<Moves>], scratch: &mut Scratch) -> i64 {
        let (mut nodes, mut fields) = (self.nodes.clone(), self.fields.clone());
        let (lost, mut sum) = (nodes[0].worth() - LOSS * scorer.row(), 0);
        for moves in sample {
            (nodes, fields) = scratch.shortlist(scorer, moves, &nodes, &fields, POSITIONS);
            for (node, field) in nodes.iter_mut().zip(&fields) {
                scorer.review(node, field, &mut scratch.layers);
            }
            sum += nodes.iter().map(Node::worth).fold(lost, i64::max);
        }
        sum / sample.len() as i64
    }
}
