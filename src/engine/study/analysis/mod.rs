//! The solver's questions: all solutions, the fewest to learn, cover, setups, spins, combos, and the
//! chance with only some previews.

mod answer;
mod answer_file;
mod chance;
mod combo;
mod cover;
mod fill;
mod findings;
mod layouts;
mod previews;
mod problem;
mod run;
mod set_cover;
mod solution;
mod spins;
mod training;

pub use answer::{Answer, Status};
pub use answer_file::AnswerFile;
use problem::Problem;
pub use run::Progress;
use run::{Run, Shared};
use serde::{Deserialize, Serialize};
pub use solution::Solution;

use super::{Diagram, Solver, ticker::Stopped};
use crate::text::Error;

/// What to find out about a diagram's board, hold and pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Query {
    /// Which queues have a perfect clear. For a single queue, also one solution.
    Chance,
    /// Every perfect clear that some queue can build. Two are the same if the same pieces cover the
    /// same squares.
    Solutions {
        /// Count a solution only for the queues in which it leaves this piece unused.
        keep: Option<String>,
    },
    /// The fewest of those solutions that serve the same queues, in the order that gains most.
    Minimal {
        /// As for [`Self::Solutions`].
        keep: Option<String>,
    },
    /// How many queues the best play clears, and its first move, if it sees only the falling piece,
    /// the hold and this many previews. It knows the pattern, as a player knows the bag.
    Previews(usize),
    /// Which queues can build the setups on the diagram's pages, with their pieces in any order.
    Cover {
        /// Whether each setup is followed by its mirror image.
        mirror: bool,
    },
    /// The ways to fill the squares coloured as I. Pieces may also cover those coloured as O.
    Setups {
        /// Exactly this many pieces. Otherwise each piece fills a square that must be filled.
        pieces: Option<usize>,
        /// Whether a setup may leave an empty square under a filled one.
        holes: bool,
    },
    /// The ways to build a spin, with no clear before it and no piece to spare.
    Spins {
        /// The fewest rows that it clears.
        rows: u32,
        /// The most pieces that have no square in those rows, such as an overhang.
        helpers: usize,
    },
    /// For each first move that clears a line, the longest combo. It takes a single queue.
    Combo,
}

/// An exact search that answers a [`Query`], under a mode's own moves and turns.
///
/// ```
/// use polyfall::study::{Analysis, Diagram, Pattern, Query};
/// let mode = Diagram::usual_mode();
/// let mut diagram = Diagram::of_fumen("v115@9gE8DeG8CeH8BeG8CeA8JeAgH".parse()?, &mode)?;
/// diagram.queue = Pattern::parse("*p4", &mode)?;
/// let answer = Analysis::new(&diagram, Query::Minimal { keep: None }).run()?;
/// assert!(answer.is_proved() && answer.solutions.len() < answer.found);
/// assert_eq!(answer.solutions.iter().map(|solution| solution.gain).sum::<u64>(), answer.solved);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    diagram: Diagram,
    query: Query,
    lines: Option<u32>,
    setups: Vec<Diagram>,
    threads: usize,
}

/// Why a search did not finish.
enum Failure {
    Refused(Error),
    Stopped(Stopped),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl Analysis {
    /// A search on one thread.
    pub fn new(diagram: &Diagram, query: Query) -> Self {
        Self { diagram: diagram.clone(), query, lines: None, setups: Vec::new(), threads: 1 }
    }

    /// Sets the lines of a perfect clear, which are otherwise [the usual](Solver::usual_lines). For
    /// spins, it sets how many of the lowest rows may be cleared, which is otherwise one more than
    /// the stack has.
    #[must_use]
    pub fn with_lines(self, lines: impl Into<Option<u32>>) -> Self {
        Self { lines: lines.into(), ..self }
    }

    /// Takes the setups for [`Query::Cover`] from these diagrams' pages instead.
    #[must_use]
    pub fn with_setups(self, setups: Vec<Diagram>) -> Self {
        Self { setups, ..self }
    }

    /// Uses up to this many threads, which changes no finished answer.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        // More would leave each too little memory.
        Self { threads: threads.clamp(1, 64), ..self }
    }

    /// Searches to the end.
    ///
    /// # Errors
    /// If the question makes no sense for the diagram, such as with too few pieces, or is over a
    /// limit.
    pub fn run(&self) -> Result<Answer, Error> {
        self.watch(&mut |_| true)
    }

    /// Searches while `watcher` returns true, and gives what has been found by then. The watcher is
    /// called on this thread, many times a second.
    ///
    /// # Errors
    /// As for [`Self::run`].
    pub fn watch(&self, watcher: &mut dyn FnMut(&Progress) -> bool) -> Result<Answer, Error> {
        let problem = Problem::new(&self.diagram)?;
        let shared = Shared::new(&problem);
        let status = match self.search(&problem, &mut Run::new(&shared, watcher, self.threads)) {
            Ok(()) => Status::Complete,
            Err(Failure::Stopped(Stopped::Cancelled)) => Status::Cancelled,
            Err(Failure::Stopped(Stopped::OverLimit)) => Status::OverLimit,
            Err(Failure::Refused(error)) => return Err(error),
        };
        Ok(shared.findings().answer(status, usize::MAX))
    }

    fn search(&self, problem: &Problem, run: &mut Run) -> Result<(), Failure> {
        let Diagram { position, queue, .. } = &self.diagram;
        let lines = self.lines.unwrap_or_else(|| Solver::usual_lines(position, queue));
        match &self.query {
            Query::Chance => chance::find(problem, lines, run),
            Query::Solutions { keep } => fill::solutions(problem, lines, keep.as_deref(), run),
            Query::Minimal { keep } => {
                run.shared.findings().keeps_sets = true;
                let listed = fill::solutions(problem, lines, keep.as_deref(), run);
                set_cover::find(run, listed)
            }
            Query::Previews(previews) => previews::find(problem, lines, *previews, run),
            Query::Cover { mirror } => {
                let own = std::slice::from_ref(&self.diagram);
                cover::find(
                    problem,
                    if self.setups.is_empty() { own } else { &self.setups },
                    *mirror,
                    run,
                )
            }
            Query::Setups { pieces, holes } => fill::setups(problem, *pieces, *holes, run),
            Query::Spins { rows, helpers } => {
                spins::find(problem, *rows, self.lines, *helpers, run)
            }
            Query::Combo => combo::find(problem, run),
        }
    }
}
