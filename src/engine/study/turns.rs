//! Splits a replay into turns.

use crate::{
    board::Board,
    game::{Event, Game},
    position::{Garbage, Lock},
    replay::{Replay, Session},
    text::{Error, ErrorKind},
};

pub(super) const MAX_PIECES: usize = 10_000;

/// One piece that locked and was not taken back.
pub(super) struct Turn {
    /// The game as the turn began.
    pub game: Game,
    /// The board that the piece locked on, which timed garbage may have raised since.
    pub board: Board,
    pub lock: Lock,
    pub has_held: bool,
    /// The replay's time as the turn began.
    pub at_ms: u64,
    /// The game's time as the piece locked.
    pub locked_ms: u64,
}

/// Garbage that a game received.
#[derive(Debug)]
pub(super) struct Arrival {
    /// The game's time.
    pub at_ms: u64,
    /// How many turns had begun.
    pub turns_begun: usize,
    pub garbage: Garbage,
}

/// All that happened to one player.
pub(super) struct Course {
    pub turns: Vec<Turn>,
    pub arrivals: Vec<Arrival>,
    /// The game at the end of the replay.
    pub end: Game,
}

/// The first player's turns.
pub(super) fn of(replay: &Replay) -> Result<Vec<Turn>, Error> {
    Ok(course_of(replay)?.turns)
}

/// The course of the first player's game.
pub(super) fn course_of(replay: &Replay) -> Result<Course, Error> {
    let mut session = Session::watch(replay.alone(0).unwrap_or_else(|| replay.clone()))?;
    let locked = session.game().statistics().locked as usize;
    if locked > MAX_PIECES {
        let cause =
            format!("a game to study may have at most {MAX_PIECES} pieces; this has {locked}");
        return Err(ErrorKind::OverLimit.because(cause));
    }
    session.rewind();
    let (mut turns, mut has_held) = (Vec::new(), false);
    let (mut start, mut at_ms, mut arrivals) = (None, 0, Vec::new());
    while !session.is_at_end() {
        let game = session.game();
        if start.is_none() && game.surrogate().is_some() {
            start = Some((game.clone(), game.board().clone()));
            (has_held, at_ms) = (false, session.now_ms());
        }
        let waiting = game.waiting_rows();
        let (events, game) = (session.play_next().1.to_vec(), session.game());
        if game.waiting_rows() > waiting {
            arrivals.push(Arrival {
                at_ms: game.statistics().elapsed_ms,
                turns_begun: turns.len() + usize::from(start.is_some()),
                garbage: Garbage::with_gaps(game.position().waiting.gaps().skip(waiting)),
            });
        }
        for (_, event) in events {
            match (event, &mut start) {
                (Event::Held, _) => has_held = true,
                (Event::RowsRose(_) | Event::Wiped, Some((_, board))) => {
                    board.clone_from(game.board())
                }
                (Event::Undone | Event::Redone, _) => start = None,
                (Event::Locked(lock), _) => {
                    turns.truncate(game.statistics().locked as usize - 1);
                    let locked_ms = game.statistics().elapsed_ms;
                    if let Some((game, board)) = start.take().filter(|_| turns.len() < locked) {
                        turns.push(Turn { game, board, lock, has_held, at_ms, locked_ms });
                    }
                }
                _ => {}
            }
        }
    }
    turns.truncate(locked);
    Ok(Course { turns, arrivals, end: session.game().clone() })
}
