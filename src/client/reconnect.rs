//! When to dial, and when to give up.

use crate::net::GRACE_MS;

/// The server speaks every second, so a line that is silent for this long is dead.
const SILENCE_MS: u64 = 5000;
const PAUSE_MS: u64 = 500;
/// How long a server that has never answered is tried, since the address may be wrong.
const FIRST_PATIENCE_MS: u64 = 3000;
const PATIENCE_MS: u64 = GRACE_MS + 20_000;

pub(super) enum Due {
    Nothing,
    Dial,
    GiveUp,
}

#[derive(Debug, Default)]
pub(super) struct Redial {
    /// When to dial next, unless something arrives first.
    next_at: u64,
    /// When the first of the dials that have not yet worked was made.
    trying_since: Option<u64>,
}

impl Redial {
    pub(super) fn note_life(&mut self, now: u64) {
        self.next_at = now + SILENCE_MS;
    }

    pub(super) fn note_success(&mut self) {
        self.trying_since = None;
    }

    pub(super) fn note_closed(&mut self, now: u64) {
        self.schedule(now, self.trying_since.is_some());
    }

    pub(super) fn schedule(&mut self, now: u64, pauses: bool) {
        self.next_at = now + if pauses { PAUSE_MS } else { 0 };
    }

    pub(super) fn poll(&mut self, now: u64, has_ever_worked: bool) -> Due {
        if now < self.next_at {
            return Due::Nothing;
        }
        self.note_life(now);
        let patience = if has_ever_worked { PATIENCE_MS } else { FIRST_PATIENCE_MS };
        if now - *self.trying_since.get_or_insert(now) > patience { Due::GiveUp } else { Due::Dial }
    }
}
