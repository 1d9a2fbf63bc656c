//! A mode: its file, the checks that it passes once on loading, and the rules that follow from it.

mod attack;
mod built_in;
mod check;
mod clock;
mod deal;
mod garbage;
mod gravity;
mod levels;
mod match_rules;
mod mode;
mod piece;
mod rotation;
mod scoring;
mod spawn;
mod spec;
mod spin;
mod timing;

pub(crate) use attack::{Attack, Parts};
pub(crate) use check::check_text;
pub(crate) use clock::Clock;
pub(crate) use deal::Deal;
pub use deal::RandomizerKind;
pub(crate) use garbage::Refill;
pub(crate) use gravity::{Gravity, Speed};
pub use match_rules::{MatchRules, Targeting};
pub use mode::Mode;
pub(crate) use piece::{Kick, MAX_CLIMBS, Piece, Pose};
pub(crate) use rotation::Rotation;
pub use rotation::RotationSystem;
pub(crate) use scoring::{Clear, Streak, Tally};
pub(crate) use spawn::{Blocked, Spawn};
pub use spec::Goal;
pub(crate) use spec::{Exchange, Group, ModeFile, Presentation, Ranking, Rules, TopOut};
pub(crate) use timing::{FixedHandling, Locking};
