//! Every file and link that the program reads or writes, beyond the engine's own.

#[cfg(any(fuzzing, test))]
pub(crate) mod fuzzing;
mod identity;
mod kind;
pub(crate) mod link;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod unrated;
mod unsent;

pub(crate) use identity::{Account, IDENTITY, Identity};
pub(crate) use kind::Kind;
pub(crate) use unsent::{RankedGame, UNSENT, Unsent};
