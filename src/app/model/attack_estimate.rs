//! Measures how hard a bot attacks in a mode, by letting it play a little in each frame.

use super::{BuiltInBot, TimeBudget, background_bot::BackgroundBot};
use crate::{
    Event, Game, Setup,
    bot::Strength,
    control::{BotAction, BotController, Pace},
};

const PIECES: u64 = 300;
/// Fewer pieces than this give no useful figure.
const LEAST_PIECES: u64 = 60;

/// The measurements for one setup, by strength.
#[derive(Default)]
pub struct AttackEstimates(Vec<Sample>);

struct Sample {
    strength: &'static Strength,
    bot: BackgroundBot,
    controller: BotController,
    game: Game,
    pieces: u64,
    rows: u64,
}

impl AttackEstimates {
    /// The rows that `bot` sends in a minute when nothing attacks it, once enough is known.
    pub fn a_minute(&mut self, setup: &dyn Fn() -> Setup, bot: BuiltInBot) -> Option<f64> {
        let Some(sample) = self.0.iter().find(|sample| sample.strength == bot.strength) else {
            self.0.push(Sample {
                strength: bot.strength,
                bot: BackgroundBot::new(bot.strength),
                controller: BotController::new(Pace::default()),
                game: Game::start(&setup().with_seed(1).versus()),
                pieces: 0,
                rows: 0,
            });
            return None;
        };
        let a_piece = sample.rows as f64 / sample.pieces as f64;
        (sample.pieces >= LEAST_PIECES).then(|| a_piece * bot.pieces_a_second() * 60.0)
    }

    /// Plays for a part of this frame. Returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let budget = TimeBudget::for_study();
        for sample in &mut self.0 {
            while sample.pieces < PIECES && budget.is_left() && sample.step(&budget) {}
        }
        self.0.iter().any(|sample| sample.pieces < PIECES)
    }
}

impl Sample {
    /// Returns false while the bot thinks.
    fn step(&mut self, budget: &TimeBudget) -> bool {
        match self.controller.poll(&mut self.bot, &self.game, &|| budget.is_left()) {
            BotAction::Think => return false,
            BotAction::Step(step) => {
                for event in self.game.step(step) {
                    if let Event::Locked(lock) = event {
                        self.pieces += 1;
                        self.rows += u64::from(lock.attack());
                    }
                }
            }
            _ => {
                // Counting a piece ends the measurement even in a mode that is lost at once.
                self.pieces += 1;
                self.game = Game::start(&self.game.setup().clone().with_seed(self.pieces));
                self.controller = BotController::new(Pace::default());
            }
        }
        true
    }
}

#[test]
fn each_rung_of_the_ladder_attacks_harder_than_the_one_before() {
    let setup = || Setup::new(&crate::Mode::named("marathon").unwrap(), 0);
    let (mut estimates, rungs) = (AttackEstimates::default(), super::ladder::rungs());
    assert_eq!(rungs.map(|bot| estimates.a_minute(&setup, bot)), [None; 10]);
    while estimates.advance() {}
    let attacks = rungs.map(|bot| estimates.a_minute(&setup, bot).unwrap());
    println!("{attacks:.1?}");
    assert!(attacks.windows(2).all(|pair| pair[0] < pair[1]), "{attacks:?}");
}
