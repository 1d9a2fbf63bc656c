//! Constructors for the messages that only a server sends.

use serde_json::json;

use crate::{
    protocol::{Address, Bye, ByeCause, Reason, RoomCode, ServerMessage},
    server::words::Words,
};

impl Reason {
    /// The message `reason-CAUSE` of the language files.
    pub(crate) fn of(cause: &'static str) -> Self {
        Self::about(cause, "")
    }

    /// The same for a message that mentions a name, a number or an error.
    pub(crate) fn about(cause: &'static str, detail: impl ToString) -> Self {
        let detail = detail.to_string();
        let text = Words::english().text_with(&format!("reason-{cause}"), &detail);
        Self { cause: cause.into(), detail, text }
    }
}

impl ServerMessage {
    pub(crate) fn left(room: &RoomCode, reason: Reason) -> Self {
        Self::Left { room: room.clone(), reason, server: None }
    }

    /// Sends a client to the room's server. The text is for clients that do not follow redirects.
    pub(crate) fn redirect(room: &RoomCode, server: Address) -> Self {
        let reason = Reason::about("room-elsewhere", format!("{server}?room={room}"));
        Self::Left { room: room.clone(), reason, server: Some(server) }
    }

    /// The message in version 1 of the protocol, where a reason is only its text and there is no
    /// `tournament`. `text` is the message in the current version.
    pub(super) fn in_version_1(&self, text: &str) -> Option<String> {
        Some(match self {
            Self::Tournament(_) => return None,
            Self::Refused(reason) => json!({ "refused": reason.text }).to_string(),
            Self::CalledOff(reason) => json!({ "called_off": reason.text }).to_string(),
            Self::Left { reason, .. } => {
                let mut message = json!(self);
                message["left"]["reason"] = json!(reason.text);
                message.to_string()
            }
            _ => text.into(),
        })
    }
}

impl ByeCause {
    pub(crate) fn because(self, text: impl ToString) -> Bye {
        Bye { cause: self, text: text.to_string() }
    }
}
