//! Generated puzzles, the level that suits a player, and when a mistake is due to be tried again.
//!
//! ```
//! use polyfall::study::{Task, drill::{DrillKind, Skill, generate}};
//! let mut skill = Skill::default();
//! skill.record(true);
//! let puzzle = generate(DrillKind::PerfectClear, skill.level(), 7);
//! assert_eq!((puzzle.task, puzzle.solution.len()), (Some(Task::PerfectClear), 3));
//! ```

mod combo;
mod dig;
mod draft;
mod paint;
mod perfect_clear;
mod schedule;
mod skill;
mod spin;
mod take_back;
mod terrain;

use serde::{Deserialize, Serialize};

pub use schedule::Schedule;
pub use skill::Skill;

use super::{Diagram, Puzzle};
use crate::{bot::Generator, random::Random};

/// The number of levels. They count from 1.
pub const LEVELS: u8 = 8;

/// What a generated puzzle trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrillKind {
    /// T-spins, from a ready slot to building a triple.
    Spin,
    /// Clearing all the garbage.
    Dig,
    /// Emptying the board.
    PerfectClear,
    /// Clearing with every piece.
    Combo,
    /// Fitting pieces of five to seven squares into a gap.
    BigPiece,
}

impl DrillKind {
    /// All kinds, in the order of the menu.
    pub const ALL: [Self; 5] =
        [Self::Spin, Self::Dig, Self::PerfectClear, Self::Combo, Self::BigPiece];
}

/// A puzzle with a task, one queue and a solution. The same arguments give the same puzzle on every
/// platform. `level` is clamped to 1 to [`LEVELS`].
///
/// The solution has been played in a real game, where it met the task at its last piece and no
/// sooner. Dropping each piece where it appears does not solve the puzzle.
pub fn generate(kind: DrillKind, level: u8, seed: u64) -> Diagram {
    /// After so many failed drafts it settles for the level below, which bounds the time.
    const DRAFTS_A_LEVEL: usize = 2000;

    let mut level = usize::from(level.clamp(1, LEVELS)) - 1;
    let mode = if kind == DrillKind::BigPiece { Puzzle::big_mode() } else { Diagram::usual_mode() };
    // Without this, one seed would give much the same stack at every level.
    let random = &mut Random::new(seed ^ (kind as u64) << 60 ^ (level as u64) << 56);
    let generator = &mut Generator::new(&mode);
    loop {
        for _ in 0..DRAFTS_A_LEVEL {
            let draft = match kind {
                DrillKind::Spin => spin::draft(level, generator, random),
                DrillKind::Dig => dig::draft(level, generator, random),
                DrillKind::PerfectClear => perfect_clear::draft(level, generator, random),
                DrillKind::Combo => combo::draft(level, generator, random),
                DrillKind::BigPiece => perfect_clear::draft_big(level, generator, random),
            };
            if let Some(puzzle) = draft.and_then(|draft| draft.prove(&mode, random)) {
                return puzzle;
            }
        }
        level = level.saturating_sub(1);
    }
}
