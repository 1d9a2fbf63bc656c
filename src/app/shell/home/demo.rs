//! The bot's game behind the home screen.

use crate::{
    Game, Mode, Setup, Step,
    app::model::Effects,
    bot::{SearchBot, play_piece},
    clock,
    control::{BotAction, BotController, Pace},
};

pub struct Demo {
    pub game: Game,
    pub effects: Effects,
    bot: SearchBot,
    controller: BotController,
}

impl Demo {
    /// Starts with a messy stack for the bot to clean up, since an empty board is dull.
    pub fn new() -> Self {
        let (mut game, mut bot) =
            (Game::start(&Setup::new(&Mode::default(), clock::fresh_seed())), SearchBot::new());
        let mut careless = crate::bot::Opponent::new(&crate::bot::Strength::all()[0]);
        while game.board().stack_height() < 13
            && game.statistics().locked < 150
            && play_piece(&mut careless, &mut game)
        {}
        bot.cap_nodes(300);
        Self {
            game,
            effects: Effects::default(),
            bot,
            controller: BotController::new(Pace::new(220, 70)),
        }
    }

    pub fn advance(&mut self, mut ms: u64, now_ms: u64) {
        while ms > 0 {
            let step = match self.controller.poll(&mut self.bot, &self.game, &|| true) {
                BotAction::Step(Step::Wait(wait)) => Step::Wait(wait.min(ms)),
                BotAction::Step(step) => step,
                _ => return *self = Self::new(),
            };
            if let Step::Wait(wait) = step {
                ms -= wait.max(1);
            }
            self.game.step(step).iter().for_each(|event| self.effects.note(0, event, now_ms));
        }
    }
}
