//! Generates and evaluates every placement of one piece on several boards.

use std::cmp::Reverse;

use super::{
    node::{Node, NodeScorer},
    situation::Possible,
};
use crate::{
    board::Field,
    bot::{
        eval::{Eval, Evaluator},
        movegen::{Moves, Start},
        network::Layers,
        successors::{Child, Successors},
    },
};

/// Buffers that are reused between calls.
#[derive(Default)]
pub(in crate::bot) struct Scratch {
    children: Vec<Child>,
    evals: Vec<Eval>,
    pub layers: Box<Layers>,
    /// How many boards it has evaluated in total.
    pub boards: u64,
}

impl Scratch {
    /// Finds every placement of one piece on the boards at `positions`.
    pub(super) fn find(
        &mut self,
        moves: &Moves,
        fields: &[Field],
        positions: &[u32],
        start: Start,
    ) {
        self.children.clear();
        moves.find(fields, positions, start, &mut self.children);
    }

    /// Drops the placements that a person could not get a new piece to.
    pub(super) fn keep_within_reach(&mut self, moves: &Moves, fields: &[Field]) {
        if let Some(sweeps) = &moves.sweeps {
            self.children.retain(|&child| sweeps.allows(&fields[child.parent as usize], child));
        }
    }

    /// Keeps only these first moves, of the falling piece or else of the one after a `hold`.
    pub(super) fn keep_possible(&mut self, possible: &[Possible], hold: bool) {
        self.children.retain_mut(|child| {
            let place = [child.shape, child.x, child.y];
            let found = possible.iter().find(|own| (own.hold, own.place) == (hold, place));
            found.map(|own| child.spin = own.spin).is_some()
        });
    }

    /// Judges the placements that were found.
    pub(super) fn evaluate(
        &mut self,
        evaluator: &Evaluator,
        moves: &Moves,
        fields: &[Field],
    ) -> impl Iterator<Item = (Child, Eval)> + use<'_> {
        self.boards += self.children.len() as u64;
        let successors =
            Successors { parents: fields, shapes: &moves.piece.shapes, children: &self.children };
        evaluator.evaluate(successors, successors.highest_stack(), &mut self.evals);
        self.children.iter().copied().zip(self.evals.iter().copied())
    }

    /// The `kept` best positions after a new piece is played in any of these, best first.
    ///
    /// They are ranked by their features, plus half of the network's value for their parent.
    pub(in crate::bot) fn shortlist(
        &mut self,
        scorer: &NodeScorer,
        moves: &Moves,
        nodes: &[Node],
        fields: &[Field],
        kept: usize,
    ) -> (Vec<Node>, Vec<Field>) {
        let positions = Vec::from_iter(0..fields.len() as u32);
        let mut best: Vec<(Reverse<i64>, Node, Child)> = Vec::with_capacity(kept + 1);
        let head_start = |node: &Node| i64::from(node.outlook / 2);
        let ceilings = Vec::from_iter(
            nodes.iter().map(|node| scorer.ceiling(*node, moves) + head_start(node)),
        );
        let mut cut = i64::MIN / 2;
        self.find(moves, fields, &positions, Start::Spawn);
        self.keep_within_reach(moves, fields);
        for (child, eval) in self.evaluate(&scorer.evaluator, moves, fields) {
            if eval.is_at_most(cut - ceilings[child.parent as usize]) {
                continue;
            }
            let parent = nodes[child.parent as usize];
            let Some(node) = scorer.after(parent, moves, child, eval) else { continue };
            let rank = Reverse(node.score + head_start(&parent));
            if rank.0 > cut {
                let place = best.partition_point(|(other, ..)| *other <= rank);
                best.insert(place, (rank, node, child));
                best.truncate(kept);
                cut = best.get(kept - 1).map_or(cut, |(worst, ..)| worst.0);
            }
        }
        let successors = Successors { parents: fields, shapes: &moves.piece.shapes, children: &[] };
        best.into_iter().map(|(_, node, child)| (node, successors.field_after(child))).unzip()
    }
}
