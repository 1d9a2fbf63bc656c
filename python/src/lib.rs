//! The compiled half of the Python package. `polyfall/_native.pyi` has its types.

mod analysis;
mod answer;
mod bot;
mod draw;
mod env;
mod error;
mod features;
mod file;
mod fumen;
mod game;
mod import;
mod mode;
mod piece;
mod placement;
mod position;
mod render;
mod replay;
mod review;
mod solver;

use pyo3::prelude::*;

/// What `__reduce__` returns: something to call, and its arguments.
type Reduced<'py, Arguments> = PyResult<(Bound<'py, PyAny>, Arguments)>;

/// Pickles a value as a call of one of its class's static methods.
fn reduce<'py, Class: pyo3::PyTypeInfo, Arguments>(
    py: Python<'py>,
    method: &str,
    arguments: Arguments,
) -> Reduced<'py, Arguments> {
    Ok((py.get_type::<Class>().getattr(method)?, arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("FEATURES", features::names(module.py())?)?;
    module.add("Error", module.py().get_type::<error::Error>())?;
    module.add("IllegalMove", module.py().get_type::<error::IllegalMove>())?;
    module.add_class::<analysis::Solver>()?;
    module.add_class::<answer::Answer>()?;
    module.add_class::<answer::Layout>()?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<env::Episodes>()?;
    module.add_class::<fumen::Fumen>()?;
    module.add_class::<fumen::Page>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<mode::Mode>()?;
    module.add_class::<piece::Piece>()?;
    module.add_class::<placement::Lock>()?;
    module.add_class::<placement::Placement>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<replay::Replay>()?;
    module.add_class::<solver::Solution>()?;
    module.add_function(wrap_pyfunction!(import::read_games, module)?)?;
    module.add_function(wrap_pyfunction!(render::render, module)?)?;
    module.add_function(wrap_pyfunction!(review::review, module)?)?;
    module.add_function(wrap_pyfunction!(review::report, module)?)?;
    module.add_function(wrap_pyfunction!(solver::solve, module)?)
}
