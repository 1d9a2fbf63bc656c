//! Exercises on a set of solutions.

use std::sync::Arc;

use super::Answer;
use crate::{
    random::Random,
    study::{
        Diagram, Pattern, Task,
        orders::Orders,
        queue_tree::QueueTree,
        ticker::Ticker,
        tile::{Tile, tiles_of},
    },
};

/// After this many queues that the set does not serve, one of its own examples is dealt.
const DEALS: usize = 30;
/// Only so many solutions are tried for a queue.
const MOST_SOLUTIONS: usize = 1000;

impl Answer {
    /// A puzzle with a random queue that one of these perfect clears serves, and the first of them
    /// that does as its solution. `None` if they are not perfect clears.
    pub fn exercise(&self, seed: u64) -> Option<Diagram> {
        self.solutions.first().filter(|first| first.clears_board())?;
        let (mut random, mut puzzle) = (Random::new(seed), Diagram::clone(&self.diagram));
        let tiles = |solution: &super::Solution| tiles_of(&solution.start, &solution.placements);
        let all = Vec::from_iter(self.solutions.iter().take(MOST_SOLUTIONS).map(tiles));
        let mut deal = |attempt: usize| {
            let (mode, tree) = (self.diagram.mode(), &self.failing.tree);
            let queue = match attempt {
                DEALS => self.solutions[random.below(all.len())].queue.clone(),
                _ => tree.text(&tree.queue(random.below(tree.total()))),
            };
            let (queue, setup) = (Pattern::parse(&queue, mode).ok()?, self.diagram.base_setup());
            let orders =
                Orders::new(setup, &puzzle.position, Arc::new(QueueTree::new(&queue, mode).ok()?));
            let mut orders = orders.with_levels(setup, Tile::MOST, u64::BITS);
            let order = all.iter().find_map(|tiles| {
                orders.load_tiles(&self.solutions[0].start, tiles);
                orders.order_for_only_queue(&mut Ticker::new(&mut || true))
            })?;
            Some((queue, orders.placements(&order)))
        };
        (puzzle.queue, puzzle.solution) = (0..=DEALS).find_map(&mut deal)?;
        puzzle.task = Some(Task::PerfectClear);
        Some(puzzle)
    }
}
