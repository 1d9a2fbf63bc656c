//! A tournament in a room. `Bracket` decides who plays whom, and this runs their games side by side.
//!
//! Everybody stays in the one room, and is sent the moves of only one game: their own, or the one
//! that they watch. A player stays a member while disconnected, however long that lasts.

mod audience;
mod entries;
mod games;
mod requests;
mod saving;
mod seeding;
mod tables;

use saving::Saving;
use seeding::SeedingState;
use tables::Table;

use super::{
    Hub,
    outbox::Outbox,
    room::{LINGER_MS, Room},
};
use crate::{
    protocol::{Reason, ServerMessage, TournamentPhase, TournamentRules, TournamentState},
    server::bracket::Bracket,
};

pub(super) use audience::Audience;
pub(crate) use saving::{Save, SavedTournament};

/// A room that nobody is in stays this long if its tournament is not in the database.
const UNSAVED_LINGER_MS: u64 = 24 * 3_600_000;

#[derive(Default)]
pub(super) struct Tournament {
    id: u64,
    bracket: Bracket,
    paused: bool,
    /// The matches whose players have been called, or the heats of the qualifying run.
    tables: Vec<Table>,
    seeding: SeedingState,
    /// The game that those who watch the closest match are sent, and when to choose again.
    closest: Option<u32>,
    choose_at: u64,
    /// Until then, projectors are sent no game.
    break_until: Option<u64>,
    /// The state as it was last sent.
    told: TournamentState,
    /// Whether something has changed since the last tick.
    pub is_stale: bool,
    /// Whether a change waits for the database before it is told.
    is_withheld: bool,
    saving: Saving,
    /// When a person or a projector was last connected.
    attended_at: u64,
}

impl Room {
    /// Runs `act` with the tournament taken out of the room, so that it can change both.
    pub(super) fn with_tournament<T>(
        &mut self,
        act: impl FnOnce(&mut Tournament, &mut Self) -> T,
    ) -> Option<T> {
        let mut tournament = self.tournament.take()?;
        let outcome = act(&mut tournament, self);
        self.tournament = Some(tournament).filter(|_| self.closes_at.is_none());
        Some(outcome)
    }

    /// The whole tournament, as its members have last been told it.
    pub(super) fn tournament_message(&self) -> ServerMessage {
        ServerMessage::Tournament(self.tournament.as_ref().map(|own| own.told.clone().into()))
    }

    /// Everybody who has not chosen to watch is entered.
    pub(super) fn open_tournament(
        &mut self,
        rules: TournamentRules,
        out: &mut Outbox,
    ) -> Result<(), Reason> {
        self.check_idle()?;
        let mut tournament = Tournament { id: new_id(out), ..Tournament::default() };
        tournament.bracket.rules = rules;
        (self.matches, self.state.queue) = Default::default();
        for id in self.possible_players() {
            if let Some(member) = self.member_mut(id) {
                (member.plays, member.wins) = (false, 0);
            }
            if self.presences[&id].wants_seat {
                tournament.enter_newcomer(self, id);
            }
        }
        self.clear_ready_marks();
        tracing::info!(room = %self.code, id = tournament.id, "tournament opened");
        self.begin_with(tournament, out);
        out.send(self.peers(), &self.tournament_message());
        Ok(())
    }

    fn begin_with(&mut self, mut tournament: Tournament, out: &Outbox) {
        (tournament.told, tournament.attended_at) = (tournament.state(self, out.now), out.now);
        tournament.is_stale = true;
        self.state.playing = tournament.bracket.phase != TournamentPhase::Entry;
        self.tournament = Some(tournament.into());
    }

    /// Makes this an ordinary room again. The results stay in the database.
    pub(super) fn end_tournament(&mut self, out: &mut Outbox) {
        let Some(mut tournament) = self.tournament.take() else { return };
        tracing::info!(room = %self.code, id = tournament.id, "tournament closed");
        tournament.clear_tables(self, &Reason::of("host-stopped"), |_| true, out);
        tournament.tell_results(self, out);
        tournament.save(self, false, out);
        self.presences.values_mut().for_each(|presence| presence.audience = Audience::default());
        (self.state.playing, self.told) = (false, None);
        self.bench_the_surplus();
        self.clear_ready_marks();
        out.send(self.peers(), &self.tournament_message());
    }
}

impl Tournament {
    pub(super) fn tick(&mut self, room: &mut Room, elapsed_ms: u64, out: &mut Outbox) {
        let is_attended = room.state.members.iter().any(|member| member.connected && !member.bot);
        let linger_ms = if self.saving.is_behind() { UNSAVED_LINGER_MS } else { LINGER_MS };
        if is_attended {
            self.attended_at = out.now;
        } else if out.now > self.attended_at + linger_ms {
            // It comes back from the database when somebody joins.
            return room.close(Reason::of("room-empty"), out);
        }
        self.replace_absent_host(room, out);
        self.restart_bots(room, out);
        if self.bracket.phase == TournamentPhase::Seeding {
            self.seed(room, out);
        }
        self.tick_games(room, elapsed_ms, out);
        self.follow_games(room, out);
        if self.is_stale {
            self.call_matches(room, out);
        }
        self.tick_tables(room, is_attended, out);
        self.choose_closest(out.now);
        self.publish(room, out);
    }

    /// Saves what has changed, and tells it to the members once the database has it.
    fn publish(&mut self, room: &mut Room, out: &mut Outbox) {
        if self.is_stale {
            self.call_matches(room, out);
            self.is_stale = false;
            self.copy_names(room);
            self.save(room, true, out);
            self.is_withheld = true;
            self.tell_members(room, &Vec::from_iter(room.presences.keys().copied()), out);
        }
        let is_due = self.is_withheld || self.told.unsaved != self.saving.is_overdue(out.now);
        if is_due && (!self.saving.is_behind() || self.saving.is_overdue(out.now)) {
            self.is_withheld = false;
            self.tell_results(room, out);
            self.tell_changes(room, out);
        }
    }

    fn replace_absent_host(&self, room: &mut Room, out: &mut Outbox) {
        let host = room.presences.get(&room.state.host);
        if host.is_none_or(|host| host.peer.is_none() && out.now > host.silent_since + LINGER_MS)
            && let Some(next) = room.next_host().filter(|&next| room.peer_of(next).is_some())
        {
            room.make_host(next, out);
        }
    }

    /// Whether the player is connected.
    fn is_present(&self, room: &Room, player: usize) -> bool {
        room.peer_of(self.bracket.players[player].member).is_some()
    }

    fn has_quorum(&self, room: &Room) -> bool {
        self.told.has_quorum(|player| room.peer_of(player.member).is_some())
    }
}

impl Hub {
    /// Calls off the games of every tournament, after the server's machine has been asleep.
    pub(crate) fn note_sleep(&mut self) {
        for room in self.rooms.values_mut() {
            room.with_tournament(|tournament, room| {
                tournament.clear_tables(room, &Reason::of("server-slept"), |_| true, &mut self.out);
                tournament.restart_seeding();
            });
        }
    }
}

/// A random id, small enough for JavaScript to read exactly.
fn new_id(out: &mut Outbox) -> u64 {
    (out.entropy)() >> 11
}
