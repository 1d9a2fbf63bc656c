//! One of our bots, with its skill and its pace.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{bot::Strength, text::Error};

/// It is written as `hard`, or with a pace other than that strength's usual one as `hard@2.5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuiltInBot {
    pub strength: &'static Strength,
    /// Its pace, in pieces every ten seconds.
    pub tenths: u32,
}

impl BuiltInBot {
    pub const TENTHS: RangeInclusive<u32> = 3..=60;

    /// At the pace that the strength's pauses give for a piece of five commands.
    pub fn new(strength: &'static Strength) -> Self {
        let piece_ms = (strength.piece_ms + 4 * strength.command_ms) as f64;
        Self { strength, tenths: (10_000.0 / piece_ms).round() as u32 }
    }

    pub fn pieces_a_second(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    pub fn has_usual_pace(self) -> bool {
        self == Self::new(self.strength)
    }
}

impl fmt::Display for BuiltInBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.has_usual_pace() {
            true => f.write_str(&self.strength.name),
            false => write!(f, "{}@{}.{}", self.strength.name, self.tenths / 10, self.tenths % 10),
        }
    }
}

impl FromStr for BuiltInBot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Some((name, pace)) = text.split_once('@') else {
            return Strength::named(text).map(Self::new);
        };
        let tenths = pace.trim().parse().ok().map(|pace: f64| (pace * 10.0).round() as u32);
        let tenths = tenths.filter(|tenths| Self::TENTHS.contains(tenths)).ok_or_else(|| {
            Error::new("a bot's pace is from 0.3 to 6 pieces a second, as in `hard@2.5`")
        })?;
        Ok(Self { strength: Strength::named(name.trim())?, tenths })
    }
}

#[test]
fn a_pace_is_written_only_if_it_is_unusual_and_must_be_in_range() {
    let written = |text: &str| text.parse::<BuiltInBot>().ok().map(|bot| bot.to_string());
    assert_eq!(written("Hard@2").unwrap(), "hard@2.0");
    assert_eq!(written("best@4").unwrap(), "best");
    assert!(
        ["easy@0.2", "easy@6.1", "easy@", "easy@NaN", "@1"]
            .map(written)
            .iter()
            .all(Option::is_none)
    );
}
