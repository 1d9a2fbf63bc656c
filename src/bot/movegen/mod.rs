//! Every place where a piece can come to rest.

mod choices;
mod find;
mod flood;
mod generator;
mod moves;
mod walk;

pub(super) use flood::Start;
pub use generator::Generator;
pub(super) use moves::{Moves, MovesCache};
