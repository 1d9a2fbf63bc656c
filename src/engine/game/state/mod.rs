//! A game's state machine: how it passes from one phase, and one piece, to the next.

mod spawn;

use super::{
    Distribution, Ending, Event, Phase, PieceResult, Setup, Statistics, Surrogate, fade::Fading,
    garbage::GarbageSource, progress::Progress, randomizer::Randomizer, setup::Start,
};
use crate::{
    board::Placement,
    command::Command,
    piece::Shape,
    position::{Garbage, Position},
    rules::{Blocked, Goal, Rotation},
};

/// Everything that undo restores.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub position: Position,
    pub statistics: Statistics,
    pub progress: Progress,
    pub garbage: GarbageSource,
    pub fading: Fading,
    pub randomizer: Randomizer,
    phase: PhaseState,
    /// The rotation and the hold that the next piece gets as it spawns.
    initial_turn: Option<Rotation>,
    initial_hold: bool,
}

/// A [`Phase`] with its data.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a box would be allocated for every piece")]
enum PhaseState {
    Spawning { left_ms: u64 },
    Falling(Surrogate),
    Clearing { left_ms: u64, entry_ticks: u64 },
    Ended(Ending),
}

/// The events and the attack of the latest call.
#[derive(Clone, Debug, Default)]
pub(super) struct Output {
    pub events: Vec<Event>,
    pub attack: Garbage,
}

