//! Splits a solver's work among threads: many queues by batches, and a single queue by first moves.

use super::{SLICE, Solver};
use crate::board::Placement;

impl Solver {
    /// Limits the solver to one of `parts` shares of the queues, so that each share can have a
    /// thread.
    #[must_use]
    pub fn for_share(mut self, part: usize, parts: usize) -> Self {
        self.search.most_entries = super::most_entries(parts);
        Self { share: (part, parts), ..self }
    }

    /// Prepares one of `threads` solvers of a single queue, and returns how many first moves it has.
    pub(crate) fn count_first_moves(&mut self, threads: usize) -> usize {
        self.search.most_entries = super::most_entries(threads);
        self.gather();
        self.search.first_moves()
    }

    /// The first clear that begins with this move, if one is found while `may_go_on`.
    pub(crate) fn solve_from_first_move(
        &mut self,
        index: usize,
        may_go_on: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Placement>> {
        self.begin_batch();
        self.search.keep_first_move(index);
        while may_go_on() {
            if let Some(solved) = self.search.run(SLICE) {
                return (solved != 0).then(|| self.search.first_solution.clone());
            }
        }
        None
    }
}
