use std::sync::Arc;

use crate::{
    Replay,
    bot::Strength,
    formats::unrated::RatedMatch,
    protocol::{RoomCode, ServerMessage, encode},
};

/// A connection's number. A later connection has a higher one.
pub(crate) type PeerId = u64;

/// An instruction for the code around the hub.
pub(crate) enum Output {
    Send(PeerId, Arc<str>),
    /// Close the connection, after sending what is queued for it.
    Close(PeerId),
    /// Connect a bot, which has a seat waiting under this key.
    StartBot {
        room: RoomCode,
        key: String,
        strength: &'static Strength,
    },
    Finished(Box<Replay>),
    /// Store a quick match, and then tell the room these members' new ratings.
    Rate {
        room: RoomCode,
        members: [u32; 2],
        played: Box<RatedMatch>,
    },
}

/// What all rooms share: the time, the random source, the counters and the queue of outputs.
pub(super) struct Outbox {
    pub now: u64,
    pub entropy: Box<dyn FnMut() -> u64 + Send>,
    pub outputs: Vec<Output>,
    pub members_admitted: u32,
    pub matches_started: u32,
    pub matches_finished: u64,
    pub resumes: u64,
}

impl Outbox {
    pub(super) fn send(
        &mut self,
        peers: impl IntoIterator<Item = PeerId>,
        message: &ServerMessage,
    ) {
        let text = Arc::<str>::from(encode(message));
        self.outputs.extend(peers.into_iter().map(|peer| Output::Send(peer, text.clone())));
    }
}
