//! Turns a bot's choices into commands. The window, the command line and matches all use this.

use std::collections::VecDeque;

use crate::{
    board::Placement,
    bot::{Bot, Choice, Opponent, Thought, View},
    command::{Command, Step},
    game::{Game, PieceResult, route},
    rules::Pose,
};

/// How long a bot pauses between its commands. The default has no pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    piece_ms: u64,
    command_ms: u64,
    hang_ms: u64,
    /// The time for a whole piece, which then decides the pauses.
    period_ms: Option<u64>,
}

impl Pace {
    /// Each piece waits briefly before its drop, so that the clock runs and the replay is
    /// watchable.
    pub const RECORDED: Self = Self { piece_ms: 0, command_ms: 0, hang_ms: 200, period_ms: None };

    /// A pause before each piece's first command, and a shorter one before each other.
    pub fn new(piece_ms: u64, command_ms: u64) -> Self {
        Self { piece_ms, command_ms, ..Self::default() }
    }

    /// This many pieces a second, however many commands each needs. Where gravity is faster than
    /// that, so is the bot.
    pub fn per_second(pieces: f64) -> Self {
        Self { period_ms: Some((1000.0 / pieces.max(0.001)).round() as u64), ..Self::default() }
    }

    /// The pace at which the game's opponent of that strength plays.
    pub fn of(opponent: &Opponent) -> Self {
        Self::new(opponent.strength.piece_ms, opponent.strength.command_ms)
    }

    /// Slows each later seat a little, because identical bots would mirror each other forever.
    pub fn in_seat(self, seat: usize) -> Self {
        Self { piece_ms: self.piece_ms + 15 * seat as u64, ..self }
    }
}

/// What a [`BotController`] wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BotAction {
    /// Carry this step out, and poll again. A wait may be cut short.
    Step(Step),
    /// The bot has not chosen yet. The caller decides whether game time passes meanwhile.
    Think,
    /// There is nothing to do, because the game is paused or over.
    Idle,
    /// The bot gives up, for this reason.
    Forfeit(String),
}

/// Turns a bot's choices into commands at a given pace. It hurries if gravity would spoil a move.
///
/// If the bot sees no move, or chooses one that cannot be reached, the piece goes straight down.
///
/// ```
/// use polyfall::{Game, Mode, bot::SearchBot, control::{BotAction, BotController, Pace}};
/// let (mut game, mut bot) = (Game::new(&Mode::named("sprint")?, 1), SearchBot::new());
/// let mut controller = BotController::new(Pace::new(300, 50));
/// while let BotAction::Step(step) = controller.poll(&mut bot, &game, &|| true) {
///     game.step(step);
/// }
/// assert!(game.statistics().lines >= 40 && game.statistics().elapsed_ms > 30_000);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BotController {
    pace: Pace,
    /// The number of pieces locked when the bot began to think.
    turn: Option<u64>,
    /// How many timed garbage rows had risen when the target was chosen.
    timed_rows: u32,
    /// When it began to think, on the game's clock.
    began_ms: u64,
    /// When the piece should lock, at a pace in pieces a second.
    due_ms: Option<u64>,
    /// `None` while it thinks.
    plan: Option<Plan>,
}

#[derive(Clone, Debug)]
struct Plan {
    target: Option<Placement>,
    steps: VecDeque<Step>,
    /// Where the steps start from. If gravity moves the piece, they are worked out again.
    from: Option<Pose>,
    has_moved: bool,
    /// The game time at which the current pause ends, if one has begun.
    resumes_at_ms: Option<u64>,
}

impl BotController {
    /// A controller with this pace. It can take over a game at any point.
    pub fn new(pace: Pace) -> Self {
        Self { pace, turn: None, timed_rows: 0, began_ms: 0, due_ms: None, plan: None }
    }

    /// Changes the pace, from the next pause on.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// The next thing to do in `game`. The bot thinks only while `has_time` says so.
    pub fn poll(
        &mut self,
        bot: &mut dyn Bot,
        game: &Game,
        has_time: &dyn Fn() -> bool,
    ) -> BotAction {
        self.poll_in_match(bot, (std::slice::from_ref(game), 0), has_time)
    }

