//! Plays a bot's moves at a person's speed.

use std::collections::VecDeque;

use super::{Hands, Timing};
use crate::{
    bot::{Bot, Choice, Thought, View, controller::BotAction},
    command::{Command, Step},
    game::Game,
    rules::Ranking,
};

/// Like [`BotController`](crate::control::BotController), but it never moves faster than its
/// [`Hands`] can, and a piece that gets away is lost.
///
/// The reaction time applies to whatever is new when a piece spawns. With previews, that is the last
/// preview: the bot starts on a move without it, and may change the move once the time is up.
/// Without previews, it is the piece itself.
///
/// ```
/// use polyfall::{Game, Mode, Setup, bot::{Hands, SearchBot}, control::{BotAction, HandsController}};
/// let mut game = Game::start(&Setup::new(&Mode::named("retro")?, 1).with_difficulty("level 18")?);
/// let (mut bot, mut controller) = (SearchBot::new(), HandsController::new(Hands::new(12.0, 350)?));
/// while game.statistics().lines < 4 && let BotAction::Step(step) = controller.poll(&mut bot, &game) {
///     game.step(step);
/// }
/// assert_eq!(game.ending(), None);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct HandsController {
    hands: Hands,
    /// The number of pieces locked when the plan was made.
    turn: Option<u64>,
    /// The commands to come, each with its time on the game's clock.
    plan: VecDeque<(u64, Command)>,
    chosen: Option<Choice>,
    /// When the bot sees the last preview, until it has.
    reacts_at_ms: Option<u64>,
    /// When the next tap may come.
    free_at_ms: u64,
}

impl HandsController {
    /// A controller that can take over a game at any point.
    pub fn new(hands: Hands) -> Self {
        let plan = VecDeque::new();
        Self { hands, turn: None, plan, chosen: None, reacts_at_ms: None, free_at_ms: 0 }
    }

    /// The next thing to do in `game`. No game time passes while the bot thinks.
    pub fn poll(&mut self, bot: &mut dyn Bot, game: &Game) -> BotAction {
        let wait =
            |ms: Option<u64>| ms.map_or(BotAction::Idle, |ms| BotAction::Step(Step::Wait(ms)));
        let Some(view) = View::of(game).filter(|_| game.is_running()) else {
            return wait(game.due_in());
        };
        if let Err(reason) = self.decide(bot, view) {
            return BotAction::Forfeit(reason);
        }
        let now_ms = game.statistics().elapsed_ms;
        if let Some((_, command)) = self.plan.pop_front_if(|(at_ms, _)| *at_ms <= now_ms) {
            if command == Command::Hold {
                self.chosen.iter_mut().for_each(|chosen| chosen.hold = false);
            }
            if command != Command::Fall {
                let tap = Timing::new(&self.hands, game).tap;
                self.free_at_ms = now_ms + view.surrogate().ms_for(tap);
            }
            return BotAction::Step(Step::Command(command));
        }
        let moments =
            self.plan.front().map(|&(at_ms, _)| at_ms).into_iter().chain(self.reacts_at_ms);
        // Stopping at each timer keeps a wait from running on into the next piece.
        wait(moments.map(|at_ms| at_ms - now_ms).chain(game.due_in()).min())
    }

    /// Asks the bot when a piece spawns, and again when the reaction time is up.
    fn decide(&mut self, bot: &mut dyn Bot, view: View) -> Result<(), String> {
        let (game, Hands { reaction_ms, .. }) = (view.game(), self.hands);
        let (now_ms, locked) = (game.statistics().elapsed_ms, Some(game.statistics().locked));
        let busy_ms = self.free_at_ms.saturating_sub(now_ms) as u32;
        let ready = Hands { reaction_ms: busy_ms, ..self.hands };
        let (view, hands) = if std::mem::replace(&mut self.turn, locked) != locked {
            (self.chosen, self.reacts_at_ms) = (None, None);
            match view.previews().len() {
                _ if reaction_ms == 0 => (view, ready),
                0 => (view, Hands { reaction_ms: reaction_ms.max(busy_ms), ..self.hands }),
                previews => {
                    let ticks = Timing::new(&self.hands, game).wait;
                    self.reacts_at_ms = Some(now_ms + view.surrogate().ms_for(ticks));
                    let patience_ms = if is_against_the_clock(game) { 0 } else { reaction_ms };
                    (view.with_previews(previews - 1), Hands { patience_ms, ..ready })
                }
            }
        } else if self.reacts_at_ms.take_if(|at_ms| *at_ms <= now_ms).is_some() {
            let hands = Hands { may_precharge: false, ..ready };
            // A new plan begins with every key up. If the chosen move needs the key that is held,
            // the bot could only trade it for a worse one, so it decides after that key's next shift.
            if let Some(&(next_ms, _)) = self.plan.front()
                && self.chosen.is_some_and(|chosen| hands.steps(game, &chosen).is_none())
            {
                self.reacts_at_ms = Some(next_ms);
                return Ok(());
            }
            (view, hands)
        } else {
            return Ok(());
        };
        let choice = think(bot, &view.with_hands(hands))?;
        // Without a new move, the keys that are planned go on.
        if self.chosen.is_none() || choice.is_some_and(|choice| Some(choice) != self.chosen) {
            self.chosen = choice;
            self.make_plan(game, &hands);
        }
        Ok(())
    }

    fn make_plan(&mut self, game: &Game, hands: &Hands) {
        let chosen = self.chosen.and_then(|choice| hands.steps(game, &choice));
        let steps = chosen.or_else(|| hands.steps(game, &Choice::place(game.ghost()?)));
        let mut at_ms = game.statistics().elapsed_ms;
        self.plan.clear();
        for step in steps.unwrap_or_default() {
            match step {
                Step::Wait(ms) => at_ms += ms,
                Step::Command(command) => self.plan.push_back((at_ms, command)),
            }
        }
    }
}

fn is_against_the_clock(game: &Game) -> bool {
    let rules = game.mode().rules();
    rules.ranked_by == Ranking::Time || rules.checkpoints().next().is_some()
}

/// The bot's move, or its reason for giving up.
fn think(bot: &mut dyn Bot, view: &View) -> Result<Option<Choice>, String> {
    bot.begin_thinking(view);
    loop {
        match bot.keep_thinking(view, &|| true) {
            Thought::Unfinished => {}
            Thought::Done(choice) => return Ok(choice),
            Thought::Forfeit(reason) => return Err(reason),
        }
    }
}
