//! The long tasks of the coach and the solver. They run on a thread, or in the site's worker, so they
//! take and give text.

mod solver;

use serde::{Deserialize, Serialize};
pub use solver::{Export, Exported, Solve};

use crate::{
    Ending, Error, Mode, Replay, Session,
    import::{self, Problem},
    study::{
        AnswerFile, GameSummary, Review,
        drill::{self, DrillKind},
    },
};

/// Enough to begin a finesse drill with.
const FAULTS_KEPT: usize = 8;

/// A task that is too long for a frame.
#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    /// Read this file of another game.
    Import(String),
    /// Review one player of this replay.
    Review(String, Who),
    /// Make a drill of this kind and level, from this seed.
    Drill(DrillKind, u8, u64),
    /// Ask the solver.
    Solve(Solve),
    /// Make a file of pictures, or a table.
    Export(Box<Export>),
}

/// One player of a replay.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Who {
    /// The one in this seat.
    Seat(usize),
    /// The first with this many pieces and this score. A record does not name its seat.
    Scored(u64, u64),
}

/// What came of a [`Job`].
#[derive(Debug, Serialize, Deserialize)]
pub enum Outcome {
    /// When the file's games were played, in seconds since 1970, and its rounds.
    Imported(Option<u64>, Vec<Result<ImportedReplay, Problem>>),
    /// A player's review.
    Reviewed(Reviewed),
    /// A diagram file.
    Drill(String),
    /// The solver is still at work: the fraction that is done, and now and then what it has found.
    Solving(f32, Option<Box<AnswerFile>>),
    /// The solver's answer.
    Solved(Box<AnswerFile>),
    /// A file's bytes, in Base64.
    File(String),
    /// The cause of an error, and its line.
    Failed(String, Option<usize>),
    /// The thread or the worker did not run.
    NoWorker,
}

/// A round that was imported.
#[derive(Debug, Serialize, Deserialize)]
pub struct ImportedReplay {
    /// The same whenever this round is imported.
    pub id: u64,
    /// A name for each seat.
    pub players: Vec<String>,
    /// The seat that won, if it was a match.
    pub winner: Option<usize>,
    /// The replay file.
    pub text: String,
}

/// What is kept of one player's review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reviewed {
    /// The player's seat.
    pub seat: usize,
    /// The name of a built-in mode, or the title of any other.
    pub mode: String,
    /// The figures and the mistakes.
    pub summary: GameSummary,
    /// The shape and the column of some pieces that took too many keys.
    pub faults: Vec<(String, i32)>,
}

impl Job {
    /// Does all of it. The solver calls `report` as it goes, and stops if that returns false.
    pub fn run(self, report: &mut dyn FnMut(Outcome) -> bool) -> Outcome {
        let outcome = match self {
            Self::Import(text) => import(&text),
            Self::Review(text, who) => review(&text, who).map(Outcome::Reviewed),
            Self::Drill(kind, level, seed) => {
                Ok(Outcome::Drill(drill::generate(kind, level, seed).to_string()))
            }
            Self::Solve(solve) => solve.run(report),
            Self::Export(export) => export.run(),
        };
        outcome.unwrap_or_else(|error| Outcome::Failed(error.cause().into(), error.line()))
    }
}

fn import(text: &str) -> Result<Outcome, Error> {
    let import = import::read(text)?;
    let rounds = import.rounds.into_iter().map(|round| {
        let replay = round.replay?;
        let (id, text) = (crate::text::checksum(&replay.text_to_hash()), replay.to_string());
        let session =
            Session::watch(replay).map_err(|error| Problem::Damaged(error.to_string()))?;
        let winner = session.games().iter().position(|game| game.ending() == Some(Ending::Goal));
        let winner = winner.filter(|_| round.players.len() > 1);
        Ok(ImportedReplay { id, players: round.players, winner, text })
    });
    Ok(Outcome::Imported(import.played_at_ms.map(|ms| ms / 1000), rounds.collect()))
}

fn review(text: &str, who: Who) -> Result<Reviewed, Error> {
    let replay: Replay = text.parse()?;
    let seat = match who {
        Who::Seat(seat) => Some(seat),
        Who::Scored(pieces, score) => {
            Session::watch(replay.clone())?.games().iter().position(|game| {
                (game.statistics().locked, game.statistics().score) == (pieces, score)
            })
        }
    };
    let alone = seat.and_then(|seat| Some((seat, replay.alone(seat)?)));
    let (seat, alone) = alone.ok_or_else(|| Error::new("the replay has no such player"))?;
    let mut review = Review::new(&alone)?;
    let faulty = review.finish().iter().filter(|reviewed| reviewed.fault.is_some());
    let faults = faulty.take(FAULTS_KEPT).map(|reviewed| {
        let placement = reviewed.played.placement;
        (placement.shape().shortest_encoding(), placement.column())
    });
    let (faults, mode) = (faults.collect(), alone.setup().mode());
    let mode = if Mode::named(mode.name()).is_ok() { mode.name() } else { mode.title() };
    Ok(Reviewed { seat, mode: mode.into(), summary: review.summary(), faults })
}
