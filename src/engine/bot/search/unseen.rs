//! The average over the pieces that cannot be seen yet.
//!
//! The first unseen piece is revealed before the last visible one is played. So a first move's
//! value is the mean, over sample pieces, of the best result from any of its positions. All first
//! moves get the same samples, and one that falls too far behind is dropped.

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

// On Super `hard`, raising these two barely helps, even with longer samples.
const FIRST_MOVES: usize = 4;
const POSITIONS: usize = 5;
/// A first move's score from the beam counts as this many samples.
const PRIOR: usize = 4;
/// A move is dropped when it is this many rows behind, times the square root of the sample count.
/// That is about three standard deviations.
const MARGIN: f64 = 1.7;
/// How many rows it costs to have no room for a piece.
const LOSS: i64 = 8;
/// Fewer samples would add more noise than information.
const FEWEST_SAMPLES: u64 = 12;
/// Beyond this many samples, making them longer helps more than adding more.
const PLENTY: u64 = 128;
const MAX_SAMPLES: u64 = 1024;
/// An irrational step for each piece of a sample, in 32-bit fixed point. It spreads samples evenly.
const STRIDES: [u32; 3] = [0x9e37_79b9, 0x6a09_e667, 0xbb67_ae85];

/// Sequences of pieces, ordered so that any prefix covers the distribution evenly.
pub(super) struct Samples {
    pieces: Vec<Shape>,
    /// The number of pieces in each sample.
    length: usize,
    /// How many pairs of a first move and a sample the node budget allows.
    tries: u64,
}

impl Samples {
    /// Returns `None` if `nodes` is too small for enough samples.
    pub(super) fn new(mode: &Mode, situation: &Situation, nodes: u64) -> Option<Self> {
        let steps = nodes / (POSITIONS as u64 * 3 * mode.width() as u64);
        // Usually only two first moves stay in the race for long.
        let length = (steps / 2 / PLENTY).clamp(1, STRIDES.len() as u64);
        let count = (steps / 2 / length).min(MAX_SAMPLES);
        if let ([(_, few)], 1) = (&situation.groups[..], length)
            && few.len() as u64 <= count.min(FEWEST_SAMPLES)
        {
            // Each piece once is exact.
            let pieces = mode.pieces()[few.clone()].iter().map(|piece| piece.dealt());
            return Some(Self { pieces: pieces.collect(), length: 1, tries: steps });
        }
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

/// The piece at this fraction of the distribution, in 32-bit fixed point.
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
    /// The mean of the best score after each piece, which is less noisy than the last score alone.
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
