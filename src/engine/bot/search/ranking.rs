//! How far the search followed each first move, and what it found.

use std::{cmp::Reverse, collections::HashMap};

use super::Node;
use crate::{bot::Choice, sort};

/// A move that [`SearchBot::candidates`](super::SearchBot::candidates) has evaluated.
///
/// The search drops a move once others look better, so the further it got, the higher it ranks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub choice: Choice,
    /// For how many pieces the search followed it, its own included.
    pub depth: usize,
    /// The score of the best line at that depth. Compare it only between moves of equal depth.
    pub eval: f64,
}

/// The value of one move: how many pieces it survives, and its mean score in units of the heaviest
/// weight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveValue {
    pub depth: usize,
    pub value: f64,
}

#[derive(Default)]
pub(super) struct Ranking {
    /// Each first move's score on its own board.
    first_moves: Vec<(Choice, i64)>,
    /// For each first move, the last depth that it reached and its best score there.
    followed: HashMap<u32, (usize, i64)>,
    depth: usize,
}

impl Ranking {
    pub(super) fn note_first_move(&mut self, choice: Choice, score: i64) {
        self.first_moves.push((choice, score));
    }

    pub(super) fn note_layer(&mut self, nodes: &[Node]) {
        self.depth += 1;
        // Nodes are sorted best first, so in reverse each root's best is inserted last and wins.
        self.followed.extend(nodes.iter().rev().map(|node| (node.root, (self.depth, node.score))));
    }

    /// `leaves` is the last layer, after any network evaluation. `chosen` may have won on unseen
    /// pieces.
    pub(super) fn finish(&self, roots: &[Choice], leaves: &[Node], chosen: u32) -> Vec<Candidate> {
        let standing = |&(choice, score): &(Choice, i64)| {
            let root = roots.iter().position(|root| *root == choice).map(|root| root as u32);
            let reviewed =
                leaves.iter().filter(|leaf| Some(leaf.root) == root).map(Node::worth).max();
            let (depth, score) =
                root.and_then(|root| self.followed.get(&root).copied()).unwrap_or((1, score));
            (root == Some(chosen), depth, reviewed.unwrap_or(score), choice)
        };
        let mut ranked = Vec::from_iter(self.first_moves.iter().map(standing));
        sort::by_key(&mut ranked, |&(is_chosen, depth, worth, _)| {
            Reverse((is_chosen, depth, worth))
        });
        let candidate =
            |(_, depth, worth, choice)| Candidate { choice, depth, eval: worth as f64 / 1000.0 };
        ranked.into_iter().map(candidate).collect()
    }
}
