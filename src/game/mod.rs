//! A game in progress: commands and time go in, events come out.

mod event;
mod garbage;
mod history;
mod randomizer;
mod setup;
mod state;
mod statistics;
mod surrogate;

pub use event::{Ending, Event, Lock};
use history::History;
pub use setup::Setup;
use state::State;
pub use statistics::Statistics;
pub(crate) use surrogate::Outcome;
pub use surrogate::Surrogate;

use crate::{
    board::{Board, Placement},
    command::{Command, Step},
    piece::Shape,
    rules::{Mode, Streak},
};

/// One player's game. The same setup, commands and times always give the same game.
///
/// Two games are equal when they are in the same position, whatever led there.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    state: State,
    paused: bool,
    history: Option<History>,
    events: Vec<Event>,
}

impl Game {
    /// Starts `mode` at its default difficulty. [`Setup`] has the other choices.
    pub fn new(mode: &Mode, seed: u64) -> Self {
        Self::start(&Setup::new(mode, seed))
    }

    /// Starts a game, with its first piece on the board.
    pub fn start(setup: &Setup) -> Self {
        let state = State::new(setup);
        let history =
            (setup.mode.allows(Command::Undo) && !setup.versus).then(|| History::new(&state));
        Self { setup: setup.clone(), state, paused: false, history, events: Vec::new() }
    }

    /// Carries out a command, and returns what came of it: nothing if it changed nothing.
    pub fn apply(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        match command {
            Command::Pause if self.ending().is_none() => {
                self.paused = !self.paused;
                self.events.push(if self.paused { Event::Paused } else { Event::Resumed });
            }
            Command::Difficulty(index) => {
                self.state.change_difficulty(&self.setup, index.into(), &mut self.events)
            }
            _ if self.paused || !self.setup.mode.allows(command) => {}
            Command::Undo | Command::Redo => {
                if let Some(history) = &mut self.history {
                    self.events.extend(history.travel(command, &mut self.state));
                }
            }
            _ => self.change(|state, setup, events| state.apply(setup, command, events)),
        }
        &self.events
    }

    /// Lets time pass, and returns what came of it. How the time is sliced makes no difference.
    pub fn advance(&mut self, mut ms: u64) -> &[Event] {
        self.events.clear();
        while ms > 0 && self.is_running() {
            let slice = self.due_in().map_or(ms, |due| due.min(ms));
            self.change(|state, setup, events| state.pass_time(setup, slice, events));
            ms -= slice;
        }
        &self.events
    }

    /// Carries out one step of a script.
    pub fn step(&mut self, step: Step) -> &[Event] {
        match step {
            Step::Command(command) => self.apply(command),
            Step::Wait(ms) => self.advance(ms),
        }
    }

    /// Milliseconds until something happens by itself, if anything will.
    pub fn due_in(&self) -> Option<u64> {
        self.state.due_in(&self.setup).filter(|_| !self.paused)
    }

    /// Makes a change that locks at most one piece, and remembers where the next turn begins.
    fn change(&mut self, change: impl FnOnce(&mut State, &Setup, &mut Vec<Event>)) {
        let locked = self.state.statistics.locked;
        change(&mut self.state, &self.setup, &mut self.events);
        if let Some(history) = &mut self.history
            && self.state.statistics.locked != locked
        {
            history.begin_turn(&self.state);
        }
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its rules.
    pub fn mode(&self) -> &Mode {
        &self.setup.mode
    }

    /// The position of the current difficulty in [`Mode::difficulties`].
    pub fn difficulty(&self) -> usize {
        self.state.difficulty
    }

    /// The fixed squares.
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The falling piece's stand-in, until the game ends.
    pub fn surrogate(&self) -> Option<&Surrogate> {
        self.state.surrogate()
    }

    /// Where the falling piece is, until the game ends.
    pub fn piece(&self) -> Option<Placement> {
        self.surrogate().map(|surrogate| surrogate.placement(self.mode().rules()))
    }

    /// Where the falling piece would lock if it were dropped.
    pub fn ghost(&self) -> Option<Placement> {
        self.surrogate()
            .map(|surrogate| surrogate.landing(self.mode().rules(), self.board().field()))
    }

    /// The coming pieces, as many as the mode shows. Fewer once a piece file runs out.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Shape> {
        self.state.randomizer.previews(&self.setup)
    }

    /// The held piece.
    pub fn held(&self) -> Option<Shape> {
        self.state.held
    }

    /// Whether the mode has a hold, and it has not been used on this piece.
    pub fn can_hold(&self) -> bool {
        self.mode().allows(Command::Hold) && self.state.can_hold()
    }

    /// The figures so far.
    pub fn statistics(&self) -> &Statistics {
        &self.state.statistics
    }

    /// Whether it is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.state.ending()
    }

    /// Whether it is neither paused nor ended.
    pub fn is_running(&self) -> bool {
        !self.paused && self.ending().is_none()
    }

    /// In a versus game, how many rows wait to rise from the floor.
    pub fn waiting_rows(&self) -> usize {
        self.state.garbage.waiting.len()
    }

    pub(crate) fn streak(&self) -> Streak {
        self.state.streak
    }

    /// The same game with this piece held and this streak, to take up a position from elsewhere.
    pub(crate) fn carrying(mut self, held: Option<Shape>, streak: Streak) -> Self {
        (self.state.held, self.state.streak) = (held, streak);
        self
    }

    /// Locks the piece at a placement that is known to be reachable, without the commands that
    /// lead there. Finding those would be most of the cost of tuning a bot.
    pub(crate) fn lock_at(&mut self, placement: &Placement) {
        self.state.move_piece_to(placement);
        self.events.clear();
        self.change(|state, setup, events| state.apply(setup, Command::Drop, events));
    }

    /// Hands the rows that this game has sent to its opponent.
    pub(crate) fn pass_rows_to(&mut self, opponent: &mut Self) {
        opponent.state.garbage.waiting.extend(self.state.garbage.outgoing.drain(..));
    }

    /// Ends the game in this player's favour.
    pub(crate) fn win(&mut self) -> &[Event] {
        self.events.clear();
        self.state.end(Ending::Goal, &mut self.events);
        &self.events
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.paused == other.paused && self.setup == other.setup
    }
}
