//! A quick match's room has two reserved seats and no host. After one game it becomes a normal
//! room.

use super::{
    outbox::{Outbox, Output},
    referee::Referee,
    room::{Exit, Room},
};
use crate::{
    Mode, Replay,
    formats::unrated::RatedMatch,
    protocol::{Member, Reason, RoomCode, ServerMessage},
    server::identity::hash,
};

/// How long the two players have to join.
const ARRIVAL_MS: u64 = 20_000;

/// One of the two players paired for a quick match.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub player: u64,
    pub name: String,
    /// The key that the player will send in `hello`.
    pub key: String,
    pub rating: u64,
}

pub(super) struct Rated {
    id: u64,
    seats: [Reserved; 2],
    due_at: u64,
}

struct Reserved {
    contender: Contender,
    member: Option<u32>,
    exit: Option<Exit>,
}

impl Rated {
    /// Gives a newcomer the seat reserved for their key, or else makes them a spectator.
    pub(super) fn seat(&mut self, key: &str, member: &mut Member) {
        let mut free = self.seats.iter_mut().filter(|seat| seat.member.is_none());
        let seat = free.find(|seat| hash(&seat.contender.key) == key);
        (member.plays, member.ready) = (seat.is_some(), seat.is_some());
        if let Some(seat) = seat {
            seat.member = Some(member.id);
            (member.name, member.rating) =
                (seat.contender.name.clone(), Some(seat.contender.rating));
        }
    }

    pub(super) fn note_exit(&mut self, member: u32, exit: Exit) {
        let seats = self.seats.iter_mut().filter(|seat| seat.member == Some(member));
        seats.for_each(|seat| seat.exit = Some(exit));
    }

    /// Returns the output that rates a finished match. It is not rated if the loser never played,
    /// or if both connections dropped, which may be the server's fault.
    pub(super) fn outcome(&self, room: &RoomCode, referee: &Referee) -> Option<Output> {
        let player = |seat: usize| {
            let member = Some(referee.entrants.get(seat)?.member);
            Some(self.seats.iter().find(|seat| seat.member == member)?.contender.player)
        };
        let winner = referee.played.standings().winner();
        let has_played = |seat: usize| winner == Some(seat) || referee.has_played(seat);
        if !(0..2).all(has_played) || self.seats.iter().all(|seat| seat.exit == Some(Exit::Dropped))
        {
            return None;
        }
        let played = RatedMatch {
            id: self.id,
            players: [player(0)?, player(1)?],
            winner,
            replay: Replay::of_online(&referee.played, Vec::new()),
        };
        let members = [0, 1].map(|seat| referee.entrants[seat].member);
        Some(Output::Rate { room: room.clone(), members, played: Box::new(played) })
    }
}

impl Room {
    pub(super) fn reserved(
        code: RoomCode,
        mode: Mode,
        id: u64,
        pair: [Contender; 2],
        now: u64,
    ) -> Self {
        let seats = pair.map(|contender| Reserved { contender, member: None, exit: None });
        let mut room = Self::new(code);
        (room.mode, room.state.rated, room.state.settings.max_players) = (mode, true, 2);
        room.rated = Some(Rated { id, seats, due_at: now + ARRIVAL_MS });
        room
    }

    /// Closes the room if its match can no longer be played.
    pub(super) fn call_off_if_unplayable(&mut self, out: &mut Outbox) {
        let Some(rated) = self.rated.as_ref().filter(|_| !self.matches.is_running()) else {
            return;
        };
        let is_late = !self.state.playing && out.now > rated.due_at;
        if is_late || rated.seats.iter().any(|seat| seat.exit.is_some()) {
            let reason = Reason::of("quick-match-void");
            self.empty(&ServerMessage::left(&self.code, reason), out);
            (self.rated, self.state.rated, self.closes_at) = (None, false, Some(out.now));
        }
    }

    pub(super) fn end_rated(&mut self, out: &mut Outbox) {
        if self.rated.take().is_some() {
            self.state.rated = false;
            match self.next_host() {
                Some(member) => self.state.host = member,
                None => self.close(Reason::of("room-empty"), out),
            }
        }
    }

    /// Tells the room the new ratings. They are `None` if the match did not count after all.
    pub(super) fn tell_ratings(&mut self, ratings: [(u32, Option<u64>); 2], out: &mut Outbox) {
        for (member, after) in ratings {
            if let Some(member) = self.member_mut(member) {
                let both = member.rating.zip(after);
                member.rating_change = both.map(|(before, after)| after as i64 - before as i64);
                (member.rating, member.rating_pending) = (after.or(member.rating), false);
            }
        }
        self.tell_state(out);
    }
}
