//! A game as its setup and its timed commands. Seeking, resuming and stepping back are built on it.

mod arena;
mod file;
mod moves;
mod session;

pub use file::Replay;
pub(crate) use file::ReplayFile;
pub use session::Session;
