//! The parts of the game. Each owns its state, screens and dialogs, and imports no other.

pub mod modes;
pub mod online;
pub mod play;
pub mod ranked;
pub mod records;
pub mod replay;
pub mod settings;
pub mod study;
