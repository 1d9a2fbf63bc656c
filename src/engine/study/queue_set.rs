use std::sync::Arc;

use super::{
    bits::Bits,
    queue_tree::{END, QueueTree},
};
use crate::piece::Shape;

/// Some of a pattern's queues, such as those without a perfect clear.
#[derive(Clone, Debug, PartialEq)]
pub struct QueueSet {
    pub(super) tree: Arc<QueueTree>,
    pub(super) bits: Bits,
}

/// The queues of a pattern that start alike.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueueGroup {
    /// How they start, as a pattern writes it.
    pub start: String,
    /// How many of them are in the set.
    pub queues: u64,
    /// How many there are in the pattern.
    pub total: u64,
    kinds: Vec<u16>,
    node: u32,
    /// The number of the first one.
    first: usize,
}

impl QueueSet {
    /// How many queues it has.
    pub fn len(&self) -> u64 {
        self.bits.count()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each of its queues, as a pattern writes it.
    pub fn iter(&self) -> impl Iterator<Item = String> {
        self.bits.iter().map(|index| self.tree.text(&self.tree.queue(index)))
    }

    /// Splits a group, or with `None` the whole pattern, by the next piece in which its queues
    /// differ. Groups with no queue in the set are left out.
    pub fn split(&self, group: Option<&QueueGroup>) -> Vec<QueueGroup> {
        let (mut kinds, mut node, first) = match group {
            Some(group) => (group.kinds.clone(), group.node, group.first),
            None => (Vec::new(), self.tree.root, 0),
        };
        while let [(kind, next)] = self.tree.node(node).edges[..]
            && next != END
        {
            kinds.push(kind);
            node = next;
        }
        let group = |(kind, node, range): (u16, u32, std::ops::Range<usize>)| {
            let (first, total) = (range.start, range.len() as u64);
            let queues = Some(self.bits.count_in(range)).filter(|&queues| queues > 0)?;
            // A group of one queue shows all of it. Any other goes on, so its kind is a piece.
            let kinds =
                if total == 1 { self.tree.queue(first) } else { [&kinds[..], &[kind]].concat() };
            Some(QueueGroup { start: self.tree.text(&kinds), queues, total, kinds, node, first })
        };
        self.tree.branches(node, first).filter_map(group).collect()
    }

    /// The pieces that a group starts with.
    pub(super) fn pieces(&self, group: &QueueGroup) -> Vec<Shape> {
        group.kinds.iter().map(|&kind| self.tree.shapes[usize::from(kind)]).collect()
    }

    /// The set in as few groups as possible: the shortest starts whose queues are all in it.
    pub fn groups(&self) -> impl Iterator<Item = QueueGroup> {
        self.split(None).into_iter().flat_map(|first| self.groups_in(first))
    }

    /// The same within one group.
    pub fn groups_in(&self, group: QueueGroup) -> impl Iterator<Item = QueueGroup> {
        let mut open = vec![group];
        std::iter::from_fn(move || {
            loop {
                match open.pop()? {
                    group if group.queues == group.total => return Some(group),
                    group => open.extend(self.split(Some(&group)).into_iter().rev()),
                }
            }
        })
    }
}
