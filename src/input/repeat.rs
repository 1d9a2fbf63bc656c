//! Held keys repeat on our own timing, a millisecond at a time, so the frame rate plays no part.

use serde::{Deserialize, Serialize};

use super::{Action, Trigger};
use crate::{
    command::Command,
    game::Game,
    rules::Locking,
    text::ron_file::{FieldError, check_range},
};

/// How one player's keys feel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Handling {
    /// Before a held direction first repeats.
    pub delay_ms: u32,
    /// Between repeats. With 0 the piece goes to the wall at once.
    pub interval_ms: u32,
    pub soft_drop: SoftDrop,
    /// Whether a drop is ignored just after the lock timer has run out.
    pub misdrop_guard: bool,
}

/// How much faster than gravity a held `fall` is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SoftDrop {
    Times(u32),
    Instant,
}

impl Handling {
    pub(crate) const DELAYS: std::ops::RangeInclusive<u32> = 10..=500;
    pub(crate) const INTERVALS: std::ops::RangeInclusive<u32> = 0..=200;
    pub(crate) const FACTORS: std::ops::RangeInclusive<u32> = 2..=60;

    pub(super) fn check(&self) -> Result<(), FieldError> {
        check_range("delay_ms", self.delay_ms, Self::DELAYS)?;
        check_range("interval_ms", self.interval_ms, Self::INTERVALS)?;
        match self.soft_drop {
            SoftDrop::Times(factor) => check_range("soft_drop", factor, Self::FACTORS),
            SoftDrop::Instant => Ok(()),
        }
    }
}

/// A command to send once, or for as long as it moves the piece.
#[derive(Clone, Copy)]
pub(crate) struct Repeat {
    pub command: Command,
    pub all_the_way: bool,
}

#[derive(Default)]
pub(crate) struct Repeater {
    /// In the order pressed. The last direction wins, and the one before it takes over again.
    held: Vec<(Trigger, Action)>,
    shift_due_in: u32,
    fall_held_ms: u32,
    since_fall: u32,
}

impl Repeater {
    /// Without gravity, a soft drop is measured against this.
    const NOMINAL_FALL_MS: u64 = 1000;

    pub(crate) fn press(&mut self, trigger: Trigger, action: Action, handling: &Handling) {
        match action {
            Action::Left | Action::Right => self.shift_due_in = handling.delay_ms,
            Action::Fall => (self.fall_held_ms, self.since_fall) = (0, 0),
            _ => return,
        }
        self.held.push((trigger, action));
    }

    pub(crate) fn release(&mut self, trigger: Trigger, handling: &Handling) {
        let direction = self.direction();
        self.held.retain(|(held, _)| *held != trigger);
        if self.direction() != direction {
            self.shift_due_in = handling.interval_ms;
        }
    }

    fn direction(&self) -> Option<Command> {
        self.held
            .iter()
            .rev()
            .find(|(_, action)| *action != Action::Fall)
            .and_then(|(_, action)| action.command())
    }

    /// The shift and the fall that are due after one more millisecond.
    pub(crate) fn tick(&mut self, handling: &Handling, game: &Game) -> [Option<Repeat>; 2] {
        self.shift_due_in = self.shift_due_in.saturating_sub(1);
        let shift = self.direction().filter(|_| self.shift_due_in == 0).map(|command| {
            self.shift_due_in = handling.interval_ms;
            Repeat { command, all_the_way: handling.interval_ms == 0 }
        });
        [shift, self.tick_fall(handling, game)]
    }

    fn tick_fall(&mut self, handling: &Handling, game: &Game) -> Option<Repeat> {
        let surrogate = game
            .surrogate()
            .filter(|_| self.held.iter().any(|(_, action)| *action == Action::Fall))?;
        self.fall_held_ms = self.fall_held_ms.saturating_add(1);
        self.since_fall = self.since_fall.saturating_add(1);
        // Where a fall can lock the piece, a tap must be exactly one row.
        let delay = if game.mode().rules().lock == Locking::OnFall { handling.delay_ms } else { 0 };
        let interval = match handling.soft_drop {
            SoftDrop::Times(factor) => {
                surrogate.fall_interval().unwrap_or(Self::NOMINAL_FALL_MS) / u64::from(factor)
            }
            SoftDrop::Instant => 0,
        };
        (self.fall_held_ms >= delay && u64::from(self.since_fall) >= interval).then(|| {
            self.since_fall = 0;
            Repeat { command: Command::Fall, all_the_way: interval == 0 }
        })
    }
}
