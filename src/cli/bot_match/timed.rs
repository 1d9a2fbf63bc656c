use std::time::{Duration, Instant};

use crate::bot::{Bot, Choice, Opponent, View};

/// Our bot with a time limit for each move, so that a match against an outside bot is fair.
pub(super) struct Timed {
    opponent: Opponent,
    think: Duration,
    nodes_a_second: f64,
}

impl Timed {
    pub(super) fn new(opponent: Opponent, think: Duration) -> Self {
        Self { opponent, think, nodes_a_second: 5e6 }
    }
}

impl Bot for Timed {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        // Aiming a little short keeps nearly every move within its time.
        let nodes = self.think.as_secs_f64() * 0.9 * self.nodes_a_second;
        self.opponent.bot.set_nodes(nodes as u64);
        let started = Instant::now();
        let choice = self.opponent.choose(view);
        // A search that ends early overstates the speed, so the estimate rises only slowly.
        self.nodes_a_second = (nodes / started.elapsed().as_secs_f64())
            .clamp(1e3, 1e9)
            .min(self.nodes_a_second * 1.03);
        choice
    }
}
