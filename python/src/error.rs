//! The engine's errors as Python exceptions.

use polyfall::ErrorKind;
use pyo3::{create_exception, exceptions::PyValueError, prelude::*};

create_exception!(polyfall, Error, PyValueError, "Input that the engine refused, with the cause.");
create_exception!(polyfall, IllegalMove, Error, "A move that cannot be played. Nothing changed.");

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, polyfall::Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error.kind() {
            ErrorKind::IllegalMove => IllegalMove::new_err(error.to_string()),
            _ => Error::new_err(error.to_string()),
        })
    }
}

/// The index of `name` in `known`. `what` names the kind of thing in the error.
pub fn index_among<'a>(
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> PyResult<usize> {
    known.clone().position(|known| known == name).ok_or_else(|| {
        let known = Vec::from_iter(known).join(", ");
        Error::new_err(format!("there is no {what} {name:?}; choose from {known}"))
    })
}

/// Converts a Python integer, which can be of any size, and checks its range.
pub fn in_range<T>(
    what: &str,
    number: &Bound<'_, PyAny>,
    range: std::ops::RangeInclusive<T>,
) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + std::fmt::Display,
{
    let within = T::try_from(number.extract::<i128>()?).ok().filter(|n| range.contains(n));
    within.ok_or_else(|| {
        let (least, most) = range.into_inner();
        Error::new_err(format!("{what} is {number}, but must be from {least} to {most}"))
    })
}
