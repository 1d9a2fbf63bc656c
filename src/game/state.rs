//! A position in time: how it passes from one phase and one piece to the next.

use super::{
    Distribution, Ending, Event, Outcome, Phase, Setup, Statistics, Surrogate,
    randomizer::Randomizer, setup::Start,
};
use crate::{
    board::{Board, Placement, low_bits},
    command::Command,
    piece::Shape,
    position::{Garbage, Position},
    random::Random,
    rules::{Exchange, Goal},
};

/// All that undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub position: Position,
    pub statistics: Statistics,
    pub difficulty: usize,
    randomizer: Randomizer,
    /// The gaps of garbage have a stream of their own, so that they never change the pieces.
    gaps: Random,
    stage: Stage,
}

/// A [`Phase`], with what it keeps.
#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Spawning { left_ms: u64 },
    Falling(Surrogate),
    Clearing { left_ms: u64 },
    Ended(Ending),
}

/// What comes out of a game.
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

/// Lays rows of one gap each, never directly above another gap.
fn lay_garbage(board: &mut Board, rows: i32, gaps: &mut Random) {
    let width = board.width() as usize;
    let mut gap = gaps.below(width);
    for _ in 0..rows {
        board.raise(low_bits(board.width()) as u32 & !(1 << gap));
        gap = (gap + 1 + gaps.below(width - 1)) % width;
    }
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        let (rules, mut gaps) = (setup.mode.rules(), Random::new(!setup.seed));
        let mut position = Position::new(setup.mode.empty_board());
        match &setup.start {
            Start::Usual => lay_garbage(&mut position.board, rules.board.garbage, &mut gaps),
            Start::Stack(stack) => stack.lay_on(&mut position.board),
            Start::Position(given) => position.clone_from(given),
        }
        let mut statistics = Statistics::default();
        statistics.level = rules.difficulties[setup.difficulty].level;
        let mut state = Self {
            position,
            statistics,
            difficulty: setup.difficulty,
            randomizer: Randomizer::new(setup.seed),
            gaps,
            stage: Stage::Spawning { left_ms: 0 },
        };
        state.fill_queue(setup);
        state.spawn_next(setup, &mut Output::default());
        state
    }

    pub(super) fn phase(&self) -> Phase {
        match self.stage {
            Stage::Spawning { .. } => Phase::Spawning,
            Stage::Falling(_) => Phase::Falling,
            Stage::Clearing { .. } => Phase::Clearing,
            Stage::Ended(_) => Phase::Ended,
        }
    }

    pub(super) fn surrogate(&self) -> Option<&Surrogate> {
        if let Stage::Falling(surrogate) = &self.stage { Some(surrogate) } else { None }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        if let Stage::Ended(ending) = self.stage { Some(ending) } else { None }
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, setup: &Setup, command: Command, out: &mut Output) {
        let Stage::Falling(surrogate) = &mut self.stage else { return };
        if command == Command::Hold {
            return self.hold(setup, out);
        }
        let outcome = surrogate.apply(setup.mode.rules(), self.position.board.field(), command);
        self.settle(setup, outcome, out);
    }

    pub(super) fn due_in(&self, setup: &Setup) -> Option<u64> {
        let own = match &self.stage {
            Stage::Falling(surrogate) => surrogate.due_in(setup.mode.rules()),
            Stage::Spawning { left_ms } | Stage::Clearing { left_ms } => Some(*left_ms),
            Stage::Ended(_) => return None,
        };
        [own, self.time_left(setup)].into_iter().flatten().min()
    }

    /// Lets time pass until the next thing is due, or for `ms` if that is less. Returns how much.
    #[inline(always)]
    pub(super) fn pass_time(&mut self, setup: &Setup, ms: u64, out: &mut Output) -> u64 {
        let ms = self.due_in(setup).map_or(ms, |due| due.min(ms));
        self.statistics.elapsed_ms = self.statistics.elapsed_ms.saturating_add(ms);
        match &mut self.stage {
            Stage::Falling(surrogate) => {
                let field = self.position.board.field();
                let outcome = surrogate.pass_time(setup.mode.rules(), field, ms);
                self.settle(setup, outcome, out);
            }
            Stage::Spawning { left_ms } | Stage::Clearing { left_ms } => {
                *left_ms -= ms;
                self.leave_finished_delays(setup, out);
            }
            Stage::Ended(_) => {}
        }
        if self.time_left(setup) == Some(0) && self.ending().is_none() {
            self.end(Ending::Goal, out);
        }
        ms
    }

    /// What the coming pieces are dealt from. The level in the statistics is the current piece's.
    pub(super) fn distribution(&self, setup: &Setup) -> Distribution {
        let rules = setup.mode.rules();
        let gained = rules
            .lines_per_level
            .filter(|_| !setup.is_versus())
            .map_or(0, |lines| self.statistics.lines / u64::from(lines));
        let first = rules.difficulties[self.difficulty].level;
        let level = first.saturating_add(gained.try_into().unwrap_or(u32::MAX));
        Distribution { difficulty: self.difficulty, level }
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
        if difficulty == self.difficulty
            || difficulty >= rules.difficulties.len()
            || self.ending().is_some()
        {
            return;
        }
        let old_weights = rules.weights(self.difficulty, old_level);
        self.difficulty = difficulty;
        let distribution = self.distribution(setup);
        if rules.weights(difficulty, distribution.level) != old_weights {
            self.randomizer.redeal(&mut self.position.queue, setup, distribution);
        }
        out.events.push(Event::DifficultyChanged);
    }

    /// Puts a piece in play at a placement that fits, in place of the falling one.
    pub(super) fn put_piece(&mut self, setup: &Setup, dealt: Shape, placement: &Placement) {
        if let Stage::Falling(surrogate) = &mut self.stage {
            self.position.current = Some(dealt);
            surrogate.put(setup.mode.piece(dealt), self.position.board.field(), placement);
        }
    }

    pub(super) fn end(&mut self, ending: Ending, out: &mut Output) {
        self.stage = Stage::Ended(ending);
        out.events.push(Event::Ended(ending));
    }

    fn time_left(&self, setup: &Setup) -> Option<u64> {
        match setup.goal()? {
            Goal::Seconds(seconds) => Some(u64::from(seconds) * 1000 - self.statistics.elapsed_ms),
            Goal::Lines(_) | Goal::Garbage => None,
        }
    }

    fn has_reached_goal(&self, setup: &Setup) -> bool {
        match setup.goal() {
            Some(Goal::Lines(lines)) => self.statistics.lines >= lines.into(),
            Some(Goal::Garbage) => self.position.board.garbage_rows() == 0,
            Some(Goal::Seconds(_)) | None => false,
        }
    }

    #[inline]
    fn settle(&mut self, setup: &Setup, outcome: Outcome, out: &mut Output) {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Report(event) => {
                if event == Event::Fell {
                    self.statistics.add_points(setup.mode.rules().scoring.fall.into());
                }
                out.events.push(event);
            }
            Outcome::Lock { dropped } => self.lock(setup, dropped, out),
        }
    }

    #[inline(never)]
    fn hold(&mut self, setup: &Setup, out: &mut Output) {
        let takes_from_queue = self.position.held.is_none();
        if self.position.hold() {
            out.events.push(Event::Held);
            self.spawn(setup, takes_from_queue, out);
        }
    }

    // Rare beside moves and falls, which should not pay for its stack frame.
    #[inline(never)]
    fn lock(&mut self, setup: &Setup, dropped: Option<u32>, out: &mut Output) {
        let Stage::Falling(surrogate) = &self.stage else { return };
        let (rules, level) = (setup.mode.rules(), self.statistics.level);
        let (placement, colour) = (surrogate.placement(rules), surrogate.piece.colour());
        let mut lock = self.position.lock(rules, level, placement, colour, &mut out.attack);
        lock.dropped = dropped;
        let sent = (lock.attack() - lock.cancelled()) as usize;
        if rules.versus == Exchange::Attacks && sent > 0 {
            let gap = self.gaps.below(rules.board.width as usize);
            out.attack.add(std::iter::repeat_n(1 << gap, sent));
        }
        self.statistics.record(&lock, rules.scoring.drop);
        self.statistics.level = self.distribution(setup).level;
        out.events.push(Event::Locked(lock));
        if self.statistics.level > level {
            out.events.push(Event::LevelRose);
        }
        if lock.risen() > 0 {
            out.events.push(Event::RowsRose(lock.risen()));
        }
        if self.has_reached_goal(setup) {
            self.end(Ending::Goal, out);
        } else if lock.topped_out() {
            self.end(Ending::ToppedOut, out);
        } else {
            let left_ms = if lock.removed == 0 { 0 } else { rules.delays.clear_ms.into() };
            self.stage = Stage::Clearing { left_ms };
            self.leave_finished_delays(setup, out);
        }
    }

    fn leave_finished_delays(&mut self, setup: &Setup, out: &mut Output) {
        if matches!(self.stage, Stage::Clearing { left_ms: 0 }) {
            self.stage = Stage::Spawning { left_ms: setup.mode.rules().delays.spawn_ms.into() };
        }
        if matches!(self.stage, Stage::Spawning { left_ms: 0 }) {
            self.spawn_next(setup, out);
        }
    }

    fn fill_queue(&mut self, setup: &Setup) {
        let distribution = self.distribution(setup);
        self.randomizer.fill(&mut self.position.queue, setup, distribution);
    }

    /// Once the queue has run out, the held piece is played last.
    fn spawn_next(&mut self, setup: &Setup, out: &mut Output) {
        self.position.draw();
        let is_new = self.position.current.is_some();
        if !is_new {
            self.position.current = self.position.held.take();
        }
        self.spawn(setup, is_new, out);
    }

    /// Brings the position's current piece on, and counts it if it is new.
    fn spawn(&mut self, setup: &Setup, is_new: bool, out: &mut Output) {
        let Some(shape) = self.position.current else { return self.end(Ending::OutOfPieces, out) };
        self.fill_queue(setup);
        let (rules, field) = (setup.mode.rules(), self.position.board.field());
        let Some(surrogate) =
            Surrogate::spawn(setup.mode.piece(shape), rules, field, self.statistics.level)
        else {
            return self.end(Ending::ToppedOut, out);
        };
        out.events.push(Event::Appeared);
        if is_new {
            self.statistics.count(&shape);
        }
        if surrogate.spawned_stuck(rules) {
            self.end(Ending::ToppedOut, out);
        } else {
            self.stage = Stage::Falling(surrogate);
        }
    }
}
