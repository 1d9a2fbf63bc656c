use std::path::PathBuf;

use pyo3::prelude::*;

use crate::{file, replay::Replay};

/// The players' names, and the replay or else why there is none.
type Round = (Vec<String>, Option<Replay>, Option<String>);

/// When a file was played if it says so, and its rounds. One of our own replays is one round.
#[pyfunction]
pub fn read_games(py: Python<'_>, path: PathBuf) -> PyResult<(Option<u64>, Vec<Round>)> {
    let parse = |text: &str| {
        if polyfall::text::ron_file::is_ron(text) {
            let replay: polyfall::Replay = text.parse()?;
            return Ok((None, vec![(replay.names().into(), Some(Replay::of(replay)), None)]));
        }
        let import = polyfall::import::read(text)?;
        let rounds = import.rounds.into_iter().map(|round| match round.replay {
            Ok(replay) => (round.players, Some(Replay::of(replay)), None),
            Err(problem) => (round.players, None, Some(problem.to_string())),
        });
        Ok((import.played_at_ms, rounds.collect()))
    };
    py.detach(|| file::load_with(&path, file::LARGE_MIB, parse))
}
