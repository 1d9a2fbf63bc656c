//! Who has a seat in a room without a tournament, and who is waiting for one.

use super::{outbox::Outbox, room::Room};
use crate::protocol::Reason;

impl Room {
    /// Gives a new member a seat, or else a place in the queue, if the room has either.
    pub(super) fn seat_newcomer(&mut self, id: u32, out: &mut Outbox) {
        self.note_wish(id, true);
        if self.with_tournament(|tournament, room| tournament.enter_newcomer(room, id)).is_some() {
            return;
        }
        let size =
            |team: &usize| self.state.players().filter(|player| player.team == *team).count();
        let team = (0..2).min_by_key(size).unwrap_or(0);
        let plays = self.has_free_seat() && self.state.queue.is_empty();
        let Some(member) = self.state.members.iter_mut().find(|member| member.id == id) else {
            return;
        };
        (member.team, member.plays) = (team, plays);
        let key = &self.presences[&id].key;
        if let Some(rated) = &mut self.rated {
            rated.seat(key, member);
        }
        self.matches.readmit(key, member, self.state.settings.kind);
        let news = Reason::about("player-joined", &member.name);
        self.state.queue.extend((!plays && self.state.settings.winner_stays).then_some(id));
        self.announce(news, out);
    }

    pub(super) fn note_wish(&mut self, id: u32, wants_seat: bool) {
        self.presences.entry(id).and_modify(|presence| presence.wants_seat = wants_seat);
    }

    /// Seats a member or benches them. While the winner stays on, a member who finds no seat joins
    /// the queue: at its head if the host has sent them, and otherwise at its end.
    pub(super) fn seat(&mut self, from: u32, id: u32, plays: bool) -> Result<(), Reason> {
        let is_seated = self.member_to_change(from, id)?.plays;
        let must_wait = plays && !is_seated && !self.has_free_seat();
        if must_wait && !self.state.settings.winner_stays {
            return Err(Reason::of("seats-taken"));
        }
        self.note_wish(id, plays);
        self.state.queue.retain(|&waiting| waiting != id);
        match must_wait {
            true => {
                self.state.queue.insert(if from == id { self.state.queue.len() } else { 0 }, id)
            }
            false => self.member_to_change(from, id)?.plays = plays,
        }
        // The series must not start while the host is still choosing its players.
        if from != id && !self.state.playing {
            self.clear_ready_marks();
        }
        Ok(())
    }

    /// Seats as many as there are seats for, in the order in which they joined.
    pub(super) fn seat_all(&mut self, plays: bool) -> Result<(), Reason> {
        self.check_idle()?;
        self.state.queue.clear();
        for id in self.possible_players() {
            let fits = plays && self.has_free_seat();
            self.note_wish(id, plays);
            let Some(member) = self.member_mut(id) else { continue };
            member.plays = fits || (plays && member.plays);
            let must_wait = plays && !member.plays && self.state.settings.winner_stays;
            self.state.queue.extend(must_wait.then_some(id));
        }
        self.clear_ready_marks();
        Ok(())
    }

    pub(super) fn possible_players(&self) -> Vec<u32> {
        self.state.members.iter().filter(|member| !member.projector).map(|one| one.id).collect()
    }

    /// Moves the players for whom there is no seat to the queue, or to the spectators.
    pub(super) fn bench_the_surplus(&mut self) {
        let (has_queue, state) = (self.state.settings.winner_stays, &mut self.state);
        let players = state.members.iter_mut().filter(|member| member.plays);
        players.skip(state.settings.max_players).for_each(|member| member.plays = false);
        let is_new = |id: &u32| self.presences[id].wants_seat && !state.queue.contains(id);
        let benched = state.members.iter().filter(|member| !member.plays).map(|member| member.id);
        let benched = Vec::from_iter(benched.filter(is_new));
        state.queue.extend(benched);
        state.queue.retain(|_| has_queue);
    }

    /// After a series, sends these players to the end of the queue, if the winner stays on.
    pub(super) fn queue_up(&mut self, losers: &[u32]) {
        for &id in losers {
            if self.state.settings.winner_stays
                && let Some(member) = self.member_mut(id)
            {
                member.plays = false;
                self.state.queue.push(id);
            }
        }
    }

    /// Fills the free seats from the queue. Whoever is disconnected keeps their place in it.
    pub(super) fn seat_the_queue(&mut self) {
        while !self.state.playing
            && self.has_free_seat()
            && let Some(place) = self.state.queue.iter().position(|&id| self.peer_of(id).is_some())
        {
            let id = self.state.queue.remove(place);
            let size = |team: &usize| self.state.players().filter(|one| one.team == *team).count();
            let team = (0..2).min_by_key(size).unwrap_or(0);
            if let Some(member) = self.member_mut(id) {
                (member.plays, member.team) = (true, team);
            }
        }
    }
}
