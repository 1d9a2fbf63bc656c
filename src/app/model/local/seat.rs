//! Who controls a seat: a person's keys, or a bot's controller.

use super::{MatchConfig, Player};
use crate::{
    app::{
        model::{Human, background_bot::BackgroundBot},
        platform,
    },
    bot::{Bot, Opponent, Strength},
    control::{BotController, Pace},
};

/// The pause after each command of the demo, for each speed.
const DEMO_COMMAND_MS: [u64; 10] = [240, 160, 110, 75, 50, 32, 20, 11, 5, 1];

pub enum Seat {
    Human(Human),
    Bot(Box<dyn Bot + Send>, BotController),
}

pub fn demo_pace(speed: u32) -> Pace {
    let command_ms = DEMO_COMMAND_MS[speed as usize - 1];
    Pace::new(2 * command_ms, command_ms)
}

impl Seat {
    pub fn new(config: &MatchConfig, seat: usize) -> Self {
        let strength = match &config.players[seat] {
            Player::Human if !config.demo => {
                return Self::Human(Human::new(config.profile_of(seat)));
            }
            Player::Bot(strength) => strength,
            _ => Strength::best(),
        };
        let controller = BotController::new(Pace::of(&Opponent::new(strength)).in_seat(seat));
        if let (Player::Outside(command_line), Some(bots)) =
            (&config.players[seat], platform::OUTSIDE_BOTS)
        {
            return Self::Bot((bots.start)(command_line), controller);
        }
        Self::Bot(Box::new(BackgroundBot::new(strength)), controller)
    }

    pub fn human(&self) -> Option<&Human> {
        if let Self::Human(human) = self { Some(human) } else { None }
    }

    pub fn human_mut(&mut self) -> Option<&mut Human> {
        if let Self::Human(human) = self { Some(human) } else { None }
    }
}
