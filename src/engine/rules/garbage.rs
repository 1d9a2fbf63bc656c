//! How garbage arrives, from opponents or from the mode itself.

use serde::{Deserialize, Serialize};

use super::{Exchange, Rules, check::HOUR_MS, gravity::shrunk};
use crate::text::ron_file::{FieldError, check_range};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GarbageRules {
    /// How long rows wait before they can rise.
    pub delay_ms: u32,
    pub delay_frames: u32,
    /// The most rows that rise after one piece.
    pub cap: Option<u32>,
    pub cancels: bool,
    pub held_by_clears: bool,
    /// The chance that a row of an attack has its gap in a different column from the previous row.
    pub messiness_percent: u32,
    pub timer: Option<Timer>,
    pub refill: Option<Refill>,
}

impl Default for GarbageRules {
    fn default() -> Self {
        Self {
            delay_ms: 0,
            delay_frames: 0,
            cap: None,
            cancels: true,
            held_by_clears: true,
            messiness_percent: 0,
            timer: None,
            refill: None,
        }
    }
}

/// Garbage on a timer: the first row rises after `ms`, and each later wait is `percent` shorter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timer {
    pub(super) ms: u32,
    #[serde(default)]
    pub(super) percent: u32,
    #[serde(default = "Timer::shortest")]
    pub(super) least_ms: u32,
}

impl Timer {
    fn shortest() -> u32 {
        100
    }

    /// The wait for the next row, after `risen` rows have risen.
    pub(crate) fn interval(self, risen: u32) -> u64 {
        shrunk(self.ms, self.percent, self.least_ms, risen).round() as u64
    }
}

/// How long the starting garbage is topped up after each piece.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refill {
    /// Until this many rows have been added in total.
    UpTo(u32),
    Always,
}

impl Rules {
    /// Whether an attack first cancels incoming garbage.
    pub(crate) fn attacks_cancel(&self) -> bool {
        self.versus == Exchange::Attacks && self.garbage.cancels
    }

    pub(super) fn check_garbage(&self) -> Result<(), FieldError> {
        let garbage = &self.garbage;
        check_range("board.garbage", self.board.garbage, 0..=self.board.height - 1)?;
        check_range("garbage.delay_ms", garbage.delay_ms, 0..=60_000)?;
        check_range("garbage.delay_frames", garbage.delay_frames, 0..=3600)?;
        check_range("garbage.cap", garbage.cap.unwrap_or(1), 1..=60)?;
        check_range("garbage.messiness_percent", garbage.messiness_percent, 0..=100)?;
        if let Some(Timer { ms, percent, least_ms }) = garbage.timer {
            check_range("garbage.timer.ms", ms, Timer::shortest()..=HOUR_MS)?;
            check_range("garbage.timer.percent", percent, 0..=99)?;
            check_range("garbage.timer.least_ms", least_ms, Timer::shortest()..=ms)?;
        }
        match garbage.refill {
            Some(_) if self.board.garbage == 0 => Err(FieldError::new(
                "garbage.refill",
                "`refill` makes up the starting rows, but `board` sets no `garbage`",
            )),
            Some(Refill::UpTo(rows)) => {
                check_range("garbage.refill", rows, self.board.garbage as u32..=1_000_000)
            }
            Some(Refill::Always) | None => Ok(()),
        }
    }
}
