//! The hint that a player can ask the bot for.

use crate::{
    Game, Session,
    app::model::{TimeBudget, background_bot::BackgroundBot},
    bot::{Bot as _, Choice, Hands, Strength, Thought, View},
};

/// Nobody acts on a hint sooner than this.
const READING_MS: u32 = 250;

/// Where the bot would put the current piece, or the piece that it would hold for.
#[derive(Default)]
pub enum Hint {
    #[default]
    Unasked,
    Thinking(Box<BackgroundBot>),
    Shown(Option<Choice>),
}

/// The first player's hands, as they are when that player reads a hint.
pub fn hands_of(session: &Session) -> Hands {
    Hands::of(session.replay(), 0).unwrap_or_else(Hands::typical).no_sooner_than(READING_MS)
}

impl Hint {
    /// Where pieces fall fast, the hint is a move that these hands can still make.
    pub fn ask(&mut self, game: &Game, hands: Hands) {
        if let Some(view) = View::of(game) {
            let view = view.for_player(Some(hands));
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
