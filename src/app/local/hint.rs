use crate::{
    app::clock::ThinkingTime,
    board::Placement,
    bot::{Bot as _, SearchBot, Thought, View},
    game::Game,
};

/// Where the bot would put the piece, or the one that hold would bring.
#[derive(Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Thinking(Box<SearchBot>),
    Shown(Option<Placement>),
}

impl Hint {
    pub(super) fn ask(&mut self, game: &Game) {
        if let Some(view) = View::of(game) {
            let mut bot = Box::new(SearchBot::new());
            bot.begin_thinking(&view);
            *self = Self::Thinking(bot);
        }
    }

    pub(super) fn think(&mut self, game: &Game, time: &ThinkingTime) {
        if let Self::Thinking(bot) = self
            && let Some(view) = View::of(game)
            && let Thought::Done(choice) = bot.keep_thinking(&view, &|| time.is_left())
        {
            *self = Self::Shown(choice.map(|choice| choice.placement));
        }
    }

    pub(super) fn forget(&mut self) {
        *self = Self::Unasked;
    }

    pub(super) fn placement(&self) -> Option<Placement> {
        if let Self::Shown(placement) = self { *placement } else { None }
    }
}
