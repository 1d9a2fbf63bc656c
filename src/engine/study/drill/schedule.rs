//! Spaced repetition.

use serde::{Deserialize, Serialize};

/// When one of a player's mistakes is next to be tried. Days are counted from 1970.
///
/// Right answers bring it back after 1, 3, 7, 16, 35, 75 and 160 days, and then once a year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Schedule {
    /// The right answers in a row that were given when it was due.
    streak: u8,
    due: u32,
}

impl Schedule {
    const INTERVALS: [u32; 8] = [1, 3, 7, 16, 35, 75, 160, 365];

    /// Whether it should be tried today. A new one is due.
    pub fn is_due(&self, today: u32) -> bool {
        self.due <= today
    }

    /// The first day on which it is due, which is 0 for a new one.
    pub fn due_day(&self) -> u32 {
        self.due
    }

    /// Counts an answer. A wrong one makes it due today, and starts the intervals again. A right
    /// one changes nothing unless it was due.
    pub fn record(&mut self, today: u32, is_right: bool) {
        if !is_right {
            *self = Self { streak: 0, due: today };
        } else if self.is_due(today) {
            let days = Self::INTERVALS[usize::from(self.streak).min(Self::INTERVALS.len() - 1)];
            *self = Self { streak: self.streak.saturating_add(1), due: today.saturating_add(days) };
        }
    }
}
