//! A tournament's games, from the countdown to the result.

use super::{
    Tournament, new_id,
    tables::{Table, Wait},
};
use crate::{
    Replay, Setup,
    protocol::{Bye, Entrant, GRACE_MS, MatchResult, Reason, ServerMessage, Watch},
    server::hub::{
        outbox::Outbox,
        referee::{Referee, RefereeEvent},
        room::Room,
        series::{COUNTDOWN_MS, INTERVAL_MS, LONGEST_MATCH_MS},
    },
};

pub(super) struct Game {
    pub referee: Referee,
    pub first_to: u32,
    pub result: Option<MatchResult>,
    /// The members whose games the server has ended for them. They see the rest as spectators.
    forfeited: Vec<u32>,
}

impl Game {
    pub(super) fn start(
        room: &mut Room,
        setup: &Setup,
        seats: Vec<Entrant>,
        first_to: u32,
        out: &mut Outbox,
    ) -> Self {
        for id in seats.iter().map(|seat| seat.member) {
            room.member_mut(id).into_iter().for_each(|member| member.ready = member.bot);
            room.presences.entry(id).and_modify(|at| at.audience.watch = Watch::Nothing);
        }
        let id = out.next_match_id();
        tracing::info!(room = %room.code, id, players = seats.len(), "match started");
        let referee = Referee::new(id, setup, seats, out.now + COUNTDOWN_MS);
        Self { referee, first_to, result: None, forfeited: Vec::new() }
    }

    pub(super) fn seat_of(&self, member: u32) -> Option<usize> {
        self.referee.seat_of(member).filter(|_| !self.forfeited.contains(&member))
    }

    fn send_events(&mut self, room: &Room, out: &mut Outbox) {
        for event in self.referee.take_events() {
            let audience = room.audience_of(self.referee.id);
            let (seat, message, is_for_seat) = match event {
                RefereeEvent::Moves(seat, moves) => {
                    (seat, ServerMessage::Moves(seat, moves), false)
                }
                RefereeEvent::Offer(seat, offer) => (seat, ServerMessage::Offer(offer), true),
            };
            let own = self.referee.entrants[seat].member;
            let meant = audience.filter(|&(member, _)| (member == own) == is_for_seat);
            out.send(meant.map(|(_, peer)| peer), &message);
        }
    }
}

