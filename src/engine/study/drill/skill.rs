//! The level that follows a player's results.

use serde::{Deserialize, Serialize};

use super::LEVELS;

/// A player's results in one kind of drill, and the level that they lead to.
///
/// Three solved puzzles raise the level by one and a miss lowers it by one, so it settles where
/// three in four are solved. Until the first miss, every solved puzzle raises it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    /// How many puzzles were solved at the first try.
    pub solved: u32,
    /// How many puzzles were tried.
    pub tried: u32,
    /// Thirds of a level, above level 1.
    steps: u8,
}

impl Skill {
    const STEPS_A_LEVEL: u8 = 3;
    const TOP: u8 = LEVELS * Self::STEPS_A_LEVEL - 1;

    /// The level of the next puzzle, from 1 to [`LEVELS`].
    pub fn level(&self) -> u8 {
        self.steps.min(Self::TOP) / Self::STEPS_A_LEVEL + 1
    }

    /// Counts one puzzle.
    pub fn record(&mut self, solved_at_first_try: bool) {
        let steps = self.steps.min(Self::TOP);
        self.steps = match solved_at_first_try {
            true if self.solved == self.tried => steps + Self::STEPS_A_LEVEL,
            true => steps + 1,
            false => steps.saturating_sub(Self::STEPS_A_LEVEL),
        }
        .min(Self::TOP);
        self.solved = self.solved.saturating_add(solved_at_first_try.into());
        self.tried = self.tried.saturating_add(1);
    }
}
