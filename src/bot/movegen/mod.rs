//! Every place where a piece can come to rest, and the commands that take it there.

mod find;
mod flood;
mod generator;
mod moves;
mod route;

pub(super) use flood::Start;
pub use generator::Generator;
pub(super) use moves::{Moves, MovesCache};
pub(crate) use route::route;
