//! Generated drills.
