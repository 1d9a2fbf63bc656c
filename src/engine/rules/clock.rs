//! Timers count ticks. A tick is a frame if the mode has a frame rate, and otherwise a millisecond.

use serde::{Deserialize, Serialize};

/// A rate is stored as the number of frames in this many milliseconds, which keeps four decimals
/// exact.
const SPAN_MS: u64 = 10_000_000;

/// Frames a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(crate) struct FrameRate(u32);

impl TryFrom<f64> for FrameRate {
    type Error = String;

    fn try_from(rate: f64) -> Result<Self, String> {
        match (1.0..=240.0).contains(&rate) {
            true => Ok(Self((rate * 1e4).round() as u32)),
            false => Err(format!("`frame_rate` is {rate}, but must be from 1 to 240")),
        }
    }
}

impl From<FrameRate> for f64 {
    fn from(rate: FrameRate) -> Self {
        f64::from(rate.0) / 1e4
    }
}

/// Converts between time and ticks. It counts frames from the game's start, so rounding never adds
/// up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock(pub(super) Option<FrameRate>);

impl Clock {
    pub(crate) fn has_frames(self) -> bool {
        self.0.is_some()
    }

    /// A number of ticks, and the milliseconds that they take.
    pub(super) fn ratio(self) -> (u64, u64) {
        self.0.map_or((1, 1), |rate| (rate.0.into(), SPAN_MS))
    }

    /// How many ticks have passed at this time.
    pub(crate) fn tick_at(self, ms: u64) -> u64 {
        self.0.map_or(ms, |rate| (u128::from(ms) * u128::from(rate.0) / u128::from(SPAN_MS)) as u64)
    }

    /// The milliseconds from `now_ms` until that many more ticks have passed.
    #[inline]
    pub(crate) fn ms_until(self, now_ms: u64, ticks: u64) -> u64 {
        let Some(rate) = self.0 else { return ticks };
        let tick = u128::from(self.tick_at(now_ms)) + u128::from(ticks);
        (tick * u128::from(SPAN_MS)).div_ceil(rate.0.into()).saturating_sub(now_ms.into()) as u64
    }

    /// Converts a duration to ticks. Milliseconds are rounded to the nearest frame.
    #[inline]
    pub(crate) fn ticks(self, ms: u32, frames: u32) -> u64 {
        let Some(rate) = self.0 else { return ms.into() };
        (u64::from(ms) * u64::from(rate.0) + SPAN_MS / 2) / SPAN_MS + u64::from(frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_hours_of_single_frames_do_not_drift() {
        let clock = Clock(FrameRate::try_from(60.0988).ok());
        let after = (0..2_163_557).fold(0, |now_ms, _| now_ms + clock.ms_until(now_ms, 1));
        assert_eq!((after, clock.tick_at(after)), (36_000_004, 2_163_557));
    }
}
