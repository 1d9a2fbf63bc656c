//! A versus game between two bots, in which both place pieces at the same pace.

use super::{Bot, Choice, SearchBot, View, steps_or_drop};
use crate::{
    command::Step,
    game::{Ending, Setup},
    replay::Session,
};

/// One side. An error is the reason why it forfeits the game.
pub(crate) trait Contestant {
    /// Shows it the position, so that one that runs elsewhere can think while the other does.
    fn prepare(&mut self, _view: &View) -> Result<(), String> {
        Ok(())
    }

    /// The time for one that runs here to think, after both have been shown the position.
    fn ponder(&mut self, _view: &View) {}

    fn answer(&mut self, view: &View) -> Result<Option<Choice>, String>;
}

impl Contestant for SearchBot {
    fn answer(&mut self, view: &View) -> Result<Option<Choice>, String> {
        Ok(self.choose(view))
    }
}

/// How a game went.
#[derive(Clone, Debug, Default)]
pub(crate) struct Duel {
    /// `None` for a draw.
    pub winner: Option<usize>,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<String>,
    pub pieces: [u64; 2],
    pub rows_sent: [u64; 2],
}

/// Plays until one side tops out or forfeits, or each has placed `most_pieces`.
pub(crate) fn duel(setup: &Setup, mut sides: [&mut dyn Contestant; 2], max_pieces: u64) -> Duel {
    let mut session = Session::new(&setup.clone().versus());
    let played =
        (0..max_pieces).try_for_each(|turn| play_turn(&mut session, &mut sides, turn as usize % 2));
    let games = [0, 1].map(|side| &session.games()[side]);
    let (winner, forfeit) = match played {
        Err(Some((loser, reason))) => (Some(1 - loser), Some(reason)),
        _ => (games.iter().position(|game| game.ending() == Some(Ending::Goal)), None),
    };
    Duel {
        winner,
        forfeit,
        pieces: games.map(|game| game.statistics().locked),
        rows_sent: games.map(|game| game.statistics().rows_sent),
    }
}

/// Fails once the game is over, with the side that forfeited and why, if one did.
fn play_turn(
    session: &mut Session,
    sides: &mut [&mut dyn Contestant; 2],
    first: usize,
) -> Result<(), Option<(usize, String)>> {
    let views =
        [View::of(&session.games()[0]).ok_or(None)?, View::of(&session.games()[1]).ok_or(None)?];
    let order = [first, 1 - first];
    for side in order {
        sides[side].prepare(&views[side]).map_err(|reason| (side, reason))?;
    }
    order.iter().for_each(|&side| sides[side].ponder(&views[side]));
    let mut choices = [None; 2];
    for side in order {
        choices[side] = sides[side].answer(&views[side]).map_err(|reason| (side, reason))?;
    }
    for side in order {
        for step in steps_or_drop(choices[side], &session.games()[side]) {
            match step {
                Step::Command(command) => session.apply_as(side, command),
                Step::Wait(ms) => session.advance(ms),
            };
        }
    }
    Ok(())
}
