//! A pattern's queues as a tree in which equal subtrees share a node. It numbers the queues from 0,
//! so that those with the same start are adjacent.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Pattern,
    bits::{self, Bits},
};
use crate::{
    piece::Shape,
    rules::Mode,
    sort,
    text::{Error, ErrorKind},
};

/// Stands for no piece: the queue has run out, or nothing is held.
pub(crate) const NONE: u16 = u16::MAX;
/// The node after the last piece. It leads to itself.
pub(crate) const END: u32 = 0;
const MAX_EDGES: usize = 2_000_000;

#[derive(Debug, PartialEq)]
pub(crate) struct QueueTree {
    /// Each comes after those that it leads to.
    pub nodes: Vec<Node>,
    pub root: u32,
    /// The piece of each kind.
    pub shapes: Vec<Shape>,
    names: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Node {
    /// Each kind that may come next, and the node of what then follows.
    pub edges: Vec<(u16, u32)>,
    /// How many queues are below it.
    pub count: usize,
}

/// How far one alternative of the pattern has got.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Cursor {
    alternative: usize,
    term: usize,
    /// What the term has dealt so far, sorted.
    taken: Vec<u16>,
}

struct Builder<'a> {
    pattern: &'a Pattern,
    nodes: Vec<Node>,
    known: FxHashMap<Vec<Cursor>, u32>,
    edges: usize,
}

impl Builder<'_> {
    fn node(&mut self, cursors: Vec<Cursor>) -> Option<u32> {
        if let Some(&node) = self.known.get(&cursors) {
            return Some(node);
        }
        let pattern = self.pattern;
        let term_of = |at: &Cursor| pattern.alternatives[at.alternative].get(at.term);
        let terms = cursors.iter().filter_map(term_of);
        let (mut edges, may_end) = (Vec::new(), terms.clone().count() < cursors.len());
        for kind in sort::distinct(terms.flat_map(|term| term.kinds.iter().copied())) {
            let advanced = |at: &Cursor| {
                let term = term_of(at).filter(|term| term.has_left(kind, &at.taken))?;
                let mut at = at.clone();
                at.taken.insert(at.taken.partition_point(|&other| other < kind), kind);
                if at.taken.len() == term.count {
                    (at.term, at.taken) = (at.term + 1, Vec::new());
                }
                Some(at)
            };
            let next = Vec::from_iter(cursors.iter().filter_map(advanced));
            if !next.is_empty() {
                edges.push((kind, self.node(next)?));
            }
        }
        if edges.is_empty() {
            return Some(END);
        }
        edges.extend(may_end.then_some((NONE, END)));
        self.edges += edges.len() + cursors.len();
        let count = edges.iter().map(|&(_, node)| self.nodes[node as usize].count).sum();
        self.known.insert(cursors, self.nodes.len() as u32);
        self.nodes.push(Node { edges, count });
        (self.edges <= MAX_EDGES).then_some(self.nodes.len() as u32 - 1)
    }
}

impl QueueTree {
    pub(crate) fn new(pattern: &Pattern, mode: &Mode) -> Result<Self, Error> {
        let end = Node { edges: vec![(NONE, END)], count: 1 };
        let mut builder =
            Builder { pattern, nodes: vec![end], known: FxHashMap::default(), edges: 0 };
        let start = |alternative| Cursor { alternative, term: 0, taken: Vec::new() };
        let root = builder.node((0..pattern.alternatives.len()).map(start).collect());
        let root = root.ok_or_else(|| {
            ErrorKind::OverLimit.because("the pattern branches in too many ways; split it up")
        })?;
        let names = pattern.shapes.iter().map(|&shape| Pattern::name_of(shape, mode)).collect();
        Ok(Self { nodes: builder.nodes, root, shapes: pattern.shapes.clone(), names })
    }

    pub(crate) fn node(&self, id: u32) -> &Node {
        &self.nodes[id as usize]
    }

    pub(crate) fn total(&self) -> usize {
        self.node(self.root).count
    }

    /// Each edge of a node whose queues are numbered from `first`, with the numbers below it.
    pub(crate) fn branches(
        &self,
        node: u32,
        first: usize,
    ) -> impl Iterator<Item = (u16, u32, Range<usize>)> {
        self.node(node).edges.iter().scan(first, |next, &(kind, node)| {
            let first = std::mem::replace(next, *next + self.node(node).count);
            Some((kind, node, first..*next))
        })
    }

    /// The queue of this number.
    pub(crate) fn queue(&self, index: usize) -> Vec<u16> {
        let (mut kinds, mut at) = (Vec::new(), (self.root, 0));
        while let Some((kind, node, range)) =
            self.branches(at.0, at.1).find(|branch| branch.0 != NONE && branch.2.contains(&index))
        {
            kinds.push(kind);
            at = (node, range.start);
        }
        kinds
    }

    /// The node after these pieces, and the numbers of the queues that start with them.
    pub(crate) fn find(&self, start: &[u16]) -> Option<(u32, Range<usize>)> {
        start.iter().try_fold((self.root, 0..self.total()), |(node, range), &kind| {
            let found = self.branches(node, range.start).find(|branch| branch.0 == kind)?;
            Some((found.1, found.2))
        })
    }

    /// The queues that have at least `count` pieces of a kind.
    pub(crate) fn having(&self, kind: u16, count: usize) -> Bits {
        let mut found = Bits::none_of(self.total());
        let mut open = vec![(self.root, 0..self.total(), count)];
        while let Some((node, range, lacking)) = open.pop() {
            if lacking == 0 {
                bits::fill(&mut found.0, range);
            } else if node != END {
                let branches = self.branches(node, range.start);
                open.extend(branches.map(|at| (at.1, at.2, lacking - usize::from(at.0 == kind))));
            }
        }
        found
    }

    /// Pieces as a pattern writes them.
    pub(crate) fn text(&self, kinds: &[u16]) -> String {
        let names = kinds.iter().filter_map(|&kind| self.names.get(usize::from(kind)));
        super::pattern::joined(names.cloned())
    }
}
