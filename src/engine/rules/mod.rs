//! A mode: its file, the checks that it passes once on loading, and the rules that follow from it.

mod attack;
mod built_in;
mod check;
mod clock;
mod deal;
mod fingerprint;
mod garbage;
mod gravity;
mod levels;
mod match_rules;
mod mode;
mod overlay;
mod piece;
mod rotation;
mod scoring;
mod spawn;
mod spec;
mod spin;
mod timing;

pub use attack::{Attack, Parts};
pub use check::check_text;
pub use clock::Clock;
pub use deal::Deal;
pub use deal::RandomizerKind;
pub use garbage::Refill;
pub use gravity::{Gravity, Speed};
pub use match_rules::{MatchRules, Targeting};
pub use mode::Mode;
pub use piece::{Kick, MAX_CLIMBS, Piece, Pose};
pub use rotation::Rotation;
pub use rotation::RotationSystem;
pub use scoring::{Clear, Streak, Tally};
pub use spawn::{Blocked, Spawn};
pub use spec::Goal;
pub use spec::{Exchange, Group, ModeFile, Presentation, Ranking, Rules, TopOut};
pub use timing::{FixedHandling, Locking};
