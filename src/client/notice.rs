//! What a client has to tell its user.

use std::fmt;

use crate::{
    protocol::{Bye, ByeCause, Reason},
    text::printable,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    ServerLost,
    SeatLost,
    /// A sentence that the server sent.
    Said(Reason),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ServerLost => {
                "The room's server was lost. A match that was on counts for nobody."
            }
            Self::SeatLost => "The connection was down too long for the room to keep your seat.",
            Self::Said(reason) => &reason.text,
        })
    }
}

impl Notice {
    pub(super) fn said(reason: Reason) -> Self {
        let (detail, text) = (printable(&reason.detail), printable(&reason.text));
        Self::Said(Reason { detail, text, ..reason })
    }
}

impl Reason {
    /// Why a connection has ended. The window shows the message `reason-CAUSE` with `detail` in it,
    /// and the command line shows `text`.
    pub(super) fn new(cause: &str, detail: &str, text: &str) -> Self {
        Self { cause: cause.into(), detail: printable(detail), text: printable(text) }
    }

    pub(super) fn for_bye(Bye { cause, text }: &Bye) -> Self {
        match cause {
            ByeCause::Version => Reason::new("other-version", text, text),
            ByeCause::Full => Reason::new("too-many-connections", text, text),
            ByeCause::TooFast => Reason::new("too-fast", text, text),
            ByeCause::Replaced => Reason::new("replaced", text, text),
            ByeCause::Shutdown => Reason::new("shutdown", text, text),
            _ => Reason::new("dismissed", text, text),
        }
    }
}
