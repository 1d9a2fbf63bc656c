use serde::{Deserialize, Serialize};

use crate::board::Spin;

/// Points, before the level multiplies them. A table's last entry serves for any more rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scoring {
    /// From one row up.
    rows: Vec<u32>,
    /// From no rows up.
    mini: Vec<u32>,
    /// From no rows up. Without it the mode has no spins.
    spin: Vec<u32>,
    /// From one row up.
    empty_board: Vec<u32>,
    empty_board_back_to_back: u32,
    back_to_back_percent: u32,
    combo: u32,
    pub fall: u32,
    pub drop: u32,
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
        }
    }
}

/// What earlier clears carry over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    /// How many pieces in a row have cleared.
    pub combo: u32,
    /// Whether the last clear was difficult.
    pub back_to_back: bool,
}

/// What one locked piece achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clear {
    pub rows: u32,
    pub spin: Option<Spin>,
    /// How many clearing pieces came directly before this one.
    pub combo: u32,
    pub back_to_back: bool,
    pub perfect_clear: bool,
}

impl Streak {
    pub(crate) fn record(&mut self, rows: u32, spin: Option<Spin>, perfect_clear: bool) -> Clear {
        if rows == 0 {
            self.combo = 0;
            return Clear { rows, spin, combo: 0, back_to_back: false, perfect_clear: false };
        }
        let back_to_back = rows >= 4 || spin.is_some();
        let clear = Clear {
            rows,
            spin,
            combo: self.combo,
            back_to_back: back_to_back && self.back_to_back,
            perfect_clear,
        };
        *self = Self { combo: self.combo.saturating_add(1), back_to_back };
        clear
    }
}

fn entry(table: &[u32], index: u32) -> u32 {
    table.get(index as usize).or(table.last()).copied().unwrap_or(0)
}

impl Clear {
    /// The rows of garbage that it sends under the modern versus rules.
    pub(crate) fn attack(&self) -> u32 {
        let base = match self.spin {
            _ if self.perfect_clear => 10,
            Some(Spin::Full) => 2 * self.rows,
            _ if self.rows >= 4 => self.rows,
            _ => self.rows.saturating_sub(1),
        };
        base + u32::from(self.back_to_back)
            + entry(&[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], self.combo)
    }
}

impl Scoring {
    pub(crate) fn has_spins(&self) -> bool {
        !self.spin.is_empty()
    }

    pub(crate) fn has_combos(&self) -> bool {
        self.combo > 0
    }

    pub(crate) fn has_back_to_back(&self) -> bool {
        self.back_to_back_percent > 0
    }

    pub(crate) fn points(&self, clear: &Clear, level: u32) -> u64 {
        let mut points = u64::from(match clear.spin {
            Some(Spin::Full) => entry(&self.spin, clear.rows),
            Some(Spin::Mini) if !self.mini.is_empty() => entry(&self.mini, clear.rows),
            _ => clear.rows.checked_sub(1).map_or(0, |index| entry(&self.rows, index)),
        });
        if clear.back_to_back {
            points += points * u64::from(self.back_to_back_percent) / 100;
        }
        let emptying = if !clear.perfect_clear {
            0
        } else if clear.back_to_back && clear.rows >= 4 {
            self.empty_board_back_to_back.max(entry(&self.empty_board, clear.rows - 1))
        } else {
            entry(&self.empty_board, clear.rows - 1)
        };
        let combo = u64::from(self.combo) * u64::from(clear.combo);
        (points + u64::from(emptying)).saturating_add(combo).saturating_mul(level.into())
    }
}
