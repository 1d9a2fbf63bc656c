use std::time::{Duration, Instant};

use polyfall::{
    Command, Setup,
    study::{Analysis, Diagram, Pattern, Query},
};
use pyo3::prelude::*;

use crate::{
    answer::Answer,
    error::{Error, OrRaise as _},
    position::Position,
    render::Pages,
};

/// How long the search runs between checks for Ctrl-C, and between calls of `progress`.
const SLICE: Duration = Duration::from_millis(50);
/// How long it tries by default to prove that a set is the smallest.
const PROOF_TIME: Duration = Duration::from_secs(20);

/// Answers a researcher's questions about a position and a pattern of queues. Each gives an `Answer`.
///
/// Without `pattern`, the queue is the position's own. `hold` and `flip` switch those commands off.
/// A search uses every core unless `threads` is given. It stops with what it has after `seconds`, or
/// when `progress`, which is called with the fraction that is done, returns `False`.
#[pyclass(module = "polyfall", frozen)]
pub struct Solver {
    diagram: Diagram,
    lines: Option<u32>,
    threads: usize,
    time_limit: Option<Duration>,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (
        position, pattern=None, lines=None, *, hold=true, flip=true, level=None, threads=None,
        seconds=None, progress=None
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        position: Position,
        pattern: Option<&str>,
        lines: Option<u32>,
        hold: bool,
        flip: bool,
        level: Option<u32>,
        threads: Option<usize>,
        seconds: Option<f64>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let Position { mode, position } = position;
        let setup =
            level.into_iter().try_fold(Setup::new(&mode, 0), Setup::with_level).or_raise()?;
        let mut diagram = Diagram::of_position(&mode, position).or_raise()?.with_base_setup(&setup);
        if let Some(text) = pattern {
            diagram.queue = Pattern::parse(text, &mode).or_raise()?;
        }
        for (_, command) in
            [(hold, Command::Hold), (flip, Command::Flip)].into_iter().filter(|it| !it.0)
        {
            diagram = diagram.without(command).or_raise()?;
        }
        let time_limit = seconds.map(Duration::try_from_secs_f64).transpose();
        let time_limit = time_limit.map_err(|_| Error::new_err("seconds must be 0 or more"))?;
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self { diagram, lines, threads: threads.unwrap_or_else(cores), time_limit, progress })
    }

    /// Which queues have a perfect clear. It is the fastest way to the failing ones.
    fn chance(&self, py: Python<'_>) -> PyResult<Answer> {
        self.run(py, Query::Chance, Vec::new())
    }

    /// Every perfect clear. With `save`, each counts only where it leaves that piece unused.
    #[pyo3(signature = (save=None))]
    fn solutions(&self, py: Python<'_>, save: Option<String>) -> PyResult<Answer> {
        self.run(py, Query::Solutions { keep: save }, Vec::new())
    }

    /// The fewest of those that serve the same queues, in the order that gains most.
    ///
    /// Without `seconds`, it tries for 20 to prove that no set is smaller. See `Answer.proved`.
    #[pyo3(signature = (save=None))]
    fn minimal(&self, py: Python<'_>, save: Option<String>) -> PyResult<Answer> {
        self.run(py, Query::Minimal { keep: save }, Vec::new())
    }

    /// The chance and the best first moves of a player who sees only so many previews, or the mode's.
    #[pyo3(signature = (previews=None))]
    fn with_previews(&self, py: Python<'_>, previews: Option<usize>) -> PyResult<Answer> {
        self.run(
            py,
            Query::Previews(previews.unwrap_or(self.diagram.mode().previews())),
            Vec::new(),
        )
    }

    /// Which queues build each setup: a fumen with a piece on each page, or any coloured board.
    ///
    /// Without setups, the position is one.
    #[pyo3(signature = (*setups, mirror=false))]
    fn cover(&self, py: Python<'_>, setups: Vec<Pages>, mirror: bool) -> PyResult<Answer> {
        let setups = setups.into_iter().map(|setup| setup.diagram(self.diagram.mode()));
        self.run(py, Query::Cover { mirror }, setups.collect::<PyResult<_>>()?)
    }

    /// The ways to fill the board's `I` squares. Pieces may also cover its `O` squares.
    #[pyo3(signature = (pieces=None, *, holes=true))]
    fn setups(&self, py: Python<'_>, pieces: Option<usize>, holes: bool) -> PyResult<Answer> {
        self.run(py, Query::Setups { pieces, holes }, Vec::new())
    }

    /// The ways to build a spin of at least `rows`, with at most `helpers` pieces outside its rows.
    #[pyo3(signature = (rows=2, *, helpers=2))]
    fn spins(&self, py: Python<'_>, rows: u32, helpers: usize) -> PyResult<Answer> {
        self.run(py, Query::Spins { rows, helpers }, Vec::new())
    }

    /// For each first move that clears a line, the longest combo. The longest of all comes first.
    fn combo(&self, py: Python<'_>) -> PyResult<Answer> {
        self.run(py, Query::Combo, Vec::new())
    }
}

impl Solver {
    fn run(&self, py: Python<'_>, query: Query, setups: Vec<Diagram>) -> PyResult<Answer> {
        let analysis =
            Analysis::new(&self.diagram, query).with_lines(self.lines).with_setups(setups);
        let (analysis, started) = (analysis.with_threads(self.threads), Instant::now());
        let (mut checked, mut proof_began, mut is_wanted) = (started, None, Ok(true));
        let answer = py.detach(|| {
            analysis.watch(&mut |progress| {
                if checked.elapsed() >= SLICE && matches!(is_wanted, Ok(true)) {
                    is_wanted = Python::attach(|py| self.is_wanted(py, progress.fraction()));
                    checked = Instant::now();
                    proof_began = proof_began.or(progress.is_proving().then_some(checked));
                }
                let has_time = match self.time_limit {
                    Some(limit) => started.elapsed() < limit,
                    None => proof_began.is_none_or(|began| began.elapsed() < PROOF_TIME),
                };
                has_time && matches!(is_wanted, Ok(true))
            })
        });
        is_wanted.and_then(|_| answer.map(Answer::of).or_raise())
    }

    fn is_wanted(&self, py: Python<'_>, fraction: f64) -> PyResult<bool> {
        py.check_signals()?;
        let Some(progress) = &self.progress else { return Ok(true) };
        Ok(progress.call1(py, (fraction,))?.extract(py).unwrap_or(true))
    }
}
