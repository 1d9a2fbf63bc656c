//! What members may ask of their room.

use super::{
    outbox::Outbox,
    room::{Exit, Room},
};
use crate::{
    Mode, Setup,
    bot::Strength,
    protocol::{
        Bye, ByeCause, ClientMessage, Handicap, Kind, MAX_CHAT, MAX_ENTRANTS, MAX_PLAYERS,
        MAX_TEAMS, Member, Reason, ServerMessage, Settings, VERSION, check_line, check_name,
    },
    server::identity::hash,
    text::Error,
};

const MAX_FIRST_TO: u32 = 20;

/// Returns the hash of the key, and the name.
pub(super) fn check_hello(version: u32, key: String, name: &str) -> Result<(String, String), Bye> {
    if !(1..=VERSION).contains(&version) {
        let advice = if version < VERSION {
            "update Polyfall, or reload the page"
        } else {
            "its host needs to update Polyfall"
        };
        let text = format!(
            "this server speaks version {VERSION} of the protocol, and you speak {version}; {advice}"
        );
        return Err(ByeCause::Version.because(text));
    }
    if !(16..=128).contains(&key.len()) {
        return Err(ByeCause::Malformed.because("a key has 16 to 128 bytes"));
    }
    check_name(name).map_err(|error| ByeCause::Malformed.because(error))?;
    Ok((hash(&key), name.trim().into()))
}

/// Fails for a request that an honest client never sends, whatever the room's state.
pub(super) fn check(request: &ClientMessage) -> Result<(), Bye> {
    let is_in_range = match request {
        ClientMessage::Chat(text) => {
            return check_line("a remark", text, MAX_CHAT)
                .map_err(|error| ByeCause::Malformed.because(error));
        }
        ClientMessage::Rename { name, .. } => {
            return check_name(name).map_err(|error| ByeCause::Malformed.because(error));
        }
        ClientMessage::Tournament(rules) => {
            (1..=MAX_ENTRANTS).contains(&rules.first_to.len())
                && rules.first_to.iter().all(|wins| (1..=MAX_FIRST_TO).contains(wins))
        }
        ClientMessage::Team { team, .. } => *team < MAX_TEAMS,
        ClientMessage::Handicap { handicap, .. } => handicap.0 <= Handicap::MAX,
        ClientMessage::Settings(settings) => {
            (1..=MAX_FIRST_TO).contains(&settings.first_to)
                && (2..=settings.max_players).contains(&settings.min_players)
                && settings.max_players <= MAX_PLAYERS
        }
        _ => true,
    };
    is_in_range
        .then_some(())
        .ok_or_else(|| ByeCause::Malformed.because("a number is out of its range"))
}

/// These errors are shown to the member, who stays in the room.
impl Room {
    pub(super) fn request(
        &mut self,
        from: u32,
        request: ClientMessage,
        out: &mut Outbox,
    ) -> Result<(), Reason> {
        use ClientMessage::{Chat, Plays, Ready, Team, Watch};
        match &request {
            Plays { .. } | Team { .. } if self.state.rated => {
                return Err(Reason::of("wait-for-quick-match"));
            }
            Plays { member, .. } | Team { member, .. } => {
                _ = self.member_to_change(from, *member)?
            }
            Ready(_) | Chat(_) | Watch(_) => {}
            _ => self.check_host(from)?,
        }
        let handled =
            self.with_tournament(|tournament, room| tournament.request(room, from, &request, out));
        if handled.transpose()? == Some(true) {
            return Ok(());
        }
        match request {
            Ready(_) if self.state.rated => {}
            Ready(ready) => self.member_mut(from).into_iter().for_each(|own| own.ready = ready),
            Chat(text) => self.chat(from, text, out)?,
            Plays { member, plays } => self.seat(from, member, plays)?,
            Team { member, team } => self.member_to_change(from, member)?.team = team,
            ClientMessage::SeatAll(plays) => self.seat_all(plays)?,
            ClientMessage::Handicap { member, handicap } => {
                self.member_to_change(from, member)?.handicap = handicap;
            }
            ClientMessage::Settings(settings) => self.change_settings(settings)?,
            ClientMessage::AddBot(name) => {
                let strength = built_in_bot(&name)?;
                self.check_space()?;
                if !self.has_free_seat() && !self.state.settings.winner_stays {
                    return Err(Reason::of("seats-taken"));
                }
                let id = self.add_bot(&strength.title(), strength, out);
                self.seat_newcomer(id, out);
            }
            ClientMessage::Remove(member) => {
                self.remove(member, if member == from { Exit::Left } else { Exit::Removed }, out);
            }
            ClientMessage::Host(member) => self.make_host(member, out),
            ClientMessage::Start => self.start_now()?,
            ClientMessage::Stop => self.stop(Reason::of("host-stopped"), out),
            ClientMessage::Lock(locked) => self.state.locked = locked,
            ClientMessage::MuteAll(muted) => self.state.muted = muted,
            ClientMessage::Mute { member, muted } => self.mute(member, muted)?,
            ClientMessage::Rename { member, name } => self.rename(member, name.trim())?,
            ClientMessage::Tournament(rules) => self.open_tournament(rules, out)?,
            ClientMessage::EndTournament => self.end_tournament(out),
            _ => {}
        }
        Ok(())
    }

