//! What stands between a player and their game: a person's keys, or a bot's controller.

use super::{MatchConfig, Player};
use crate::{
    app::{background::BackgroundBot, person::Person},
    bot::{Bot, Opponent, Strength},
    control::{BotController, Pace},
};

/// The pause after each command of the demo, for each speed.
const DEMO_COMMAND_MS: [u64; 10] = [240, 160, 110, 75, 50, 32, 20, 11, 5, 1];

pub(super) enum Seat {
    Person(Person),
    Bot(Box<dyn Bot + Send>, BotController),
}

pub(super) fn demo_pace(speed: u32) -> Pace {
    let command_ms = DEMO_COMMAND_MS[speed as usize - 1];
    Pace::new(2 * command_ms, command_ms)
}

impl Seat {
    pub(super) fn new(config: &MatchConfig, seat: usize) -> Self {
        let strength = match &config.players[seat] {
            Player::Human if !config.demo => {
                return Self::Person(Person::new(config.profile_of(seat)));
            }
            Player::Bot(strength) => strength,
            _ => Strength::best(),
        };
        let controller = BotController::new(Pace::of(&Opponent::new(strength)).in_seat(seat));
        #[cfg(not(target_arch = "wasm32"))]
        if let Player::Outside(command_line) = &config.players[seat] {
            return Self::Bot(Box::new(crate::tbp::Remote::new(command_line)), controller);
        }
        Self::Bot(Box::new(BackgroundBot::new(strength)), controller)
    }

    pub(super) fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub(super) fn person_mut(&mut self) -> Option<&mut Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }
}
