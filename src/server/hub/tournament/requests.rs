//! What members may ask of a tournament. The room has already checked who may ask what.

use super::Tournament;
use crate::{
    protocol::{ClientMessage, MIN_ENTRANTS, Reason, TournamentPhase, TournamentRules},
    server::hub::{outbox::Outbox, requests::built_in_bot, room::Room},
};

/// What is added to the name of a player whom a bot stands in for.
const STAND_IN: &str = " (bot)";

impl Tournament {
    /// Returns false for a request that the room handles as it does without a tournament.
    pub(in super::super) fn request(
        &mut self,
        room: &mut Room,
        from: u32,
        request: &ClientMessage,
        out: &mut Outbox,
    ) -> Result<bool, Reason> {
        match *request {
            ClientMessage::Watch(watch) => {
                self.watch(room, from, watch, out);
                return Ok(true);
            }
            ClientMessage::Plays { member, plays: true } => self.enter(room, member)?,
            ClientMessage::Plays { member, plays: false } => self.withdraw(room, member, out),
            ClientMessage::SeatAll(plays) => {
                room.check_idle()?;
                for member in room.possible_players() {
                    if plays {
                        _ = self.enter(room, member)
                    } else {
                        self.withdraw(room, member, out)
                    }
                }
            }
            ClientMessage::AddBot(ref name) => {
                let strength = built_in_bot(name)?;
                room.check_space()?;
                if !self.bracket.takes_entries(&self.running_pairings()) {
                    return Err(Reason::of("entries-closed"));
                }
                let bot = room.add_bot(&strength.title(), strength, out);
                self.enter(room, bot)?;
            }
            ClientMessage::Tournament(ref rules) => self.change_rules(rules)?,
            ClientMessage::Start => self.start(room)?,
            ClientMessage::Pause(paused) => self.paused = paused,
            ClientMessage::Stop => {
                self.paused = true;
                self.clear_tables(room, &Reason::of("host-stopped"), |_| true, out);
                self.restart_seeding();
            }
            ClientMessage::ReplayMatch(id) => self.correct(room, id, [0, 0], out)?,
            ClientMessage::Correct { id, wins } => self.correct(room, id, wins, out)?,
            ClientMessage::Substitute { player, member } => {
                self.substitute(room, (player, member), out)?
            }
            ClientMessage::SubstituteBot { player, ref bot } => {
                let (strength, old) = (built_in_bot(bot)?, self.check_substitution(player)?);
                let name = format!("{}{STAND_IN}", old.name.split(STAND_IN).next().unwrap_or(""));
                room.check_space()?;
                let bot = room.add_bot(&name, strength, out);
                self.substitute(room, (player, bot), out)?;
            }
            _ => return Ok(false),
        }
        // At once, so that no game can end for a match that has just got other players.
        self.call_matches(room, out);
        self.is_stale = true;
        Ok(true)
    }

    /// After the start, only the length of the matches can change.
    fn change_rules(&mut self, rules: &TournamentRules) -> Result<(), Reason> {
        let old = &self.bracket.rules;
        let is_same_draw = (old.format, old.seeding) == (rules.format, rules.seeding);
        if self.bracket.phase != TournamentPhase::Entry && !is_same_draw {
            return Err(Reason::of("not-possible"));
        }
        self.bracket.rules = rules.clone();
        Ok(())
    }

    fn start(&mut self, room: &mut Room) -> Result<(), Reason> {
        if self.bracket.players.len() < MIN_ENTRANTS {
            return Err(Reason::about("too-few-players", MIN_ENTRANTS));
        } else if self.bracket.phase == TournamentPhase::Entry {
            tracing::info!(room = %room.code, id = self.id, "tournament started");
            (self.bracket.phase, room.state.playing) = (TournamentPhase::Seeding, true);
            room.clear_ready_marks();
        }
        Ok(())
    }

    fn correct(
        &mut self,
        room: &mut Room,
        id: usize,
        wins: [u32; 2],
        out: &mut Outbox,
    ) -> Result<(), Reason> {
        if !self.bracket.correct(id, wins) {
            return Err(Reason::of("not-possible"));
        }
        tracing::info!(room = %room.code, id, ?wins, "result corrected");
        let reason = Reason::of("match-changed");
        self.clear_tables(room, &reason, |table| table.pairing == Some(id), out);
        Ok(())
    }
}
