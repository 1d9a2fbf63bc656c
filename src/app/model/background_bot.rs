//! Our bot, thinking off the drawing thread: on a thread of its own, or in a browser in a worker.

use crate::{
    app::platform::{BotWorker, WorkerFailed},
    bot::{Bot, Choice, Opponent, Situation, Strength, Thought, View, think_through},
};

/// A search of up to this many nodes runs here, because it is quicker than the frame that a
/// worker's answer takes.
const QUICK_NODES: u64 = 2000;

pub struct BackgroundBot {
    strength: &'static Strength,
    worker: BotWorker,
    is_waiting_for_worker: bool,
    /// The bot on this thread, for quick searches and for when the worker fails.
    own: Opponent,
}

impl BackgroundBot {
    pub fn new(strength: &'static Strength) -> Self {
        let own = Opponent::for_real_time(strength);
        Self { strength, worker: BotWorker::default(), is_waiting_for_worker: false, own }
    }

    pub fn with_variant(mut self, variant: u64) -> Self {
        self.own.set_variant(variant);
        self
    }
}

impl Bot for BackgroundBot {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        think_through(self, view)
    }

    fn begin_thinking(&mut self, view: &View) {
        let situation = Situation::of(&self.strength.sight(view));
        let nodes = Opponent::new(self.strength).bot.effort(view.mode(), &situation);
        self.is_waiting_for_worker = nodes > QUICK_NODES && !self.own.is_in_opening(view);
        if self.is_waiting_for_worker {
            self.worker.ask(view.mode(), situation, nodes);
        } else {
            self.own.begin_thinking(view);
        }
    }

    fn keep_thinking(&mut self, view: &View, has_time: &dyn Fn() -> bool) -> Thought {
        if self.is_waiting_for_worker {
            match self.worker.answer(view.mode()) {
                Ok(Thought::Done(choice)) => {
                    return Thought::Done(choice.map(|choice| self.strength.fumble(view, choice)));
                }
                Ok(unfinished) => return unfinished,
                Err(WorkerFailed) => {
                    self.is_waiting_for_worker = false;
                    self.own.begin_thinking(view);
                }
            }
        }
        self.own.keep_thinking(view, has_time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Mode, bot::play_piece};

    #[test]
    fn it_makes_the_same_moves_with_no_time_on_this_thread() {
        let mut game = Game::new(&Mode::named("marathon").unwrap(), 7);
        let (mut away, mut here) =
            (BackgroundBot::new(Strength::best()), Opponent::new(Strength::best()));
        for _ in 0..20 {
            // A search that is replaced by a newer one must not leave its answer behind.
            away.begin_thinking(&View::of(&game).unwrap());
            play_piece(&mut here, &mut game);
            let view = View::of(&game).unwrap();
            away.begin_thinking(&view);
            let mut thoughts = std::iter::repeat_with(|| away.keep_thinking(&view, &|| false));
            let thought = thoughts.find(|thought| *thought != Thought::Unfinished);
            assert_eq!(thought, Some(Thought::Done(here.choose(&view))));
        }
    }
}
