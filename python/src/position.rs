use std::hash::{Hash, Hasher};

use numpy::PyArray2;
use polyfall::{Garbage, Setup};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    Reduced,
    draw::Picture,
    error::OrRaise as _,
    features, game,
    mode::Mode,
    piece::{Piece, Pieces},
    placement::{Lock, Placement},
    reduce,
};

/// A board with its pieces, combo and waiting garbage: a value that never changes, and can be hashed.
///
/// `board` is rows of `.`, `#` and `IOTSZJL`, or an array, top first and resting on the floor.
/// Without `current`, the first of `queue` is the piece to play. `waiting` has the column of the gap in
/// each row that is yet to rise. `str(position)` is a position file.
#[pyclass(module = "polyfall", frozen, eq, hash, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Position {
    pub mode: polyfall::Mode,
    pub position: polyfall::Position,
}

#[derive(FromPyObject)]
enum Rows {
    Text(String),
    Numbers(Vec<Vec<f64>>),
}

impl Rows {
    fn into_text(self) -> String {
        let mark = |&square: &f64| if square == 0.0 { '.' } else { '#' };
        match self {
            Self::Text(text) => text,
            Self::Numbers(rows) => {
                rows.iter().flat_map(|row| row.iter().map(mark).chain(['\n'])).collect()
            }
        }
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

impl Position {
    /// A game that has these pieces and no others.
    fn setup(&self) -> PyResult<Setup> {
        let setup = Setup::new(&self.mode, 0).with_pieces(std::iter::empty().collect());
        setup.and_then(|setup| setup.with_position(self.position.clone())).or_raise()
    }

    pub fn checked(mode: polyfall::Mode, position: polyfall::Position) -> PyResult<Self> {
        let position = Self { mode, position };
        position.setup().map(|_| position)
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (
        mode=None, *, board=None, current=None, held=None, queue=None, combo=0, back_to_back=false,
        waiting=None
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        mode: Option<Mode>,
        board: Option<Rows>,
        current: Option<Piece>,
        held: Option<Piece>,
        queue: Option<Pieces>,
        combo: u32,
        back_to_back: bool,
        waiting: Option<Vec<u32>>,
    ) -> PyResult<Self> {
        let mode = Mode::or_usual(mode, "marathon")?;
        let mut filled = mode.empty_board();
        if let Some(board) = board.map(Rows::into_text).filter(|text| !text.trim().is_empty()) {
            filled = board.parse().and_then(|stack| filled.with_stack(&stack)).or_raise()?;
        }
        let mut queue = queue.iter().flat_map(|queue| queue.0.shapes().iter().copied());
        let gap = |&column: &u32| 1_u32.checked_shl(column).unwrap_or(0);
        let position = polyfall::Position::new(filled)
            .with_current(current.map(|piece| piece.0).or_else(|| queue.next()))
            .with_held(held.map(|piece| piece.0))
            .with_queue(queue)
            .with_combo(combo)
            .with_back_to_back(back_to_back)
            .with_waiting(Garbage::with_gaps(waiting.iter().flatten().map(gap)));
        Self::checked(mode, position)
    }

    /// Reads the text of a position file.
    #[staticmethod]
    #[pyo3(signature = (text, mode=None))]
    fn parse(text: &str, mode: Option<Mode>) -> PyResult<Self> {
        Self::checked(Mode::or_usual(mode, "marathon")?, text.parse().or_raise()?)
    }

    /// Its rules.
    #[getter]
    fn mode(&self) -> Mode {
        Mode(self.mode.clone())
    }

    /// The visible rows, top first, with 1 for a fixed square.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        features::squares(py, self.position.board())
    }

    /// The piece to play, as it was dealt.
    #[getter]
    fn current(&self) -> Option<Piece> {
        self.position.current().map(Piece)
    }

    /// The held piece.
    #[getter]
    fn held(&self) -> Option<Piece> {
        self.position.held().map(Piece)
    }

    /// The pieces that follow the current one.
    #[getter]
    fn queue(&self) -> Vec<Piece> {
        self.position.queue().map(Piece).collect()
    }

    /// How many pieces in a row have cleared.
    #[getter]
    fn combo(&self) -> u32 {
        self.position.combo()
    }

    /// Whether four rows or a spin now would be back to back.
    #[getter]
    fn back_to_back(&self) -> bool {
        self.position.back_to_back()
    }

    /// How many rows of garbage wait to rise.
    #[getter]
    fn waiting_rows(&self) -> usize {
        self.position.waiting().rows()
    }

    /// Every placement that can be reached, and then those after a hold.
    fn placements(&self) -> PyResult<Vec<Placement>> {
        let has_piece = self.position.current().is_some();
        let game = has_piece.then(|| self.setup()).transpose()?;
        Ok(game.map_or(Vec::new(), |setup| game::placements(&polyfall::Game::start(&setup))))
    }

    /// The position that a placement leads to, and what it earns at the first level.
    ///
    /// Raises `IllegalMove` unless the mode's moves can lock the piece there.
    fn after(&self, placement: Placement) -> PyResult<(Self, Lock)> {
        let (choice, mut after) = (placement.on(self.position.board())?, self.clone());
        if choice.hold && !(self.mode.allows(polyfall::Command::Hold) && after.position.hold()) {
            return Err(placement.refused("the hold cannot be used now"));
        }
        let lock = after.position.place(&self.mode, &choice.placement);
        Ok((after, Lock::from(&lock.map_err(|error| placement.refused(error.cause()))?)))
    }

    /// What our bots measure on the board, by name.
    fn features<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        features::of(py, self.position.board())
    }

    /// A row for each placement, with these `features` of the board that it leaves, or all `FEATURES`.
    #[pyo3(signature = (placements, features=None))]
    fn afterstates<'py>(
        &self,
        py: Python<'py>,
        placements: Vec<Placement>,
        features: Option<Vec<String>>,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        features::after(py, self.position.board(), &placements, features)
    }

    fn __str__(&self) -> String {
        self.position.to_string()
    }

    fn __repr__(&self) -> String {
        let picture = Picture::of_position(&self.mode, &self.position).text();
        format!("<Position of {}{picture}>", self.mode.name())
    }

    fn _repr_svg_(&self) -> String {
        Picture::of_position(&self.mode, &self.position).svg()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String, Mode)> {
        reduce::<Self, _>(py, "parse", (self.position.to_string(), self.mode()))
    }
}
