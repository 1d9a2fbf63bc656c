//! The arrays that a step writes its observations into.

use numpy::{Element, PyArrayDyn, PyArrayMethods as _, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use super::{
    episode::StepResult,
    observation::{Layout, MASK, PARTS, STATUS},
};

/// An array for each part that is written, with a row for every agent of every episode.
pub struct Batch {
    bytes: [Option<Py<PyArrayDyn<i8>>>; STATUS],
    floats: [Option<Py<PyArrayDyn<f32>>>; PARTS.len() - STATUS],
    pub results: Vec<StepResult>,
    /// Whether an array has a first axis for the rows.
    is_batched: bool,
    /// Whether each step gets new arrays, which the caller can keep.
    copies: bool,
}

/// Some rows of a [`Batch`], for one thread.
pub struct Rows<'a> {
    bytes: [&'a mut [i8]; STATUS],
    floats: [&'a mut [f32]; PARTS.len() - STATUS],
    pub results: &'a mut [StepResult],
    /// Whether the arrays may hold an earlier step. Otherwise they are all zeros.
    pub is_reused: bool,
}

impl Batch {
    pub fn new(rows: usize, is_batched: bool, copies: bool) -> Self {
        let results = vec![StepResult::default(); rows];
        Self { bytes: Default::default(), floats: Default::default(), results, is_batched, copies }
    }

    /// Gives `write` all the rows, and does not hold the GIL meanwhile.
    pub fn fill<T: Send>(
        &mut self,
        py: Python<'_>,
        layout: &Layout,
        write: impl FnOnce(Rows<'_>) -> T + Send,
    ) -> PyResult<T> {
        // The mask is also part of the info, which is always the caller's to keep.
        self.bytes[MASK] = None;
        let rows = self.is_batched.then_some(self.results.len());
        let shape = |part: usize| {
            (layout.sizes[part] > 0)
                .then(|| Vec::from_iter(rows.iter().chain(&layout.shapes[part]).copied()))
        };
        let mut bytes = borrow(py, &mut self.bytes, self.copies, shape)?;
        let mut floats = borrow(py, &mut self.floats, self.copies, |float| shape(STATUS + float))?;
        let (results, is_reused) = (&mut self.results[..], !self.copies);
        let rows =
            Rows { bytes: slices(&mut bytes)?, floats: slices(&mut floats)?, results, is_reused };
        Ok(py.detach(|| write(rows)))
    }

    /// The array of a part that has just been written.
    pub fn array<'py>(&self, py: Python<'py>, part: usize) -> Bound<'py, PyAny> {
        let array = match part.checked_sub(STATUS) {
            Some(float) => self.floats[float].as_ref().map(Py::as_any),
            None => self.bytes[part].as_ref().map(Py::as_any),
        };
        array.expect("every part that is asked for is written").bind(py).clone()
    }
}

type Borrowed<'py, T, const N: usize> = [Option<PyReadwriteArrayDyn<'py, T>>; N];

/// Makes the arrays that are missing, or with `anew` all that have a shape.
fn borrow<'py, T: Element, const N: usize>(
    py: Python<'py>,
    arrays: &mut [Option<Py<PyArrayDyn<T>>>; N],
    anew: bool,
    shape: impl Fn(usize) -> Option<Vec<usize>>,
) -> PyResult<Borrowed<'py, T, N>> {
    let mut borrowed = [const { None }; N];
    for (part, (array, borrowed)) in arrays.iter_mut().zip(&mut borrowed).enumerate() {
        let Some(shape) = shape(part) else { continue };
        // The caller may have resized an array, or made it read-only.
        let kept =
            array.as_ref().filter(|_| !anew).and_then(|kept| kept.bind(py).try_readwrite().ok());
        *borrowed = Some(match kept.filter(|kept| kept.as_array().shape() == shape) {
            Some(kept) => kept,
            None => array
                .insert(PyArrayDyn::zeros(py, shape, false).unbind())
                .bind(py)
                .try_readwrite()?,
        });
    }
    Ok(borrowed)
}

fn slices<'a, T: Element, const N: usize>(
    arrays: &'a mut Borrowed<'_, T, N>,
) -> PyResult<[&'a mut [T]; N]> {
    let mut slices = std::array::from_fn(|_| Default::default());
    for (slice, array) in slices.iter_mut().zip(arrays) {
        if let Some(array) = array {
            *slice = array.as_slice_mut()?;
        }
    }
    Ok(slices)
}

impl<'a> Rows<'a> {
    /// Splits off the first `rows`.
    pub fn take(&mut self, rows: usize) -> Self {
        fn share<'a, T>(all: &mut &'a mut [T], rows: usize, of: usize) -> &'a mut [T] {
            all.split_off_mut(..all.len() / of * rows).expect("there are so many rows")
        }
        let of = self.results.len();
        Self {
            bytes: self.bytes.each_mut().map(|all| share(all, rows, of)),
            floats: self.floats.each_mut().map(|all| share(all, rows, of)),
            results: share(&mut self.results, rows, of),
            is_reused: self.is_reused,
        }
    }

    #[inline]
    pub fn bytes(&mut self, layout: &Layout, part: usize, row: usize) -> Option<&mut [i8]> {
        let size = layout.sizes[part];
        (size > 0).then(|| &mut self.bytes[part][row * size..][..size])
    }

    #[inline]
    pub fn floats(&mut self, layout: &Layout, part: usize, row: usize) -> Option<&mut [f32]> {
        let size = layout.sizes[part];
        (size > 0).then(|| &mut self.floats[part - STATUS][row * size..][..size])
    }
}
