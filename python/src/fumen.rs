use pyo3::prelude::*;

use crate::{
    error::{OrRaise as _, in_range},
    mode::Mode,
    position::Position,
    replay::Replay,
};

/// Pages of boards, from a fumen or any link to one. `str(fumen)` is its text.
#[pyclass(module = "polyfall", frozen, eq)]
#[derive(PartialEq)]
pub struct Fumen(pub polyfall::study::Fumen);

#[pymethods]
impl Fumen {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).or_raise()
    }

    /// One page with the board, and with any hold and queue as a quiz.
    #[staticmethod]
    fn of_position(position: Position) -> PyResult<Self> {
        polyfall::study::Fumen::of_position(&position.position).map(Self).or_raise()
    }

    /// The first player's game, one page a piece.
    #[staticmethod]
    fn of_replay(replay: Replay) -> PyResult<Self> {
        polyfall::study::Fumen::of_replay(&replay.0).map(Self).or_raise()
    }

    /// Its pages, of which there is at least one.
    #[getter]
    fn pages(&self) -> Vec<Page> {
        let page = |page: &polyfall::study::Page| Page {
            field: page.field(),
            garbage: page.garbage(),
            piece: page.piece(),
            comment: page.comment().into(),
        };
        self.0.pages().iter().map(page).collect()
    }

    /// The position of a page, counted from 0, before its piece. The mode is `practice` unless given.
    ///
    /// `with_piece` makes that piece part of the board, as solution-finder does, and leaves no queue.
    #[pyo3(signature = (page=None, mode=None, *, with_piece=false))]
    fn position(
        &self,
        page: Option<&Bound<'_, PyAny>>,
        mode: Option<Mode>,
        with_piece: bool,
    ) -> PyResult<Position> {
        let mode = Mode::or_usual(mode, "practice")?;
        let last = self.0.pages().len() - 1;
        let page = page.map_or(Ok(0), |page| in_range("page", page, 0..=last))?;
        let position = match with_piece {
            true => self.0.position_with_piece(page, &mode),
            false => self.0.position(page, &mode),
        };
        Position::checked(mode, position.or_raise()?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Fumen('{}')", self.0)
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_string(),)
    }
}

type PagePiece = Option<(char, [(i32, i32); 4])>;

/// One page of a `Fumen`.
#[pyclass(module = "polyfall", frozen, eq, get_all)]
#[derive(PartialEq)]
pub struct Page {
    /// The rows before its piece, top first: `IOTSZJL`, `X` for grey and `_` for empty.
    field: Vec<String>,
    /// The row below the floor.
    garbage: String,
    /// Its piece's letter and squares, as `(x, y)` with y up from 0.
    piece: PagePiece,
    /// Its comment.
    comment: String,
}

#[pymethods]
impl Page {
    #[new]
    fn new(field: Vec<String>, garbage: String, piece: PagePiece, comment: String) -> Self {
        Self { field, garbage, piece, comment }
    }

    fn __repr__(&self) -> String {
        format!("<Page of {} rows: {:?}>", self.field.len(), self.comment)
    }

    fn __getnewargs__(&self) -> (Vec<String>, &str, PagePiece, &str) {
        (self.field.clone(), &self.garbage, self.piece, &self.comment)
    }
}
