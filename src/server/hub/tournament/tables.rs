//! Calling players to their matches, and what happens if they do not come.

use super::{Tournament, games::Game};
use crate::{
    MatchRules,
    protocol::{Entrant, Reason, ServerMessage},
    server::{
        bracket::Attendance,
        hub::{new_seed, outbox::Outbox, room::Room},
    },
};

/// How long before a match its players are told, unless both say that they are ready.
const CALL_MS: u64 = 15_000;
/// How long a match waits for a player who is not connected.
const NO_SHOW_MS: u64 = 90_000;

/// A match whose players have been called, or a heat of the qualifying run.
pub(super) struct Table {
    /// The match's id in the bracket. A heat has none.
    pub pairing: Option<usize>,
    /// The player in each seat.
    pub players: Vec<usize>,
    /// The running game, or the last one until its result has been told.
    pub game: Option<Game>,
    pub wait: Wait,
}

/// What happens next at a table that has no game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    /// Nothing, because the tournament is paused or most of its players are disconnected.
    Held,
    StartAt(u64),
    ForfeitAt(u64),
}

impl Table {
    pub(super) fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.result.is_none())
    }
}

impl Tournament {
    pub(in super::super) fn running_games(&self) -> usize {
        self.tables.iter().filter_map(Table::running).count()
    }

    pub(super) fn running_pairings(&self) -> Vec<usize> {
        self.tables.iter().filter_map(|table| table.running().and(table.pairing)).collect()
    }

    /// Brings the tables into line with the bracket.
    pub(super) fn call_matches(&mut self, room: &mut Room, out: &mut Outbox) {
        let is_current = |table: &Table| {
            let contenders = table.pairing.and_then(|id| self.bracket.contenders(id));
            contenders.is_some_and(|players| {
                players == *table.players && players.iter().all(|&one| self.bracket.is_playing(one))
            })
        };
        let outdated = self.tables.iter().filter(|table| !is_current(table));
        let outdated = Vec::from_iter(outdated.filter_map(|table| table.pairing));
        if !outdated.is_empty() {
            let is_outdated =
                |table: &Table| table.pairing.is_some_and(|id| outdated.contains(&id));
            self.clear_tables(room, &Reason::of("match-changed"), is_outdated, out);
        }
        for (id, players) in self.bracket.due() {
            let mut seated = self.tables.iter().flat_map(|table| &table.players);
            if !seated.any(|player| players.contains(player)) {
                let (pairing, players) = (Some(id), players.into());
                self.tables.push(Table { pairing, players, game: None, wait: Wait::Held });
            }
        }
    }

    /// Removes these tables, and calls off their games. A table stays until its result has been told.
    pub(super) fn clear_tables(
        &mut self,
        room: &mut Room,
        reason: &Reason,
        is_meant: impl Fn(&Table) -> bool,
        out: &mut Outbox,
    ) {
        let has_no_result = |table: &Table| table.game.is_none() || table.running().is_some();
        for table in self.tables.extract_if(.., |table| is_meant(table) && has_no_result(table)) {
            if let Some(game) = table.game {
                tracing::info!(room = %room.code, reason = reason.text, "match called off");
                room.release_audience(
                    game.referee.id,
                    &ServerMessage::CalledOff(reason.clone()),
                    out,
                );
            }
            self.is_stale = true;
        }
    }

    /// Starts the games that are due, and awards the matches of those who have not turned up.
    pub(super) fn tick_tables(&mut self, room: &mut Room, is_attended: bool, out: &mut Outbox) {
        let (has_quorum, mut no_shows) = (self.has_quorum(room), Vec::new());
        for index in 0..self.tables.len() {
            let table = &self.tables[index];
            let Some(id) = table.pairing.filter(|_| table.game.is_none()) else { continue };
            let absent = table.players.iter().filter(|&&player| !self.is_present(room, player));
            let wait = match (table.wait, absent.clone().count()) {
                _ if self.paused || !is_attended => Wait::Held,
                (Wait::StartAt(at), 0) => Wait::StartAt(at),
                (_, 0) => Wait::StartAt(out.now + CALL_MS),
                _ if !has_quorum => Wait::Held,
                (Wait::ForfeitAt(at), _) => Wait::ForfeitAt(at),
                _ => Wait::ForfeitAt(out.now + NO_SHOW_MS),
            };
            let members =
                Vec::from_iter(table.players.iter().map(|&one| self.bracket.players[one].member));
            let is_ready = |&member: &u32| room.state.member(member).is_some_and(|own| own.ready);
            match wait {
                Wait::StartAt(at) if out.now >= at || members.iter().all(is_ready) => {
                    self.start_game(room, (index, id), &members, out)
                }
                Wait::ForfeitAt(at) if out.now >= at => no_shows.extend(absent),
                _ => {}
            }
            self.is_stale |= std::mem::replace(&mut self.tables[index].wait, wait) != wait;
        }
        // The lower seed goes first, so that the higher one wins if neither has come.
        no_shows.sort_by_key(|&player: &usize| std::cmp::Reverse(player));
        for &player in &no_shows {
            self.bracket.set_attendance(player, Attendance::NoShow);
            room.announce(Reason::about("no-show", &self.bracket.players[player].name), out);
        }
        if !no_shows.is_empty() {
            self.call_matches(room, out);
        }
    }

    fn start_game(
        &mut self,
        room: &mut Room,
        (index, id): (usize, usize),
        members: &[u32],
        out: &mut Outbox,
    ) {
        let wins = self.bracket.wins(id);
        let seats = members.iter().enumerate().map(|(seat, &member)| Entrant {
            wins: wins[seat],
            ..room.entrant(member, seat, members)
        });
        let setup = room.setup(MatchRules::default(), new_seed((out.entropy)()));
        let (seats, first_to) = (seats.collect(), self.bracket.wins_needed(id));
        self.tables[index].game = Some(Game::start(room, &setup, seats, first_to, out));
        self.is_stale = true;
    }
}
