//! What each member of a tournament is sent: one game, a part of the room, and the bracket's changes.

use std::collections::BTreeMap;

use super::{
    Tournament,
    games::Game,
    tables::{Table, Wait},
};
use crate::{
    protocol::{
        MatchStatus, Member, Reason, RoomState, ServerMessage, Settings, TournamentPhase,
        TournamentState, Watch,
    },
    server::{
        bracket::Attendance,
        hub::{
            outbox::{Outbox, PeerId},
            room::Room,
            series::INTERVAL_MS,
        },
    },
};

/// The closest game is followed for at least this long, so that an audience can follow it too.
const LEAST_FOLLOWED_MS: u64 = 15_000;
/// After a match, a projector shows its result and then the bracket for this long.
const BREAK_MS: u64 = 14_000;
/// Another game must be this much closer to be followed instead. See [`gap`].
const SWITCH_MARGIN: u64 = 25;

/// What one member follows.
#[derive(Default)]
pub(in super::super) struct Audience {
    pub(super) watch: Watch,
    /// The game whose moves they are sent.
    pub(super) game: Option<u32>,
    /// The players of the last game that they were sent, and the wins that its match needs.
    shown: Option<(Vec<u32>, u32)>,
    /// The room's state, as they were last sent it.
    pub told: Option<RoomState>,
}

impl Room {
    /// The members who are sent this game, with their connections.
    pub(super) fn audience_of(&self, game: u32) -> impl Iterator<Item = (u32, PeerId)> {
        let following = self.presences.iter().filter(move |(_, at)| at.audience.game == Some(game));
        following.filter_map(|(&member, at)| Some((member, at.peer?)))
    }

    /// Sends a game's last message.
    pub(super) fn release_audience(
        &mut self,
        game: u32,
        message: &ServerMessage,
        out: &mut Outbox,
    ) {
        out.send(self.audience_of(game).map(|(_, peer)| peer), message);
        self.presences.values_mut().for_each(|at| _ = at.audience.game.take_if(|own| *own == game));
    }

    /// Hundreds of members would be too much to send to each, so only the host is shown them all.
    fn part_for(&self, id: u32, shown: Option<&(Vec<u32>, u32)>) -> RoomState {
        let RoomState { host, ref settings, ref members, playing, locked, muted, .. } = self.state;
        let is_shown = |member: &&Member| {
            id == host
                || [id, host].contains(&member.id)
                || shown.is_some_and(|(players, _)| players.contains(&member.id))
        };
        let first_to = shown.map_or(settings.first_to, |&(_, first_to)| first_to);
        RoomState {
            settings: Settings { first_to, ..settings.clone() },
            members: members.iter().filter(is_shown).cloned().collect(),
            host,
            playing,
            locked,
            muted,
            ..RoomState::default()
        }
    }
}

impl Tournament {
    /// Sends a member who has just connected their part of the room, and their game.
    pub(in super::super) fn welcome(
        &mut self,
        room: &mut Room,
        id: u32,
        is_back: bool,
        out: &mut Outbox,
    ) {
        room.presences.entry(id).and_modify(|presence| {
            presence.audience = Audience { watch: presence.audience.watch, ..Audience::default() };
        });
        if let Some(player) = self.player_of(id)
            && self.bracket.players[player].attendance == Attendance::NoShow
            && self.bracket.phase != TournamentPhase::Finished
        {
            self.bracket.set_attendance(player, Attendance::Playing);
        }
        self.tell_members(room, &[id], out);
        if is_back && room.presences[&id].audience.game.is_none() {
            out.send(room.peer_of(id), &ServerMessage::CalledOff(Reason::of("game-is-over")));
        }
    }

    pub(super) fn watch(&mut self, room: &mut Room, id: u32, watch: Watch, out: &mut Outbox) {
        room.presences.entry(id).and_modify(|presence| presence.audience.watch = watch);
        self.tell_members(room, &[id], out);
    }

    /// A member's own game comes before any that they watch.
    fn game_for(&self, member: u32, watch: Watch) -> Option<&Game> {
        let games = self.tables.iter().filter_map(|table| Some((table, table.game.as_ref()?)));
        let own = games.clone().find(|(_, game)| game.referee.seat_of(member).is_some());
        let watched = games.clone().find(|(table, game)| match watch {
            Watch::Nothing => false,
            Watch::Closest => self.closest == Some(game.referee.id),
            Watch::Match(id) => table.pairing == Some(id),
        });
        own.or(watched).map(|(_, game)| game)
    }

