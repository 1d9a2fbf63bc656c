//! The time between frames, and how much of a frame a bot may use.

use web_time::{Duration, Instant, SystemTime};

/// A longer gap between frames means that the app was suspended.
const LONGEST_FRAME_MS: u64 = 1000;

/// Turns egui's time into whole milliseconds, and notices when the app has been away.
pub struct FrameClock {
    now_ms: u64,
    steady: Instant,
    wall: SystemTime,
}

impl FrameClock {
    pub fn new() -> Self {
        Self { now_ms: 0, steady: Instant::now(), wall: SystemTime::now() }
    }

    pub fn now_ms(&self) -> u64 {
        self.now_ms
    }

    /// Returns the milliseconds since the last frame, or `None` if the app was suspended in
    /// between.
    pub fn tick(&mut self, seconds: f64) -> Option<u64> {
        let now_ms = ((seconds * 1000.0).round() as u64).max(self.now_ms);
        let elapsed = now_ms - std::mem::replace(&mut self.now_ms, now_ms);
        // On some systems the monotonic clock stops during sleep, so compare it with the wall
        // clock.
        let (steady, wall) = (self.steady.elapsed(), self.wall.elapsed().unwrap_or_default());
        (self.steady, self.wall) = (Instant::now(), SystemTime::now());
        let has_slept = wall > steady + Duration::from_millis(LONGEST_FRAME_MS);
        (elapsed <= LONGEST_FRAME_MS && !has_slept).then_some(elapsed)
    }
}

/// The share of one frame that bots may think for.
pub struct TimeBudget(Instant);

impl TimeBudget {
    pub fn start() -> Self {
        Self(Instant::now() + Duration::from_millis(4))
    }

    /// While no game is running, frames can be longer.
    pub fn for_study() -> Self {
        Self(Instant::now() + Duration::from_millis(30))
    }

    pub fn is_left(&self) -> bool {
        Instant::now() < self.0
    }
}
