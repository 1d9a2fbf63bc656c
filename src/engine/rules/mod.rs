//! A mode: its file, the checks that it passes once on loading, and the rules that follow from it.

mod accessors;
mod attack;
mod builder;
mod built_in;
mod check;
mod clock;
mod deal;
mod draft;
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

pub(crate) use attack::{Attack, AttackParts};
pub use builder::ModeBuilder;

pub(crate) use clock::Clock;
pub(crate) use deal::Deal;
pub use deal::RandomizerKind;
pub use draft::{GravityChoice, ModeDraft};
pub(crate) use garbage::Refill;
pub(crate) use gravity::{Gravity, Speed};
pub use match_rules::{MatchRules, Targeting};
pub use mode::Mode;
pub(crate) use piece::{Kick, MAX_UP_KICKS, Piece, Pose};
pub(crate) use rotation::Rotation;
pub use rotation::RotationSystem;
pub(crate) use scoring::{Clear, ScoreContext, Streak};
pub(crate) use spawn::{Blocked, Spawn};
pub use spec::{Exchange, Goal, ModeFile, Ranking};
pub(crate) use spec::{Group, Presentation, Rules, TopOut};
pub(crate) use timing::{FixedHandling, Locking};
