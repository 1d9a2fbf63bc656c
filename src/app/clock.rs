//! The app's only contact with real time and with chance.

use std::hash::{BuildHasher as _, RandomState};

use web_time::{Duration, Instant, SystemTime, UNIX_EPOCH};

/// No frame takes this long, so the app was not running.
const LONGEST_FRAME_MS: u64 = 1000;

/// Turns egui's time into whole milliseconds, and notices when the app has been away.
pub(super) struct Clock {
    now_ms: u64,
    steady: Instant,
    wall: SystemTime,
}

impl Clock {
    pub(super) fn new() -> Self {
        Self { now_ms: 0, steady: Instant::now(), wall: SystemTime::now() }
    }

    pub(super) fn now_ms(&self) -> u64 {
        self.now_ms
    }

    /// The milliseconds since the last frame, or `None` after a gap that must not be caught up.
    pub(super) fn tick(&mut self, seconds: f64) -> Option<u64> {
        let now_ms = ((seconds * 1000.0).round() as u64).max(self.now_ms);
        let elapsed = now_ms - std::mem::replace(&mut self.now_ms, now_ms);
        // On some systems the steady clock stops during sleep, and only the wall clock tells.
        let (steady, wall) = (self.steady.elapsed(), self.wall.elapsed().unwrap_or_default());
        (self.steady, self.wall) = (Instant::now(), SystemTime::now());
        let has_slept = wall > steady + Duration::from_millis(LONGEST_FRAME_MS);
        (elapsed <= LONGEST_FRAME_MS && !has_slept).then_some(elapsed)
    }
}

/// The share of one frame that bots may think for.
pub(super) struct ThinkingTime(Instant);

impl ThinkingTime {
    pub(super) fn start() -> Self {
        Self(Instant::now() + Duration::from_millis(4))
    }

    /// While no game is running, frames can be longer.
    pub(super) fn for_study() -> Self {
        Self(Instant::now() + Duration::from_millis(30))
    }

    pub(super) fn is_left(&self) -> bool {
        Instant::now() < self.0
    }
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

pub(super) fn seconds_since_1970() -> u64 {
    since_1970().as_secs()
}

pub(super) fn ms_since_1970() -> u64 {
    since_1970().as_millis() as u64
}

/// A number that differs from call to call and from run to run.
pub(super) fn entropy() -> u64 {
    RandomState::new().hash_one(since_1970())
}

/// Short enough to read out and type in.
pub(super) fn fresh_seed() -> u64 {
    entropy() % 1_000_000_000
}
