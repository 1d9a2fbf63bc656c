//! What a client does with each message from the server.

use super::{Client, Notice, Room, Status};
use crate::{
    protocol::{ByeCause, ClientMessage, Member, Reason, ServerMessage},
    text::Error,
};

const REJOIN_AFTER_MS: u64 = 2000;

impl Client {
    pub(super) fn follow(&mut self, now: u64, message: ServerMessage) -> Result<(), Error> {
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
                self.ask_for_room();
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
                let may_pass = reason.cause == "no-database" && self.outlasts_server();
                if may_pass || (self.is_projector && reason.cause != "removed") {
                    self.room.take_if(|_| !may_pass);
                    (self.has_entered, self.rejoin_at) = (false, Some(now + REJOIN_AFTER_MS));
                    return Ok(());
                }
                let is_lost = self.has_lost_server() && !self.outlasts_server();
                let notice = if is_lost { Notice::ServerLost } else { Notice::said(reason) };
                (self.wanted, self.has_entered, self.room) = (None, false, None);
                self.notices.push(notice);
            }
            ServerMessage::Bye(bye)
                if bye.cause == ByeCause::Shutdown
                    && (self.servers.known.len() > 1 || self.outlasts_server()) =>
            {
                self.disconnect(now, false);
            }
            ServerMessage::Refused(reason) => self.notices.push(Notice::said(reason)),
            ServerMessage::Bye(bye) => self.end(Reason::for_bye(&bye)),
            other => {
                if let ServerMessage::Ping { now: server_ms, servers, .. } = &other {
                    self.send(&ClientMessage::Pong(*server_ms));
                    self.clock_offset_ms = server_ms.wrapping_sub(now) as i64;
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
    pub(super) fn has_lost_server(&self) -> bool {
        self.room.is_some() && self.instance != self.room_instance
    }

    fn enter(&mut self, you: u32, resumed: bool) {
        let notice = if self.has_lost_server() { Notice::ServerLost } else { Notice::SeatLost };
        if let Some(before) = self.room.take_if(|_| !resumed).filter(|_| !self.is_projector) {
            self.lost_room = (notice == Notice::ServerLost).then_some(before);
            self.notices.push(notice);
        }
        (self.servers.redirects, self.has_entered, self.room_instance) = (0, true, self.instance);
        self.room = Some(Room::new(you, self.room.take()));
    }
}
