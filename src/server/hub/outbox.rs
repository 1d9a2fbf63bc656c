use std::{collections::BTreeSet, sync::Arc};

use super::Save;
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
    /// Store a tournament, and then call `Hub::note_saved`.
    Save(Box<Save>),
    /// Look up these players' ratings, and then call `Hub::seed_by_rating`.
    FindRatings {
        room: RoomCode,
        names: Vec<String>,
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
    /// The clients that speak version 1 of the protocol.
    pub on_version_1: BTreeSet<PeerId>,
}

impl Outbox {
    pub(super) fn send(
        &mut self,
        peers: impl IntoIterator<Item = PeerId>,
        message: &ServerMessage,
    ) {
        let (text, mut older) = (Arc::<str>::from(encode(message)), None);
        for peer in peers {
            let text = match self.on_version_1.contains(&peer) {
                true => {
                    older.get_or_insert_with(|| message.in_version_1(&text).map(Arc::from)).clone()
                }
                false => Some(text.clone()),
            };
            self.outputs.extend(text.map(|text| Output::Send(peer, text)));
        }
    }

    /// Numbers a match that is about to start.
    pub(super) fn next_match_id(&mut self) -> u32 {
        self.matches_started = self.matches_started.wrapping_add(1);
        self.matches_started
    }
}
