//! One piece, played in every way on some boards.

use std::cmp::Reverse;

use super::node::{Appraiser, Node};
use crate::{
    board::Field,
    bot::{
        brood::{Brood, Child},
        judge::{Judge, Verdict},
        network::Layers,
        reach::{Moves, Start},
    },
};

/// Lists that are kept between calls.
#[derive(Default)]
pub(in crate::bot) struct Workshop {
    children: Vec<Child>,
    verdicts: Vec<Verdict>,
    pub layers: Box<Layers>,
}

impl Workshop {
    /// Finds and judges every placement of one piece on the boards at `positions`.
    pub(super) fn expand(
        &mut self,
        judge: &Judge,
        moves: &Moves,
        fields: &[Field],
        positions: &[u32],
        start: Start,
    ) -> impl Iterator<Item = (Child, Verdict)> + use<'_> {
        self.children.clear();
        moves.find(fields, positions, start, &mut self.children);
        let brood =
            Brood { parents: fields, shapes: &moves.piece.shapes, children: &self.children };
        judge.judge(brood, brood.highest_stack(), &mut self.verdicts);
        self.children.iter().copied().zip(self.verdicts.iter().copied())
    }

    /// The `kept` best positions after a new piece is played in any of these, best first.
    ///
    /// They are ranked by the features, and by half of what a network saw in their parents.
    pub(in crate::bot) fn shortlist(
        &mut self,
        appraiser: &Appraiser,
        moves: &Moves,
        nodes: &[Node],
        fields: &[Field],
        kept: usize,
    ) -> (Vec<Node>, Vec<Field>) {
        let positions = Vec::from_iter(0..fields.len() as u32);
        let mut best: Vec<(Reverse<i64>, Node, Child)> = Vec::with_capacity(kept + 1);
        for (child, verdict) in
            self.expand(&appraiser.judge, moves, fields, &positions, Start::Entrance)
        {
            let parent = nodes[child.parent as usize];
            let Some(node) = appraiser.after(parent, moves, None, child, verdict) else { continue };
            let rank = Reverse(node.score + i64::from(parent.outlook / 2));
            if best.get(kept - 1).is_none_or(|(worst, ..)| rank < *worst) {
                best.insert(
                    best.partition_point(|(other, ..)| *other <= rank),
                    (rank, node, child),
                );
                best.truncate(kept);
            }
        }
        let brood = Brood { parents: fields, shapes: &moves.piece.shapes, children: &[] };
        best.into_iter().map(|(_, node, child)| (node, brood.field_after(child))).unzip()
    }
}
