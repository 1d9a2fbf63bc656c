use crate::{
    app::clock::ThinkingTime,
    board::Placement,
    bot::{SearchBot, Thought, View},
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
            bot.begin(&view);
            *self = Self::Thinking(bot);
        }
    }

    pub(super) fn think(&mut self, time: &ThinkingTime) {
        if let Self::Thinking(bot) = self
            && let Thought::Done(choice) = bot.think_while(|| time.is_left())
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
