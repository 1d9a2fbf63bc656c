use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::ron_file::{FieldError, check_range};

/// One player's key timing. The default is a DAS of 167 ms, an ARR of 33 ms, a soft drop of 20
/// times gravity, and a guard against misdrops. Some modes ignore it and use their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// DAS: the milliseconds before a held direction first repeats.
    #[serde(rename = "delay_ms")]
    pub das_ms: u32,
    /// ARR: the milliseconds between repeats. With 0 the piece goes to the wall at once.
    #[serde(rename = "interval_ms")]
    pub arr_ms: u32,
    /// How fast a held `fall` is.
    pub soft_drop: SoftDrop,
    /// Whether a drop is ignored just after the lock timer has run out.
    pub misdrop_guard: bool,
    /// DAS cut: the milliseconds for which a held direction pauses after a rotation or a spawn.
    #[doc(alias = "DCD")]
    #[serde(default, skip_serializing_if = "is_zero")]
    pub das_cut_ms: u32,
    /// Whether a rotation key that is held while a piece spawns rotates that piece.
    #[doc(alias = "IRS")]
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub initial_turn: bool,
    /// Whether a hold key that is held while a piece spawns holds that piece.
    #[doc(alias = "IHS")]
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub initial_hold: bool,
}

fn is_zero(ms: &u32) -> bool {
    *ms == 0
}

/// How fast a held `fall` is.
#[doc(alias = "SDF")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SoftDrop {
    /// This many times as fast as gravity.
    Times(u32),
    /// All the way down at once.
    Instant,
}

impl Handling {
    /// The allowed values of [`Self::das_ms`].
    pub const DAS_RANGE: RangeInclusive<u32> = 10..=500;
    /// The allowed values of [`Self::arr_ms`].
    pub const ARR_RANGE: RangeInclusive<u32> = 0..=200;
    /// The allowed values of [`Self::das_cut_ms`].
    pub const DAS_CUT_RANGE: RangeInclusive<u32> = 0..=333;
    /// The allowed values of [`SoftDrop::Times`].
    pub const FACTORS: RangeInclusive<u32> = 2..=60;

    /// Sets the DAS.
    #[must_use]
    pub fn with_das(self, das_ms: u32) -> Self {
        Self { das_ms, ..self }
    }

    /// Sets the ARR.
    #[must_use]
    pub fn with_arr(self, arr_ms: u32) -> Self {
        Self { arr_ms, ..self }
    }

    /// Sets the soft drop speed.
    #[must_use]
    pub fn with_soft_drop(self, soft_drop: SoftDrop) -> Self {
        Self { soft_drop, ..self }
    }

    /// Checks that every value is in range.
    ///
    /// # Errors
    /// If one is not.
    pub fn check(&self) -> Result<(), FieldError> {
        check_range("das_cut_ms", self.das_cut_ms, Self::DAS_CUT_RANGE)?;
        check_range("delay_ms", self.das_ms, Self::DAS_RANGE)?;
        check_range("interval_ms", self.arr_ms, Self::ARR_RANGE)?;
        match self.soft_drop {
            SoftDrop::Times(factor) => check_range("soft_drop", factor, Self::FACTORS),
            SoftDrop::Instant => Ok(()),
        }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_ms: 167,
            arr_ms: 33,
            soft_drop: SoftDrop::Times(20),
            misdrop_guard: true,
            das_cut_ms: 0,
            initial_turn: false,
            initial_hold: false,
        }
    }
}
