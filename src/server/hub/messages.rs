//! Constructors for the messages that only a server sends.

use crate::protocol::{Address, Bye, ByeCause, RoomCode, ServerMessage};

impl ServerMessage {
    pub(crate) fn left(room: &RoomCode, reason: impl Into<String>) -> Self {
        Self::Left { room: room.clone(), reason: reason.into(), server: None }
    }

    /// Sends a client to the room's server. The text is for clients that do not follow redirects.
    pub(crate) fn redirect(room: &RoomCode, server: Address) -> Self {
        let reason = format!("This room is at {server}?room={room}");
        Self::Left { room: room.clone(), reason, server: Some(server) }
    }
}

impl ByeCause {
    pub(crate) fn because(self, text: impl ToString) -> Bye {
        Bye { cause: self, text: text.to_string() }
    }
}
