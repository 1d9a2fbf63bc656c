use serde::{Deserialize, Serialize};

use super::{Rules, check::is_default};
use crate::{
    board::Spin,
    text::ron_file::{FieldError, check_range},
};

/// Points before the level multiplier. A table's last entry also applies to larger clears.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scoring {
    /// For clearing 1, 2, … rows.
    pub(super) rows: Vec<u32>,
    /// For a mini spin that clears 0, 1, … rows.
    pub(super) mini: Vec<u32>,
    /// For a spin that clears 0, 1, … rows. If this is empty, spins earn no points.
    pub(super) spin: Vec<u32>,
    /// The bonus for a perfect clear of 1, 2, … rows.
    pub(super) empty_board: Vec<u32>,
    pub(super) empty_board_back_to_back: u32,
    pub(super) back_to_back_percent: u32,
    pub(super) combo: u32,
    pub fall: u32,
    pub drop: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) level_after_clear: bool,
    /// The cap on the score.
    #[serde(skip_serializing_if = "is_default")]
    pub most: Option<u64>,
    /// If set, this formula replaces all the tables.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) arcade: Option<Arcade>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            rows: vec![100, 300, 500, 800, 1200, 1700, 2300],
            mini: Vec::new(),
            spin: Vec::new(),
            empty_board: Vec::new(),
            empty_board_back_to_back: 0,
            back_to_back_percent: 0,
            combo: 0,
            fall: 0,
            drop: 0,
            level_after_clear: false,
            most: None,
            arcade: None,
        }
    }
}

/// Arcade scoring, where points grow with the level, the soft drop and a combo of large clears.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Arcade {
    pub(super) levels_a_point: u32,
    pub(super) empty_board_times: u32,
}

/// What a clear's points depend on, besides the clear.
#[derive(Clone, Copy, Default)]
pub(crate) struct ScoreContext {
    /// The level before the clear, and after it.
    pub levels: (u32, u32),
    /// How many `fall` commands the piece was given.
    pub lowered: u32,
    /// The sum of `rows - 1` over the clears of this combo, including this one.
    pub extra_rows: u32,
}

/// The combo and the back-to-back chain, which carry over from one clear to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Streak {
    /// How many pieces in a row have cleared.
    pub combo: u32,
    /// How many difficult clears came in a row. It stops at 1 if longer chains earn nothing more.
    pub chain: u16,
}

/// What one locked piece achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clear {
    pub rows: u32,
    pub spin: Option<Spin>,
    /// How many clearing pieces came directly before this one.
    pub combo: u32,
    /// How many clears in a row have been back to back, this one included.
    pub chain: u16,
    /// The length of the chain that this clear broke.
    pub broken_chain: u16,
    pub perfect_clear: bool,
}

impl Streak {
    pub(crate) fn is_back_to_back(self) -> bool {
        self.chain > 0
    }

    /// Extends the streak with a clear, and fills in that clear's combo and chain.
    #[inline]
    pub(crate) fn record(&mut self, clear: &mut Clear, is_difficult: bool, longest_chain: u16) {
        clear.combo = self.combo;
        self.combo = self.combo.saturating_add(1);
        if is_difficult {
            clear.chain = self.chain;
            self.chain = self.chain.saturating_add(1).min(longest_chain);
        } else {
            clear.broken_chain = std::mem::take(&mut self.chain).saturating_sub(1);
        }
    }
}

pub(super) fn entry(table: &[u32], index: u32) -> u32 {
    table.get(index as usize).or(table.last()).copied().unwrap_or(0)
}

impl Scoring {
    pub(super) fn has_spins(&self) -> bool {
        !self.spin.is_empty()
    }

    pub(super) fn check(&self) -> Result<(), FieldError> {
        let Some(arcade) = self.arcade else { return Ok(()) };
        check_range("scoring.arcade.levels_a_point", arcade.levels_a_point, 1..=1000)?;
        check_range("scoring.arcade.empty_board_times", arcade.empty_board_times, 1..=1000)
    }

    fn by_tables(&self, clear: &Clear) -> u64 {
        let mut points = u64::from(match clear.spin {
            Some(Spin::Full) if self.has_spins() => entry(&self.spin, clear.rows),
            Some(Spin::Mini) if !self.mini.is_empty() => entry(&self.mini, clear.rows),
            _ => clear.rows.checked_sub(1).map_or(0, |index| entry(&self.rows, index)),
        });
        if clear.chain > 0 {
            points += points * u64::from(self.back_to_back_percent) / 100;
        }
        let perfect_clear_bonus = if !clear.perfect_clear {
            0
        } else if clear.chain > 0 && clear.rows >= 4 {
            self.empty_board_back_to_back.max(entry(&self.empty_board, clear.rows - 1))
        } else {
            entry(&self.empty_board, clear.rows - 1)
        };
        let combo = u64::from(self.combo) * u64::from(clear.combo);
        (points + u64::from(perfect_clear_bonus)).saturating_add(combo)
    }
}

impl Rules {
    pub(crate) fn points(&self, clear: &Clear, tally: ScoreContext) -> u64 {
        let scoring = &self.scoring;
        let level = if scoring.level_after_clear { tally.levels.1 } else { tally.levels.0 };
        let Some(arcade) = scoring.arcade else {
            let multiplier = u64::from(level) + 1 - u64::from(self.levels.first);
            return scoring.by_tables(clear).saturating_mul(multiplier);
        };
        let base =
            (u64::from(level) + u64::from(clear.rows)).div_ceil(arcade.levels_a_point.into());
        let perfect_clear_bonus = if clear.perfect_clear { arcade.empty_board_times } else { 1 };
        ((base + u64::from(tally.lowered)) * u64::from(clear.rows * perfect_clear_bonus))
            .saturating_mul(1 + 2 * u64::from(tally.extra_rows))
    }
}
