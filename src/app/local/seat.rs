//! What stands between a player and their game: a person's keys, or a bot's controller.

use super::{MatchConfig, Player};
use crate::{
    bot::{Bot, Opponent, Strength},
    command::Command,
    control::{BotController, Handling, KeyController, Pace},
    input::{KeyProfile, Trigger},
};

/// The pause after each command of the demo, for each speed.
const DEMO_COMMAND_MS: [u64; 10] = [240, 160, 110, 75, 50, 32, 20, 11, 5, 1];

pub(super) enum Seat {
    Person(Person),
    Bot(Box<dyn Bot + Send>, BotController),
}

pub(super) struct Person {
    pub profile: KeyProfile,
    pub keys: KeyController,
    /// What the controller has been told is down.
    down: Vec<(Trigger, Command)>,
}

pub(super) fn demo_pace(speed: u32) -> Pace {
    let command_ms = DEMO_COMMAND_MS[speed as usize - 1];
    Pace::new(2 * command_ms, command_ms)
}

impl Seat {
    pub(super) fn new(config: &MatchConfig, seat: usize) -> Self {
        let strength = match &config.players[seat] {
            Player::Human if !config.demo => {
                let (profile, keys) =
                    (config.profile_of(seat), KeyController::new(Handling::default()));
                return Self::Person(Person { profile, keys, down: Vec::new() });
            }
            Player::Bot(strength) => strength,
            _ => Strength::best(),
        };
        let opponent = Opponent::for_real_time(strength);
        let controller = BotController::new(Pace::of(&opponent).in_seat(seat));
        #[cfg(not(target_arch = "wasm32"))]
        if let Player::Outside(command_line) = &config.players[seat] {
            return Self::Bot(Box::new(crate::tbp::Remote::new(command_line)), controller);
        }
        Self::Bot(Box::new(opponent), controller)
    }

    pub(super) fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub(super) fn person_mut(&mut self) -> Option<&mut Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }
}

impl Person {
    /// Returns the command to send at once.
    pub(super) fn press(&mut self, trigger: Trigger, command: Command) -> Option<Command> {
        self.down.push((trigger, command));
        self.keys.press(command)
    }

    /// Lets go of each key that `is_up`.
    pub(super) fn release(&mut self, is_up: impl Fn(Trigger) -> bool) {
        for (_, command) in self.down.extract_if(.., |(trigger, _)| is_up(*trigger)) {
            self.keys.release(command);
        }
    }

    /// Notes a key that is down, unless its press has been heard.
    pub(super) fn hold_down(&mut self, trigger: Trigger, command: Command) {
        if !self.down.contains(&(trigger, command)) {
            self.down.push((trigger, command));
            self.keys.hold_down(command);
        }
    }
}
