use std::path::PathBuf;

use polyfall::{Command, Step};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};

use crate::{Reduced, error::OrRaise as _, file, piece::Piece, reduce};

/// A set of rules: a built-in one by its name, or a mode file by its path.
///
/// `str(mode)` is its whole file.
#[pyclass(module = "polyfall", frozen, eq)]
#[derive(Clone, PartialEq)]
pub struct Mode(pub polyfall::Mode);

/// The mode's commands that move a piece.
pub fn commands(mode: &polyfall::Mode) -> impl Iterator<Item = Command> {
    use Command::{Ccw, Cw, Drop, Fall, Flip, Hold, Left, Right};
    [Left, Right, Cw, Ccw, Flip, Fall, Drop, Hold].into_iter().filter(|&key| mode.allows(key))
}

impl Mode {
    pub fn or_usual(mode: Option<Self>, name: &str) -> PyResult<polyfall::Mode> {
        mode.map_or_else(|| polyfall::Mode::named(name).or_raise(), |mode| Ok(mode.0))
    }
}

impl FromPyObject<'_, '_> for Mode {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(mode) = given.cast::<Self>() {
            return Ok(mode.get().clone());
        }
        let wanted: PathBuf = given
            .extract()
            .map_err(|_| PyTypeError::new_err("a mode is a name, a path or a Mode"))?;
        file::by_name_or_file(&wanted, polyfall::Mode::named).map(Self)
    }
}

#[pymethods]
impl Mode {
    #[new]
    fn new(mode: Self) -> Self {
        mode
    }

    /// Reads the text of a mode file.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).or_raise()
    }

    /// The names of the built-in modes.
    #[staticmethod]
    fn names() -> Vec<&'static str> {
        polyfall::Mode::built_in().iter().map(polyfall::Mode::name).collect()
    }

    /// What it is called in code and on the command line.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// What it is, in a line.
    #[getter]
    fn summary(&self) -> &str {
        self.0.summary()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> i32 {
        self.0.width()
    }

    /// The number of visible rows.
    #[getter]
    fn height(&self) -> i32 {
        self.0.height()
    }

    /// The number of rows above the visible ones.
    #[getter]
    fn hidden_rows(&self) -> i32 {
        self.0.hidden_rows()
    }

    /// How many coming pieces it shows.
    #[getter]
    fn previews(&self) -> usize {
        self.0.previews()
    }

    /// The names of its difficulties.
    #[getter]
    fn difficulties(&self) -> Vec<&str> {
        self.0.difficulties().collect()
    }

    /// The commands that move its pieces.
    #[getter]
    fn commands(&self) -> Vec<String> {
        commands(&self.0).map(|command| Step::Command(command).to_string()).collect()
    }

    /// Every piece that it can deal, as each spawns.
    #[getter]
    fn pieces(&self) -> Vec<Piece> {
        self.0.shapes().map(Piece).collect()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, self.0.name()).hash()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Mode('{}')", self.0.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        reduce::<Self, _>(py, "parse", (self.0.to_string(),))
    }
}
