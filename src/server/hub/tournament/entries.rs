//! Who is in the tournament: entering, withdrawing, and substitutes.

use super::Tournament;
use crate::{
    bot::Strength,
    protocol::{Reason, TournamentPhase},
    server::{
        bracket::{Attendance, Player},
        hub::{
            outbox::Outbox,
            room::{Exit, Room},
        },
    },
};

/// One of the server's bots is started again if it has been disconnected for this long.
const BOT_TIMEOUT_MS: u64 = 5000;

impl Room {
    /// Whether this member stays in the room however long they are disconnected.
    pub(in super::super) fn keeps(&self, member: u32) -> bool {
        let keeps = |tournament: &Tournament| tournament.player_of(member).is_some();
        self.tournament.as_deref().is_some_and(|own| member == self.state.host || keeps(own))
    }

    /// Does the tournament's part when a member leaves. Returns whether they stay a member.
    pub(in super::super) fn leave_tournament(
        &mut self,
        id: u32,
        exit: Exit,
        out: &mut Outbox,
    ) -> bool {
        let is_last_person = self.people().all(|person| person.id == id);
        if is_last_person && !self.state.playing && id == self.state.host {
            self.end_tournament(out);
        }
        self.with_tournament(|tournament, room| {
            let is_sent_away = matches!(exit, Exit::Removed | Exit::Banned);
            let is_needed = room.state.playing && tournament.player_of(id).is_some();
            if !is_sent_away && (is_needed || id == room.state.host) {
                room.disconnect(id, out.now, out);
                tournament.call_off_without(room, id, out);
                tournament.forfeit(room, id, out);
                return true;
            }
            tournament.withdraw(room, id, out);
            let players = tournament.bracket.players.iter_mut();
            players.filter(|player| player.member == id).for_each(|player| player.member = 0);
            false
        }) == Some(true)
    }
}

impl Tournament {
    pub(super) fn player_of(&self, member: u32) -> Option<usize> {
        self.bracket.players.iter().position(|player| player.member == member)
    }

    /// Whether this member has matches left to play.
    pub(in super::super) fn expects(&self, member: u32) -> bool {
        self.told.is_under_way()
            && self.told.player_of(member).is_some_and(|player| player.is_still_in())
    }

    /// Enters a new member, unless the tournament has begun or is full. A late arrival must ask,
    /// since most of them have come to watch.
    pub(in super::super) fn enter_newcomer(&mut self, room: &mut Room, member: u32) {
        if self.bracket.phase == TournamentPhase::Entry {
            _ = self.enter(room, member);
        }
    }

    /// Enters a member, or brings them back after they have withdrawn.
    pub(super) fn enter(&mut self, room: &mut Room, member: u32) -> Result<(), Reason> {
        match self.player_of(member) {
            Some(_) if self.bracket.phase == TournamentPhase::Finished => return Ok(()),
            Some(player) => self.bracket.set_attendance(player, Attendance::Playing),
            None if self.bracket.enter(as_player(room, member), &self.running_pairings()) => {}
            None => return Err(Reason::of("entries-closed")),
        }
        self.set_plays(room, member, true);
        Ok(())
    }

    /// Before the start, a player is taken off the list. After it, they lose their remaining matches.
    pub(super) fn withdraw(&mut self, room: &mut Room, member: u32, out: &mut Outbox) {
        let Some(player) = self.player_of(member) else { return };
        match self.bracket.phase {
            TournamentPhase::Entry => _ = self.bracket.players.remove(player),
            TournamentPhase::Finished => return,
            _ => self.bracket.set_attendance(player, Attendance::Withdrawn),
        }
        self.set_plays(room, member, false);
        self.call_matches(room, out);
        self.forfeit(room, member, out);
    }

    fn set_plays(&mut self, room: &mut Room, member: u32, plays: bool) {
        room.member_mut(member).into_iter().for_each(|member| member.plays = plays);
        room.note_wish(member, plays);
        self.is_stale = true;
    }

    /// Gives a player's place, results and handicap to a member who has none.
    pub(super) fn substitute(
        &mut self,
        room: &mut Room,
        (player, member): (usize, u32),
        out: &mut Outbox,
    ) -> Result<(), Reason> {
        let is_free = room.possible_players().contains(&member) && self.player_of(member).is_none();
        self.check_substitution(player)?;
        if !is_free {
            return Err(Reason::of("not-possible"));
        }
        let reason = Reason::of("match-changed");
        self.clear_tables(room, &reason, |table| table.players.contains(&player), out);
        let old = std::mem::replace(&mut self.bracket.players[player], as_player(room, member));
        let handicap = room.state.member(old.member).map(|own| own.handicap).unwrap_or_default();
        room.member_mut(member).into_iter().for_each(|own| own.handicap = handicap);
        self.set_plays(room, old.member, false);
        self.set_plays(room, member, true);
        self.bracket.set_attendance(player, Attendance::Playing);
        if old.bot.is_some() {
            room.remove(old.member, Exit::Removed, out);
        }
        Ok(())
    }

    pub(super) fn check_substitution(&self, player: usize) -> Result<&Player, Reason> {
        let is_playing = self.bracket.phase == TournamentPhase::Playing;
        let found = self.bracket.players.get(player).filter(|_| is_playing);
        found.ok_or_else(|| Reason::of("not-possible"))
    }

    /// The server's bots stop when it restarts or sleeps.
    pub(super) fn restart_bots(&self, room: &mut Room, out: &mut Outbox) {
        for member in self.bracket.players.iter().map(|player| player.member) {
            if let Some(presence) = room.presences.get(&member)
                && let Some(strength) = presence.bot
                && presence.peer.is_none()
                && out.now > presence.silent_since + BOT_TIMEOUT_MS
            {
                room.start_bot(member, strength, out);
            }
        }
    }

    /// The host may rename a member, and a bot gets a new key whenever it is started.
    pub(super) fn copy_names(&mut self, room: &Room) {
        for player in self.bracket.players.iter_mut().filter(|player| player.member != 0) {
            *player = Player { attendance: player.attendance, ..as_player(room, player.member) };
        }
    }
}

fn as_player(room: &Room, member: u32) -> Player {
    let presence = &room.presences[&member];
    Player {
        name: room.state.member(member).map(|own| own.name.clone()).unwrap_or_default(),
        key: presence.key.clone(),
        bot: presence.bot.map(|strength: &Strength| strength.name.clone()),
        attendance: Attendance::Playing,
        member,
    }
}
