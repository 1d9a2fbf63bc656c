//! A batch of queues as a tree in which equal subtrees share a node, so that they also share search results.

use rustc_hash::FxHashMap;

use crate::study::{
    queue_tree::{END, NONE},
    tiling::Supply,
};

pub(super) struct Tree {
    nodes: Vec<Node>,
    known: FxHashMap<Vec<(u16, u32)>, u32>,
}

pub(super) struct Node {
    /// Each piece that may come next, and the node of what then follows.
    pub edges: Vec<(u16, u32)>,
    /// A bit for each queue below it, in the order of the edges.
    pub queues: u128,
    /// The most pieces of each kind in any queue below this node.
    pub supply: Supply,
}

impl Tree {
    pub(super) fn new() -> Self {
        let end = Node { edges: vec![(NONE, END)], queues: 1, supply: Supply::default() };
        Self { nodes: vec![end], known: FxHashMap::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn node(&self, id: u32) -> &Node {
        &self.nodes[id as usize]
    }

    /// Adds up to 128 different queues of one length, and returns their node. Equal prefixes must
    /// be adjacent.
    pub(super) fn add(&mut self, queues: &[&[u16]], from: usize) -> u32 {
        if queues[0].len() == from {
            return END;
        }
        let runs = queues.chunk_by(|a, b| a[from] == b[from]);
        let edges = Vec::from_iter(runs.map(|run| (run[0][from], self.add(run, from + 1))));
        *self.known.entry(edges).or_insert_with_key(|edges| {
            let supplies =
                edges.iter().map(|&(kind, to)| self.nodes[to as usize].supply.with(kind));
            let supply = supplies.fold(Supply::default(), Supply::or);
            let queues = u128::MAX >> (u128::BITS as usize - queues.len());
            self.nodes.push(Node { edges: edges.clone(), queues, supply });
            self.nodes.len() as u32 - 1
        })
    }
}
