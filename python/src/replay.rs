use std::{path::PathBuf, sync::Arc};

use polyfall::{MoveKind, Session, Step};
use pyo3::prelude::*;

use crate::{
    Reduced,
    error::{Error, OrRaise as _},
    file,
    game::Game,
    mode::Mode,
    reduce,
};

/// A recorded game or match, which the game opens. `str(replay)` is its file.
#[pyclass(module = "polyfall", frozen, eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Replay(pub Arc<polyfall::Replay>);

impl Replay {
    pub fn of(replay: polyfall::Replay) -> Self {
        Self(Arc::new(replay))
    }

    pub fn alone(&self, player: usize) -> PyResult<polyfall::Replay> {
        let players = self.players();
        self.0.alone(player).ok_or_else(|| {
            Error::new_err(format!("there is no player {player}; it has {players}, from 0"))
        })
    }
}

#[pymethods]
impl Replay {
    /// Reads a replay file.
    #[staticmethod]
    fn load(path: PathBuf) -> PyResult<Self> {
        file::load(&path, file::LARGE_MIB).map(Self::of)
    }

    /// Reads the text of a replay file.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self::of).or_raise()
    }

    /// Writes it to a file. An existing file stays intact until the new one is complete.
    fn save(&self, path: PathBuf) -> PyResult<()> {
        file::save(&path, self.0.to_string())
    }

    /// A player's game at a time, or at the end. Play can go on from there.
    #[pyo3(signature = (player=0, at_ms=None))]
    pub fn game(&self, player: usize, at_ms: Option<u64>) -> PyResult<Game> {
        let mut session = Session::watch(self.alone(player)?).or_raise()?;
        at_ms.into_iter().for_each(|ms| session.seek(ms));
        Ok(Game(session))
    }

    /// A solo game's commands and waits, as `Game.run` and `polyfall run` take them.
    fn script(&self) -> PyResult<String> {
        let (mut steps, mut now_ms) = (Vec::new(), 0);
        for played in self.0.moves() {
            let (MoveKind::Command(command), 1) = (played.kind, self.players()) else {
                return Err(Error::new_err("a match has no script; look at each player's game"));
            };
            steps.extend([Step::Wait(played.at_ms - now_ms), Step::Command(command)]);
            now_ms = played.at_ms;
        }
        steps.push(Step::Wait(self.0.duration_ms() - now_ms));
        steps.retain(|&step| step != Step::Wait(0));
        Ok(Vec::from_iter(steps.iter().map(Step::to_string)).join(" "))
    }

    /// Its rules.
    #[getter]
    fn mode(&self) -> Mode {
        Mode(self.0.setup().mode().clone())
    }

    /// The seed of its pieces and garbage.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.setup().seed()
    }

    /// How many played.
    #[getter]
    fn players(&self) -> usize {
        self.0.setup().players()
    }

    /// The players' names in an online or imported match. Otherwise empty.
    #[getter]
    fn names(&self) -> Vec<String> {
        self.0.names().into()
    }

    /// How long it lasts.
    #[getter]
    fn duration_ms(&self) -> u64 {
        self.0.duration_ms()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let (mode, seconds) = (self.0.setup().mode().name(), self.duration_ms() as f64 / 1000.0);
        format!("<Replay of {mode}, seed {}, {seconds:.1} s>", self.seed())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        reduce::<Self, _>(py, "parse", (self.0.to_string(),))
    }
}
