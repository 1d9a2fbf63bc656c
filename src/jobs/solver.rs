//! The solver's searches and exports as jobs.

use base64::{Engine as _, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use super::Outcome;
use crate::{
    Error,
    render::{self, Format, Style, Subject},
    study::{Analysis, AnswerFile, Diagram, Picture, Query, Solution},
};

/// As many as a fumen has pages.
const MOST_SOLUTIONS: usize = 10_000;
const REPORT_EVERY: Duration = Duration::from_millis(100);
/// Copying what has been found takes at most one part in this many of the time.
const COPY_SHARE: u32 = 30;

/// A question for the solver.
#[derive(Debug, Serialize, Deserialize)]
pub struct Solve {
    /// A diagram file.
    pub diagram: String,
    /// What to find.
    pub query: Query,
    /// The lines, if not the usual ones.
    pub lines: Option<u32>,
    /// For a search beside a game: it leaves a core free, and stops after this many seconds.
    pub background_seconds: Option<u64>,
}

/// A file to make.
#[derive(Debug, Serialize, Deserialize)]
pub struct Export {
    /// A diagram file.
    pub diagram: String,
    /// What of it the file shows.
    pub subject: Exported,
    /// The kind of file.
    pub format: Format,
    /// How it looks.
    pub style: Style,
}

/// What a file shows of a diagram.
#[derive(Debug, Serialize, Deserialize)]
pub enum Exported {
    /// Its open page.
    Page,
    /// Its solution as one picture.
    Solution,
    /// Each step of its solution.
    Steps,
    /// The solutions of an answer about it.
    Solutions(AnswerFile),
    /// The failing queues of such an answer.
    Failing(AnswerFile),
}

impl Solve {
    pub(super) fn run(self, report: &mut dyn FnMut(Outcome) -> bool) -> Result<Outcome, Error> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let analysis = Analysis::new(&self.diagram.parse()?, self.query)
            .with_lines(self.lines)
            .with_threads(cores - usize::from(self.background_seconds.is_some()));
        let started = Instant::now();
        let (mut report_at, mut copy_at) = (started + REPORT_EVERY, started);
        let mut answer = analysis.watch(&mut |progress| {
            let now = Instant::now();
            if now < report_at {
                return true;
            }
            let found = (now >= copy_at)
                .then(|| Box::new(AnswerFile::of(&progress.answer(MOST_SOLUTIONS))));
            let (has_copied, is_wanted) =
                (found.is_some(), report(Outcome::Solving(progress.fraction() as f32, found)));
            report_at = Instant::now() + REPORT_EVERY;
            if has_copied {
                copy_at = report_at + now.elapsed() * COPY_SHARE;
            }
            is_wanted
                && self.background_seconds.is_none_or(|most| started.elapsed().as_secs() < most)
        })?;
        answer.solutions.truncate(MOST_SOLUTIONS);
        Ok(Outcome::Solved(Box::new(AnswerFile::of(&answer))))
    }
}

impl Export {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let (diagram, format, style) = (self.diagram.parse::<Diagram>()?, self.format, &self.style);
        let draw =
            |picture: Picture| render::draw(&[picture.with_caption(String::new())], format, style);
        let export = |subject: Subject| render::export(subject, format, style);
        let bytes = match self.subject {
            Exported::Page => draw(Picture::of_board(diagram.position.board(), diagram.piece())),
            Exported::Solution => draw(Solution::of_diagram(&diagram).picture()),
            Exported::Steps => export(Subject::Steps(&Solution::of_diagram(&diagram))),
            Exported::Solutions(answer) => export(Subject::Solutions(&answer.read(&diagram)?)),
            Exported::Failing(answer) => export(Subject::Failing(&answer.read(&diagram)?)),
        };
        Ok(Outcome::File(STANDARD.encode(bytes?)))
    }
}
