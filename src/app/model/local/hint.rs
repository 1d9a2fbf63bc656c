//! The hint that a player can ask the bot for.

use crate::{
    Game,
    app::model::{TimeBudget, background_bot::BackgroundBot},
    bot::{Bot as _, Choice, Strength, Thought, View},
};

/// Where the bot would put the current piece, or the piece that it would hold for.
#[derive(Default)]
pub enum Hint {
    #[default]
    Unasked,
    Thinking(Box<BackgroundBot>),
    Shown(Option<Choice>),
}

impl Hint {
    pub fn ask(&mut self, game: &Game) {
        if let Some(view) = View::of(game) {
            let mut bot = Box::new(BackgroundBot::new(Strength::best()));
            bot.begin_thinking(&view);
            *self = Self::Thinking(bot);
        }
    }

    pub fn think(&mut self, game: &Game, time: &TimeBudget) {
        if let Self::Thinking(bot) = self
            && let Some(view) = View::of(game)
            && let Thought::Done(choice) = bot.keep_thinking(&view, &|| time.is_left())
        {
            *self = Self::Shown(choice);
        }
    }

    /// After a hold, a hint that said to hold applies to the new piece. Any other hint is out of
    /// date.
    pub fn note_hold(&mut self) {
        match self {
            Self::Shown(Some(choice)) if choice.hold => choice.hold = false,
            _ => self.forget(),
        }
    }

    pub fn forget(&mut self) {
        *self = Self::Unasked;
    }

    pub fn choice(&self) -> Option<Choice> {
        if let Self::Shown(choice) = self { *choice } else { None }
    }
}
