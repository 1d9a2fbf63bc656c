//! A person's speed in the ticks of one mode.

use serde::{Deserialize, Serialize};

use super::Hands;
use crate::{
    game::Game,
    key_log::SoftDrop,
    rules::{Locking, Rules, Speed},
};

/// All times are in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::bot) struct Timing {
    /// Before the first tap.
    pub wait: u64,
    /// Before the piece may be lowered.
    pub patience: u64,
    pub tap: u64,
    pub das: u64,
    pub arr: u64,
    /// For each row of a soft drop.
    pub fall: u64,
    /// Whether the first direction repeats without waiting for the DAS.
    pub is_charged: bool,
}

impl Timing {
    pub(super) fn new(hands: &Hands, game: &Game) -> Self {
        let (rules, handling) = (game.mode().rules(), hands.handling);
        let ticks = |ms| rules.clock().ticks(ms, 0);
        // Rounded up, since nobody taps faster than they can. The slack keeps 12 Hz at five frames
        // on a console's 60.1.
        let frames = |rate: f64| (rate * f64::from(hands.tap_us) / 1e6 - 0.05).ceil() as u64;
        let tap = frames(game.mode().frame_rate().unwrap_or(1000.0)).max(1);
        let row_ms = game.surrogate().and_then(|piece| piece.fall_interval()).unwrap_or(1000);
        let (das, arr, fall, keeps_charge) = match (rules.handling, handling.soft_drop) {
            (Some(fixed), _) => (
                fixed.das_frames.into(),
                fixed.arr_frames.into(),
                fixed.fall_frames.1.into(),
                fixed.charges_in_entry || fixed.charges_at_wall,
            ),
            (None, soft_drop) => {
                let fall_ms = match soft_drop {
                    SoftDrop::Times(factor) => row_ms as u32 / factor.max(1),
                    SoftDrop::Instant => 0,
                };
                (ticks(handling.das_ms), ticks(handling.arr_ms), ticks(fall_ms), true)
            }
        };
        let (wait, patience) = (ticks(hands.reaction_ms), ticks(hands.patience_ms));
        let is_charged = keeps_charge && hands.may_precharge && wait == 0;
        Self { wait, patience, tap, das, arr, fall, is_charged }
    }

    /// When the shift with this number, from 0, comes at the earliest.
    pub(super) fn shift_at(&self, number: u64) -> u64 {
        let first_repeat = if self.is_charged { self.arr } else { self.das };
        let held = number.checked_sub(1).map_or(0, |more| first_repeat + more * self.arr);
        self.wait + held.min(number * self.tap)
    }
}

/// How fast a person moves the pieces that have not spawned yet, beside how fast those fall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::bot) struct HandSpeed {
    pub timing: Timing,
    /// A piece falls `rows` rows in `ticks` ticks.
    pub rows: u64,
    pub ticks: u64,
}

impl HandSpeed {
    /// The most rows for each tap in each class, in tenths. One more class has all that are faster.
    const CLASS_LIMITS: [u64; 8] = [4, 8, 13, 18, 22, 29, 36, 45];
    /// The class of pieces that slide on the stack, as at 20G.
    pub(in crate::bot) const SLIDING: usize = Self::CLASS_LIMITS.len() + 1;
    pub(in crate::bot) const CLASSES: usize = Self::SLIDING + 1;

    /// The speed a few lines from now, so that the stack is ready for the next level.
    pub(in crate::bot) fn ahead(hands: &Hands, game: &Game) -> Option<Self> {
        const LINES: u64 = 6;
        let (statistics, rules) = (game.statistics(), game.mode().rules());
        let level = game.setup().level_at(statistics.lines + LINES).max(statistics.level);
        let Speed { step, row } = rules.speed(level, statistics.elapsed_ms)?;
        // A piece that was previewed can be moved from its first moment.
        let reaction_ms = if game.mode().previews() > 0 { 0 } else { hands.reaction_ms };
        let hands = Hands { reaction_ms, patience_ms: 0, may_precharge: true, ..*hands };
        Some(Self { timing: Timing::new(&hands, game), rows: step, ticks: row })
    }

    /// A typical speed of a class that does not slide.
    pub(in crate::bot) fn of_class(class: usize) -> Self {
        let (tap, rows, ticks) = [
            (1, 1, 6),
            (2, 1, 3),
            (2, 1, 2),
            (5, 1, 3),
            (2, 1, 1),
            (5, 1, 2),
            (10, 1, 3),
            (2, 2, 1),
            (5, 1, 1),
        ][class];
        Self { timing: Timing { tap, das: tap, arr: tap, ..Timing::default() }, rows, ticks }
    }

    pub(super) fn rows_after(&self, ticks: u64) -> i32 {
        (ticks * self.rows / self.ticks).min(64) as i32
    }

    /// Sorts speeds by the rows that a piece falls for each tap. A network has an input for each
    /// class.
    pub(in crate::bot) fn class(&self, rules: &Rules) -> usize {
        let tenths = self.timing.shift_at(4) * self.rows * 10 / (4 * self.ticks);
        match rules.lock {
            Locking::OnFall => Self::CLASS_LIMITS.iter().filter(|&&most| tenths > most).count(),
            // With a lock delay, landing early does not end the move.
            _ if tenths >= 30 => Self::SLIDING,
            _ => 0,
        }
    }
}