    /// Sends these members their part of the room and their game, if either has changed.
    pub(super) fn tell_members(&mut self, room: &mut Room, members: &[u32], out: &mut Outbox) {
        // A snapshot has all the moves so far, so none of them may be sent after it.
        self.follow_games(room, out);
        let mut spectators = BTreeMap::<u32, (&Game, Vec<PeerId>)>::new();
        for &id in members {
            let Some(presence) = room.presences.get_mut(&id) else { continue };
            let Some(peer) = presence.peer else { continue };
            let mut audience = std::mem::take(&mut presence.audience);
            let watch = match room.state.member(id).is_some_and(|member| member.projector) {
                true if self.break_until.is_some() => Watch::Nothing,
                true => Watch::Closest,
                false => audience.watch,
            };
            let game = self.game_for(id, watch);
            let before = std::mem::replace(&mut audience.game, game.map(|game| game.referee.id));
            let new = game.filter(|_| before != audience.game);
            if let Some(game) = new {
                let players = game.referee.entrants.iter().map(|seat| seat.member);
                audience.shown = Some((players.collect(), game.first_to));
            }
            let part = room.part_for(id, audience.shown.as_ref());
            if audience.told.as_ref() != Some(&part) {
                out.send([peer], &ServerMessage::Room(part.clone()));
                audience.told = Some(part);
            }
            match new {
                Some(game) if game.seat_of(id).is_some() => out
                    .send([peer], &ServerMessage::Match(game.referee.snapshot(id, out.now).into())),
                Some(game) => {
                    spectators.entry(game.referee.id).or_insert((game, Vec::new())).1.push(peer)
                }
                None => {}
            }
            room.presences.entry(id).and_modify(|presence| presence.audience = audience);
        }
        for (game, peers) in spectators.into_values() {
            out.send(peers, &ServerMessage::Match(game.referee.snapshot(0, out.now).into()));
        }
    }

    pub(super) fn state(&self, room: &Room, now: u64) -> TournamentState {
        let mut state = self.bracket.state(self.id);
        (state.paused, state.unsaved) = (self.paused, self.saving.is_overdue(now));
        state.takes_entries = self.bracket.takes_entries(&self.running_pairings());
        for player in &mut state.players {
            player.connected = room.peer_of(player.member).is_some();
        }
        for table in &self.tables {
            let summary = table.pairing.map(|id| &mut state.matches[id]);
            let Some(summary) = summary.filter(|summary| summary.is_open()) else { continue };
            summary.status = MatchStatus::Called;
            match table.wait {
                _ if table.game.is_some() => summary.status = MatchStatus::Playing,
                Wait::Held => {}
                Wait::StartAt(at) => summary.starts_at = Some(at),
                Wait::ForfeitAt(at) => summary.forfeit_at = Some(at),
            }
        }
        state
    }

    pub(super) fn tell_changes(&mut self, room: &Room, out: &mut Outbox) {
        let state = self.state(room, out.now);
        if state != self.told {
            let mut update = state.clone();
            update.players.retain(|player| self.told.players.get(player.id) != Some(player));
            update.matches.retain(|summary| self.told.matches.get(summary.id) != Some(summary));
            out.send(room.peers(), &ServerMessage::Tournament(Some(update.into())));
            self.told = state;
        }
    }

    pub(super) fn choose_closest(&mut self, now: u64) {
        self.is_stale |= self.break_until.take_if(|until| now >= *until).is_some();
        let games = self.tables.iter().filter_map(Table::running);
        let is_gone = |id: &mut u32| {
            self.tables.iter().flat_map(|table| &table.game).all(|game| game.referee.id != *id)
        };
        if self.closest.take_if(is_gone).is_some() {
            self.choose_at = now;
        }
        let is_followed = |game: &Game| self.closest == Some(game.referee.id);
        let closeness =
            |game: &&Game| gap(game) + if is_followed(game) { 0 } else { SWITCH_MARGIN };
        let has_ended = self.closest.is_some() && !games.clone().any(is_followed);
        if now >= self.choose_at
            && !has_ended
            && let Some(best) = games.min_by_key(closeness).filter(|game| !is_followed(game))
        {
            (self.closest, self.choose_at) = (Some(best.referee.id), now + LEAST_FOLLOWED_MS);
            self.is_stale = true;
        }
    }

    /// Leaves the result of the closest game on screen for a while.
    pub(super) fn note_end(&mut self, game: u32, is_match_over: bool, now: u64) {
        if self.closest.take_if(|closest| *closest == game).is_some() {
            self.choose_at = now + INTERVAL_MS;
            self.break_until = self.break_until.or(is_match_over.then_some(now + BREAK_MS));
        }
    }
}

/// How far apart the players of a game are: 100 for each win of difference, and up to 100 for the
/// difference between their stacks, or in a race between their lines.
fn gap(game: &Game) -> u64 {
    let spread = |values: &mut dyn Iterator<Item = u64>| {
        let (low, high) =
            values.fold((u64::MAX, 0), |(low, high), one| (low.min(one), high.max(one)));
        high.saturating_sub(low)
    };
    let games = game.referee.played.games();
    let mut progress = games.iter().map(|game| match game.setup().is_versus() {
        true => (100 * game.board().stack_height() / game.board().height()) as u64,
        false => 10 * game.statistics().lines,
    });
    let mut wins = game.referee.entrants.iter().map(|seat| seat.wins.into());
    100 * spread(&mut wins) + spread(&mut progress).min(100)
}
