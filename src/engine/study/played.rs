//! Plays a list of placements in a real game, to find their commands.

use super::{Diagram, Picture};
use crate::{
    board::Placement,
    bot::{Choice, Generator, View},
    command::{Command, Step},
    game::{Event, Game, Setup},
    position::{Lock, Position},
    text::{Error, ErrorKind},
};

/// One placement as it was played.
#[derive(Debug)]
pub struct Played {
    /// The position before the move.
    pub before: Position,
    /// The commands and waits that played it.
    pub steps: Vec<Step>,
    /// The result.
    pub lock: Lock,
    /// Where the piece is after each of the last steps, which are those that move it.
    path: Vec<Option<Placement>>,
}

impl Played {
    /// The places to show the piece in, each with how many of the steps lead there. A piece that
    /// only drops has one. A tuck or a spin also has one before each move that it makes after falling.
    pub fn places(&self) -> Vec<(usize, Placement)> {
        let is_move = |step: &Step| matches!(step, Step::Command(it) if ![Command::Fall, Command::Drop].contains(it));
        let first = self.steps.len() - self.path.len();
        let has_fallen =
            |index: &usize| self.steps[first..*index].iter().any(|step| !is_move(step));
        let is_new_move = |&index: &usize| {
            let is_shift =
                matches!(self.steps[index], Step::Command(Command::Left | Command::Right));
            is_move(&self.steps[index]) && !(is_shift && self.steps[index] == self.steps[index - 1])
        };
        let moves = (first..self.steps.len()).filter(has_fallen).filter(is_new_move);
        let before = moves.filter_map(|index| Some((index, self.path[index - first - 1]?)));
        before.chain([(self.steps.len(), self.lock.placement())]).collect()
    }

    /// Its steps as a line of a script.
    pub fn script(&self) -> String {
        Vec::from_iter(self.steps.iter().map(ToString::to_string)).join(" ")
    }

    /// A picture for each of its [places](Self::places).
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        self.places().into_iter().map(|(_, at)| Picture::of_board(self.before.board(), Some(at)))
    }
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
    let (before, mut path, mut lock) = (game.position(), Vec::new(), None);
    for step in route {
        lock = take(game, step).or(lock);
        path.push(game.piece());
    }
    Some(Played { before, steps, lock: lock?, path })
}
