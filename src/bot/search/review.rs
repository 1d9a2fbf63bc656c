//! The network's look at the positions that the beam ends on.

use std::cmp::Reverse;

use super::beam::Beam;
use crate::bot::network::Layers;

const LEAVES_A_SLICE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Leaf {
    /// In the beam's last layer.
    pub position: u32,
    /// What the network adds to its score; nothing if there is no network.
    pub outlook: i64,
}

#[derive(Default)]
pub(super) struct Review {
    /// Best first, once the review is over. There is always one.
    pub leaves: Vec<Leaf>,
}

impl Review {
    /// Looks at a few positions. Returns false once the review is over.
    pub(super) fn advance(&mut self, beam: &Beam, layers: &mut Layers) -> bool {
        let unseen = beam.nodes.iter().zip(&beam.fields).zip(0..).skip(self.leaves.len());
        self.leaves.extend(unseen.take(LEAVES_A_SLICE).map(|((node, field), position)| Leaf {
            position,
            outlook: beam.appraiser.outlook(node, field, layers),
        }));
        if self.leaves.len() < beam.nodes.len() {
            return true;
        }
        let score = |leaf: &Leaf| beam.nodes[leaf.position as usize].score + leaf.outlook;
        self.leaves.sort_by_key(|leaf| Reverse(score(leaf)));
        false
    }
}
