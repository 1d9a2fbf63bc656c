//! A client, without its socket: what it knows of the server, and what it has to send.

mod own;
mod play;
mod redial;
mod servers;

use std::collections::VecDeque;

pub(crate) use play::Play;
use redial::{Due, Redial};
use servers::Servers;

use super::{
    Address, Member, RoomCode, RoomState, VERSION,
    message::{Cause, ChatLine, ClientMessage, ServerMessage, decode, encode},
    room::{Listing, read_mode},
};
use crate::{
    rules::Mode,
    text::{Error, printable},
};

const CHAT_KEPT: usize = 200;
const LIST_EVERY_MS: u64 = 2000;
const SERVER_LOST: &str = "The room's server was lost. A match that was on counts for nobody.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    Connecting,
    Online,
    Reconnecting,
    /// For good, and why.
    Ended(String),
}

/// What the socket is to do.
#[derive(Debug, PartialEq)]
pub(super) enum Action {
    /// Drop any connection, and make a new one.
    Dial,
    Send(String),
    HangUp,
}

/// The room that a client is in.
#[derive(Debug)]
pub(crate) struct Room {
    pub you: u32,
    pub state: RoomState,
    pub mode: Mode,
    pub chat: VecDeque<ChatLine>,
    /// When the last line of chat came.
    pub chat_at: u64,
    pings: Vec<(u32, u64)>,
    /// The match that is on, or was last.
    pub play: Option<Play>,
}

impl Room {
    pub(crate) fn own_member(&self) -> Option<&Member> {
        self.state.member(self.you)
    }

    pub(crate) fn is_host(&self) -> bool {
        self.state.host == self.you
    }

    pub(crate) fn ping_of(&self, member: u32) -> Option<u64> {
        self.pings.iter().find(|(id, _)| *id == member).map(|&(_, ms)| ms)
    }
}

