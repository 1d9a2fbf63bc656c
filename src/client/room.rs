//! What a client knows of the room that it is in.

use std::collections::VecDeque;

use super::{Notice, Play};
use crate::{
    Mode,
    bot::Strength,
    protocol::{
        ChatLine, ClientMessage, Member, RoomState, ServerMessage, Settings, TournamentState,
        mode_text, read_mode,
    },
    text::Error,
};

const CHAT_KEPT: usize = 200;

/// The room that a client is in.
#[derive(Debug)]
pub(crate) struct Room {
    pub you: u32,
    pub state: RoomState,
    pub mode: Mode,
    pub chat: VecDeque<ChatLine>,
    /// When the latest chat line arrived.
    pub chat_at: u64,
    pings: Vec<(u32, u64)>,
    /// The current or last match.
    pub play: Option<Play>,
    pub tournament: Option<TournamentState>,
}

impl Room {
    pub(crate) fn own_member(&self) -> Option<&Member> {
        self.state.member(self.you)
    }

    pub(crate) fn is_host(&self) -> bool {
        self.state.host == self.you
    }

    #[cfg(feature = "app")]
    pub(crate) fn ping_of(&self, member: u32) -> Option<u64> {
        self.pings.iter().find(|(id, _)| *id == member).map(|&(_, ms)| ms)
    }

    pub(super) fn new(you: u32, resumed: Option<Self>) -> Self {
        let kept = resumed.map(|room| (room.state, room.mode, room.play, room.tournament));
        let (state, mode, play, tournament) = kept.unwrap_or_default();
        Self { you, state, mode, chat: [].into(), chat_at: 0, pings: Vec::new(), play, tournament }
    }

    /// Whether a match is in progress and has no result yet.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn has_match_on(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.result.is_none())
    }

    /// Returns the requests that restore the state of `lost` in this room, which has the same code.
    ///
    /// The first member to return is the host for now, and restores the settings. Each member
    /// restores their own team and seat.
    pub(super) fn remake_as(&self, lost: &Self) -> Vec<ClientMessage> {
        let (mut requests, member) = (Vec::new(), self.you);
        if let Some(own) = lost.own_member() {
            requests.push(ClientMessage::Team { member, team: own.team });
            requests.extend((!own.plays).then_some(ClientMessage::Plays { member, plays: false }));
        }
        let is_untouched =
            self.state.settings == Settings::default() && self.mode == Mode::default();
        if self.is_host() && is_untouched && self.state.members.iter().all(|other| !other.bot) {
            requests.push(ClientMessage::Mode(mode_text(&lost.mode)));
            requests.push(ClientMessage::Settings(lost.state.settings.clone()));
            requests.extend(lost.state.muted.then_some(ClientMessage::MuteAll(true)));
            let bots = lost.state.members.iter().filter(|other| other.bot).filter_map(|bot| {
                Strength::all().iter().find(|strength| bot.name.starts_with(&strength.title()))
            });
            requests.extend(bots.map(|strength| ClientMessage::AddBot(strength.name.clone())));
        }
        requests
    }

    pub(super) fn follow(
        &mut self,
        now: u64,
        message: ServerMessage,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Error> {
        // A warm-up is none of the server's business. What is meant for the game before it is dropped.
        match (message, self.play.as_mut().filter(|play| !play.is_warm_up)) {
            (ServerMessage::Tournament(update), _) => {
                let known = self.tournament.take().unwrap_or_default();
                self.tournament = update.map(|update| known.updated(*update));
            }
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
            (ServerMessage::CalledOff(reason), Some(_)) => {
                let was_on = self.play.take().is_some_and(|play| play.result.is_none());
                notices.extend(was_on.then(|| Notice::said(reason)));
            }
            (ServerMessage::Ping { now: server_ms, pings, .. }, play) => {
                play.into_iter().for_each(|play| play.hear(now, server_ms));
                self.pings = pings;
            }
            _ => {}
        }
        Ok(())
    }
}
