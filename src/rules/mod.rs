//! A mode: its file, the checks that it passes once on loading, and the rules that follow from it.

mod check;
mod gravity;
mod match_rules;
mod mode;
mod piece;
mod scoring;
mod spec;

pub(crate) use check::check_text;
pub use match_rules::{MatchRules, Targeting};
pub use mode::Mode;
pub(crate) use piece::{Piece, Pose, Rotation};
pub(crate) use scoring::{Clear, Streak};
pub(crate) use spec::{
    Exchange, Group, Locking, ModeFile, Presentation, Ranking, Rules, Spawn, TopOut,
};
pub use spec::{Goal, RandomizerKind, RotationSystem};
