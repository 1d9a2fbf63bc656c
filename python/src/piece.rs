use polyfall::{PieceList, Shape};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{error::OrRaise as _, file};

/// A shape in one orientation, from a letter of `IOTSZJL`, or a square grid as one string: `"010111000"`.
///
/// `str(piece)` is that grid.
#[pyclass(module = "polyfall", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Piece(pub Shape);

impl FromPyObject<'_, '_> for Piece {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(piece) = given.cast::<Self>() {
            return Ok(*piece.get());
        }
        let text: &str = (given.extract()).map_err(|_| {
            PyTypeError::new_err("a piece is a Piece, or a string such as 'T' or '010111000'")
        })?;
        text.parse().map(Self).or_raise()
    }
}

/// Pieces in order: text as in a piece file, a `Path` to such a file, or a sequence.
pub struct Pieces(pub PieceList);

impl FromPyObject<'_, '_> for Pieces {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let list = match (given.extract::<&str>(), given.extract::<std::path::PathBuf>()) {
            (Ok(""), _) => PieceList::from_iter([]),
            (Ok(text), _) => text.parse().or_raise()?,
            (_, Ok(path)) => file::load(&path, file::LARGE_MIB)?,
            _ => given.extract::<Vec<Piece>>()?.into_iter().map(|piece| piece.0).collect(),
        };
        Ok(Self(list))
    }
}

#[pymethods]
impl Piece {
    #[new]
    fn new(piece: Self) -> Self {
        piece
    }

    /// The number of squares.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The number of columns that it spans.
    #[getter]
    fn width(&self) -> i32 {
        self.0.width()
    }

    /// The number of rows that it spans.
    #[getter]
    fn height(&self) -> i32 {
        self.0.height()
    }

    /// Its squares as `(column, row)`, from its top left corner.
    #[getter]
    fn squares(&self) -> Vec<(i32, i32)> {
        self.0.squares().collect()
    }

    /// Its letter, if it is a tetromino in any orientation.
    #[getter]
    fn letter(&self) -> Option<char> {
        self.0.letter()
    }

    /// The piece rotated a quarter turn clockwise.
    fn turned(&self) -> Self {
        Self(self.0.turned())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    pub fn __repr__(&self) -> String {
        let letter = self.0.letter().map(String::from);
        let letter = letter.filter(|letter| letter.parse() == Ok(self.0));
        format!("Piece('{}')", letter.unwrap_or_else(|| self.0.to_string()))
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_string(),)
    }
}
