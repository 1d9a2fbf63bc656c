//! What clients and servers say to each other: the WebSocket's messages, the state of a room, the
//! JSON of the HTTP API, and addresses. `docs/protocol.md` and `docs/api.md` describe them.

mod address;
mod api;
mod message;
mod room;
mod tournament;

pub(crate) use address::*;
pub(crate) use api::*;
pub(crate) use message::*;
pub(crate) use room::*;
pub(crate) use tournament::*;

/// The version of the protocol.
pub(crate) const VERSION: u32 = 2;
/// How far a client may play past the server's last message. It must also take each offer within
/// this time.
pub(crate) const HORIZON_MS: u64 = 4000;
/// How long a silent player keeps their seat: 30 s offline, plus time to reconnect slowly.
pub(crate) const GRACE_MS: u64 = 40_000;

/// Makes the secret key by which the server recognises a client that reconnects.
pub(crate) fn new_key(mut entropy: impl FnMut() -> u64) -> String {
    format!("{:016x}{:016x}", entropy(), entropy())
}
