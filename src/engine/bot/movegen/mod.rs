//! Every place where a piece can come to rest.

mod choices;
mod find;
mod flood;
mod generator;
mod moves;
mod start;
mod walk;

pub use generator::Generator;
pub(super) use moves::{Moves, MovesCache};
pub(super) use start::Start;
