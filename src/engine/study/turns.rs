//! Splits a replay into turns, and plays turns from a list of placements.

use super::Diagram;
use crate::{
    board::{Board, Placement},
    bot::{Choice, Generator, View},
    command::{Command, Step},
    game::{Event, Game, Setup},
    position::{Garbage, Lock, Position},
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

/// One placement as it was played.
#[derive(Debug)]
pub struct Played {
    /// The position before the move.
    pub before: Position,
    /// The commands and waits that played it.
    pub steps: Vec<Step>,
    /// The result.
    pub lock: Lock,
}

/// Plays placements by commands, each with its best spin, holding first if it is of another piece.
pub(super) fn play_out(game: &mut Game, placements: &[Placement]) -> Result<Vec<Played>, Error> {
    let mut generator = Generator::new(game.mode());
    let play = |(placement, number): (&Placement, usize)| {
        let cause = || format!("no commands play piece {number} of the solution");
        play_one(game, &mut generator, placement)
            .ok_or_else(|| ErrorKind::IllegalMove.because(cause()))
    };
    placements.iter().zip(1..).map(play).collect()
}

/// Plays a solution from a diagram with one queue. The commands work whatever pieces follow that
/// queue.
///
/// # Errors
/// If a placement cannot be played.
pub fn play_solution(diagram: &Diagram, solution: &[Placement]) -> Result<Vec<Played>, Error> {
    diagram.play_solution(diagram.base_setup().clone().with_seed(0), solution)
}

impl Diagram {
    /// As [`play_solution`], in another setup of its mode.
    ///
    /// # Errors
    /// If a placement cannot be played.
    pub fn play_solution(
        &self,
        setup: Setup,
        solution: &[Placement],
    ) -> Result<Vec<Played>, Error> {
        // An extra piece is queued, so that a last piece in the hold needs an explicit hold
        // command.
        let last = solution.last().map(|last| last.shape.flat());
        let other = self.mode().shapes().find(|shape| Some(shape.flat()) != last);
        let setup = self.start(setup)?.with_pieces(other.into_iter().collect())?;
        let mut played = play_out(&mut Game::start(&setup), solution)?;
        let pieces = self.queue.longest() + self.position.held().iter().len();
        for (step, placed) in played.iter_mut().zip(1..) {
            let (others, before) = (pieces.saturating_sub(placed), &mut step.before);
            before.held.take_if(|_| others == 0);
            before.queue.truncate(others - before.held.iter().len());
        }
        Ok(played)
    }
}

fn play_one(game: &mut Game, generator: &mut Generator, wanted: &Placement) -> Option<Played> {
    let mut steps = Vec::new();
    let mut take = |game: &mut Game, step| {
        steps.push(step);
        game.step(step).iter().find_map(|event| match event {
            Event::Locked(lock) => Some(*lock),
            _ => None,
        })
    };
    while game.surrogate().is_none() {
        take(game, Step::Wait(game.due_in()?));
    }
    if !game.surrogate()?.piece.shapes.contains(&wanted.shape) {
        take(game, Step::Command(Command::Hold));
    }
    let found =
        generator.of_falling_piece(&View::of(game)?).iter().find(|at| at.covers_same(wanted));
    let route = found.into_iter().chain([wanted]).find_map(|&at| Choice::place(at).steps(game))?;
    let before = game.position();
    let lock = route.into_iter().filter_map(|step| take(game, step)).last()?;
    Some(Played { before, steps, lock })
}
