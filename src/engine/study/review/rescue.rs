//! Finds the last move from which a lost game could be saved.
//!
//! The bot plays on from each of the last moves in turn, at the player's pace and under the garbage
//! that really came. It sees only the previews and the garbage that has arrived.

use std::sync::Arc;

use super::{ReviewedMove, play};
use crate::{
    bot::{Bot as _, Choice, Hands, SearchBot, Thought, View, Weights},
    command::Command,
    game::{Ending, Game},
    position::Position,
    study::turns::Arrival,
};

const NODES: u64 = if cfg!(target_arch = "wasm32") { 1500 } else { 3000 };
/// How many moves back from the end it looks.
const FURTHEST_BACK: usize = 50;
/// How many first moves each style tries, within the last `NEAR_THE_END` moves. Before, it is one.
const FIRST_MOVES: usize = 3;
const NEAR_THE_END: usize = 15;
/// A game is saved once it has outlived the real one by this many pieces, with no garbage waiting.
/// After twice as many, it is saved even with garbage waiting.
const PIECES_BEYOND: usize = 10;

/// When the player's pieces locked, when garbage came, and how fast the player's hands are.
#[derive(Debug)]
pub(super) struct Schedule {
    pub locks_ms: Vec<u64>,
    pub arrivals: Vec<Arrival>,
    pub hands: Option<Hands>,
}

impl Schedule {
    /// After the last real piece, the player's mean pace goes on.
    fn lock_ms(&self, turn: usize) -> u64 {
        let (count, last) = (self.locks_ms.len(), self.locks_ms.last().copied().unwrap_or(0));
        let later = || last + (turn + 1 - count) as u64 * last / count.max(1) as u64;
        self.locks_ms.get(turn).copied().unwrap_or_else(later)
    }
}

/// How the bot plays on.
#[derive(Clone, Copy, Debug)]
enum Style {
    Usual,
    /// It only clears rows, and does not care for attack.
    Digging,
}

impl Style {
    fn all_for(game: &Game) -> &'static [Self] {
        let fights = View::of(game).is_some_and(|view| SearchBot::fights(&view));
        if fights { &[Self::Usual, Self::Digging] } else { &[Self::Usual] }
    }

    fn bot(self) -> SearchBot {
        let bot = SearchBot::new().with_nodes(NODES);
        match (self, Weights::named("digger")) {
            (Self::Digging, Ok(weights)) => bot.with_weights(weights),
            _ => bot,
        }
    }
}

/// A line of play that survives.
#[derive(Debug)]
pub(super) struct Rescue {
    pub turn: usize,
    pub line: Vec<(Position, Choice)>,
    schedule: Arc<Schedule>,
}

impl Rescue {
    /// Whether the bot also survives after another first move.
    pub(super) fn survives(&self, game: &Game, first: Choice) -> bool {
        Style::all_for(game).iter().any(|&style| {
            let mut attempt = Attempt::new(game, self.turn, first, style, &self.schedule);
            std::iter::repeat_with(|| attempt.advance(&self.schedule)).flatten().next()
                == Some(true)
        })
    }
}

/// The bot playing on after one first move.
struct Attempt {
    game: Game,
    bot: SearchBot,
    turn: usize,
    /// How many of the schedule's arrivals the game has had.
    arrived: usize,
    /// The move to play, or `None` while the bot thinks.
    chosen: Option<Choice>,
    line: Vec<(Position, Choice)>,
}

impl Attempt {
    fn new(game: &Game, turn: usize, first: Choice, style: Style, schedule: &Schedule) -> Self {
        let arrived = schedule.arrivals.partition_point(|arrival| arrival.turns_begun <= turn);
        let (game, bot) = (game.clone(), style.bot());
        Self { game, bot, turn, arrived, chosen: Some(first), line: Vec::new() }
    }

