//! A person's keys, recorded beside the commands that they sent. They play no part in the game.

mod file;
mod handling;

pub use file::KeyLogFile;
pub use handling::{Handling, SoftDrop};

use crate::command::Command;

/// Something that a person did with the keys for their piece.
///
/// Record it with [`Session::record_key`](crate::Session::record_key) before sending any command
/// that comes of it, and the game's [review](crate::study::Review) has its finesse faults.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyEvent {
    /// The key for this command is pressed.
    Press(Command),
    /// It turns out to be down, having been pressed while the game took no keys.
    Down(Command),
    /// It is let go.
    Release(Command),
    /// The keys have this handling from now on.
    Handling(Box<Handling>),
}

/// A moment on a player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyTime {
    pub ms: u32,
    /// How many entries of that player's log came earlier in the same millisecond.
    pub entries: u32,
}

/// One player's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyLog {
    events: Vec<(KeyTime, KeyEvent)>,
    /// The latest among the events.
    handling: Option<Handling>,
}

impl KeyLog {
    /// Leaves out a key that is not for the piece, and a handling that is no change or out of range.
    pub fn record(&mut self, time: KeyTime, event: KeyEvent) {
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

    pub fn events(&self) -> &[(KeyTime, KeyEvent)] {
        &self.events
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn handling(&self) -> Option<Handling> {
        self.handling
    }

    /// Drops the events from `time` on.
    pub fn cut_at(&mut self, time: KeyTime) {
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