#[derive(Debug)]
pub(crate) struct Client {
    key: String,
    name: String,
    pub status: Status,
    /// The room to be in, and whether to make it if need be.
    wish: Option<(RoomCode, bool)>,
    /// Whether this connection has entered that room.
    pub has_entered: bool,
    pub room: Option<Room>,
    pub listed: Option<Vec<Listing>>,
    /// What the user should be told.
    pub notices: Vec<String>,
    pub reconnects: u32,
    redial: Redial,
    servers: Servers,
    /// Whether it has dialled another server since it entered its room.
    has_moved: bool,
    /// Until it dials again, whatever else the old line brings is ignored.
    is_hanging_up: bool,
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
            wish: None,
            has_entered: false,
            room: None,
            listed: None,
            notices: Vec::new(),
            reconnects: 0,
            redial: Redial::default(),
            servers: Servers::default(),
            has_moved: false,
            is_hanging_up: false,
            last_failure: "it does not answer".into(),
            next_list_at: 0,
            actions: Vec::new(),
        }
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The room that it is in, or on its way to.
    pub(crate) fn wanted_room(&self) -> Option<&RoomCode> {
        self.wish.as_ref().map(|(room, _)| room)
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        self.room.as_ref()?.play.as_ref()
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        self.room.as_mut()?.play.as_mut()
    }

    pub(crate) fn join(&mut self, room: RoomCode, make: bool) {
        (self.wish, self.has_entered, self.room) = (Some((room.clone(), make)), false, None);
        self.servers.redirects = 0;
        self.send(&ClientMessage::Join { room, make });
    }

    pub(crate) fn leave(&mut self) {
        self.send(&ClientMessage::Leave);
        (self.wish, self.has_entered, self.room, self.next_list_at) = (None, false, None, 0);
    }

    /// Sends a request, unless the line is down.
    pub(crate) fn send(&mut self, message: &ClientMessage) {
        if self.status == Status::Online {
            self.actions.push(Action::Send(encode(message)));
        }
    }

    /// Where an [`Action::Dial`] leads.
    pub(super) fn choose_server(&mut self, last: &Address) -> Address {
        let chosen = self.servers.choose(last);
        self.has_moved |= chosen != *last;
        chosen
    }

    pub(super) fn opened(&mut self, now: u64) {
        self.redial.note_life(now);
        let (key, name) = (self.key.clone(), self.name.clone());
        let hello = ClientMessage::Hello { version: VERSION, key, name };
        self.actions.push(Action::Send(encode(&hello)));
    }

    pub(super) fn closed(&mut self, now: u64, why: String) {
        self.redial.note_closed(now);
        self.last_failure = why;
        self.lose_line();
    }

    pub(super) fn receive(&mut self, now: u64, text: &str) {
        if self.is_hanging_up {
            return;
        }
        self.redial.note_life(now);
        if !matches!(self.status, Status::Ended(_))
            && let Err(error) = decode(text).and_then(|message| self.follow(now, message))
        {
            self.end(format!(
                "the server cannot be understood, and may be of another version: {error}"
            ));
        }
    }

    /// What is due by now.
    pub(super) fn poll(&mut self, now: u64) -> Vec<Action> {
        if !matches!(self.status, Status::Ended(_)) {
            match self.redial.poll(now, self.status != Status::Connecting) {
                Due::Nothing => {}
                Due::Dial => {
                    self.lose_line();
                    (self.is_hanging_up, self.actions) = (false, vec![Action::Dial]);
                }
                Due::GiveUp => {
                    self.end(format!("the server cannot be reached: {}", self.last_failure))
                }
            }
        }
        if self.status == Status::Online && self.wish.is_none() && now >= self.next_list_at {
            self.next_list_at = now + LIST_EVERY_MS;
            self.send(&ClientMessage::List);
        }
        let messages = self.play_mut().map(|play| play.outgoing(now)).unwrap_or_default();
        messages.iter().for_each(|message| self.send(message));
        std::mem::take(&mut self.actions)
    }

    fn lose_line(&mut self) {
        self.has_entered = false;
        self.play_mut().into_iter().for_each(Play::lose_line);
        if self.status == Status::Online {
            self.status = Status::Reconnecting;
        }
    }

    /// In order to dial again: at once, or after a pause.
    fn hang_up(&mut self, now: u64, pauses: bool) {
        self.redial.schedule(now, pauses);
        self.lose_line();
        (self.is_hanging_up, self.actions) = (true, vec![Action::HangUp]);
    }

    fn end(&mut self, why: String) {
        (self.status, self.actions) = (Status::Ended(why), vec![Action::HangUp]);
    }

    fn follow(&mut self, now: u64, message: ServerMessage) -> Result<(), Error> {
        match message {
            ServerMessage::Welcome { servers, .. } => {
                self.redial.note_success();
                self.servers.note_welcome(servers);
                let is_back = self.status == Status::Reconnecting && !self.servers.was_redirected;
                self.reconnects += u32::from(is_back);
                self.status = Status::Online;
                if let Some((room, make)) = self.wish.clone() {
                    // If its server has died, the members meet again under the same code.
                    let is_remade = |room: &Room| self.has_moved && !room.state.rated;
                    let make = make || self.room.as_ref().is_some_and(is_remade);
                    self.send(&ClientMessage::Join { room, make });
                }
            }
            ServerMessage::Rooms(rooms) => self.listed = Some(rooms),
            ServerMessage::Entered { room, you, resumed } if Some(&room) == self.wanted_room() => {
                self.enter(you, resumed);
            }
            ServerMessage::Left { room, reason, server } if Some(&room) == self.wanted_room() => {
                if server.is_some_and(|server| self.servers.redirect(server)) {
                    self.hang_up(now, self.servers.redirects > 1);
                    return Ok(());
                }
                let is_lost = self.room.is_some() && self.has_moved && !self.has_entered;
                (self.wish, self.has_entered, self.room) = (None, false, None);
                self.notices.push(if is_lost { SERVER_LOST.into() } else { printable(&reason) });
            }
            ServerMessage::Bye(bye)
                if bye.cause == Cause::Shutdown && self.servers.known.len() > 1 =>
            {
                self.hang_up(now, false);
            }
            ServerMessage::Refused(reason) => self.notices.push(printable(&reason)),
            ServerMessage::Bye(bye) => self.end(printable(&bye.text)),
            other => {
                if let ServerMessage::Ping { now, servers, .. } = &other {
                    self.send(&ClientMessage::Pong(*now));
                    if !servers.is_empty() {
                        self.servers.known.clone_from(servers);
                    }
                }
                // Anything else is from a room that it has just left.
                if let Some(room) = self.room.as_mut().filter(|_| self.has_entered) {
                    room.follow(now, other, &mut self.notices)?;
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, you: u32, resumed: bool) {
        let (before, has_moved) = (self.room.take(), std::mem::take(&mut self.has_moved));
        if before.is_some() && !resumed {
            let too_long = "The line was down too long for the room to keep your seat.";
            self.notices.push(if has_moved { SERVER_LOST } else { too_long }.into());
        }
        self.servers.redirects = 0;
        let (state, mode, play) = match before.filter(|_| resumed) {
            Some(room) => (room.state, room.mode, room.play),
            None => Default::default(),
        };
        self.has_entered = true;
        self.room =
            Some(Room { you, state, mode, chat: [].into(), chat_at: 0, pings: Vec::new(), play });
    }
}

impl Room {
    fn follow(
        &mut self,
        now: u64,
        message: ServerMessage,
        notices: &mut Vec<String>,
    ) -> Result<(), Error> {
        match (message, &mut self.play) {
            (ServerMessage::Mode(text), _) => self.mode = read_mode(&text)?,
            (ServerMessage::Room(state), _) => self.state = state,
            (ServerMessage::Chat(line), _) => {
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
                self.chat.push_back(line);
                self.chat_at = now;
            }
            (ServerMessage::Match(snapshot), Some(play)) if play.can_go_on_from(&snapshot) => {
                play.resume(now, *snapshot)?;
            }
            (ServerMessage::Match(snapshot), _) => self.play = Some(Play::new(now, *snapshot)?),
            (ServerMessage::Moves(seat, text), Some(play)) => play.follow(seat, &text)?,
            (ServerMessage::Offer(offer), Some(play)) => play.offer(offer)?,
            (ServerMessage::Result(result), Some(play)) => play.conclude(result)?,
            (ServerMessage::CalledOff(reason), _) => {
                let was_on = self.play.take().is_some_and(|play| play.result.is_none());
                notices.extend(was_on.then(|| printable(&reason)));
            }
            (ServerMessage::Ping { now: server_ms, pings, .. }, play) => {
                play.iter_mut().for_each(|play| play.hear(now, server_ms));
                self.pings = pings;
            }
            _ => {}
        }
        Ok(())
    }
}
