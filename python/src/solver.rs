use std::time::{Duration, Instant};

use polyfall::{
    Setup,
    study::{Pattern, Solver},
};
use pyo3::prelude::*;

use crate::{error::OrRaise as _, placement::Placement, position::Position};

/// How long the search runs between checks for Ctrl-C.
const SLICE: Duration = Duration::from_millis(50);

/// What `solve` found.
#[pyclass(module = "polyfall", frozen, eq, get_all)]
#[derive(Clone, PartialEq)]
pub struct Solution {
    /// The queues that have a perfect clear.
    solved: u64,
    /// All the queues.
    total: u64,
    /// For a single queue, the moves of a perfect clear if it has one.
    placements: Option<Vec<Placement>>,
}

#[pymethods]
impl Solution {
    #[new]
    fn new(solved: u64, total: u64, placements: Option<Vec<Placement>>) -> Self {
        Self { solved, total, placements }
    }

    fn __repr__(&self) -> String {
        format!("<Solution: {} of {} queues>", self.solved, self.total)
    }

    fn __getnewargs__(&self) -> (u64, u64, Option<Vec<Placement>>) {
        (self.solved, self.total, self.placements.clone())
    }
}

/// Searches exhaustively for perfect clears of `lines` rows, by the rules of the position's mode.
///
/// `pattern` is one queue or many, such as `"TIO"` or `"T,*p4"`. Without it, the queue is the
/// position's own. The pieces move as in a game that starts at `level`. It runs without the GIL,
/// and Ctrl-C stops it.
#[pyfunction]
#[pyo3(signature = (position, pattern=None, lines=4, *, level=None))]
pub fn solve(
    py: Python<'_>,
    position: Position,
    pattern: Option<&str>,
    lines: u32,
    level: Option<u32>,
) -> PyResult<Solution> {
    let Position { mode, position } = position;
    let own = position.current().into_iter().chain(position.queue());
    let pattern = match pattern {
        Some(text) => Pattern::parse(text, &mode),
        None => Pattern::of(own, &mode),
    };
    let pattern = pattern.or_raise()?;
    let setup = level.into_iter().try_fold(Setup::new(&mode, 0), Setup::with_level).or_raise()?;
    let mut solver = Solver::for_setup(&setup, &position, lines, &pattern).or_raise()?;
    let chance = loop {
        let started = Instant::now();
        match py.detach(|| solver.work(&|| started.elapsed() < SLICE)) {
            Some(chance) => break chance,
            None => py.check_signals()?,
        }
    };
    let placements = solver.solution().map(|solution| {
        let queue = pattern.queues().next().unwrap_or_default();
        with_holds(solution, queue, position.held())
    });
    Ok(Solution { solved: chance.solved, total: chance.total, placements })
}

/// Adds the holds to a solution. The solver returns only the placements.
pub fn with_holds(
    solution: &[polyfall::Placement],
    queue: Vec<polyfall::Shape>,
    mut held: Option<polyfall::Shape>,
) -> Vec<Placement> {
    let mut queue = queue.into_iter();
    let with_hold = |&found: &polyfall::Placement| {
        let (mut placement, current) =
            (Placement::from(found), queue.next().or_else(|| held.take()));
        let mut turns = std::iter::successors(current, |shape| Some(shape.turned())).take(4);
        placement.hold = !turns.any(|shape| shape == found.shape());
        if placement.hold && std::mem::replace(&mut held, current).is_none() {
            queue.next();
        }
        placement
    };
    solution.iter().map(with_hold).collect()
}
