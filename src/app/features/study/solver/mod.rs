//! The solver in the editor: what to ask, the search, and its results.

pub mod card;
mod failing;
mod gallery;
pub mod meter;
pub mod publish;
mod question;
pub mod results;
mod steps;

use std::sync::Arc;

use egui::Context;
pub use question::{Kind, Question};
pub use steps::Steps;

use crate::{
    app::platform::JobRunner,
    jobs::{Job, Outcome, Solve},
    study::{Answer, AnswerFile, Diagram, Query, Solution},
    text::Error,
};

#[derive(Default)]
pub struct Solver {
    pub question: Question,
    runner: JobRunner,
    search: Option<Search>,
    /// The solution that is being stepped through.
    pub steps: Option<Steps>,
    /// Why the last request has no answer.
    problem: Option<String>,
    /// Whether the results fill the screen.
    pub shows_results: bool,
    /// Whether its pictures are saved in the theme's colours, and not in fumen's.
    pub has_own_colours: bool,
}

/// The last search, whether it is still running or not.
struct Search {
    diagram: Diagram,
    kind: Kind,
    /// The piece that its solutions save.
    keep: Option<String>,
    fraction: f32,
    started_ms: u64,
    answer: Option<Arc<Answer>>,
    /// The rows of the gallery's pictures.
    rows: i32,
    shows_failing: bool,
    /// The starts of the groups of failing queues that are unfolded.
    unfolded: Vec<String>,
}

impl Solver {
    pub fn is_running(&self) -> bool {
        self.runner.is_busy()
    }

    pub fn answer(&self) -> Option<&Arc<Answer>> {
        self.search.as_ref()?.answer.as_ref()
    }

    pub fn has_gallery(&self) -> bool {
        self.search.as_ref().is_some_and(Search::has_gallery)
    }

    /// Stops the search, and keeps what it has found.
    pub fn cancel(&mut self) {
        self.runner.cancel();
    }

    /// Forgets everything about the board, which has changed.
    pub fn clear(&mut self) {
        self.runner.cancel();
        (self.search, self.steps, self.problem, self.shows_results) = (None, None, None, false);
    }

    /// Closes whatever it shows or does, one thing at a time. Returns whether there was any.
    pub fn go_back(&mut self) -> bool {
        if self.steps.take().is_some() {
            self.shows_results = self.has_gallery();
        } else if self.shows_results {
            self.shows_results = false;
        } else if self.is_running() {
            self.runner.cancel();
        } else {
            return false;
        }
        true
    }

    fn start(&mut self, ctx: &Context, now_ms: u64, diagram: Result<Diagram, Error>) {
        self.clear();
        let diagram = match diagram.and_then(|diagram| self.question.rules_for(diagram)) {
            Ok(diagram) => diagram,
            Err(error) => return self.problem = Some(error.to_string()),
        };
        let (query, lines) = (self.question.query(&diagram), self.question.lines);
        let keep = match &query {
            Query::Solutions { keep } | Query::Minimal { keep } => keep.clone(),
            _ => None,
        };
        self.runner.start(
            ctx,
            Job::Solve(Solve {
                diagram: diagram.to_string(),
                query,
                lines,
                background_seconds: None,
            }),
        );
        self.search = Some(Search {
            diagram,
            kind: self.question.kind,
            keep,
            fraction: 0.0,
            started_ms: now_ms,
            answer: None,
            rows: 0,
            shows_failing: false,
            unfolded: Vec::new(),
        });
    }

    pub fn step_through(&mut self, solution: &Solution) -> Result<(), Error> {
        (self.steps, self.shows_results) = (Some(Steps::new(solution.clone())?), false);
        Ok(())
    }

    /// Takes in what the search has sent.
    pub fn update(&mut self) {
        let (Some(outcome), Some(search)) = (self.runner.take_outcome(), &mut self.search) else {
            return;
        };
        let taken = match outcome {
            Outcome::Solving(fraction, found) => {
                search.fraction = fraction;
                found.map_or(Ok(()), |found| search.take(*found))
            }
            Outcome::Solved(answer) => search.take(*answer).and_then(|()| self.show_answer()),
            Outcome::Failed(cause, _) => Err(Error::new(cause)),
            _ => Err(Error::new(tr!("solver-did-not-load"))),
        };
        self.problem = taken.err().map(|error| error.to_string());
    }

    /// Opens a finished search's gallery, or else its only solution.
    fn show_answer(&mut self) -> Result<(), Error> {
        let Some(search) = self.search.as_ref().filter(|_| self.steps.is_none()) else {
            return Ok(());
        };
        self.shows_results |= search.has_gallery();
        let only = self.answer().and_then(|answer| answer.solutions.first().cloned());
        only.filter(|only| !self.shows_results && !only.placements.is_empty())
            .map_or(Ok(()), |only| self.step_through(&only))
    }
}

impl Search {
    fn take(&mut self, answer: AnswerFile) -> Result<(), Error> {
        let answer = answer.read(&self.diagram)?;
        // A taller picture further down is drawn smaller.
        self.rows =
            answer.solutions.iter().take(200).map(|it| it.picture().height()).fold(4, i32::max);
        self.answer = Some(Arc::new(answer));
        Ok(())
    }

    fn has_gallery(&self) -> bool {
        let least = if matches!(self.kind, Kind::Chance | Kind::Previews) { 2 } else { 1 };
        self.answer.as_ref().is_some_and(|answer| answer.solutions.len() >= least)
    }
}
