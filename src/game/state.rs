//! A position, and how it passes from one piece to the next.

use super::{
    Ending, Event, Lock, Setup, Statistics, Surrogate,
    garbage::{Garbage, completed_rows},
    randomizer::{Distribution, Randomizer},
    surrogate::Outcome,
};
use crate::{
    board::{Board, Placement},
    command::Command,
    piece::Shape,
    rules::{Exchange, Goal, Piece, Pose, Streak, TopOut},
};

/// All that undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub board: Board,
    pub randomizer: Randomizer,
    pub held: Option<Shape>,
    pub statistics: Statistics,
    pub streak: Streak,
    pub garbage: Garbage,
    pub difficulty: usize,
    has_held_this_turn: bool,
    phase: Phase,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Falling(Surrogate),
    Ended(Ending),
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        let rules = setup.mode.rules();
        let mut board = setup.mode.empty_board();
        let mut garbage = Garbage::new(setup.seed);
        match &setup.stack {
            Some(stack) => stack.lay_on(&mut board),
            None => garbage.lay(&mut board, rules.board.garbage),
        }
        let mut statistics = Statistics::default();
        statistics.level = rules.difficulties[setup.difficulty].level;
        let mut state = Self {
            board,
            randomizer: Randomizer::new(
                setup,
                Distribution { difficulty: setup.difficulty, level: statistics.level },
            ),
            held: None,
            statistics,
            streak: Streak::default(),
            garbage,
            difficulty: setup.difficulty,
            has_held_this_turn: false,
            phase: Phase::Ended(Ending::OutOfPieces),
        };
        state.spawn_next(setup, &mut Vec::new());
        state
    }

    pub(super) fn surrogate(&self) -> Option<&Surrogate> {
        match &self.phase {
            Phase::Falling(surrogate) => Some(surrogate),
            Phase::Ended(_) => None,
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Falling(_) => None,
            Phase::Ended(ending) => Some(ending),
        }
    }

    pub(super) fn can_hold(&self) -> bool {
        self.ending().is_none()
            && !self.has_held_this_turn
            && (self.held.is_some() || !self.randomizer.is_empty())
    }

    pub(super) fn apply(&mut self, setup: &Setup, command: Command, events: &mut Vec<Event>) {
        if command == Command::Hold {
            return self.hold(setup, events);
        }
        let Phase::Falling(surrogate) = &mut self.phase else { return };
        let outcome = surrogate.apply(setup.mode.rules(), self.board.field(), command);
        self.settle(setup, outcome, events);
    }

    pub(super) fn move_piece_to(&mut self, placement: &Placement) {
        if let Phase::Falling(surrogate) = &mut self.phase
            && let Some(orientation) =
                surrogate.piece.shapes.iter().position(|shape| *shape == placement.shape)
        {
            surrogate.pose = Pose { x: placement.x.into(), y: placement.y.into(), orientation };
            surrogate.spin = placement.spin;
        }
    }

    pub(super) fn due_in(&self, setup: &Setup) -> Option<u64> {
        let piece = self.surrogate()?.due_in(setup.mode.rules());
        [piece, self.time_left(setup)].into_iter().flatten().min()
    }

    /// Lets time pass, at most until the next thing is due.
    pub(super) fn pass_time(&mut self, setup: &Setup, ms: u64, events: &mut Vec<Event>) {
        let Phase::Falling(surrogate) = &mut self.phase else { return };
        let outcome = surrogate.pass_time(setup.mode.rules(), self.board.field(), ms);
        self.statistics.elapsed_ms = self.statistics.elapsed_ms.saturating_add(ms);
        self.settle(setup, outcome, events);
        if self.time_left(setup) == Some(0) {
            self.end(Ending::Goal, events);
        }
    }

    pub(super) fn change_difficulty(
        &mut self,
        setup: &Setup,
        difficulty: usize,
        events: &mut Vec<Event>,
    ) {
        let rules = setup.mode.rules();
        if difficulty == self.difficulty
            || difficulty >= rules.difficulties.len()
            || self.ending().is_some()
        {
            return;
        }
        let old_weights = rules.weights(self.difficulty, self.statistics.level);
        self.difficulty = difficulty;
        let distribution = Distribution { difficulty, level: self.earned_level(setup) };
        if rules.weights(difficulty, distribution.level) != old_weights {
            self.randomizer.redeal(setup, distribution);
        }
        events.push(Event::DifficultyChanged);
    }

    /// Ends the game, unless it has ended already.
    pub(super) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        if self.ending().is_none() {
            self.close(ending, events);
        }
    }

    fn close(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.phase = Phase::Ended(ending);
        events.push(Event::Ended(ending));
    }

    fn time_left(&self, setup: &Setup) -> Option<u64> {
        match setup.goal()? {
            Goal::Seconds(seconds) => Some(u64::from(seconds) * 1000 - self.statistics.elapsed_ms),
            Goal::Lines(_) | Goal::Garbage => None,
        }
    }

    fn earned_level(&self, setup: &Setup) -> u32 {
        let rules = setup.mode.rules();
        let gained = rules
            .lines_per_level
            .filter(|_| !setup.versus)
            .map_or(0, |lines| self.statistics.lines / u64::from(lines));
        rules.difficulties[self.difficulty]
            .level
            .saturating_add(gained.try_into().unwrap_or(u32::MAX))
    }

    fn settle(&mut self, setup: &Setup, outcome: Outcome, events: &mut Vec<Event>) {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Report(event) => {
                if event == Event::Fell {
                    self.statistics.add_points(setup.mode.rules().scoring.fall.into());
                }
                events.push(event);
            }
            Outcome::Lock { dropped } => self.lock(setup, dropped, events),
        }
    }

    fn hold(&mut self, setup: &Setup, events: &mut Vec<Event>) {
        let Some(falling) = self.surrogate().filter(|_| self.can_hold()).map(Surrogate::dealt)
        else {
            return;
        };
        events.push(Event::Held);
        self.has_held_this_turn = true;
        match self.held.replace(falling) {
            Some(shape) => self.spawn_held(setup, shape, events),
            None => self.spawn_next(setup, events),
        }
    }

    fn lock(&mut self, setup: &Setup, dropped: Option<u32>, events: &mut Vec<Event>) {
        let Phase::Falling(surrogate) = &self.phase else { return };
        let rules = setup.mode.rules();
        let placement = surrogate.placement(rules);
        self.board.fix(&placement, surrogate.piece.colour());
        let passed_on = match rules.versus {
            Exchange::Rows => completed_rows(&self.board, &placement),
            Exchange::Attacks => Vec::new(),
        };
        let removed = self.board.remove_full_rows();
        let clear = self.streak.record(
            removed.count_ones(),
            placement.spin,
            removed != 0 && self.board.stack_height() == 0,
        );
        let points = rules.scoring.points(&clear, self.statistics.level);
        let drop_points = u64::from(dropped.unwrap_or(0)) * u64::from(rules.scoring.drop);
        self.statistics.add_points(points.saturating_add(drop_points));
        self.statistics.lines += u64::from(clear.rows);
        self.statistics.locked += 1;
        self.has_held_this_turn = false;
        let lock = Lock { placement, removed, clear, points, dropped };
        events.push(Event::Locked(lock));

        let level = self.earned_level(setup);
        if level > std::mem::replace(&mut self.statistics.level, level) {
            events.push(Event::LevelRose);
        }
        let stayed_inside = self.exchange_rows(setup, &lock, passed_on, events);
        if self.has_reached_goal(setup) {
            self.close(Ending::Goal, events);
        } else if !stayed_inside || rules.top_out.iter().any(|&rule| self.tops_out(rule, &lock)) {
            self.close(Ending::ToppedOut, events);
        } else {
            self.spawn_next(setup, events);
        }
    }

    /// Sends and receives rows. Returns false if rising rows pushed squares out of the top.
    fn exchange_rows(
        &mut self,
        setup: &Setup,
        lock: &Lock,
        passed_on: Vec<u32>,
        events: &mut Vec<Event>,
    ) -> bool {
        let attacks = setup.mode.rules().versus == Exchange::Attacks;
        let attack = if attacks { lock.clear.attack() as usize } else { 0 };
        self.statistics.rows_sent += (attack + passed_on.len()) as u64;
        if !setup.versus {
            return true;
        }
        self.garbage.attack(self.board.width(), attack);
        self.garbage.outgoing.extend(passed_on);
        if self.garbage.waiting.is_empty() || (attacks && lock.clear.rows > 0) {
            return true;
        }
        events.push(Event::RowsRose(self.garbage.waiting.len() as u32));
        self.garbage.rise(&mut self.board)
    }

    fn has_reached_goal(&self, setup: &Setup) -> bool {
        match setup.goal() {
            Some(Goal::Lines(lines)) => self.statistics.lines >= lines.into(),
            Some(Goal::Garbage) => self.board.garbage_rows() == 0,
            Some(Goal::Seconds(_)) | None => false,
        }
    }

    fn tops_out(&self, rule: TopOut, lock: &Lock) -> bool {
        match rule {
            TopOut::TopRow => self.board.stack_height() >= self.board.height(),
            TopOut::AboveBoard => i32::from(lock.placement.y) >= self.board.height(),
            TopOut::CannotFall => false,
        }
    }

    fn spawn_next(&mut self, setup: &Setup, events: &mut Vec<Event>) {
        let distribution =
            Distribution { difficulty: self.difficulty, level: self.earned_level(setup) };
        if let Some(piece) = self.randomizer.deal(setup, distribution) {
            let shape = piece.dealt();
            if self.spawn(setup, piece, events) {
                self.statistics.count(&shape);
            }
        } else if let Some(shape) = self.held.take() {
            self.spawn_held(setup, shape, events);
        } else {
            self.close(Ending::OutOfPieces, events);
        }
    }

    fn spawn_held(&mut self, setup: &Setup, shape: Shape, events: &mut Vec<Event>) {
        self.spawn(setup, Piece::new(shape, setup.mode.rules().rotation), events);
    }

    /// Returns whether the piece found room to appear.
    fn spawn(&mut self, setup: &Setup, piece: Piece, events: &mut Vec<Event>) -> bool {
        let rules = setup.mode.rules();
        let Some(surrogate) =
            Surrogate::spawn(piece, rules, self.board.field(), self.statistics.level)
        else {
            self.close(Ending::ToppedOut, events);
            return false;
        };
        events.push(Event::Appeared);
        if surrogate.is_resting() && rules.top_out.contains(&TopOut::CannotFall) {
            self.close(Ending::ToppedOut, events);
        } else {
            self.phase = Phase::Falling(surrogate);
        }
        true
    }
}
