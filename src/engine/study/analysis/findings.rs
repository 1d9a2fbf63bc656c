//! What a search has found so far.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Answer, Solution, Status, problem::Problem};
use crate::{
    piece::Shape,
    study::{Diagram, QueueSet, bits::Bits, queue_tree::QueueTree, ticker::Stopped},
};

/// The memory for solutions. An answer is a copy of them, and each thread has caches too.
const MAX_BYTES: usize = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 128 << 20 };

/// Solutions are listed in the order of these.
pub(super) type Rank = (usize, u64);

pub(super) struct Findings {
    diagram: Arc<Diagram>,
    queues: Arc<QueueTree>,
    held: u16,
    entries: Vec<Entry>,
    bytes: usize,
    /// The lines of the perfect clears.
    pub lines: Option<u32>,
    pub solved: Bits,
    /// Solved queues that are only counted.
    pub counted: u64,
    /// Queues that are known to fail.
    pub failed: Bits,
    /// Whether every solution has been found, so that each queue that is not solved fails.
    pub is_listed: bool,
    /// For some kinds, their piece and the queues that can leave one unused.
    saves: Vec<(u16, Shape, Bits)>,
    /// The kind that a solution must leave unused.
    pub keep: Option<u16>,
    /// The queues that have at least so many pieces of a kind.
    having: FxHashMap<(u16, usize), Bits>,
    /// Whether each solution's queues are kept, to choose the fewest from.
    pub keeps_sets: bool,
    pub minimal: Option<Minimal>,
}

struct Entry {
    rank: Rank,
    solution: Solution,
    served: Bits,
}

/// The fewest solutions that are known to serve all the queues.
pub(super) struct Minimal {
    /// The index of each, and its gain.
    pub chosen: Vec<(usize, u64)>,
    pub at_least: usize,
}

impl Entry {
    /// It does not depend on which thread found what first.
    fn order(&self, other: &Self) -> std::cmp::Ordering {
        self.rank.cmp(&other.rank).then_with(|| {
            let (own, others) = (&self.solution.placements, &other.solution.placements);
            let place = |at: &crate::Placement| (at.x, at.y, at.shape);
            own.iter().map(place).cmp(others.iter().map(place))
        })
    }
}

impl Findings {
    pub(super) fn new(problem: &Problem) -> Self {
        let none = Bits::none_of(problem.queues.total());
        Self {
            diagram: Arc::clone(&problem.diagram),
            queues: Arc::clone(&problem.queues),
            held: problem.hold.held,
            entries: Vec::new(),
            bytes: 0,
            lines: None,
            solved: none.clone(),
            counted: 0,
            failed: none,
            is_listed: false,
            saves: Vec::new(),
            keep: None,
            having: FxHashMap::default(),
            keeps_sets: false,
            minimal: None,
        }
    }

    pub(super) fn count_saves_of(&mut self, kind: u16, shape: Shape) {
        self.saves.push((kind, shape, Bits::none_of(self.queues.total())));
    }

    /// Notes that these queues can build a solution of the pieces `used`. Of them, it leaves in
    /// `served` those that have a piece to keep.
    pub(super) fn serve(&mut self, served: &mut Bits, used: &[u16]) {
        self.solved.add(served);
        let mut kept = None;
        for (kind, _, saved) in &mut self.saves {
            let needed =
                used.iter().filter(|&used| used == kind).count() + usize::from(self.held != *kind);
            let having = self.having.entry((*kind, needed));
            let having = having.or_insert_with(|| self.queues.having(*kind, needed));
            let words = saved.0.iter_mut().zip(served.0.iter().zip(&having.0));
            words.for_each(|(saved, (served, having))| *saved |= served & having);
            kept = kept.or((self.keep == Some(*kind)).then_some((*kind, needed)));
        }
        if let Some(key) = kept {
            served.combine(&self.having[&key], |served, having| served & having);
        }
    }

    pub(super) fn add(
        &mut self,
        rank: Rank,
        solution: Solution,
        served: Bits,
    ) -> Result<(), Stopped> {
        let served = if self.keeps_sets { served } else { Bits::default() };
        // The list of entries may have twice the room that it uses.
        self.bytes += 2 * size_of::<Entry>()
            + size_of_val(&solution.placements[..])
            + solution.queue.len()
            + size_of_val(&served.0[..]);
        self.entries.push(Entry { rank, solution, served });
        if self.bytes > MAX_BYTES { Err(Stopped::OverLimit) } else { Ok(()) }
    }

    /// Makes this the only solution.
    pub(super) fn replace(&mut self, solution: Solution) {
        self.entries = vec![Entry { rank: (0, 0), solution, served: Bits::default() }];
    }

    /// Takes each solution's queues, in the order that [`Minimal`] counts by.
    pub(super) fn take_sets(&mut self) -> Vec<Bits> {
        self.entries.sort_unstable_by(Entry::order);
        self.entries.iter_mut().map(|entry| std::mem::take(&mut entry.served)).collect()
    }

    pub(super) fn answer(&mut self, status: Status, most: usize) -> Answer {
        let solutions = match &self.minimal {
            Some(minimal) => {
                let with_gain = |&(index, gain): &(usize, u64)| Solution {
                    gain,
                    ..self.entries[index].solution.clone()
                };
                minimal.chosen.iter().take(most).map(with_gain).collect()
            }
            None => {
                self.entries.sort_unstable_by(Entry::order);
                self.entries.iter().take(most).map(|entry| entry.solution.clone()).collect()
            }
        };
        let (total, mut failing) = (self.queues.total(), self.failed.clone());
        if self.is_listed {
            failing = Bits::all_of(total);
            let saved = self.saves.iter().find(|(kind, ..)| self.keep == Some(*kind));
            failing.combine(saved.map_or(&self.solved, |(.., saved)| saved), |all, solved| {
                all & !solved
            });
        }
        Answer {
            diagram: Arc::clone(&self.diagram),
            status: if self.is_listed { Status::Complete } else { status },
            lines: self.lines,
            solved: self.solved.count() + self.counted,
            total: total as u64,
            solutions,
            found: self.entries.len(),
            failing: QueueSet { tree: Arc::clone(&self.queues), bits: failing },
            saves: self.saves.iter().map(|(_, shape, saved)| (*shape, saved.count())).collect(),
            at_least: self.minimal.as_ref().map(|minimal| minimal.at_least),
        }
    }
}
