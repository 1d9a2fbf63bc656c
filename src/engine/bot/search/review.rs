//! Evaluates the beam's final positions with the network.

use std::cmp::Reverse;

use super::beam::Beam;
use crate::{bot::network::Layers, sort};

const LEAVES_A_SLICE: usize = 16;

#[derive(Default)]
pub(super) struct Review {
    reviewed: usize,
}

impl Review {
    /// Evaluates a few positions. After the last, it returns all their indices, best first.
    pub(super) fn advance(&mut self, beam: &mut Beam, layers: &mut Layers) -> Option<Vec<usize>> {
        let leaves = beam.nodes.iter_mut().zip(&beam.fields);
        for (node, field) in leaves.skip(self.reviewed).take(LEAVES_A_SLICE) {
            beam.scorer.review(node, field, layers);
            self.reviewed += 1;
        }
        (self.reviewed == beam.nodes.len()).then(|| {
            let mut ranking = Vec::from_iter(0..self.reviewed);
            sort::by_key(&mut ranking, |&position| Reverse(beam.nodes[position].worth()));
            ranking
        })
    }
}
