//! A person at the controls, here or online: from keys and fingers to commands.

use crate::{
    command::Command,
    control::{Handling, KeyController, KeyEvent, would_lock},
    game::Game,
    input::{Bindings, Change, KeyProfile, Trigger},
};

pub(super) struct Person {
    pub profile: KeyProfile,
    pub keys: KeyController,
    /// What the controller has been told is down.
    down: Vec<(Trigger, Command)>,
    /// What the replay has yet to be told.
    unrecorded: Vec<KeyEvent>,
}

impl Person {
    pub(super) fn new(profile: KeyProfile) -> Self {
        let keys = KeyController::new(Handling::default());
        Self { profile, keys, down: Vec::new(), unrecorded: Vec::new() }
    }

    /// What the keys have done since the last call. Record it before the game next changes.
    pub(super) fn take_key_events(&mut self) -> impl Iterator<Item = KeyEvent> {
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
            // A replay keeps the handling only where it changes.
            let handling = KeyEvent::Handling(Box::new(bindings.handling(self.profile)));
            self.unrecorded.extend([handling, event]);
        }
    }

    /// The key for `command` goes down or up. Returns the command to send at once.
    pub(super) fn key(
        &mut self,
        change: Change,
        command: Command,
        is_heard: bool,
        bindings: &Bindings,
    ) -> Option<Command> {
        self.keys.set_handling(bindings.handling(self.profile));
        if !change.pressed {
            self.release(|trigger| trigger == change.trigger);
        } else if is_heard {
            self.note_down(change.trigger, command, KeyEvent::Press(command), bindings);
            return self.keys.press(command);
        }
        None
    }

    /// Catches up with presses and releases that went elsewhere, or came while no piece could move.
    pub(super) fn hold_keys(&mut self, down: &[(Trigger, Command)], bindings: &Bindings) {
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
    pub(super) fn release(&mut self, is_up: impl Fn(Trigger) -> bool) {
        for (_, command) in self.down.extract_if(.., |(trigger, _)| is_up(*trigger)) {
            self.keys.release(command);
            self.unrecorded
                .extend(command.is_for_the_piece().then_some(KeyEvent::Release(command)));
        }
    }
}

/// What a gesture comes to in this game: a tap turns whichever way it can, and a drag never locks.
pub(super) fn by_finger(command: Command, game: &Game) -> Option<Command> {
    match command {
        Command::Cw if !game.mode().allows(command) => Some(Command::Ccw),
        Command::Ccw if !game.mode().allows(command) => Some(Command::Cw),
        _ => Some(command).filter(|_| !would_lock(command, game)),
    }
}
