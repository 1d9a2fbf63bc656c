use serde::{Deserialize, Serialize};

/// How long a piece takes to fall one row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Gravity {
    Off,
    Shrinking { ms: u32, percent: u32, least_ms: u32 },
    Modern,
    Table(Vec<u32>),
}

impl Gravity {
    /// Milliseconds a row at `level`, rounded once.
    ///
    /// Powers are multiplied out because `powi` may round differently from platform to platform.
    pub(crate) fn interval(&self, level: u32) -> Option<u32> {
        let gained = level - 1;
        let ms = match self {
            Self::Off => return None,
            Self::Table(intervals) => intervals[(gained as usize).min(intervals.len() - 1)].into(),
            Self::Shrinking { ms, percent: 0, .. } => f64::from(*ms),
            Self::Shrinking { ms, percent, least_ms } => {
                let (mut ms, least) = (f64::from(*ms), f64::from(*least_ms));
                for _ in 0..gained {
                    ms = (ms * f64::from(100 - percent) / 100.0).max(least);
                    if ms == least {
                        break;
                    }
                }
                ms
            }
            Self::Modern => {
                // The formula reaches 1 ms before level 20, and stops making sense much later.
                let gained = gained.min(19);
                (0..gained).fold(1000.0, |ms, _| ms * (0.8 - 0.007 * f64::from(gained)))
            }
        };
        Some((ms.round() as u32).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_modern_curve_has_its_known_values() {
        let intervals = [1, 2, 5, 10, 15, 20, 500].map(|level| Gravity::Modern.interval(level));
        assert_eq!(intervals, [1000, 793, 355, 64, 7, 1, 1].map(Some));
    }

    #[test]
    fn a_shrinking_interval_is_rounded_once_and_stops_at_its_least() {
        let gravity = Gravity::Shrinking { ms: 500, percent: 15, least_ms: 50 };
        let intervals = [1, 2, 3, 4, 15, 16, u32::MAX].map(|level| gravity.interval(level));
        assert_eq!(intervals, [500, 425, 361, 307, 51, 50, 50].map(Some));
    }
}
