//! A batch in the forms that Gymnasium's calls return.

use numpy::PyArray1;
use pyo3::{
    IntoPyObjectExt as _, exceptions::PyRuntimeWarning, prelude::*, types::PyDict, types::PyString,
};

use super::{
    batch::Batch,
    episode::StepResult,
    observation::{Layout, MASK, PARTS},
    reward::Figures,
};

/// The observation, the reward, whether it terminated, whether it was truncated, and the info.
pub type Transition<'py> = (Object<'py>, Object<'py>, Object<'py>, Object<'py>, Bound<'py, PyDict>);
type Object<'py> = Bound<'py, PyAny>;

/// Builds the results. The dictionary keys are created only once.
pub struct Results {
    parts: Vec<Py<PyString>>,
    figures: Vec<Py<PyString>>,
    /// Whether an observation is a dictionary, and not its only part.
    as_dict: bool,
    /// Whether each value has a first axis for the agents or episodes.
    batched: bool,
}

impl Results {
    pub fn new(py: Python<'_>, as_dict: bool, batched: bool) -> Self {
        let key = |name| PyString::intern(py, name).unbind();
        let figures = Figures::names().map(key).collect();
        Self { parts: PARTS.map(key).into(), figures, as_dict, batched }
    }

    fn column<'py, T: numpy::Element + IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        batch: &Batch,
        value: impl Fn(&StepResult) -> T,
    ) -> PyResult<Object<'py>> {
        match self.batched {
            true => Ok(PyArray1::from_iter(py, batch.results.iter().map(value)).into_any()),
            false => value(&batch.results[0]).into_bound_py_any(py),
        }
    }

    pub fn of<'py>(
        &self,
        py: Python<'py>,
        layout: &Layout,
        batch: &Batch,
    ) -> PyResult<Transition<'py>> {
        if batch.results.iter().any(|outcome| outcome.left_out) {
            let advice = c"some placements under overhangs have no action; raise spare_actions, or leave it out";
            PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), advice, 2)?;
        }
        let part = |part| batch.array(py, part);
        let observation = if self.as_dict {
            let parts = PyDict::new(py);
            layout.wanted.iter().try_for_each(|&at| parts.set_item(&self.parts[at], part(at)))?;
            parts.into_any()
        } else {
            part(layout.wanted[0])
        };
        let info = PyDict::new(py);
        for (term, key) in self.figures.iter().enumerate() {
            info.set_item(key, self.column(py, batch, |outcome| outcome.figures.0[term] as i64)?)?;
        }
        if layout.has_mask() {
            let is_observed = layout.wanted.contains(&MASK);
            let mask = if is_observed { part(MASK).call_method0("copy")? } else { part(MASK) };
            info.set_item(&self.parts[MASK], mask)?;
        }
        Ok((
            observation,
            self.column(py, batch, |outcome| outcome.reward)?,
            self.column(py, batch, |outcome| outcome.terminated)?,
            self.column(py, batch, |outcome| outcome.truncated)?,
            info,
        ))
    }
}
