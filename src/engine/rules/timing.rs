//! Lock delay, line clear and spawn delays, and key timing that the mode fixes.

use serde::{Deserialize, Serialize};

use super::{
    Clock, Gravity, Rules,
    check::{HOUR_MS, check_count, is_default},
};
use crate::{
    command::Command,
    text::ron_file::{FieldError, check_range},
};

const MAX_FRAMES: u32 = 2400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Locking {
    #[default]
    OnFall,
    Timer {
        #[serde(default, skip_serializing_if = "is_default")]
        ms: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        frames: u32,
        resets: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        fall_locks: bool,
    },
    OnDrop,
}

impl Locking {
    /// The ticks that a piece may rest, if there is a timer.
    #[inline]
    pub(crate) fn limit(self, clock: Clock) -> Option<u64> {
        let Self::Timer { ms, frames, .. } = self else { return None };
        Some(clock.ticks(ms, frames).max(1))
    }

    /// Whether the command `fall` locks a resting piece.
    pub(crate) fn fall_locks(self) -> bool {
        matches!(self, Self::OnFall | Self::Timer { fall_locks: true, .. })
    }
}

/// The time without a piece after each lock. Milliseconds and frames add up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Delays {
    pub(super) clear_ms: u32,
    pub(super) spawn_ms: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) clear_frames: u32,
    /// Indexed by the height at which the middle of the piece's rotation box locked.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) spawn_frames: Vec<u32>,
    /// After a clear, the next piece spawns on a frame that is a multiple of this.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) beat: u32,
}

impl Delays {
    pub(crate) fn are_zero(&self) -> bool {
        is_default(self)
    }

    pub(super) fn have_frames(&self) -> bool {
        self.clear_frames > 0 || !self.spawn_frames.is_empty() || self.beat > 0
    }

    /// The line clear delay and the spawn delay, in ticks, after a lock at `now_ms`.
    #[inline]
    pub(crate) fn after(&self, clock: Clock, now_ms: u64, height: i32, clears: bool) -> (u64, u64) {
        let frames = self.spawn_frames.get(height.max(0) as usize).or(self.spawn_frames.last());
        let spawn = clock.ticks(self.spawn_ms, frames.copied().unwrap_or(0));
        if !clears {
            return (0, spawn);
        }
        let clear = clock.ticks(self.clear_ms, self.clear_frames);
        let beat = u64::from(self.beat.max(1));
        let ends = clock.tick_at(now_ms) % beat + clear + spawn;
        (clear + ends.next_multiple_of(beat) - ends, spawn)
    }
}

/// Keys that are read once a frame, with the same timing for every player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FixedHandling {
    pub das_frames: u32,
    pub arr_frames: u32,
    /// For a held `fall`: the frames before its first step, and the frames between later steps.
    pub fall_frames: (u32, u32),
    #[serde(default)]
    pub charges_in_entry: bool,
    #[serde(default)]
    pub charges_at_wall: bool,
    /// Whether `fall` and a direction block each other, and `fall` needs a new press for each piece.
    #[serde(default)]
    pub strict_fall: bool,
    #[serde(default)]
    pub shifts_first: bool,
}

impl Rules {
    pub(super) fn check_timing(&self) -> Result<(), FieldError> {
        let delays = &self.delays;
        check_range("delays.clear_ms", delays.clear_ms, 0..=10_000)?;
        check_range("delays.spawn_ms", delays.spawn_ms, 0..=10_000)?;
        check_range("delays.clear_frames", delays.clear_frames, 0..=MAX_FRAMES)?;
        check_range("delays.beat", delays.beat, 0..=60)?;
        check_count("delays.spawn_frames", delays.spawn_frames.len(), 0..=60)?;
        for (index, &frames) in delays.spawn_frames.iter().enumerate() {
            check_range(&format!("delays.spawn_frames.{index}"), frames, 0..=MAX_FRAMES)?;
        }
        if let Locking::Timer { ms, frames, resets, .. } = self.lock {
            check_range("lock.ms", ms, u32::from(frames == 0)..=HOUR_MS)?;
            check_range("lock.frames", frames, 0..=MAX_FRAMES)?;
            check_range("lock.resets", resets, 0..=1000)?;
        }
        if let Some(handling) = self.handling {
            check_range("handling.das_frames", handling.das_frames, 1..=240)?;
            check_range("handling.arr_frames", handling.arr_frames, 1..=240)?;
            check_range("handling.fall_frames", handling.fall_frames.0, 1..=240)?;
            check_range("handling.fall_frames", handling.fall_frames.1, 1..=240)?;
        }
        self.check_frame_rate()?;
        self.check_buffered()?;
        let comes_down = self.gravity != Gravity::Off || self.allows(Command::Fall);
        if !self.allows(Command::Drop) && (!comes_down || self.lock == Locking::OnDrop) {
            return Err(FieldError::new("commands", "no piece could ever lock; add `drop`"));
        }
        Ok(())
    }

    fn check_frame_rate(&self) -> Result<(), FieldError> {
        let in_frames = [
            ("gravity", self.gravity.has_frames()),
            ("lock", matches!(self.lock, Locking::Timer { frames: 1.., .. })),
            ("delays", self.delays.have_frames()),
            ("entry", self.entry.first_fall_frames > 0),
            ("handling", self.handling.is_some()),
            ("garbage", self.garbage.delay_frames > 0),
        ];
        match in_frames.iter().find(|(_, has_frames)| *has_frames && self.frame_rate.is_none()) {
            Some((field, _)) => Err(FieldError::new(
                *field,
                format!("`{field}` counts frames, so the mode needs a `frame_rate`"),
            )),
            None => Ok(()),
        }
    }

    fn check_buffered(&self) -> Result<(), FieldError> {
        let cause = if !self.buffered {
            return Ok(());
        } else if self.gravity == Gravity::Off || self.lock != Locking::OnFall {
            "buffered input waits for a forced fall, so it needs `gravity`, and `lock: on_fall`"
        } else if self.frame_rate.is_some() || self.gravity == Gravity::Instant {
            "buffered input needs a fall of one row at a time: no `frame_rate`, nor `instant` gravity"
        } else if self.has_centre_rule() {
            "buffered input cannot be had with the centre-column rule"
        } else {
            return Ok(());
        };
        Err(FieldError::new("buffered", cause))
    }
}
