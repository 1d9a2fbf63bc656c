use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use polyfall::{
    render::{self, Format, Style, Subject},
    study::{self, AnswerFile, Pattern, Played, Status},
};
use pyo3::prelude::*;

use crate::{
    Reduced,
    error::{Error, OrRaise as _},
    fumen::Fumen,
    placement::Placement,
    reduce,
    render::save,
    solver::with_holds,
};

/// How many solutions a notebook shows.
const SHOWN: usize = 60;

/// What a `Solver` has found.
#[pyclass(module = "polyfall", frozen, eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Answer(Arc<study::Answer>);

/// One of an answer's solutions: a way to place pieces. `str(layout)` is its whole board.
#[pyclass(module = "polyfall", frozen, eq)]
#[derive(PartialEq)]
pub struct Layout(Answer, usize);

impl Answer {
    pub fn of(answer: study::Answer) -> Self {
        Self(Arc::new(answer))
    }
}

fn svg(pictures: &[study::Picture]) -> Option<String> {
    String::from_utf8(render::draw(pictures, Format::Svg, &Style::default()).ok()?).ok()
}

#[pymethods]
impl Answer {
    /// The queues that have a solution.
    #[getter]
    fn solved(&self) -> u64 {
        self.0.solved
    }

    /// All the queues.
    #[getter]
    fn total(&self) -> u64 {
        self.0.total
    }

    /// `solved / total`.
    #[getter]
    fn chance(&self) -> f64 {
        self.0.chance()
    }

    /// False if the search was stopped or ran out of memory. Every count is then a lower bound.
    #[getter]
    fn complete(&self) -> bool {
        self.0.status == Status::Complete
    }

    /// The solutions, the most useful first. For `cover` they are the setups, in their own order.
    #[getter]
    fn solutions(&self) -> Vec<Layout> {
        (0..self.0.solutions.len()).map(|index| Layout(self.clone(), index)).collect()
    }

    /// How many solutions there are, before the fewest are picked.
    #[getter]
    fn found(&self) -> usize {
        self.0.found
    }

    /// For `minimal`, whether no set is smaller.
    #[getter]
    fn proved(&self) -> bool {
        self.0.is_proved()
    }

    /// For `minimal`, a size that no set is below.
    #[getter]
    fn at_least(&self) -> Option<usize> {
        self.0.at_least
    }

    /// The queues that have no solution.
    #[getter]
    fn failing(&self) -> Vec<String> {
        self.0.failing.iter().collect()
    }

    /// The shortest starts after which every queue fails, each with its number of queues.
    #[getter]
    fn failing_groups(&self) -> BTreeMap<String, u64> {
        self.0.failing.groups().map(|group| (group.start, group.queues)).collect()
    }

    /// For `solutions` and `minimal`, each piece with the queues that can clear and leave one unused.
    #[getter]
    fn saves(&self) -> BTreeMap<String, u64> {
        let name = |piece| Pattern::name_of(piece, self.0.diagram().mode());
        self.0.saves.iter().map(|&(piece, saved)| (name(piece), saved)).collect()
    }

    /// A page for each solution.
    fn fumen(&self) -> PyResult<Fumen> {
        self.0.to_fumen().map(Fumen).or_raise()
    }

    /// Writes the solutions or the failing queues as `.png`, `.svg`, `.gif`, `.csv`, or `.txt` for a fumen.
    #[pyo3(signature = (path, *, failing=false, colours="fumen"))]
    fn save(&self, py: Python<'_>, path: PathBuf, failing: bool, colours: &str) -> PyResult<()> {
        let subject = if failing { Subject::Failing(&self.0) } else { Subject::Solutions(&self.0) };
        save(py, &path, colours, |format, style| render::export(subject, format, style))
    }

    fn _repr_svg_(&self) -> Option<String> {
        svg(&Vec::from_iter(self.0.pictures().take(SHOWN)))
    }

    fn __repr__(&self) -> String {
        let study::Answer { solved, total, solutions, .. } = &*self.0;
        let least = if self.complete() { "" } else { "at least " };
        format!("<Answer: {least}{solved} of {total} queues, {} solutions>", solutions.len())
    }

    #[staticmethod]
    fn _restore(diagram: &str, answer: &str) -> PyResult<Self> {
        let file: AnswerFile =
            ron::from_str(answer).map_err(|error| Error::new_err(error.to_string()))?;
        diagram.parse().and_then(|diagram| file.read(&diagram)).map(Self::of).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String, String)> {
        let file = ron::to_string(&AnswerFile::of(&self.0))
            .map_err(|error| Error::new_err(error.to_string()))?;
        reduce::<Self, _>(py, "_restore", (self.0.diagram().to_string(), file))
    }
}

impl Layout {
    fn solution(&self) -> &study::Solution {
        &self.0.0.solutions[self.1]
    }
}

#[pymethods]
impl Layout {
    /// The queues that can play it.
    #[getter]
    fn queues(&self) -> u64 {
        self.solution().queues
    }

    /// Their share of all the queues, or for `with_previews` of those that start with `queue`.
    #[getter]
    fn share(&self) -> f64 {
        self.solution().share()
    }

    /// For `minimal`, the queues that it adds to those before it.
    #[getter]
    fn gain(&self) -> u64 {
        self.solution().gain
    }

    /// A queue that plays it, or for `with_previews` the pieces that are seen.
    #[getter]
    fn queue(&self) -> &str {
        &self.solution().queue
    }

    /// Its moves for that queue. For `with_previews` there is one, or none to fill an empty hold first.
    #[getter]
    fn placements(&self) -> PyResult<Vec<Placement>> {
        let diagram = self.solution().diagram().or_raise()?;
        let queue = diagram.queue.queues().next().unwrap_or_default();
        Ok(with_holds(&diagram.solution, queue, diagram.position.held()))
    }

    /// Its moves as a script for `Game.run`, with a line for each piece.
    fn script(&self) -> PyResult<String> {
        Ok(Vec::from_iter(self.solution().play().or_raise()?.iter().map(Played::script)).join("\n"))
    }

    /// One page with its whole board, or with `steps` a page for each step.
    #[pyo3(signature = (*, steps=false))]
    fn fumen(&self, steps: bool) -> PyResult<Fumen> {
        let solution = self.solution();
        if steps { solution.steps_fumen() } else { solution.to_fumen() }.map(Fumen).or_raise()
    }

    /// Writes its steps, in the formats of `Answer.save`.
    #[pyo3(signature = (path, *, colours="fumen"))]
    fn save(&self, py: Python<'_>, path: PathBuf, colours: &str) -> PyResult<()> {
        save(py, &path, colours, |format, style| {
            render::export(Subject::Steps(self.solution()), format, style)
        })
    }

    fn _repr_svg_(&self) -> Option<String> {
        svg(&[self.solution().picture()])
    }

    fn __str__(&self) -> String {
        self.solution().picture().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Layout of {}: {} queues>", self.solution().pieces(), self.queues())
    }

    #[staticmethod]
    fn _restore(answer: Answer, index: usize) -> Option<Self> {
        (index < answer.0.solutions.len()).then_some(Self(answer, index))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Answer, usize)> {
        reduce::<Self, _>(py, "_restore", (self.0.clone(), self.1))
    }
}
