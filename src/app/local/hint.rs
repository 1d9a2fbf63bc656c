use crate::{
    app::{background::BackgroundBot, clock::ThinkingTime},
    bot::{Bot as _, Choice, Strength, Thought, View},
    game::Game,
};

/// Where the bot would put the piece, or the one that hold would bring.
#[derive(Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Thinking(Box<BackgroundBot>),
    Shown(Option<Choice>),
}

impl Hint {
    pub(super) fn ask(&mut self, game: &Game) {
        if let Some(view) = View::of(game) {
            let mut bot = Box::new(BackgroundBot::new(Strength::best()));
            bot.begin_thinking(&view);
            *self = Self::Thinking(bot);
        }
    }

    pub(super) fn think(&mut self, game: &Game, time: &ThinkingTime) {
        if let Self::Thinking(bot) = self
            && let Some(view) = View::of(game)
            && let Thought::Done(choice) = bot.keep_thinking(&view, &|| time.is_left())
        {
            *self = Self::Shown(choice);
        }
    }

    /// A hint to hold now stands for the piece in play, and any other no longer does.
    pub(super) fn note_hold(&mut self) {
        match self {
            Self::Shown(Some(choice)) if choice.hold => choice.hold = false,
            _ => self.forget(),
        }
    }

    pub(super) fn forget(&mut self) {
        *self = Self::Unasked;
    }

    pub(super) fn choice(&self) -> Option<Choice> {
        if let Self::Shown(choice) = self { *choice } else { None }
    }
}