impl Tournament {
    fn running_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        let games = self.tables.iter_mut().filter_map(|table| table.game.as_mut());
        games.filter(|game| game.result.is_none())
    }

    /// Moves for a game that has ended, or been called off, may still be on their way.
    pub(in super::super) fn play(
        &mut self,
        member: u32,
        id: u32,
        moves: &str,
        now: u64,
    ) -> Result<(), Bye> {
        let Some(game) = self.running_mut().find(|game| game.referee.id == id) else {
            return Ok(());
        };
        game.seat_of(member).map_or(Ok(()), |seat| game.referee.play(seat, moves, now))
    }

    /// Sends each game's events to its players and spectators, and records those that are over.
    pub(in super::super) fn follow_games(&mut self, room: &mut Room, out: &mut Outbox) {
        self.running_mut().for_each(|game| game.send_events(room, out));
        let is_over = |table: &Table| table.running().is_some_and(|game| game.referee.is_over());
        while let Some(index) = self.tables.iter().position(is_over) {
            self.conclude(room, index, out);
        }
    }

    fn conclude(&mut self, room: &mut Room, index: usize, out: &mut Outbox) {
        let Table { pairing, players, game: Some(game), .. } = &mut self.tables[index] else {
            return;
        };
        let (referee, replay) = (&game.referee, new_id(out));
        let standings = referee.played.standings();
        self.saving.keep(replay, Replay::of_online(&referee.played, Vec::new()));
        match *pairing {
            Some(id) => {
                self.bracket.record(id, standings.winner(), replay);
                room.follow_form(&referee.entrants, standings.places());
            }
            None => self.seeding.record_heat(&mut self.bracket, players, referee, replay),
        }
        let series_over = pairing.and_then(|id| self.bracket.contenders(id)).is_none();
        let (places, absent) = (standings.places().into(), referee.absent.clone());
        tracing::info!(room = %room.code, id = referee.id, ?places, "match finished");
        game.result = Some(MatchResult { places, winner: standings.winner(), absent, series_over });
        out.matches_finished += 1;
        self.is_stale = true;
    }

    /// Call this once the database has the results, so that a result that was shown is never lost.
    pub(super) fn tell_results(&mut self, room: &mut Room, out: &mut Outbox) {
        for index in (0..self.tables.len()).rev() {
            let table = &mut self.tables[index];
            let Some(Game { referee, result: Some(result), .. }) =
                table.game.take_if(|game| game.result.is_some())
            else {
                continue;
            };
            table.wait = Wait::StartAt(out.now + INTERVAL_MS);
            if result.series_over {
                self.tables.remove(index);
            }
            self.note_end(referee.id, result.series_over, out.now);
            room.release_audience(referee.id, &ServerMessage::Result(result), out);
            self.is_stale = true;
        }
    }

    /// Ends the games of those who have been away or behind for too long.
    pub(super) fn tick_games(&mut self, room: &mut Room, elapsed_ms: u64, out: &mut Outbox) {
        let (mut lost, mut void) = (Vec::new(), Vec::new());
        for table in &mut self.tables {
            let game = table.game.as_mut().filter(|game| game.result.is_none());
            let Some(Game { referee, .. }) = game else { continue };
            let mut gone = referee.tick(out.now, elapsed_ms);
            let games = referee.entrants.iter().zip(referee.played.games());
            let playing = games.filter(|(_, game)| game.is_running()).map(|(seat, _)| seat.member);
            let is_away = |id: &u32| room.peer_of(*id).is_none();
            let is_long_gone = |id: &u32| {
                room.presences.get(id).is_none_or(|at| out.now > at.silent_since + GRACE_MS)
            };
            gone.extend(playing.clone().filter(is_away).filter(is_long_gone));
            // If both have gone, the fault is likely the network's, and neither loses by it.
            let both = playing.filter(|id| is_away(id) || gone.contains(id)).count() > 1;
            match table.pairing {
                Some(id) if out.now > referee.starts_at + LONGEST_MATCH_MS => {
                    void.push((id, Reason::of("match-too-long")))
                }
                Some(id) if both && !gone.is_empty() => void.push((id, Reason::of("both-dropped"))),
                _ => lost.extend(gone),
            }
        }
        for (id, reason) in void {
            self.clear_tables(room, &reason, |table| table.pairing == Some(id), out);
        }
        lost.into_iter().for_each(|member| self.forfeit(room, member, out));
    }

    /// Disconnecting before the first piece is not a loss. The players are called again.
    pub(in super::super) fn call_off_without(
        &mut self,
        room: &mut Room,
        member: u32,
        out: &mut Outbox,
    ) {
        let is_void = |table: &Table| {
            let game = table.running().filter(|_| table.pairing.is_some());
            game.is_some_and(|game| {
                game.seat_of(member).is_some_and(|seat| game.referee.is_void_without(seat))
            })
        };
        if let Some(own) = room.state.member(member).filter(|_| self.tables.iter().any(is_void)) {
            let reason = Reason::about("dropped-before-start", &own.name);
            self.clear_tables(room, &reason, is_void, out);
        }
    }

    /// Ends a member's running game as a loss.
    pub(super) fn forfeit(&mut self, room: &mut Room, member: u32, out: &mut Outbox) {
        for game in self.running_mut() {
            let is_running = |seat: &usize| game.referee.played.games()[*seat].is_running();
            if let Some(seat) = game.seat_of(member).filter(is_running) {
                game.referee.remove(seat, out.now);
                game.forfeited.push(member);
                // Their copy of the game is wrong now, so they are sent it anew.
                room.presences.entry(member).and_modify(|at| at.audience.game = None);
            }
        }
        self.is_stale = true;
    }
}
