//! A person at the controls, here or online: from keys and fingers to commands.

use crate::{
    command::Command,
    control::{Handling, KeyController, would_lock},
    game::Game,
    input::{Bindings, Change, KeyProfile, Trigger},
};

pub(super) struct Person {
    pub profile: KeyProfile,
    pub keys: KeyController,
    /// What the controller has been told is down.
    down: Vec<(Trigger, Command)>,
}

impl Person {
    pub(super) fn new(profile: KeyProfile) -> Self {
        Self { profile, keys: KeyController::new(Handling::default()), down: Vec::new() }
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
            self.down.push((change.trigger, command));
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
                self.down.push((trigger, command));
                self.keys.hold_down(command);
            }
        }
    }

    /// Lets go of each key that `is_up`.
    pub(super) fn release(&mut self, is_up: impl Fn(Trigger) -> bool) {
        for (_, command) in self.down.extract_if(.., |(trigger, _)| is_up(*trigger)) {
            self.keys.release(command);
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
