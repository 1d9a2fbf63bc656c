use serde::{Deserialize, Serialize};

use super::{
    Clock, Rules,
    check::{HIGHEST_LEVEL, HOUR_MS, check_count},
};
use crate::text::ron_file::{FieldError, check_range};

/// 20G: at this many rows a frame, a piece lands at once on a board of any height.
const INSTANT_G: u32 = 20;

/// How fast a piece falls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Gravity {
    Off,
    Shrinking {
        ms: u32,
        percent: u32,
        least_ms: u32,
    },
    Modern,
    /// Milliseconds a row, by level.
    Table(Vec<u32>),
    /// Frames a row, by level.
    Frames(Vec<u32>),
    /// Pairs of a level and a speed. The speed is in `1 / of` rows a frame.
    Fractions {
        of: u32,
        from_level: Vec<(u32, u32)>,
    },
    /// Rows a frame, growing with the time at which the piece spawns.
    Growing {
        g: f64,
        each_second: f64,
        from_seconds: u32,
    },
    Instant,
}

/// A piece falls `step / row` rows each tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed {
    pub step: u64,
    pub row: u64,
}

impl Speed {
    pub(crate) fn is_instant(self) -> bool {
        self.step >= u64::from(INSTANT_G) * self.row
    }

    /// The milliseconds that a row takes, and at least 1.
    pub(crate) fn interval(self, clock: Clock) -> u64 {
        let (ticks, ms) = clock.ratio();
        let (length, rate) = (u128::from(self.row) * u128::from(ms), u128::from(self.step * ticks));
        (((length + rate / 2) / rate) as u64).max(1)
    }
}

impl Gravity {
    pub(super) fn has_frames(&self) -> bool {
        matches!(self, Self::Frames(_) | Self::Fractions { .. } | Self::Growing { .. })
    }

    /// The milliseconds a row at `gained` levels above the first. Only the result is rounded.
    ///
    /// Powers are multiplied out because `powi` may round differently from platform to platform.
    fn interval(&self, gained: u32) -> Option<u32> {
        let ms = match self {
            Self::Table(intervals) => by_level(intervals, gained).into(),
            Self::Shrinking { ms, percent, least_ms } => shrunk(*ms, *percent, *least_ms, gained),
            Self::Modern => {
                // The formula reaches 1 ms before level 20, and stops making sense much later.
                let gained = gained.min(19);
                (0..gained).fold(1000.0, |ms, _| ms * (0.8 - 0.007 * f64::from(gained)))
            }
            _ => return None,
        };
        Some((ms.round() as u32).max(1))
    }

    pub(super) fn check(&self, first_level: u32) -> Result<(), FieldError> {
        let check_list = |list: &[u32], most| {
            check_count("gravity", list.len(), 1..=HIGHEST_LEVEL as usize)?;
            let check = |(at, &value)| check_range(&format!("gravity.0.{at}"), value, 1..=most);
            list.iter().enumerate().try_for_each(check)
        };
        match self {
            Self::Shrinking { ms, percent, least_ms } => {
                check_range("gravity.ms", *ms, 1..=HOUR_MS)?;
                check_range("gravity.percent", *percent, 0..=99)?;
                check_range("gravity.least_ms", *least_ms, 1..=*ms)
            }
            Self::Table(intervals) => check_list(intervals, HOUR_MS),
            Self::Frames(intervals) => check_list(intervals, 100_000),
            Self::Fractions { of, from_level } => {
                check_range("gravity.of", *of, 1..=1_000_000)?;
                check_count("gravity.from_level", from_level.len(), 1..=HIGHEST_LEVEL as usize)?;
                let mut levels = first_level..=first_level;
                for (index, &(level, parts)) in from_level.iter().enumerate() {
                    let path = format!("gravity.from_level.{index}");
                    check_range(&path, level, levels)?;
                    if !(1..=INSTANT_G * of).contains(&parts) {
                        let most = INSTANT_G * of;
                        let cause = format!("a speed is {parts}, but must be from 1 to {most}");
                        return Err(FieldError::new(path, cause));
                    }
                    levels = level + 1..=HIGHEST_LEVEL;
                }
                Ok(())
            }
            Self::Growing { g, each_second, .. } => {
                check_range("gravity.g", *g, 0.000_01..=INSTANT_G.into())?;
                check_range("gravity.each_second", *each_second, 0.0..=1.0)
            }
            Self::Off | Self::Modern | Self::Instant => Ok(()),
        }
    }
}

impl Rules {
    /// The speed of a piece that spawns at this level and time, or `None` without gravity.
    #[inline]
    pub(crate) fn speed(&self, level: u32, now_ms: u64) -> Option<Speed> {
        let gained = level.saturating_sub(self.levels.first);
        let (step, row) = match &self.gravity {
            Gravity::Instant => (INSTANT_G.into(), 1),
            Gravity::Frames(intervals) => (1, by_level(intervals, gained).into()),
            Gravity::Fractions { of, from_level } => {
                let reached = from_level.iter().rfind(|(from, _)| *from <= level);
                (reached.unwrap_or(&from_level[0]).1.into(), (*of).into())
            }
            Gravity::Growing { g, each_second, from_seconds } => {
                let seconds = now_ms.saturating_sub(u64::from(*from_seconds) * 1000) as f64 / 1e3;
                (
                    ((g + each_second * seconds).min(INSTANT_G.into()) * 1e6).round() as u64,
                    1_000_000,
                )
            }
            in_ms => {
                let (ticks, ms) = self.clock().ratio();
                (ms, u64::from(in_ms.interval(gained)?) * ticks)
            }
        };
        Some(Speed { step, row })
    }

    /// Whether gravity is 20G at this level, at the start of a game.
    pub(crate) fn is_20g_at(&self, level: u32) -> bool {
        self.speed(level, 0).is_some_and(Speed::is_instant)
    }
}

fn by_level(list: &[u32], gained: u32) -> u32 {
    list[(gained as usize).min(list.len() - 1)]
}

/// Shortens `ms` by `percent`, `times` times over, but not below `least_ms`.
pub(super) fn shrunk(ms: u32, percent: u32, least_ms: u32, times: u32) -> f64 {
    let (mut ms, least) = (f64::from(ms), f64::from(least_ms));
    for _ in 0..if percent == 0 { 0 } else { times } {
        ms = (ms * f64::from(100 - percent) / 100.0).max(least);
        if ms == least {
            break;
        }
    }
    ms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_modern_curve_has_its_known_values() {
        let intervals = [1, 2, 5, 10, 15, 20, 500].map(|level| Gravity::Modern.interval(level - 1));
        assert_eq!(intervals, [1000, 793, 355, 64, 7, 1, 1].map(Some));
    }

    #[test]
    fn a_shrinking_interval_is_rounded_once_and_stops_at_its_least() {
        let gravity = Gravity::Shrinking { ms: 500, percent: 15, least_ms: 50 };
        let intervals = [1, 2, 3, 4, 15, 16, u32::MAX].map(|level| gravity.interval(level - 1));
        assert_eq!(intervals, [500, 425, 361, 307, 51, 50, 50].map(Some));
    }
}
