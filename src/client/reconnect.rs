//! Decides when to reconnect, and when to give up.

use crate::protocol::GRACE_MS;

/// The server sends a ping every second, so a connection that is silent for this long is dead.
const SILENCE_TIMEOUT_MS: u64 = 5000;
const PAUSE_MS: u64 = 500;
/// A server that has never answered is tried only briefly, since the address may be wrong.
pub(super) const FIRST_CONNECT_TIMEOUT_MS: u64 = 3000;
pub(super) const RECONNECT_TIMEOUT_MS: u64 = GRACE_MS + 20_000;
/// A tournament outlasts its server, so its members wait while that is started again.
pub(super) const TOURNAMENT_TIMEOUT_MS: u64 = 3_600_000;

pub(super) enum Due {
    Nothing,
    Connect,
    GiveUp,
}

#[derive(Debug, Default)]
pub(super) struct ReconnectTimer {
    /// When to reconnect, unless a message arrives first.
    next_at: u64,
    /// When the current run of failed attempts began.
    trying_since: Option<u64>,
}

impl ReconnectTimer {
    pub(super) fn note_activity(&mut self, now: u64) {
        self.next_at = now + SILENCE_TIMEOUT_MS;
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

    pub(super) fn poll(&mut self, now: u64, time_limit: u64) -> Due {
        if now < self.next_at {
            return Due::Nothing;
        }
        self.note_activity(now);
        if now - *self.trying_since.get_or_insert(now) > time_limit {
            Due::GiveUp
        } else {
            Due::Connect
        }
    }
}
