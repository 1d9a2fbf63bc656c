//! Bots playing piece by piece, as fast as they can think.

use super::controller::{BotAction, BotController, Pace};
use crate::{
    bot::{Bot, View},
    command::Step,
    game::{Game, Phase},
    versus::Match,
};

/// A bot's forfeit of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The bot's player number.
    pub player: usize,
    /// What it said, or what it did wrong.
    pub reason: String,
}

/// Has `bot` lock one piece by ordinary commands. Returns false if the game is paused or over.
///
/// If the bot sees no move, or chooses one that cannot be reached, the piece goes straight down.
/// Any delay before or after the piece is waited out.
pub fn play_piece(bot: &mut dyn Bot, game: &mut Game) -> bool {
    let wait_out_delays = |game: &mut Game| {
        while let Some(ms) = delay(game) {
            game.advance(ms);
        }
    };
    wait_out_delays(game);
    let Some(view) = View::of(game).filter(|_| game.is_running()) else { return false };
    let (mut controller, locked) = (BotController::new(Pace::default()), game.statistics().locked);
    controller.take_turn(bot.choose(&view), game);
    while let Some(step) = next_step(&mut controller, bot, game, locked) {
        game.step(step);
    }
    wait_out_delays(game);
    true
}

/// Has bots play a match, one for each player, until it is over or each has had `max_pieces` turns.
///
/// In each turn, all bots choose first and then move. The player who moves first rotates. A player
/// without a bot does nothing. [`Match::standings`] has the result.
///
/// ```
/// use polyfall::{Match, Mode, Setup, bot::Opponent, control::play_match};
/// let mut played = Match::new(&Setup::new(&Mode::named("marathon")?, 1).versus());
/// play_match(&mut played, &mut [&mut Opponent::named("easy")?, &mut Opponent::named("hard")?], 1000);
/// assert_eq!(played.standings().winner(), Some(1));
/// # Ok::<(), polyfall::Error>(())
/// ```
pub fn play_match(played: &mut Match, bots: &mut [&mut dyn Bot], max_pieces: u64) -> Vec<Forfeit> {
    let players = bots.len().min(played.games().len());
    let (mut controllers, mut forfeits) =
        (vec![BotController::new(Pace::RECORDED); players], Vec::new());
    for turn in 0..max_pieces {
        let in_order = (0..players).map(|seat| (seat + turn as usize % players) % players);
        let order =
            Vec::from_iter(in_order.filter(|&player| {
                played.games()[player].is_running() && played.time_left(player) > 0
            }));
        if order.is_empty() {
            break;
        }
        // Every bot gets its piece first, so that external bots think in parallel.
        for &player in &order {
            while let Some(ms) = delay(&played.games()[player])
                && played.time_left(player) > 0
            {
                played.advance(player, ms);
            }
            if let Some(view) = View::in_match(played.games(), player) {
                controllers[player].begin(bots[player], &view);
            }
        }
        let mut thinking = order.clone();
        while !thinking.is_empty() {
            thinking.retain(|&player| {
                match controllers[player].decide(bots[player], (played.games(), player), &|| true) {
                    Some(BotAction::Think) => return true,
                    Some(BotAction::Forfeit(reason)) => {
                        played.forfeit(player);
                        forfeits.push(Forfeit { player, reason });
                    }
                    _ => {}
                }
                false
            });
        }
        for player in order {
            let (controller, locked) =
                (&mut controllers[player], played.games()[player].statistics().locked);
            while let Some(step) =
                next_step(controller, bots[player], &played.games()[player], locked)
                && played.time_left(player) > 0
            {
                played.step(player, step);
            }
        }
    }
    forfeits
}

fn delay(game: &Game) -> Option<u64> {
    game.due_in().filter(|_| matches!(game.phase(), Phase::Spawning | Phase::Clearing))
}

/// The next step of the chosen move, or `None` once more than `locked` pieces have locked.
fn next_step(
    controller: &mut BotController,
    bot: &mut dyn Bot,
    game: &Game,
    locked: u64,
) -> Option<Step> {
    match (game.statistics().locked == locked).then(|| controller.poll(bot, game, &|| true))? {
        BotAction::Step(step) => Some(step),
        _ => None,
    }
}