    fn check_host(&self, from: u32) -> Result<(), Reason> {
        if from == self.state.host { Ok(()) } else { Err(Reason::of("only-host")) }
    }

    pub(super) fn check_idle(&self) -> Result<(), Reason> {
        if self.state.playing { Err(Reason::of("wait-for-match")) } else { Ok(()) }
    }

    /// Members may change themselves, and the host may change anyone, except players in a running
    /// series. A projector stays as it is.
    pub(super) fn member_to_change(&mut self, from: u32, id: u32) -> Result<&mut Member, Reason> {
        if from != id {
            self.check_host(from)?;
        }
        if self.matches.includes(id) {
            self.check_idle()?;
        }
        let member = self.member_mut(id).ok_or_else(|| Reason::of("member-gone"))?;
        if member.projector { Err(Reason::of("not-possible")) } else { Ok(member) }
    }

    fn change_settings(&mut self, settings: Settings) -> Result<(), Reason> {
        self.check_idle()?;
        if let Some(name) = &settings.difficulty {
            let setup = Setup::new(&self.mode, 0).with_difficulty(name);
            setup.map_err(|error| Reason::about("bad-request", error))?;
        }
        let has_no_bench = !settings.winner_stays && self.tournament.is_none();
        if settings.kind == Kind::Race && self.mode.goal().is_none() {
            return Err(Reason::about("no-goal", self.mode.title()));
        } else if has_no_bench && settings.max_players < self.state.players().count() {
            return Err(Reason::of("too-many-playing"));
        }
        let rules = |settings: &Settings| {
            (settings.kind, settings.targeting, settings.first_to, settings.difficulty.clone())
        };
        // Players agreed to the old rules, so they must confirm the new ones.
        if rules(&settings) != rules(&self.state.settings) {
            self.clear_ready_marks();
        }
        if settings.auto_handicap != self.state.settings.auto_handicap {
            self.state.members.iter_mut().for_each(|member| member.handicap = Handicap(0));
        }
        self.state.settings = settings;
        if self.tournament.is_none() {
            self.bench_the_surplus();
        }
        Ok(())
    }

    pub(super) fn change_mode(
        &mut self,
        from: u32,
        mode: Result<Mode, Error>,
        out: &mut Outbox,
    ) -> Result<(), Reason> {
        self.check_host(from).and_then(|()| self.check_idle())?;
        self.mode = mode.map_err(|error| Reason::about("bad-mode", error))?;
        let settings = &mut self.state.settings;
        settings.difficulty = None;
        if settings.kind == Kind::Race && self.mode.goal().is_none() {
            settings.kind = Kind::FreeForAll;
        }
        self.clear_ready_marks();
        self.tournament.iter_mut().for_each(|tournament| tournament.is_stale = true);
        out.send(self.peers(), &ServerMessage::Mode(self.mode.to_string()));
        Ok(())
    }
}

/// Accepts only the name of a built-in bot, so that a client can never start a program.
pub(super) fn built_in_bot(name: &str) -> Result<&'static Strength, Reason> {
    Strength::built_in(name).map_err(|error| Reason::about("bad-request", error))
}
