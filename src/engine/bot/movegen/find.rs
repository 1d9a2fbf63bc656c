//! Runs flood fills over lists of boards, in the narrowest lanes that hold them.

use super::{Moves, Start, flood::Flood};
use crate::{
    board::Field,
    bot::{
        lanes::{self, Job, Lanes},
        successors::{Batch, Child, Successors},
    },
};

/// The rows above the stack and the spawn position that a flood fill needs.
const HEADROOM: i32 = 10;

impl Moves {
    /// Adds every resting place on the boards at `positions` to `children`, board by board.
    pub(in crate::bot) fn find(
        &self,
        fields: &[Field],
        positions: &[u32],
        start: Start,
        children: &mut Vec<Child>,
    ) {
        let overlaps =
            |pose| positions.iter().any(|&at| !self.piece.fits(&fields[at as usize], pose));
        if !self.floods() || matches!(start, Start::At(pose, _) if overlaps(pose)) {
            return self.walk_each(fields, positions, start, children);
        }
        let highest =
            positions.iter().map(|&position| fields[position as usize].stack_height()).max();
        let (start, bits) = self.cheapest(start, highest.unwrap_or(0));
        let job = Find { moves: self, fields, positions, start, children };
        if positions.len() == 1 { lanes::run_plain(job) } else { lanes::run(bits, job) }
    }

    /// Whether the flood fill supports this piece's rules, as [`Self::count_after`] requires.
    pub(in crate::bot) fn floods(&self) -> bool {
        !(self.is_20g || self.piece.has_centre_rule || self.buffered && self.spins)
    }

    /// Counts the resting places on the boards of all successors. No stack may be above `highest`.
    pub(in crate::bot) fn count_after(&self, successors: Successors, highest: i32) -> u64 {
        let (start, bits) = self.cheapest(Start::Spawn, highest);
        lanes::run(bits.max(highest), Count { moves: self, successors, start })
    }

    #[cold]
    #[inline(never)]
    fn count_by_walking(&self, successors: &Successors, children: &[Child]) -> u64 {
        let mut found = Vec::new();
        for &child in children {
            self.walk_each(&[successors.field_after(child)], &[0], Start::Spawn, &mut found);
        }
        found.len() as u64
    }

    /// The highest stack that still floods in the narrowest, fastest lanes.
    pub(in crate::bot) fn highest_quick_stack(&self) -> i32 {
        self.open_sky_up_to.min(16 - self.deepest_rotation.max(1))
    }

    /// The cheapest start that gives the same placements, and the rows that it needs.
    fn cheapest(&self, start: Start, highest_stack: i32) -> (Start, i32) {
        if start == Start::Spawn && highest_stack <= self.open_sky_up_to {
            (Start::Sky, highest_stack + self.deepest_rotation.max(1))
        } else if self.open_sky_up_to >= 0 && start == Start::Spawn {
            // Whatever a piece does far above the stack, it could do just above it.
            (start, self.height.min(highest_stack.max(self.spawn.y) + HEADROOM))
        } else {
            (start, self.height)
        }
    }
}

struct Find<'a> {
    moves: &'a Moves,
    fields: &'a [Field],
    positions: &'a [u32],
    start: Start,
    children: &'a mut Vec<Child>,
}

impl Job for Find<'_> {
    type Output = ();

    fn boards(&self) -> usize {
        self.positions.len()
    }

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut batch =
            Batch::<L>::new(self.fields.first().map_or(0, |field| field.columns().len()));
        let mut flood = Flood::new(self.moves);
        for positions in self.positions.chunks(L::COUNT) {
            batch.load_fields(self.fields, positions);
            if !flood.run(batch.columns(), self.start) {
                self.moves.walk_each(self.fields, positions, self.start, self.children);
                continue;
            }
            for (lane, &parent) in positions.iter().enumerate() {
                flood.collect(lane, parent, self.children);
            }
        }
    }
}

struct Count<'a> {
    moves: &'a Moves,
    successors: Successors<'a>,
    start: Start,
}

impl Job for Count<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let (mut batch, mut flood, mut total) =
            (Batch::<L>::new(self.successors.width()), Flood::new(self.moves), 0);
        for children in self.successors.children.chunks(L::COUNT) {
            batch.load_children(&self.successors, children);
            if !flood.run(batch.columns(), self.start) {
                total += self.moves.count_by_walking(&self.successors, children);
                continue;
            }
            let counts = flood.count();
            for lane in 0..children.len() {
                total += counts.get(lane);
            }
        }
        total
    }
}
