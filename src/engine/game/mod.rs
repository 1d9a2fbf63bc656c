//! A game in progress: commands and time go in, events come out.

mod event;
mod fade;
mod garbage;
mod history;
mod persistent_stack;
mod place;
mod progress;
mod randomizer;
mod route;
mod setup;
mod state;
mod statistics;
mod surrogate;

pub use event::{Ending, Event, Phase};
use history::History;
pub(crate) use randomizer::Distribution;
pub(crate) use route::route;
pub use setup::{Setup, Start};
use state::{Output, State};
pub use statistics::Statistics;
pub use surrogate::Surrogate;
pub(crate) use surrogate::{PieceResult, SpawnContext};

use crate::{
    board::{Board, Placement},
    command::{Command, Step},
    piece::Shape,
    position::{Garbage, Position},
    rules::{Mode, Streak},
    text::Error,
};

/// One player's game. The same setup, inputs and times always give the same game.
///
/// A game does not know its opponents: garbage comes in by [`Self::receive`], and goes out by
/// [`Self::attack`]. Two games are equal when their state is equal, whatever their history.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    state: State,
    paused: bool,
    history: Option<History>,
    out: Output,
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
            (setup.mode.allows(Command::Undo) && !setup.is_match()).then(|| History::new(&state));
        Self { setup: setup.clone(), state, paused: false, history, out: Output::default() }
    }

    /// Carries out a command, and returns its events. There are none if it changed nothing.
    pub fn apply(&mut self, command: Command) -> &[Event] {
        self.out.clear();
        self.take_command(command);
        &self.out.events
    }

    /// Lets time pass, and returns the events. Many short calls give the same game as one long
    /// call.
    pub fn advance(&mut self, ms: u64) -> &[Event] {
        self.out.clear();
        self.take_wait(ms);
        &self.out.events
    }

    /// Carries out one step of a script.
    #[inline]
    pub fn step(&mut self, step: Step) -> &[Event] {
        self.out.clear();
        self.take_step(step);
        &self.out.events
    }

    #[inline]
    fn take_step(&mut self, step: Step) {
        match step {
            Step::Command(command) => self.take_command(command),
            Step::Wait(ms) => self.take_wait(ms),
        }
    }

    #[inline(always)]
    fn take_command(&mut self, command: Command) {
        match (command, &mut self.history) {
            (Command::Pause, _) if self.state.ending().is_none() => {
                self.paused = !self.paused;
                self.out.events.push(if self.paused { Event::Paused } else { Event::Resumed });
            }
            (Command::Difficulty(index), _) => {
                self.change_difficulty(index, self.distribution().level)
            }
            _ if self.paused || !self.setup.mode.allows(command) => {}
            (Command::Undo, Some(history)) => {
                self.out.events.extend(history.undo(&self.setup, &mut self.state))
            }
            (Command::Redo, Some(history)) => self.out.events.extend(history.redo(&mut self.state)),
            _ => {
                let locked = self.state.statistics.locked;
                self.state.apply(&self.setup, command, &mut self.out);
                self.remember(locked, |history| history.note_command(command));
            }
        }
    }

    #[inline(always)]
    fn take_wait(&mut self, mut ms: u64) {
        while ms > 0 && self.is_running() {
            let locked = self.state.statistics.locked;
            let passed = self.state.pass_time(&self.setup, ms, &mut self.out);
            self.remember(locked, |history| history.note_wait(passed));
            ms -= passed;
        }
    }

    /// Records a change for undo. `locked` is the number of locked pieces before the change.
    fn remember(&mut self, locked: u64, note: impl FnOnce(&mut History)) {
        if let Some(history) = &mut self.history {
            note(history);
            if self.state.statistics.locked != locked {
                history.begin_turn(&self.state);
            }
        }
    }

    /// Borrows the state for a change that undo cannot replay.
    fn edit(&mut self) -> (&mut State, &Setup, &mut Output) {
        self.history.iter_mut().for_each(History::note_other_change);
        (&mut self.state, &self.setup, &mut self.out)
    }

    fn change_difficulty(&mut self, index: u8, old_level: u32) {
        let (state, setup, out) = self.edit();
        state.change_difficulty(setup, index.into(), old_level, out);
    }

    /// Queues incoming garbage. It rises as pieces lock, by the mode's versus rules.
    ///
    /// # Errors
    /// If a row has no square or no gap on this board. The game is then unchanged.
    pub fn receive(&mut self, garbage: &Garbage) -> Result<(), Error> {
        garbage.check_fits(self.board().width())?;
        let (state, setup, _) = self.edit();
        let before = state.position.waiting.rows();
        state.position.waiting.add(garbage.gaps());
        let added = state.position.waiting.rows() - before;
        state.garbage.note_arrival(setup.mode.rules(), state.statistics.elapsed_ms, added);
        Ok(())
    }

    /// The garbage sent by the latest command, wait or placement, after cancelling.
    pub fn attack(&self) -> &Garbage {
        &self.out.attack
    }

    /// Milliseconds until something happens by itself, if anything will.
    pub fn due_in(&self) -> Option<u64> {
        self.state.due_in(&self.setup).filter(|_| !self.paused)
    }

    /// The position that the player can see. Its queue holds only the previews.
    pub fn position(&self) -> Position {
        let mut position = self.state.position.clone();
        position.queue.truncate(self.mode().previews());
        position
    }

    /// The current phase.
    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its rules.
    pub fn mode(&self) -> &Mode {
        &self.setup.mode
    }

    /// The index of the current difficulty in [`Mode::difficulties`].
    pub fn difficulty(&self) -> usize {
        self.state.progress.difficulty
    }

    /// The fixed squares.
    pub fn board(&self) -> &Board {
        &self.state.position.board
    }

    /// The falling piece with its timers, while there is one.
    pub fn surrogate(&self) -> Option<&Surrogate> {
        self.state.surrogate()
    }

    /// Where the falling piece is, while there is one.
    pub fn piece(&self) -> Option<Placement> {
        self.surrogate().map(|surrogate| surrogate.placement(self.mode().rules()))
    }

    /// Where the falling piece would lock if it were dropped.
    pub fn ghost(&self) -> Option<Placement> {
        self.surrogate()
            .map(|surrogate| surrogate.landing(self.mode().rules(), self.board().field()))
    }

    /// The next pieces, as many as the mode shows. There are fewer once a piece file runs out.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Shape> {
        self.state.position.queue().take(self.mode().previews())
    }

    /// The held piece.
    pub fn held(&self) -> Option<Shape> {
        self.state.position.held
    }

    /// Whether the mode has a hold, and it has not been used on this piece.
    pub fn can_hold(&self) -> bool {
        self.mode().allows(Command::Hold)
            && self.surrogate().is_some()
            && self.state.position.can_hold()
    }

    /// The statistics so far.
    pub fn statistics(&self) -> &Statistics {
        &self.state.statistics
    }

    /// The grade so far, in a mode that has them.
    pub fn grade(&self) -> Option<&str> {
        let rules = self.mode().rules();
        Some(&rules.grades[self.state.progress.grade(rules, self.statistics().score)?].name)
    }

    /// The value by which the mode ranks a game that has ended. An unfinished race has none.
    pub fn ranked_figure(&self) -> Option<u64> {
        use crate::rules::Ranking;
        let (statistics, ending) = (self.statistics(), self.ending()?);
        Some(match self.mode().rules().ranked_by {
            Ranking::Time if ending != Ending::Goal => return None,
            Ranking::Time | Ranking::Survival => statistics.elapsed_ms,
            Ranking::Score => statistics.score,
            Ranking::Lines => statistics.lines,
            Ranking::Pieces => statistics.locked,
            Ranking::Combo => statistics.longest_combo.into(),
        })
    }

    /// How many clears in a row have been back to back.
    pub fn chain(&self) -> u16 {
        self.streak().chain.saturating_sub(1)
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

    /// How many rows of garbage wait to rise from the floor.
    pub fn waiting_rows(&self) -> usize {
        self.state.position.waiting.rows()
    }

    /// How many of the waiting rows would rise if a piece locked now and cleared nothing. The others
    /// are still in their delay, or beyond the mode's limit for one piece.
    pub fn rising_rows(&self) -> usize {
        let delayed = self.state.garbage.delayed_rows(self.statistics().elapsed_ms);
        let cap = self.mode().rules().garbage.cap.map_or(usize::MAX, |cap| cap as usize);
        self.waiting_rows().saturating_sub(delayed).min(cap)
    }

    /// The milliseconds until the mode's timer raises a row, if it has one.
    pub fn timed_row_in(&self) -> Option<u64> {
        Some(self.state.garbage.rises_at_ms?.saturating_sub(self.statistics().elapsed_ms))
    }

    /// How many rows of garbage are still to be cleared, including future refills.
    pub fn garbage_left(&self) -> u32 {
        self.state.garbage_left(&self.setup)
    }

    /// How many rows have risen by the mode's timer, which does not wait for a lock.
    pub fn timed_rows(&self) -> u32 {
        self.state.garbage.timed
    }

    /// What a player who counts knows: the pieces that follow the previews before a new bag begins.
    pub(crate) fn rest_of_bag(&self) -> Option<Vec<Shape>> {
        let queue =
            Some(self.state.position.queue.len()).filter(|&len| len == self.mode().previews())?;
        self.state.randomizer.rest_of_bag(queue, self.setup(), self.distribution())
    }

    pub(crate) fn streak(&self) -> Streak {
        self.state.position.streak
    }

    pub(crate) fn distribution(&self) -> Distribution {
        self.state.distribution(&self.setup)
    }

    /// Changes the difficulty as version 1 replays did. They compared the weights at the falling
    /// piece's level, even straight after another change.
    pub(crate) fn change_difficulty_as_version_1(&mut self, index: u8) -> &[Event] {
        self.out.clear();
        self.change_difficulty(index, self.statistics().level);
        &self.out.events
    }

    /// Ends the game because its match says so.
    pub(crate) fn end(&mut self, ending: Ending) -> &[Event] {
        self.out.clear();
        self.paused = false;
        let (state, _, out) = self.edit();
        state.end(ending, out);
        &self.out.events
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.paused == other.paused && self.setup == other.setup
    }
}
