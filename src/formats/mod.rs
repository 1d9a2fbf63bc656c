//! Every file and link that the program reads or writes, beyond the engine's own.

#[cfg(any(fuzzing, test))]
pub(crate) mod fuzzing;
mod kind;
pub(crate) mod link;

pub(crate) use kind::Kind;
