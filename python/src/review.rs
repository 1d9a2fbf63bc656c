//! Reviews and reports as dictionaries, from which `_review.py` and `_coach.py` make their classes.

use std::time::{Duration, Instant};

use polyfall::study;
use pyo3::prelude::*;

use crate::{
    error::{Error, OrRaise as _},
    piece::Piece,
    placement::Placement,
    position::Position,
    replay::Replay,
};

/// How long the review runs between checks for Ctrl-C.
const SLICE: Duration = Duration::from_millis(50);

#[derive(IntoPyObject)]
pub struct Review {
    moves: Vec<Move>,
    accuracy: f64,
    turning_point: Option<usize>,
    finesse_faults: Option<u32>,
    /// What `report` needs, as RON.
    summary: String,
}

#[derive(IntoPyObject)]
struct Move {
    position: Position,
    played: Placement,
    best: Option<Placement>,
    rank: usize,
    loss: f64,
    standing: f64,
    grade: &'static str,
    reason: Option<Reason>,
    finesse_fault: Option<bool>,
    at_ms: u64,
}

#[derive(IntoPyObject)]
struct Reason {
    kind: &'static str,
    text: String,
    count: u32,
    piece: Option<Piece>,
    played_marks: Vec<(i32, i32)>,
    best_marks: Vec<(i32, i32)>,
}

#[derive(IntoPyObject)]
pub struct Report {
    games: usize,
    accuracy: f64,
    pieces_a_second: f64,
    attack_a_piece: f64,
    dug_a_minute: f64,
    faults_a_piece: Option<f64>,
    weaknesses: Vec<Weakness>,
}

#[derive(IntoPyObject)]
struct Weakness {
    kind: &'static str,
    count: usize,
    cost: f64,
    examples: Vec<(usize, usize)>,
    trend: Vec<f64>,
}

impl From<&study::ReviewedMove> for Move {
    fn from(at: &study::ReviewedMove) -> Self {
        Self {
            position: Position { mode: at.game.mode().clone(), position: at.position() },
            played: at.played.into(),
            best: at.best.map(Into::into),
            rank: at.rank,
            loss: at.loss,
            standing: at.standing,
            grade: at.grade.name(),
            reason: at.reason.clone().map(|reason| Reason {
                kind: reason.kind.name(),
                text: reason.to_string(),
                count: reason.count,
                piece: reason.piece.map(Piece),
                played_marks: reason.played_marks,
                best_marks: reason.best_marks,
            }),
            finesse_fault: at.finesse_fault,
            at_ms: at.at_ms,
        }
    }
}

/// Reviews one player's game, without the GIL.
#[pyfunction]
pub fn review(py: Python<'_>, replay: Replay, player: usize) -> PyResult<Review> {
    let alone = replay.alone(player)?;
    let mut review = py.detach(|| study::Review::new(&alone)).or_raise()?;
    while !review.is_finished() {
        let started = Instant::now();
        py.detach(|| review.work(&|| started.elapsed() < SLICE));
        py.check_signals()?;
    }
    let summary = ron::to_string(&review.summary());
    Ok(Review {
        moves: review.moves().iter().map(Move::from).collect(),
        accuracy: review.accuracy(),
        turning_point: review.turning_point(),
        finesse_faults: review.finesse_faults(),
        summary: summary.map_err(|error| Error::new_err(error.to_string()))?,
    })
}

/// Adds up the summaries of reviews, oldest first.
#[pyfunction]
pub fn report(summaries: Vec<String>) -> PyResult<Report> {
    let games: Result<Vec<_>, _> = summaries.iter().map(|text| ron::from_str(text)).collect();
    let report = study::Report::of(&games.map_err(|error| Error::new_err(error.to_string()))?);
    let weakness = |study::Weakness { kind, count, cost, examples, trend, .. }| Weakness {
        kind: kind.name(),
        count,
        cost,
        examples,
        trend,
    };
    Ok(Report {
        games: report.games,
        accuracy: report.accuracy,
        pieces_a_second: report.pieces_a_second,
        attack_a_piece: report.attack_a_piece,
        dug_a_minute: report.dug_a_minute,
        faults_a_piece: report.faults_a_piece,
        weaknesses: report.weaknesses.into_iter().map(weakness).collect(),
    })
}
