//! Boards and their features as arrays.

use numpy::{PyArray1, PyArray2, PyArrayMethods as _};
use polyfall::{Board, bot::Features};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{error::index_among, placement::Placement};

pub fn names(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, Features::names())
}

/// The indices of these features, or of all features.
pub fn places(wanted: Option<Vec<String>>) -> PyResult<Vec<usize>> {
    let all = Vec::from_iter(Features::names());
    wanted.map_or(Ok((0..all.len()).collect()), |wanted| {
        wanted.iter().map(|name| index_among("feature", name, all.iter().copied())).collect()
    })
}

/// Copies the values at these indices.
pub fn pick(values: &[f32], places: &[usize], to: &mut [f32]) {
    to.iter_mut().zip(places).for_each(|(to, &place)| *to = values[place]);
}

pub fn of<'py>(py: Python<'py>, board: &Board) -> PyResult<Bound<'py, PyDict>> {
    pyo3::types::IntoPyDict::into_py_dict(Features::of(board).iter(), py)
}

/// A row for each placement.
pub fn after<'py>(
    py: Python<'py>,
    board: &Board,
    placements: &[Placement],
    wanted: Option<Vec<String>>,
) -> PyResult<Bound<'py, PyArray2<f32>>> {
    let on_board = placements.iter().map(|placement| Ok(placement.on(board)?.placement));
    let (placements, places) = (on_board.collect::<PyResult<Vec<_>>>()?, places(wanted)?);
    let mut table = vec![0.0; placements.len() * places.len()];
    Features::after_each(board, &placements, |row, values| {
        pick(values, &places, &mut table[row * places.len()..]);
    });
    PyArray1::from_vec(py, table).reshape([placements.len(), places.len()])
}

/// The visible rows, top first, with 1 for a fixed square.
pub fn squares<'py>(py: Python<'py>, board: &Board) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let rows = (0..board.height()).rev();
    let squares = rows.flat_map(|y| board.columns().iter().map(move |bits| (bits >> y & 1) as i8));
    PyArray1::from_iter(py, squares).reshape([board.height() as usize, board.width() as usize])
}