impl Output {
    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.attack.clear();
    }
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        let (rules, mut garbage) = (setup.mode.rules(), GarbageSource::new(setup));
        let mut position = Position::new(setup.mode.empty_board());
        match &setup.start {
            Start::Usual => {
                if let Ok(Some(stack)) = rules.starting_stack() {
                    stack.lay_on(&mut position.board);
                }
                garbage.lay_first_rows(rules, &mut position.board);
            }
            Start::Stack(stack) => stack.lay_on(&mut position.board),
            Start::Position(given) => position.clone_from(given),
        }
        let (progress, mut statistics) = (Progress::new(setup), Statistics::default());
        statistics.level = progress.level(setup, 0);
        let mut state = Self {
            position,
            statistics,
            progress,
            garbage,
            fading: Fading::default(),
            randomizer: Randomizer::new(setup),
            phase: PhaseState::Spawning { left_ms: 0 },
            initial_turn: None,
            initial_hold: false,
        };
        state.fill_queue(setup);
        state.spawn_next(setup, &mut Output::default());
        state
    }

    pub(super) fn phase(&self) -> Phase {
        match self.phase {
            PhaseState::Spawning { .. } => Phase::Spawning,
            PhaseState::Falling(_) => Phase::Falling,
            PhaseState::Clearing { .. } => Phase::Clearing,
            PhaseState::Ended(_) => Phase::Ended,
        }
    }

    pub(super) fn surrogate(&self) -> Option<&Surrogate> {
        if let PhaseState::Falling(surrogate) = &self.phase { Some(surrogate) } else { None }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        if let PhaseState::Ended(ending) = self.phase { Some(ending) } else { None }
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, setup: &Setup, command: Command, out: &mut Output) {
        let PhaseState::Falling(surrogate) = &mut self.phase else {
            return self.keep_for_next_piece(setup, command, out);
        };
        if command == Command::Hold {
            return self.hold(setup, out);
        }
        let outcome = surrogate.apply(setup.mode.rules(), self.position.board.field(), command);
        self.settle(setup, outcome, out);
    }

    #[cold]
    fn keep_for_next_piece(&mut self, setup: &Setup, command: Command, out: &mut Output) {
        let entry = setup.mode.rules().entry;
        let is_new = match Rotation::of(command) {
            _ if self.ending().is_some() => false,
            Some(turn) => entry.turn && self.initial_turn.replace(turn) != Some(turn),
            None => {
                command == Command::Hold
                    && entry.hold
                    && !std::mem::replace(&mut self.initial_hold, true)
            }
        };
        out.events.extend(is_new.then_some(Event::Buffered));
    }

    #[inline]
    pub(super) fn due_in(&self, setup: &Setup) -> Option<u64> {
        let own = match &self.phase {
            PhaseState::Falling(surrogate) => surrogate.due_in(setup.mode.rules()),
            PhaseState::Spawning { left_ms } | PhaseState::Clearing { left_ms, .. } => {
                Some(*left_ms)
            }
            PhaseState::Ended(_) => return None,
        };
        let rise = self.garbage.rises_at_ms.map(|at_ms| at_ms - self.statistics.elapsed_ms);
        let sooner = |a: Option<u64>, b: Option<u64>| a.zip(b).map(|(a, b)| a.min(b)).or(a).or(b);
        sooner(sooner(own, rise), self.time_left(setup))
    }

    /// Lets `ms` pass, but stops at the next timer. Returns the time that passed.
    #[inline(always)]
    pub(super) fn pass_time(&mut self, setup: &Setup, ms: u64, out: &mut Output) -> u64 {
        if self.garbage.rises_at_ms.is_none()
            && self.time_left(setup).is_none_or(|left| ms < left)
            && let PhaseState::Falling(surrogate) = &mut self.phase
            && surrogate.pass_idle_time(setup.mode.rules(), ms)
        {
            self.statistics.elapsed_ms = self.statistics.elapsed_ms.saturating_add(ms);
            return ms;
        }
        self.pass_until_due(setup, ms, out)
    }

    #[inline(never)]
    fn pass_until_due(&mut self, setup: &Setup, ms: u64, out: &mut Output) -> u64 {
        let ms = self.due_in(setup).map_or(ms, |due| due.min(ms));
        self.statistics.elapsed_ms = self.statistics.elapsed_ms.saturating_add(ms);
        match &mut self.phase {
            PhaseState::Falling(surrogate) => {
                let field = self.position.board.field();
                let outcome = surrogate.pass_time(setup.mode.rules(), field, ms);
                self.settle(setup, outcome, out);
            }
            PhaseState::Spawning { left_ms } | PhaseState::Clearing { left_ms, .. } => {
                *left_ms -= ms;
                self.leave_finished_delays(setup, out);
            }
            PhaseState::Ended(_) => {}
        }
        if self.garbage.rises_at_ms == Some(self.statistics.elapsed_ms) && self.ending().is_none() {
            self.raise_timed_row(setup, out);
        }
        if self.time_left(setup) == Some(0) && self.ending().is_none() {
            self.end(Ending::Goal, out);
        }
        ms
    }

    #[cold]
    fn raise_timed_row(&mut self, setup: &Setup, out: &mut Output) {
        let mut has_room = self.garbage.raise_timed(setup.mode.rules(), &mut self.position.board);
        out.events.push(Event::RowsRose(1));
        let before = self.surrogate().cloned();
        if let PhaseState::Falling(surrogate) = &mut self.phase {
            has_room &= surrogate.lift_above_garbage(self.position.board.field());
        }
        if !has_room
            && self.top_out(setup, out)
            && let Some(mut surrogate) = before
        {
            surrogate.lift_above_garbage(self.position.board.field());
            self.phase = PhaseState::Falling(surrogate);
        }
    }

    /// Ends the game, or in an endless one empties the board. Returns whether play goes on.
    fn top_out(&mut self, setup: &Setup, out: &mut Output) -> bool {
        if setup.is_endless() {
            self.position.board.clear();
            out.events.push(Event::Wiped);
        } else {
            self.end(Ending::ToppedOut, out);
        }
        setup.is_endless()
    }

    /// The distribution from which the next pieces are dealt.
    pub(super) fn distribution(&self, setup: &Setup) -> Distribution {
        let level = self.progress.level(setup, self.statistics.lines);
        Distribution { difficulty: self.progress.difficulty, level }
    }

    /// The rows of garbage on the board, and those that refills will still add.
    pub(super) fn garbage_left(&self, setup: &Setup) -> u32 {
        self.position.board.garbage_rows().count_ones().saturating_add(self.garbage.reserve(setup))
    }

    /// Deals the queue again if the new difficulty's weights differ from those at `old_level`.
    pub(super) fn change_difficulty(
        &mut self,
        setup: &Setup,
        difficulty: usize,
        old_level: u32,
        out: &mut Output,
    ) {
        let rules = setup.mode.rules();
        if difficulty == self.progress.difficulty
            || difficulty >= rules.difficulties.len()
            || self.ending().is_some()
        {
            return;
        }
        let old_weights = rules.weights(self.progress.difficulty, old_level);
        self.progress.difficulty = difficulty;
        let distribution = self.distribution(setup);
        if rules.weights(difficulty, distribution.level) != old_weights {
            self.randomizer.redeal(&mut self.position.queue, setup, distribution);
        }
        out.events.push(Event::DifficultyChanged);
    }

    /// Replaces the falling piece with `dealt`, at a placement that fits.
    pub(super) fn put_piece(&mut self, setup: &Setup, dealt: Shape, placement: &Placement) {
        if let PhaseState::Falling(surrogate) = &mut self.phase {
            self.position.current = Some(dealt);
            surrogate.put(setup.mode.piece(dealt), self.position.board.field(), placement);
        }
    }

    pub(super) fn end(&mut self, ending: Ending, out: &mut Output) {
        self.phase = PhaseState::Ended(ending);
        out.events.push(Event::Ended(ending));
    }

    fn time_left(&self, setup: &Setup) -> Option<u64> {
        match setup.goal()? {
            Goal::Seconds(seconds) => Some(u64::from(seconds) * 1000 - self.statistics.elapsed_ms),
            _ => None,
        }
    }

    fn has_reached_goal(&self, setup: &Setup) -> bool {
        match setup.goal() {
            Some(Goal::Lines(lines)) => self.statistics.lines >= lines.into(),
            Some(Goal::Garbage) => self.garbage_left(setup) == 0,
            Some(Goal::Level(level)) => self.statistics.level >= level,
            Some(Goal::Seconds(_)) | None => false,
        }
    }

    #[inline]
    fn settle(&mut self, setup: &Setup, outcome: PieceResult, out: &mut Output) {
        match outcome {
            PieceResult::Nothing => {}
            PieceResult::Report(event) => {
                if event == Event::Fell {
                    let rules = setup.mode.rules();
                    self.statistics.add_points(rules.scoring.fall.into(), rules);
                }
                out.events.push(event);
            }
            PieceResult::Lock { dropped } => self.lock(setup, dropped, out),
        }
    }

    // Not inlined: locks are rare, and moves and falls should not pay for this stack frame.
    #[inline(never)]
    fn lock(&mut self, setup: &Setup, dropped: Option<u32>, out: &mut Output) {
        let PhaseState::Falling(surrogate) = &self.phase else { return };
        let (rules, now_ms) = (setup.mode.rules(), self.statistics.elapsed_ms);
        let (piece, pose, lowered) = (&surrogate.piece, surrogate.pose, surrogate.lowered);
        if rules.entry.blocked == Blocked::Stays && !piece.fits(self.position.board.field(), pose) {
            return self.end(Ending::ToppedOut, out);
        }
        let (placement, colour, height) =
            (surrogate.placement(rules), piece.colour(), piece.middle(pose).1);
        self.fading.note(rules, self.position.board.next_square(colour), now_ms);
        let context = self.garbage.lock_context(rules, now_ms, self.statistics.locked);
        let (mut lock, sent) =
            self.position.lock(rules, context, placement, colour, &mut out.attack);
        lock.dropped = dropped;
        self.garbage.send(rules, sent, self.position.waiting.rows(), &mut out.attack);
        let gained = self.progress.record(setup, &mut lock, lowered, &mut self.statistics);
        out.events.push(Event::Locked(lock));
        gained.into_iter().flatten().for_each(|event| out.events.push(event));
        let (refilled, stayed_inside) = self.garbage.refill(setup, &mut self.position.board);
        if lock.risen() + refilled > 0 {
            out.events.push(Event::RowsRose(lock.risen() + refilled));
        }
        if self.has_reached_goal(setup) {
            self.end(Ending::Goal, out);
        } else if (stayed_inside && !lock.topped_out()) || self.top_out(setup, out) {
            let (clear_ticks, entry_ticks) =
                rules.delays.after(rules.clock(), now_ms, height, lock.removed != 0);
            self.phase = PhaseState::Clearing {
                left_ms: rules.clock().ms_until(now_ms, clear_ticks),
                entry_ticks,
            };
            self.leave_finished_delays(setup, out);
        }
    }

    fn leave_finished_delays(&mut self, setup: &Setup, out: &mut Output) {
        if let PhaseState::Clearing { left_ms: 0, entry_ticks } = self.phase {
            let left_ms =
                setup.mode.rules().clock().ms_until(self.statistics.elapsed_ms, entry_ticks);
            self.phase = PhaseState::Spawning { left_ms };
        }
        if matches!(self.phase, PhaseState::Spawning { left_ms: 0 }) {
            self.spawn_next(setup, out);
        }
    }
}