    /// Like [`Self::poll`] for one seat of a match. The bot can see [the others](View::rivals).
    pub fn poll_in_match(
        &mut self,
        bot: &mut dyn Bot,
        (games, seat): (&[Game], usize),
        has_time: &dyn Fn() -> bool,
    ) -> BotAction {
        if let Some(undecided) = self.decide(bot, (games, seat), has_time) {
            return undecided;
        }
        let game = &games[seat];
        self.follow_rising_rows(game);
        // Thinking is part of the first pause, so that a slow machine plays at the same pace.
        let thought_ms = game.statistics().elapsed_ms.saturating_sub(self.began_ms);
        let pace = Pace {
            piece_ms: self.pace.piece_ms.saturating_sub(thought_ms),
            period_ms: self.due_ms.map(|due| due.saturating_sub(game.statistics().elapsed_ms)),
            ..self.pace
        };
        let step = self.plan.as_mut().and_then(|plan| plan.next_step(game, pace));
        step.map_or(BotAction::Idle, BotAction::Step)
    }

    /// Moves the target up with the stack when garbage rises during a move.
    fn follow_rising_rows(&mut self, game: &Game) {
        let Some(plan) = self.plan.as_mut().filter(|_| game.timed_rows() > self.timed_rows) else {
            return;
        };
        let (field, risen) = (game.board().field(), game.timed_rows() - self.timed_rows);
        self.timed_rows = game.timed_rows();
        plan.target = plan.target.map(|target| {
            let y = (i32::from(target.y) + risen.min(60) as i32).min(field.height());
            Placement { y: field.landing(&target.shape, target.x.into(), y) as i8, ..target }
        });
        let hold = plan.steps.front() == Some(&Step::Command(Command::Hold));
        plan.steps = steps_or_drop(plan.target.map(|placement| Choice { hold, placement }), game);
    }

    /// Shows the bot a new piece, if there is one.
    pub(super) fn begin(&mut self, bot: &mut dyn Bot, view: &View) {
        let locked = Some(view.statistics().locked);
        if std::mem::replace(&mut self.turn, locked) != locked {
            (self.plan, self.timed_rows) = (None, view.timed_rows());
            let now_ms = view.statistics().elapsed_ms;
            self.began_ms = now_ms;
            // Counting from the last deadline makes up for delays, and for a piece that was hurried.
            self.due_ms = self.pace.period_ms.map(|period| {
                (self.due_ms.unwrap_or(now_ms) + period).clamp(now_ms, now_ms + 2 * period)
            });
            bot.begin_thinking(view);
        }
    }

    /// Lets the bot think. Returns `None` once there is a plan, and otherwise what the caller
    /// should do.
    pub(super) fn decide(
        &mut self,
        bot: &mut dyn Bot,
        (games, seat): (&[Game], usize),
        has_time: &dyn Fn() -> bool,
    ) -> Option<BotAction> {
        let game = &games[seat];
        let Some(view) = View::in_match(games, seat).filter(|_| game.is_running()) else {
            return Some(
                game.due_in().map_or(BotAction::Idle, |ms| BotAction::Step(Step::Wait(ms))),
            );
        };
        self.begin(bot, &view);
        if self.plan.is_none() {
            match bot.keep_thinking(&view, has_time) {
                Thought::Unfinished => return Some(BotAction::Think),
                Thought::Forfeit(reason) => return Some(BotAction::Forfeit(reason)),
                Thought::Done(choice) => self.plan = Some(Plan::new(choice, game, self.timed_rows)),
            }
        }
        None
    }

    /// Makes a plan from the bot's choice.
    pub(super) fn take_turn(&mut self, choice: Option<Choice>, game: &Game) {
        (self.turn, self.timed_rows) = (Some(game.statistics().locked), game.timed_rows());
        self.plan = Some(Plan::new(choice, game, self.timed_rows));
    }
}

impl Plan {
    /// `timed_rows` had risen on the board that the choice was made for.
    fn new(choice: Option<Choice>, game: &Game, timed_rows: u32) -> Self {
        let is_outdated = game.timed_rows() > timed_rows;
        let steps = match choice {
            Some(Choice { hold: true, .. }) if is_outdated => [Step::Command(Command::Hold)].into(),
            _ => steps_or_drop(choice, game),
        };
        let target = choice.map(|choice| choice.placement);
        Self { target, steps, from: None, has_moved: false, resumes_at_ms: None }
    }

