use std::{fmt, sync::Arc};

use super::{Event, State};
use crate::command::Command;

/// The positions that undo and redo return to.
#[derive(Clone)]
pub(super) struct History {
    /// Where each turn began, the current one on top.
    turns: PersistentStack<Arc<State>>,
    /// For each undo: where the abandoned turn began, and how it stood.
    undone: PersistentStack<(Arc<State>, Arc<State>)>,
}

impl History {
    pub(super) fn new(state: &State) -> Self {
        let mut history = Self { turns: PersistentStack(None), undone: PersistentStack(None) };
        history.begin_turn(state);
        history
    }

    pub(super) fn begin_turn(&mut self, state: &State) {
        self.turns.push(Arc::new(state.clone()));
        self.undone = PersistentStack(None);
    }

    /// Carries out an undo or a redo, if there is anywhere to go.
    pub(super) fn travel(&mut self, command: Command, state: &mut State) -> Option<Event> {
        if command == Command::Redo {
            let (began, stood) = self.undone.pop()?;
            self.turns.push(began);
            *state = Arc::unwrap_or_clone(stood);
            return Some(Event::Redone);
        }
        let earlier = State::clone(&self.turns.0.as_ref()?.below.0.as_ref()?.top);
        self.undone.push((self.turns.pop()?, Arc::new(std::mem::replace(state, earlier))));
        Some(Event::Undone)
    }
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("History").finish_non_exhaustive()
    }
}

/// A stack whose copies share their entries, so that copying a long game costs nothing extra.
#[derive(Clone)]
struct PersistentStack<T>(Option<Arc<Layer<T>>>);

struct Layer<T> {
    top: T,
    below: PersistentStack<T>,
}

impl<T: Clone> PersistentStack<T> {
    fn push(&mut self, top: T) {
        let below = Self(self.0.take());
        self.0 = Some(Arc::new(Layer { top, below }));
    }

    fn pop(&mut self) -> Option<T> {
        let layer = self.0.take()?;
        *self = layer.below.clone();
        Some(layer.top.clone())
    }
}

impl<T> Drop for PersistentStack<T> {
    /// Dropping layer by layer keeps a long game from overflowing the call stack.
    fn drop(&mut self) {
        while let Some(mut layer) = self.0.take().and_then(Arc::into_inner) {
            self.0 = layer.below.0.take();
        }
    }
}
