//! Sound effects and music, synthesised as samples.

mod effect;
mod music;
pub mod synth;

pub use effect::{BIG_PIECE, Effect};
pub use music::{Mood, Tune};

/// Samples a second, in one channel.
pub const RATE: u32 = 44_100;
