//! The player's side of online play.
//!
//! [`Client`] is a state machine without a socket: it takes messages and the time, and returns what
//! to send. [`Connection`] gives it a socket and a clock. `ranked` makes the HTTP requests.

mod connection;
mod following;
mod notice;
mod own_game;
mod play;
mod ranked;
mod reconnect;
mod room;
mod servers;
mod transport;

pub(crate) use connection::Connection;
pub(crate) use notice::Notice;
pub(crate) use play::Play;
pub(crate) use ranked::*;
use reconnect::{
    Due, FIRST_CONNECT_TIMEOUT_MS, RECONNECT_TIMEOUT_MS, ReconnectTimer, TOURNAMENT_TIMEOUT_MS,
};
pub(crate) use room::Room;
use servers::Servers;

use crate::protocol::{
    Address, ClientMessage, Listing, Reason, RoomCode, TournamentPhase, VERSION, decode, encode,
};

const LIST_EVERY_MS: u64 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    Connecting,
    Online,
    Reconnecting,
    /// The client has stopped for this reason, and will not reconnect.
    Ended(Reason),
}

/// An instruction for whoever owns the socket.
#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    /// Close any current connection, and open a new one.
    Connect,
    Send(String),
    Disconnect,
}

#[derive(Debug)]
pub(crate) struct Client {
    key: String,
    name: String,
    pub status: Status,
    /// The room to join, and whether to create it if it does not exist.
    wanted: Option<(RoomCode, bool)>,
    /// Whether it joins as a projector, which waits for its room to exist.
    pub is_projector: bool,
    /// When to ask for the room again, after an answer that may not last.
    rejoin_at: Option<u64>,
    /// The server's clock minus ours.
    clock_offset_ms: i64,
    /// Whether this connection has entered that room.
    pub has_entered: bool,
    pub room: Option<Room>,
    pub listed: Option<Vec<Listing>>,
    pub notices: Vec<Notice>,
    /// Whether it has given up on a server that no longer answers.
    pub is_unreachable: bool,
    pub reconnects: u32,
    /// Whether the server has said that it has no site for browsers.
    pub no_site: bool,
    reconnect: ReconnectTimer,
    servers: Servers,
    /// The instance of the connected server, and the instance on which the room was entered. They
    /// differ after a restart or a move to another server.
    instance: u32,
    room_instance: u32,
    /// The room that was lost with its server. It is kept so that its replacement can be set up
    /// alike.
    lost_room: Option<Room>,
    /// The name of the lost room's host, who becomes the host again on returning.
    awaited_host: Option<String>,
    /// While this is set, messages from the old connection are ignored.
    is_disconnecting: bool,
    last_failure: String,
    next_list_at: u64,
    actions: Vec<Action>,
}

impl Client {
    pub(crate) fn new(key: String, name: &str) -> Self {
        Self {
            key,
            name: name.trim().into(),
            status: Status::Connecting,
            wanted: None,
            is_projector: false,
            rejoin_at: None,
            clock_offset_ms: 0,
            has_entered: false,
            room: None,
            listed: None,
            notices: Vec::new(),
            reconnects: 0,
            no_site: false,
            reconnect: ReconnectTimer::default(),
            servers: Servers::default(),
            is_unreachable: false,
            instance: 0,
            room_instance: 0,
            lost_room: None,
            awaited_host: None,
            is_disconnecting: false,
            last_failure: "it does not answer".into(),
            next_list_at: 0,
            actions: Vec::new(),
        }
    }

    #[cfg(feature = "app")]
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The room that the client is in, or is joining.
    pub(crate) fn wanted_room(&self) -> Option<&RoomCode> {
        self.wanted.as_ref().map(|(room, _)| room)
    }

    #[cfg(any(feature = "app", test))]
    pub(crate) fn play(&self) -> Option<&Play> {
        self.room.as_ref()?.play.as_ref()
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        self.room.as_mut()?.play.as_mut()
    }

    pub(crate) fn join(&mut self, room: RoomCode, make: bool) {
        (self.wanted, self.has_entered, self.room) = (Some((room.clone(), make)), false, None);
        (self.servers.redirects, self.lost_room, self.awaited_host) = (0, None, None);
        self.ask_for_room();
    }

