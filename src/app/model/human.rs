//! Turns a person's keys and touches into commands, in a local or an online game.

use crate::{
    Command, Game,
    control::{Handling, KeyController, KeyEvent, would_lock},
    formats::{Bindings, Change, KeyProfile, Trigger},
};

pub struct Human {
    pub profile: KeyProfile,
    pub keys: KeyController,
    /// The keys that the controller knows to be down.
    down: Vec<(Trigger, Command)>,
    /// The key events that are not in the replay yet.
    unrecorded: Vec<KeyEvent>,
}

impl Human {
    pub fn new(profile: KeyProfile) -> Self {
        let keys = KeyController::new(Handling::default());
        Self { profile, keys, down: Vec::new(), unrecorded: Vec::new() }
    }

    /// What the keys have done since the last call. Record it before the game next changes.
    pub fn take_key_events(&mut self) -> impl Iterator<Item = KeyEvent> {
        self.unrecorded.drain(..)
    }

    fn note_down(
        &mut self,
        trigger: Trigger,
        command: Command,
        event: KeyEvent,
        bindings: &Bindings,
    ) {
        self.down.push((trigger, command));
        if command.is_for_the_piece() {
            // The replay drops this event unless the handling has changed.
            let handling = KeyEvent::Handling(Box::new(bindings.handling(self.profile)));
            self.unrecorded.extend([handling, event]);
        }
    }

    /// The key for `command` goes down or up. Returns the command to send at once.
    pub fn key(
        &mut self,
        change: Change,
        command: Command,
        is_accepted: bool,
        bindings: &Bindings,
    ) -> Option<Command> {
        self.keys.set_handling(bindings.handling(self.profile));
        if !change.pressed {
            self.release(|trigger| trigger == change.trigger);
        } else if is_accepted {
            self.note_down(change.trigger, command, KeyEvent::Press(command), bindings);
            return self.keys.press(command);
        }
        None
    }

    /// Catches up with presses and releases that went elsewhere, or came while no piece could move.
    pub fn hold_keys(&mut self, down: &[(Trigger, Command)], bindings: &Bindings) {
        self.keys.set_handling(bindings.handling(self.profile));
        self.release(|trigger| down.iter().all(|(other, _)| *other != trigger));
        for &(trigger, command) in down {
            if !self.down.contains(&(trigger, command)) {
                self.note_down(trigger, command, KeyEvent::Down(command), bindings);
                self.keys.hold_down(command);
            }
        }
    }

    /// Lets go of each key that `is_up`.
    pub fn release(&mut self, is_up: impl Fn(Trigger) -> bool) {
        for (_, command) in self.down.extract_if(.., |(trigger, _)| is_up(*trigger)) {
            self.keys.release(command);
            self.unrecorded
                .extend(command.is_for_the_piece().then_some(KeyEvent::Release(command)));
        }
    }
}

/// Adapts a gesture's command to the game: a tap rotates in whichever direction the mode allows,
/// and a drag never locks.
pub fn adapt_gesture(command: Command, game: &Game) -> Option<Command> {
    match command {
        Command::Cw if !game.mode().allows(command) => Some(Command::Ccw),
        Command::Ccw if !game.mode().allows(command) => Some(Command::Cw),
        _ => Some(command).filter(|_| !would_lock(command, game)),
    }
}
