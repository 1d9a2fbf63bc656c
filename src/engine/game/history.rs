//! Undo and redo. A snapshot for each piece would use too much memory in a long game, so there is
//! one for each stretch of turns, and undo replays the inputs since then.

use std::{fmt, sync::Arc};

use super::{
    Event, Setup,
    persistent_stack::PersistentStack,
    state::{Output, State},
};
use crate::command::Command;

/// A stretch ends with the turn in which it reaches this many inputs. This limits the work of an
/// undo.
const MAX_INPUTS: usize = 256;

#[derive(Clone)]
pub(super) struct History {
    past: Past,
    /// The history and the state before each undo, for redo.
    undone: PersistentStack<Arc<(Past, State)>>,
}

#[derive(Clone)]
struct Past {
    earlier: PersistentStack<Stretch>,
    latest: Stretch,
}

#[derive(Clone)]
struct Stretch {
    start: Arc<State>,
    inputs: Vec<Input>,
    /// Whether the current turn cannot be replayed from `inputs`, so that the next turn needs a
    /// snapshot.
    is_closed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Input {
    Command(Command),
    Wait(u16),
    NextTurn,
}

impl Stretch {
    fn from(state: &State) -> Self {
        Self { start: Arc::new(state.clone()), inputs: Vec::new(), is_closed: false }
    }

    fn last_turn(&self) -> Option<usize> {
        self.inputs.iter().rposition(|&input| input == Input::NextTurn)
    }

    /// Drops the inputs of the last turn, and returns the state at the start of that turn.
    fn rewind(&mut self, setup: &Setup) -> State {
        self.inputs.truncate(self.last_turn().map_or(0, |marker| marker + 1));
        self.is_closed = false;
        let (mut state, mut out) = (State::clone(&self.start), Output::default());
        for &input in &self.inputs {
            match input {
                Input::Command(command) => state.apply(setup, command, &mut out),
                Input::Wait(ms) => {
                    let mut left = u64::from(ms);
                    while left > 0 {
                        left -= state.pass_time(setup, left, &mut out);
                    }
                }
                Input::NextTurn => out.clear(),
            }
        }
        state
    }
}

impl History {
    pub(super) fn new(state: &State) -> Self {
        let past = Past { earlier: PersistentStack::new(), latest: Stretch::from(state) };
        Self { past, undone: PersistentStack::new() }
    }

    pub(super) fn note_command(&mut self, command: Command) {
        self.push(Input::Command(command));
    }

    pub(super) fn note_wait(&mut self, ms: u64) {
        let inputs = &mut self.past.latest.inputs;
        let before = match inputs.pop_if(|input| matches!(input, Input::Wait(_))) {
            Some(Input::Wait(before)) => before,
            _ => 0,
        };
        match u16::try_from(ms.saturating_add(before.into())) {
            Ok(ms) => self.push(Input::Wait(ms)),
            Err(_) => self.note_other_change(),
        }
    }

    /// Records a change that cannot be replayed, because it is neither a command nor a wait.
    pub(super) fn note_other_change(&mut self) {
        self.past.latest.is_closed = true;
    }

    fn push(&mut self, input: Input) {
        let latest = &mut self.past.latest;
        latest.is_closed |= latest.inputs.len() >= MAX_INPUTS - 1;
        if !latest.is_closed {
            latest.inputs.push(input);
        }
    }

    pub(super) fn begin_turn(&mut self, state: &State) {
        if self.past.latest.is_closed {
            self.past.earlier.push(std::mem::replace(&mut self.past.latest, Stretch::from(state)));
        } else {
            self.past.latest.inputs.push(Input::NextTurn);
        }
        self.undone = PersistentStack::new();
    }

    pub(super) fn undo(&mut self, setup: &Setup, state: &mut State) -> Option<Event> {
        let mut past = self.past.clone();
        match past.latest.last_turn() {
            Some(marker) => past.latest.inputs.truncate(marker),
            None => past.latest = past.earlier.pop()?,
        }
        let stood = std::mem::replace(state, past.latest.rewind(setup));
        self.undone.push(Arc::new((std::mem::replace(&mut self.past, past), stood)));
        Some(Event::Undone)
    }

    pub(super) fn redo(&mut self, state: &mut State) -> Option<Event> {
        (self.past, *state) = Arc::unwrap_or_clone(self.undone.pop()?);
        Some(Event::Redone)
    }
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("History").finish_non_exhaustive()
    }
}
