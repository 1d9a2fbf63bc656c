//! Our bot, thinking off the drawing thread: on a thread of its own, or in a browser in a worker.

#[cfg_attr(not(target_arch = "wasm32"), path = "thread.rs")]
#[cfg_attr(target_arch = "wasm32", path = "worker.rs")]
mod helper;

use helper::Helper;
#[cfg(site)]
pub(super) use helper::share_network;

use crate::bot::{Bot, Choice, Opponent, Situation, Strength, Thought, View, think_through};

/// Up to this effort a search takes a fraction of a frame, and sending it away would cost a whole one.
const QUICK_NODES: u64 = 2000;

pub(super) struct BackgroundBot {
    strength: &'static Strength,
    helper: Helper,
    is_waiting_for_helper: bool,
    /// For quick searches, and for all if the helper fails.
    own: Opponent,
}

/// There is no thread or worker, or it has died.
struct Failed;

impl BackgroundBot {
    pub(super) fn new(strength: &'static Strength) -> Self {
        let own = Opponent::for_real_time(strength);
        Self { strength, helper: Helper::default(), is_waiting_for_helper: false, own }
    }
}

impl Bot for BackgroundBot {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        think_through(self, view)
    }

    fn begin_thinking(&mut self, view: &View) {
        let situation = Situation::of(&self.strength.sight(view));
        let nodes = Opponent::new(self.strength).bot.effort(view.mode(), &situation);
        self.is_waiting_for_helper = nodes > QUICK_NODES;
        if self.is_waiting_for_helper {
            self.helper.ask(view.mode(), situation, nodes);
        } else {
            self.own.begin_thinking(view);
        }
    }

    fn keep_thinking(&mut self, view: &View, has_time: &dyn Fn() -> bool) -> Thought {
        if self.is_waiting_for_helper {
            match self.helper.answer(view.mode()) {
                Ok(Thought::Done(choice)) => {
                    return Thought::Done(choice.map(|choice| self.strength.fumble(view, choice)));
                }
                Ok(unfinished) => return unfinished,
                Err(Failed) => {
                    self.is_waiting_for_helper = false;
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
            // A question that is overtaken leaves no answer behind.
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
