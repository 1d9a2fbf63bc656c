//! A bot at the controls: it thinks a little each frame, then sends its commands at a pace that
//! can be watched, and hurries only where gravity would spoil its move.

use std::collections::VecDeque;

use crate::{
    app::clock::ThinkingTime,
    board::Placement,
    bot::{Choice, SearchBot, Strength, Style, Thought, View, route, steps_or_drop},
    command::{Command, Step},
    game::{Game, Outcome},
    rules::Pose,
};

/// The pause after each command of the demo, for each speed.
const DEMO_COMMAND_MS: [u64; 10] = [240, 160, 110, 75, 50, 32, 20, 11, 5, 1];
/// More would make the demo stutter on a slow machine. In a browser each costs many times more.
const MAX_NODES: u64 = if cfg!(target_arch = "wasm32") { 6_000 } else { 30_000 };

pub(super) enum Move {
    Send(Command),
    /// Nothing for this millisecond.
    Rest,
    Think,
    Forfeit(String),
}

enum Brain {
    Ours(Box<SearchBot>),
    #[cfg(not(target_arch = "wasm32"))]
    Outside(crate::tbp::Remote),
}

pub(in crate::app) struct Pilot {
    brain: Brain,
    /// `None` in the demo, whose pace the viewer sets.
    strength: Option<&'static Strength>,
    /// The number of pieces locked when the plan was begun.
    turn: Option<u64>,
    plan: Plan,
    rest_ms: u64,
    extra_ms: u64,
}

enum Plan {
    Thinking,
    Moving {
        target: Option<Placement>,
        steps: VecDeque<Step>,
        /// Where the steps start from. If gravity moves the piece, they are worked out again.
        from: Option<Pose>,
        has_rested: bool,
    },
}

impl Pilot {
    fn new(brain: Brain, strength: Option<&'static Strength>) -> Self {
        Self { brain, strength, turn: None, plan: Plan::Thinking, rest_ms: 0, extra_ms: 0 }
    }

    pub(super) fn demo() -> Self {
        Self::new(Brain::Ours(Box::default()), None)
    }

    pub(super) fn opponent(strength: &'static Strength, side: usize) -> Self {
        // Two bots alike in everything would mirror each other for ever.
        Self {
            extra_ms: 15 * side as u64,
            ..Self::new(Brain::Ours(Box::default()), Some(strength))
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn outside(command_line: &str) -> Self {
        Self::new(Brain::Outside(crate::tbp::Remote::new(command_line)), Some(Strength::best()))
    }

    /// Call until it sends nothing more, once each millisecond.
    pub(super) fn poll(&mut self, game: &Game, demo_speed: u32, time: &ThinkingTime) -> Move {
        let Some(view) = View::of(game) else { return Move::Rest };
        if self.turn.replace(game.statistics().locked) != Some(game.statistics().locked) {
            self.begin(&view);
        }
        if matches!(self.plan, Plan::Thinking) {
            let choice = match self.think(time) {
                Ok(Thought::Done(choice)) => choice.map(|choice| {
                    self.strength.map_or(choice, |strength| strength.fumble(&view, choice))
                }),
                Ok(Thought::Unfinished) => return Move::Think,
                Err(reason) => return Move::Forfeit(reason),
            };
            self.plan = Plan::Moving {
                target: choice.map(|choice| choice.placement),
                steps: VecDeque::new(),
                from: None,
                has_rested: false,
            };
            self.rest_ms = 0;
            if choice.is_some_and(|choice| choice.hold) {
                return Move::Send(Command::Hold);
            }
        }
        if self.rest_ms > 0 {
            self.rest_ms -= 1;
            return Move::Rest;
        }
        self.follow_plan(game, demo_speed)
    }

    fn begin(&mut self, view: &View) {
        self.plan = Plan::Thinking;
        match &mut self.brain {
            Brain::Ours(bot) => {
                let strength = self.strength.unwrap_or(Strength::best());
                bot.set_nodes(strength.nodes.unwrap_or(Style::for_game(view).nodes.min(MAX_NODES)));
                bot.begin(&strength.narrow(view));
            }
            #[cfg(not(target_arch = "wasm32"))]
            Brain::Outside(remote) => remote.ask(view),
        }
    }

    fn think(&mut self, time: &ThinkingTime) -> Result<Thought, String> {
        match &mut self.brain {
            Brain::Ours(bot) => Ok(bot.think_while(|| time.is_left())),
            #[cfg(not(target_arch = "wasm32"))]
            Brain::Outside(remote) => {
                remote.answer().map_or(Ok(Thought::Unfinished), |answer| answer.map(Thought::Done))
            }
        }
    }

    fn follow_plan(&mut self, game: &Game, demo_speed: u32) -> Move {
        let (Plan::Moving { target, steps, from, has_rested }, Some(surrogate)) =
            (&mut self.plan, game.surrogate())
        else {
            return Move::Rest;
        };
        let is_first = steps.is_empty();
        if is_first || from.is_some_and(|pose| pose != surrogate.pose) {
            *steps = steps_or_drop(target.map(Choice::place), game).into();
        }
        let command = match steps.front() {
            Some(&Step::Command(command)) => command,
            _ => {
                steps.pop_front();
                (*from, self.rest_ms) = (None, game.due_in().unwrap_or(1).saturating_sub(1));
                return Move::Rest;
            }
        };
        let command_ms = self
            .strength
            .map_or(DEMO_COMMAND_MS[demo_speed as usize - 1], |strength| strength.command_ms);
        let pause = match command {
            _ if is_first => {
                self.strength.map_or(2 * command_ms, |strength| strength.piece_ms) + self.extra_ms
            }
            Command::Fall => command_ms / 4,
            _ => command_ms,
        };
        if !std::mem::replace(has_rested, true)
            && pause > 0
            && can_wait(game, target.as_ref(), command, pause)
        {
            (*from, self.rest_ms) = (Some(surrogate.pose), pause - 1);
            return Move::Rest;
        }
        steps.pop_front();
        (*from, *has_rested) = (None, false);
        Move::Send(command)
    }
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
        if matches!(after.pass_time(rules, field, slice), Outcome::Lock { .. }) {
            return false;
        }
        ms -= slice;
    }
    (after.pose == before.pose && !after.is_resting())
        || route(rules, field, &after, target).is_some()
}
