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
        let best = Strength::best();
        let controller = BotController::new(Pace::of(&Opponent::new(best)).in_seat(seat));
        match (&config.players[seat], platform::OUTSIDE_BOTS) {
            (Player::Human, _) if !config.demo => Self::Human(Human::new(config.profile_of(seat))),
            (Player::Outside(command_line), Some(bots)) => {
                Self::Bot((bots.start)(command_line), controller)
            }
            (Player::Bot(bot), _) => {
                let variant = config.setup.seed().wrapping_add(seat as u64);
                Self::Bot(
                    Box::new(BackgroundBot::new(bot.strength).with_variant(variant)),
                    BotController::new(Pace::per_second(bot.pieces_a_second())),
                )
            }
            _ => Self::Bot(Box::new(BackgroundBot::new(best)), controller),
        }
    }

    pub fn human(&self) -> Option<&Human> {
        if let Self::Human(human) = self { Some(human) } else { None }
    }

    pub fn human_mut(&mut self) -> Option<&mut Human> {
        if let Self::Human(human) = self { Some(human) } else { None }
    }
}