    fn ask_for_room(&mut self) {
        self.rejoin_at = None;
        if let Some((room, make)) = self.wanted.clone() {
            // If the room's server has died, the members recreate the room under the same code.
            let is_rated = self.room.as_ref().is_some_and(|room| room.state.rated);
            let make = make || (self.has_lost_server() && !is_rated);
            let tournament = self.room.as_ref().is_some_and(|room| room.tournament.is_some());
            self.send(&ClientMessage::Join {
                room,
                make,
                projector: self.is_projector,
                tournament,
            });
        }
    }

    /// Whether the room will still be there when its server is back.
    fn outlasts_server(&self) -> bool {
        let tournament = self.room.as_ref().and_then(|room| room.tournament.as_ref());
        self.is_projector || tournament.is_some_and(|own| own.phase != TournamentPhase::Finished)
    }

    /// The whole seconds until this time on the server's clock.
    #[cfg(feature = "app")]
    pub(crate) fn seconds_until(&self, now: u64, server_ms: u64) -> u64 {
        let server_now = now.saturating_add_signed(self.clock_offset_ms);
        server_ms.saturating_sub(server_now).div_ceil(1000)
    }

    pub(crate) fn leave(&mut self) {
        self.send(&ClientMessage::Leave);
        (self.wanted, self.has_entered, self.room, self.next_list_at) = (None, false, None, 0);
    }

    /// Queues a message. It is dropped if the client is not online.
    pub(crate) fn send(&mut self, message: &ClientMessage) {
        if self.status == Status::Online {
            self.actions.push(Action::Send(encode(message)));
        }
    }

    /// Picks the server for the next [`Action::Connect`].
    fn choose_server(&mut self, last: &Address) -> Address {
        self.servers.choose(last)
    }

    pub(crate) fn opened(&mut self, now: u64) {
        self.reconnect.note_activity(now);
        let (key, name) = (self.key.clone(), self.name.clone());
        let hello = ClientMessage::Hello { version: VERSION, key, name };
        self.actions.push(Action::Send(encode(&hello)));
    }

    pub(crate) fn closed(&mut self, now: u64, why: String) {
        self.reconnect.note_closed(now);
        self.last_failure = why;
        self.note_disconnected();
    }

    pub(crate) fn receive(&mut self, now: u64, text: &str) {
        if self.is_disconnecting {
            return;
        }
        self.reconnect.note_activity(now);
        if !matches!(self.status, Status::Ended(_))
            && let Err(error) = decode(text).and_then(|message| self.follow(now, message))
        {
            let text =
                format!("the server cannot be understood, and may be of another version: {error}");
            self.end(Reason::new("not-understood", &error.to_string(), &text));
        }
    }

    /// Returns the actions that are due.
    pub(crate) fn poll(&mut self, now: u64) -> Vec<Action> {
        if !matches!(self.status, Status::Ended(_)) {
            let time_limit = match self.status {
                _ if self.outlasts_server() => TOURNAMENT_TIMEOUT_MS,
                Status::Connecting => FIRST_CONNECT_TIMEOUT_MS,
                _ => RECONNECT_TIMEOUT_MS,
            };
            match self.reconnect.poll(now, time_limit) {
                Due::Nothing => {}
                Due::Connect => {
                    self.note_disconnected();
                    (self.is_disconnecting, self.actions) = (false, vec![Action::Connect]);
                }
                Due::GiveUp => {
                    self.is_unreachable = true;
                    let text = format!("the server cannot be reached: {}", self.last_failure);
                    self.end(Reason::new("unreachable", &self.last_failure, &text))
                }
            }
        }
        if self.status == Status::Online && self.wanted.is_none() && now >= self.next_list_at {
            self.next_list_at = now + LIST_EVERY_MS;
            self.send(&ClientMessage::List);
        }
        if self.rejoin_at.is_some_and(|at| now >= at) {
            self.ask_for_room();
        }
        let messages = self.play_mut().map(|play| play.outgoing(now)).unwrap_or_default();
        messages.iter().for_each(|message| self.send(message));
        std::mem::take(&mut self.actions)
    }

    fn note_disconnected(&mut self) {
        self.has_entered = false;
        self.play_mut().into_iter().for_each(Play::note_disconnected);
        if self.status == Status::Online {
            self.status = Status::Reconnecting;
        }
    }

    /// Closes the connection in order to reconnect, at once or after a pause.
    fn disconnect(&mut self, now: u64, pauses: bool) {
        self.reconnect.schedule(now, pauses);
        self.note_disconnected();
        (self.is_disconnecting, self.actions) = (true, vec![Action::Disconnect]);
    }

    fn end(&mut self, why: Reason) {
        (self.status, self.actions) = (Status::Ended(why), vec![Action::Disconnect]);
    }
}
