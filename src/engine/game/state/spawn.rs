//! Brings the next piece into play, from the queue or from the hold.

use super::{Output, PhaseState, State};
use crate::{
    game::{Ending, Event, Setup, SpawnContext, Surrogate},
    piece::Shape,
};

impl State {
    #[inline(never)]
    pub(super) fn hold(&mut self, setup: &Setup, out: &mut Output) {
        let takes_from_queue = self.position.held.is_none();
        if self.position.hold() {
            out.events.push(Event::Held);
            self.spawn(setup, takes_from_queue, out);
        }
    }

    pub(super) fn fill_queue(&mut self, setup: &Setup) {
        let distribution = self.distribution(setup);
        self.randomizer.fill(&mut self.position.queue, setup, distribution);
    }

    /// Once the queue has run out, the held piece is played last.
    pub(super) fn spawn_next(&mut self, setup: &Setup, out: &mut Output) {
        self.position.draw();
        let mut is_new = self.position.current.is_some();
        if !is_new {
            self.position.current = self.position.held.take();
        }
        if std::mem::take(&mut self.initial_hold) {
            self.fill_queue(setup);
            let takes_from_queue = self.position.held.is_none();
            if let Some(shape) = self.position.current
                && self.position.hold()
            {
                self.count(setup, &shape);
                out.events.push(Event::Held);
                is_new = takes_from_queue;
            }
        }
        self.spawn(setup, is_new, out);
    }

    fn count(&mut self, setup: &Setup, shape: &Shape) {
        if self.statistics.pieces > 0 {
            self.progress.count_piece(setup, &mut self.statistics);
        }
        self.statistics.count(shape);
    }

    /// Spawns the position's current piece, and counts it if it is new.
    fn spawn(&mut self, setup: &Setup, is_new: bool, out: &mut Output) {
        let Some(shape) = self.position.current else { return self.end(Ending::OutOfPieces, out) };
        self.fill_queue(setup);
        let rules = setup.mode.rules();
        let spawning = SpawnContext {
            level: match is_new && self.statistics.pieces > 0 {
                true => setup.level_of_new_piece(self.statistics.level),
                false => self.statistics.level,
            },
            now_ms: self.statistics.elapsed_ms,
            is_first: self.statistics.pieces == 0,
            after_clear: self.position.combo() > 0,
            turn: self.initial_turn.take(),
        };
        let enter = |state: &Self| {
            Surrogate::spawn(setup.mode.piece(shape), rules, state.position.board.field(), spawning)
        };
        if setup.is_endless() && enter(self).is_none_or(|surrogate| surrogate.spawned_stuck(rules))
        {
            self.top_out(setup, out);
        }
        let Some(surrogate) = enter(self) else { return self.end(Ending::ToppedOut, out) };
        out.events.push(Event::Appeared);
        if is_new {
            self.count(setup, &shape);
        }
        if surrogate.spawned_stuck(rules) {
            self.end(Ending::ToppedOut, out);
        } else {
            self.phase = PhaseState::Falling(surrogate);
        }
    }
}