    fn next_step(&mut self, game: &Game, pace: Pace) -> Option<Step> {
        let (now_ms, pose) = (game.statistics().elapsed_ms, game.surrogate()?.pose);
        if let Some(at_ms) = self.resumes_at_ms.filter(|&at_ms| at_ms > now_ms) {
            return Some(Step::Wait(at_ms - now_ms));
        }
        if self.resumes_at_ms.is_some() && matches!(self.steps.front(), Some(Step::Wait(_))) {
            // The pause has already served as this wait.
            self.steps.pop_front();
            (self.resumes_at_ms, self.has_moved) = (None, true);
        }
        if self.steps.is_empty() || self.from.take().is_some_and(|from| from != pose) {
            self.steps = steps_or_drop(self.target.map(Choice::place), game);
        }
        let (pause_ms, from) = match *self.steps.front()? {
            // Earlier pauses have advanced the timers, so ask the game how long to wait.
            Step::Wait(_) => (game.due_in()?, None),
            Step::Command(_) if self.resumes_at_ms.is_some() => (0, None),
            Step::Command(Command::Hold) => return self.steps.pop_front(),
            Step::Command(Command::Drop) if pace.hang_ms > 0 => {
                (game.due_in().map_or(pace.hang_ms, |due| due.min(pace.hang_ms)), None)
            }
            Step::Command(command) => (self.pause_before(command, game, pace), Some(pose)),
        };
        if pause_ms > 0 {
            (self.resumes_at_ms, self.from) = (Some(now_ms.saturating_add(pause_ms)), from);
            return Some(Step::Wait(pause_ms));
        }
        (self.resumes_at_ms, self.has_moved) = (None, true);
        self.steps.pop_front()
    }

    /// The next command's share of the time that is left for the piece.
    fn share_of(&self, left_ms: u64) -> u64 {
        let weight = |step: &Step| match step {
            Step::Command(Command::Fall) => 1,
            Step::Command(_) => 6,
            _ => 0,
        };
        let thinking = if self.has_moved { 0 } else { 12 };
        let next = thinking + self.steps.front().map_or(0, weight);
        left_ms * next / (thinking + self.steps.iter().map(weight).sum::<u64>()).max(1)
    }

    fn pause_before(&self, command: Command, game: &Game, pace: Pace) -> u64 {
        let ms = match (pace.period_ms, command) {
            (Some(left_ms), _) => self.share_of(left_ms),
            _ if !self.has_moved => pace.piece_ms,
            (_, Command::Fall) => pace.command_ms / 4,
            _ => pace.command_ms,
        };
        if ms > 0 && can_wait(game, self.target.as_ref(), command, ms) { ms } else { 0 }
    }
}

/// The steps to `choice` if it can be reached, or else the steps that drop the piece where it is.
fn steps_or_drop(choice: Option<Choice>, game: &Game) -> VecDeque<Step> {
    let chosen = choice.and_then(|choice| choice.steps(game));
    let fallback = || Choice::place(game.ghost()?).steps(game);
    let steps = chosen.or_else(fallback).or_else(|| Some(vec![Step::Wait(game.due_in()?)]));
    steps.unwrap_or_default().into()
}

/// Whether the target can still be reached after `ms` of doing nothing.
fn can_wait(game: &Game, target: Option<&Placement>, next: Command, mut ms: u64) -> bool {
    let (rules, field) = (game.mode().rules(), game.board().field());
    let (Some(target), Some(before)) = (target, game.surrogate()) else { return true };
    // Buffered moves are timed to the forced falls.
    if rules.buffered && (next != Command::Drop || before.has_waiting_input()) {
        return false;
    }
    let mut after = before.clone();
    while ms > 0 {
        let slice = after.due_in(rules).map_or(ms, |due| due.min(ms));
        if matches!(after.pass_time(rules, field, slice), PieceResult::Lock { .. }) {
            return false;
        }
        ms -= slice;
    }
    (after.pose == before.pose && !after.is_resting())
        || route(rules, field, &after, target).is_some()
}
