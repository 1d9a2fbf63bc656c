//! The date, and fresh seeds and ids. The engine never asks for either.

use std::hash::{BuildHasher as _, RandomState};

use web_time::{Duration, SystemTime, UNIX_EPOCH};

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

pub fn seconds_since_1970() -> u64 {
    since_1970().as_secs()
}

pub fn ms_since_1970() -> u64 {
    since_1970().as_millis() as u64
}

/// A number that differs from call to call and from run to run.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(since_1970())
}

/// Short enough to read out and type in.
pub fn fresh_seed() -> u64 {
    entropy() % 1_000_000_000
}

/// Days since 1970. A day begins at midnight UTC, as for the daily challenge.
pub fn today() -> u64 {
    seconds_since_1970() / 86_400
}
