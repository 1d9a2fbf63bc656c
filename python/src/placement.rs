use polyfall::{Board, Spin, bot::Choice};
use pyo3::prelude::*;

use crate::{
    error::{IllegalMove, index_among},
    piece::Piece,
};

const SPINS: [(&str, Spin); 2] = [("mini", Spin::Mini), ("full", Spin::Full)];

fn name_of(spin: Option<Spin>) -> Option<&'static str> {
    SPINS.iter().find(|(_, known)| Some(*known) == spin).map(|(name, _)| *name)
}

/// A piece with the top left corner of its bounds at `column` and `row`.
///
/// Rows count down from 0, the top visible row. With `hold`, it places the piece that a hold
/// brings. `spin` is `"mini"` or `"full"` if the piece rotates into place and scores that spin.
#[pyclass(module = "polyfall", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Placement {
    /// The piece, as it is turned here.
    #[pyo3(get)]
    piece: Piece,
    /// Its leftmost column.
    #[pyo3(get)]
    column: i32,
    /// Its top row.
    #[pyo3(get)]
    row: i32,
    /// Whether to hold first.
    #[pyo3(get)]
    pub hold: bool,
    spin: Option<Spin>,
}

impl From<Choice> for Placement {
    fn from(Choice { hold, placement, .. }: Choice) -> Self {
        let (column, row, spin) = (placement.column(), placement.row(), placement.spin());
        Self { piece: Piece(placement.shape()), column, row, hold, spin }
    }
}

impl From<polyfall::Placement> for Placement {
    fn from(placement: polyfall::Placement) -> Self {
        Choice::place(placement).into()
    }
}

impl Placement {
    pub fn on(&self, board: &Board) -> PyResult<Choice> {
        let placement = polyfall::Placement::new(board, self.piece.0, self.column, self.row)
            .ok_or_else(|| self.refused("the piece does not fit there"))?;
        let placement = self.spin.map_or(placement, |spin| placement.with_spin(spin));
        Ok(if self.hold { Choice::hold_and_place(placement) } else { Choice::place(placement) })
    }

    pub fn refused(&self, cause: &str) -> PyErr {
        IllegalMove::new_err(format!("{}: {cause}", self.__repr__()))
    }
}

#[pymethods]
impl Placement {
    #[new]
    #[pyo3(signature = (piece, column, row, hold=false, spin=None))]
    fn new(piece: Piece, column: i16, row: i16, hold: bool, spin: Option<&str>) -> PyResult<Self> {
        let spin = spin.map(|spin| index_among("spin", spin, SPINS.iter().map(|(name, _)| *name)));
        let spin = spin.transpose()?.map(|place| SPINS[place].1);
        Ok(Self { piece, column: column.into(), row: row.into(), hold, spin })
    }

    /// The spin that it scores, if any.
    #[getter]
    fn spin(&self) -> Option<&'static str> {
        name_of(self.spin)
    }

    /// The squares that it covers, as `(column, row)`.
    #[getter]
    fn squares(&self) -> Vec<(i32, i32)> {
        self.piece.0.squares().map(|(column, row)| (self.column + column, self.row + row)).collect()
    }

    fn __repr__(&self) -> String {
        let hold = if self.hold { ", hold=True" } else { "" };
        let spin = self.spin().map(|spin| format!(", spin='{spin}'")).unwrap_or_default();
        let (piece, column, row) = (self.piece.__repr__(), self.column, self.row);
        format!("Placement({piece}, column={column}, row={row}{hold}{spin})")
    }

    fn __getnewargs__(&self) -> (Piece, i32, i32, bool, Option<&'static str>) {
        (self.piece, self.column, self.row, self.hold, self.spin())
    }
}

/// What a piece earned as it locked.
#[pyclass(module = "polyfall", frozen, eq, get_all)]
#[derive(Clone, PartialEq)]
pub struct Lock {
    /// The rows that it removed.
    lines: usize,
    /// The points for those rows and for any spin.
    points: u64,
    /// The rows that it is worth in versus, before any cancelling.
    attack: u32,
    /// `"mini"`, `"full"` or `None`.
    spin: Option<String>,
    /// Whether it was a perfect clear.
    perfect_clear: bool,
    /// Whether it locked too high, or garbage then pushed squares out of the top.
    topped_out: bool,
}

impl From<&polyfall::Lock> for Lock {
    fn from(lock: &polyfall::Lock) -> Self {
        Self {
            lines: lock.rows().count(),
            points: lock.points(),
            attack: lock.attack(),
            spin: name_of(lock.placement().spin()).map(String::from),
            perfect_clear: lock.is_perfect_clear(),
            topped_out: lock.topped_out(),
        }
    }
}

#[pymethods]
impl Lock {
    #[new]
    fn new(
        lines: usize,
        points: u64,
        attack: u32,
        spin: Option<String>,
        perfect_clear: bool,
        topped_out: bool,
    ) -> Self {
        Self { lines, points, attack, spin, perfect_clear, topped_out }
    }

    fn __repr__(&self) -> String {
        format!("<Lock: {} lines, {} points, attack {}>", self.lines, self.points, self.attack)
    }

    fn __getnewargs__(&self) -> (usize, u64, u32, Option<String>, bool, bool) {
        let Self { lines, points, attack, spin, perfect_clear, topped_out } = self.clone();
        (lines, points, attack, spin, perfect_clear, topped_out)
    }
}
