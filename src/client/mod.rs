//! The player's side of online play.
//!
//! [`Client`] is a state machine without a socket: it takes messages and the time, and returns what
//! to send. [`Connection`] gives it a socket and a clock. `ranked` makes the HTTP requests.

mod connection;
mod own_game;
mod play;
mod ranked;
mod reconnect;
mod room;
mod servers;
mod transport;

use std::fmt;

pub(crate) use connection::Connection;
pub(crate) use play::Play;
pub(crate) use ranked::*;
use reconnect::{Due, ReconnectTimer};
pub(crate) use room::Room;
use servers::Servers;

use crate::{
    protocol::{
        Address, ByeCause, ClientMessage, Listing, Member, RoomCode, ServerMessage, VERSION,
        decode, encode,
    },
    text::{Error, printable},
};

const LIST_EVERY_MS: u64 = 2000;

/// A message to show to the user.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    ServerLost,
    SeatLost,
    /// Text that the server sent.
    Said(String),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ServerLost => {
                "The room's server was lost. A match that was on counts for nobody."
            }
            Self::SeatLost => "The connection was down too long for the room to keep your seat.",
            Self::Said(text) => text,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    Connecting,
    Online,
    Reconnecting,
    /// The client has stopped for this reason, and will not reconnect.
    Ended(String),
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
        self.send(&ClientMessage::Join { room, make });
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
            self.end(format!(
                "the server cannot be understood, and may be of another version: {error}"
            ));
        }
    }

    /// Returns the actions that are due.
    pub(crate) fn poll(&mut self, now: u64) -> Vec<Action> {
        if !matches!(self.status, Status::Ended(_)) {
            match self.reconnect.poll(now, self.status != Status::Connecting) {
                Due::Nothing => {}
                Due::Connect => {
                    self.note_disconnected();
                    (self.is_disconnecting, self.actions) = (false, vec![Action::Connect]);
                }
                Due::GiveUp => {
                    self.is_unreachable = true;
                    self.end(format!("the server cannot be reached: {}", self.last_failure))
                }
            }
        }
        if self.status == Status::Online && self.wanted.is_none() && now >= self.next_list_at {
            self.next_list_at = now + LIST_EVERY_MS;
            self.send(&ClientMessage::List);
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

    fn end(&mut self, why: String) {
        (self.status, self.actions) = (Status::Ended(why), vec![Action::Disconnect]);
    }

    fn follow(&mut self, now: u64, message: ServerMessage) -> Result<(), Error> {
        match message {
            ServerMessage::Welcome { instance, servers, seat_in, no_site, .. } => {
                // A quick match has no link, so this is how a new window finds its way back to one.
                if self.wanted.is_none() && self.status == Status::Connecting {
                    self.wanted = seat_in.map(|room| (room, false));
                }
                (self.instance, self.no_site) = (instance, no_site);
                self.reconnect.note_success();
                self.servers.note_welcome(servers);
                let is_back = self.status == Status::Reconnecting && !self.servers.was_redirected;
                self.reconnects += u32::from(is_back);
                self.status = Status::Online;
                if let Some((room, make)) = self.wanted.clone() {
                    // If the room's server has died, the members recreate the room under the same
                    // code.
                    let is_rated = self.room.as_ref().is_some_and(|room| room.state.rated);
                    let make = make || (self.has_lost_server() && !is_rated);
                    self.send(&ClientMessage::Join { room, make });
                }
            }
            ServerMessage::Rooms(rooms) => self.listed = Some(rooms),
            ServerMessage::Entered { room, you, resumed } if Some(&room) == self.wanted_room() => {
                self.enter(you, resumed);
            }
            ServerMessage::Left { room, reason, server } if Some(&room) == self.wanted_room() => {
                if server.is_some_and(|server| self.servers.redirect(server)) {
                    self.disconnect(now, self.servers.redirects > 1);
                    return Ok(());
                }
                let notice = match self.has_lost_server() {
                    true => Notice::ServerLost,
                    false => Notice::Said(printable(&reason)),
                };
                (self.wanted, self.has_entered, self.room) = (None, false, None);
                self.notices.push(notice);
            }
            ServerMessage::Bye(bye)
                if bye.cause == ByeCause::Shutdown && self.servers.known.len() > 1 =>
            {
                self.disconnect(now, false);
            }
            ServerMessage::Refused(reason) => self.notices.push(Notice::Said(printable(&reason))),
            ServerMessage::Bye(bye) => self.end(printable(&bye.text)),
            other => {
                if let ServerMessage::Ping { now, servers, .. } = &other {
                    self.send(&ClientMessage::Pong(*now));
                    if !servers.is_empty() {
                        self.servers.known.clone_from(servers);
                    }
                }
                // Outside a room, these messages are left over from the one just left.
                if let Some(room) = self.room.as_mut().filter(|_| self.has_entered) {
                    let is_state = matches!(other, ServerMessage::Room(_));
                    room.follow(now, other, &mut self.notices)?;
                    if is_state {
                        self.restore_room();
                    }
                }
            }
        }
        Ok(())
    }

    /// Restores a lost room's settings and host in its replacement, as the members return.
    fn restore_room(&mut self) {
        let Some(room) = &self.room else { return };
        let mut requests = Vec::new();
        if let Some(lost) = self.lost_room.take() {
            requests = room.remake_as(&lost);
            let host = lost.state.member(lost.state.host).filter(|_| !lost.is_host());
            self.awaited_host = host.filter(|_| room.is_host()).map(|host| host.name.clone());
        }
        let is_awaited = |member: &&Member| Some(&member.name) == self.awaited_host.as_ref();
        if let Some(host) = room.state.members.iter().find(is_awaited).filter(|_| room.is_host()) {
            requests.push(ClientMessage::Host(host.id));
            self.awaited_host = None;
        }
        requests.iter().for_each(|request| self.send(request));
    }

    /// Whether the client was in a room, and has now reached a different or restarted server.
    fn has_lost_server(&self) -> bool {
        self.room.is_some() && self.instance != self.room_instance
    }

    fn enter(&mut self, you: u32, resumed: bool) {
        let notice = if self.has_lost_server() { Notice::ServerLost } else { Notice::SeatLost };
        if let Some(before) = self.room.take_if(|_| !resumed) {
            self.lost_room = (notice == Notice::ServerLost).then_some(before);
            self.notices.push(notice);
        }
        (self.servers.redirects, self.has_entered, self.room_instance) = (0, true, self.instance);
        self.room = Some(Room::new(you, self.room.take()));
    }
}