    /// Does a slice of the work. At the end, it returns whether the game was saved.
    fn advance(&mut self, schedule: &Schedule) -> Option<bool> {
        let Some(choice) = self.chosen.take() else {
            let Thought::Done(choice) = self.bot.think() else { return None };
            self.chosen = choice;
            return choice.is_none().then_some(false);
        };
        self.line.push((self.game.position(), choice));
        let has_locked = self.play(choice, schedule);
        let Some(view) = View::of(&self.game).filter(|_| has_locked) else {
            return Some(self.game.ending().is_some_and(|ending| ending != Ending::ToppedOut));
        };
        self.turn += 1;
        let beyond = self.turn.saturating_sub(schedule.locks_ms.len());
        if beyond >= PIECES_BEYOND * if view.waiting_rows() == 0 { 1 } else { 2 } {
            return Some(true);
        }
        self.bot.begin_thinking(&view.for_player(schedule.hands));
        None
    }

    /// Locks a piece when the player locked theirs, after the garbage that came before that.
    fn play(&mut self, choice: Choice, schedule: &Schedule) -> bool {
        let (timed_rows, game) = (self.game.timed_rows(), &mut self.game);
        if choice.hold {
            game.apply(Command::Hold);
        }
        let is_due = |arrival: &&Arrival| arrival.turns_begun <= self.turn + 1;
        for arrival in schedule.arrivals[self.arrived..].iter().take_while(is_due) {
            play::wait(game, arrival.at_ms);
            // The real game took these rows, so they fit.
            _ = game.receive(&arrival.garbage);
            self.arrived += 1;
        }
        play::wait(game, schedule.lock_ms(self.turn));
        play::lock(game, Choice::place(choice.placement), game.timed_rows() - timed_rows).is_some()
    }
}

/// The search for a [`Rescue`], from the last move backwards.
pub(super) struct RescueSearch {
    schedule: Arc<Schedule>,
    /// The move being tried. Every later one has failed.
    turn: usize,
    /// The styles that have yet to suggest first moves, and the suggestions not yet tried.
    styles: &'static [Style],
    untried: Vec<(Style, Choice)>,
    attempt: Option<Attempt>,
    pub found: Option<Arc<Rescue>>,
}

impl RescueSearch {
    pub(super) fn new(schedule: Schedule) -> Self {
        let (turn, schedule) = (schedule.locks_ms.len(), Arc::new(schedule));
        Self { schedule, turn, styles: &[], untried: Vec::new(), attempt: None, found: None }
    }

    /// Does a slice of the work. Returns whether the search is over.
    pub(super) fn advance(&mut self, moves: &[ReviewedMove]) -> bool {
        let (turn, schedule) = (self.turn, &self.schedule);
        if let Some(attempt) = &mut self.attempt {
            let Some(is_saved) = attempt.advance(schedule) else { return false };
            let line = self.attempt.take().filter(|_| is_saved).map(|attempt| attempt.line);
            self.found =
                line.map(|line| Arc::new(Rescue { turn, line, schedule: schedule.clone() }));
            return is_saved;
        } else if let Some((style, first)) = self.untried.pop() {
            self.attempt = Some(Attempt::new(&moves[turn].game, turn, first, style, schedule));
        } else if let [style, later @ ..] = self.styles {
            let count = if moves.len() - turn <= NEAR_THE_END { FIRST_MOVES } else { 1 };
            let ranked = View::of(&moves[turn].game)
                .map(|view| style.bot().candidates(&view.for_player(schedule.hands)));
            let choices = ranked.iter().flatten().map(|candidate| candidate.choice);
            let others = choices.filter(|at| at.placement != moves[turn].played.placement);
            others.take(count).for_each(|first| self.untried.insert(0, (*style, first)));
            self.styles = later;
        } else if turn == moves.len().saturating_sub(FURTHEST_BACK) {
            return true;
        } else {
            self.turn -= 1;
            self.styles = Style::all_for(&moves[self.turn].game);
            // A game can be lost after a sound last move, by a hold or by leaving the keys alone.
            if turn == moves.len() {
                self.untried.push((Style::Usual, moves[self.turn].played));
            }
        }
        false
    }
}
