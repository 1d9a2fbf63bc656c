//! x

mod board;
pub mod bot;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;
mod command;
mod game;
mod piece;
mod random;
mod replay;
mod rules;
#[cfg(any(feature = "app", feature = "cli"))]
mod store;
mod text;

pub use board::{Board, Placement, Spin, Square, Stack};
pub use command::{Command, Step};
pub use game::{Ending, Event, Game, Lock, Setup, Statistics, Surrogate};
pub use piece::{PieceList, Shape, polyominoes};
pub use replay::{Replay, Session};
pub use rules::Mode;
pub use text::{Error, decode};
