//! A player's key presses, recorded beside their commands. They do not affect the game.

mod file;
mod handling;

pub(crate) use file::KeyLogFile;
pub use handling::{Handling, SoftDrop};

use crate::command::Command;

/// A change to a player's keys.
///
/// Record it with [`Session::record_key`](crate::Session::record_key) before sending the command
/// that it causes. The game's [review](crate::study::Review) can then count finesse faults.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyEvent {
    /// The key for this command is pressed.
    Press(Command),
    /// The key is already down, because it was pressed while the game ignored keys.
    Down(Command),
    /// The key is released.
    Release(Command),
    /// The keys have this handling from now on.
    Handling(Box<Handling>),
}

/// A moment on a player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct KeyTime {
    pub ms: u32,
    /// How many entries of that player's log came earlier in the same millisecond.
    pub entries: u32,
}

/// One player's key events.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KeyLog {
    events: Vec<(KeyTime, KeyEvent)>,
    /// The most recent handling in `events`.
    handling: Option<Handling>,
}

impl KeyLog {
    /// Adds an event. Ignores keys that do not move the piece, and unchanged or invalid handling.
    pub(crate) fn record(&mut self, time: KeyTime, event: KeyEvent) {
        let is_kept = match &event {
            KeyEvent::Handling(new) => {
                new.check().is_ok() && self.handling.replace(**new) != Some(**new)
            }
            KeyEvent::Press(key) | KeyEvent::Down(key) | KeyEvent::Release(key) => {
                key.is_for_the_piece()
            }
        };
        self.events.extend(is_kept.then_some((time, event)));
    }

    pub(crate) fn events(&self) -> &[(KeyTime, KeyEvent)] {
        &self.events
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub(crate) fn handling(&self) -> Option<Handling> {
        self.handling
    }

    /// Drops the events from `time` on.
    pub(crate) fn cut_at(&mut self, time: KeyTime) {
        self.events.truncate(self.events.partition_point(|(at, _)| *at < time));
        let last = self.handlings().next_back();
        self.handling = last;
    }

    fn handlings(&self) -> impl DoubleEndedIterator<Item = Handling> {
        self.events.iter().filter_map(|(_, event)| match event {
            KeyEvent::Handling(handling) => Some(**handling),
            _ => None,
        })
    }
}
