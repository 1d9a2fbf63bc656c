//! What members may ask of their room.

use super::{
    outbox::{Outbox, Output},
    room::{Exit, Room},
};
use crate::{
    Mode, Setup,
    bot::Strength,
    protocol::{
        Bye, ByeCause, ChatLine, ClientMessage, Handicap, Kind, MAX_CHAT, MAX_PLAYERS, MAX_TEAMS,
        Member, ServerMessage, Settings, VERSION, check_line, check_name, new_key,
    },
    text::Error,
};

const MAX_FIRST_TO: u32 = 20;

pub(super) fn check_hello(version: u32, key: String, name: &str) -> Result<(String, String), Bye> {
    if version != VERSION {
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
    Ok((key, name.trim().into()))
}

/// Fails for a request that an honest client never sends, whatever the room's state.
pub(super) fn check(request: &ClientMessage) -> Result<(), Bye> {
    let is_in_range = match request {
        ClientMessage::Chat(text) => {
            return check_line("a remark", text, MAX_CHAT)
                .map_err(|error| ByeCause::Malformed.because(error));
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
    ) -> Result<(), String> {
        match request {
            ClientMessage::Ready(_) if self.state.rated => {}
            ClientMessage::Plays { .. } | ClientMessage::Team { .. } if self.state.rated => {
                return Err("That must wait until the quick match is over.".into());
            }
            ClientMessage::Ready(ready) => {
                self.member_mut(from).into_iter().for_each(|member| member.ready = ready);
            }
            ClientMessage::Chat(text) => {
                let name = self.state.member(from).map(|member| member.name.clone());
                self.say(ChatLine { name, text }, out);
            }
            ClientMessage::Plays { member, plays } => {
                if plays && !self.has_free_seat() {
                    return Err("Every seat is taken.".into());
                }
                self.member_to_change(from, member)?.plays = plays;
            }
            ClientMessage::Team { member, team } => {
                self.member_to_change(from, member)?.team = team
            }
            ClientMessage::Handicap { member, handicap } => {
                self.check_host(from)?;
                self.member_to_change(from, member)?.handicap = handicap;
            }
            ClientMessage::Settings(settings) => self.change_settings(from, settings)?,
            ClientMessage::AddBot(strength) => self.add_bot(from, &strength, out)?,
            ClientMessage::Remove(member) => {
                self.check_host(from)?;
                self.remove(member, if member == from { Exit::Left } else { Exit::Removed }, out);
            }
            ClientMessage::Host(member) => {
                self.check_host(from)?;
                self.make_host(member, out);
            }
            ClientMessage::Stop => {
                self.check_host(from)?;
                self.stop("The host has stopped the match, and it counts for nobody.".into(), out);
            }
            _ => {}
        }
        Ok(())
    }

    fn check_host(&self, from: u32) -> Result<(), String> {
        if from == self.state.host { Ok(()) } else { Err("Only the host can do that.".into()) }
    }

    fn check_idle(&self) -> Result<(), String> {
        if self.state.playing {
            Err("That must wait until the match is over.".into())
        } else {
            Ok(())
        }
    }

    /// Members may change themselves, and the host may change anyone, except players in a running
    /// series.
    fn member_to_change(&mut self, from: u32, member: u32) -> Result<&mut Member, String> {
        if from != member {
            self.check_host(from)?;
        }
        if self.matches.includes(member) {
            self.check_idle()?;
        }
        self.member_mut(member).ok_or_else(|| "They have left.".into())
    }

    fn change_settings(&mut self, from: u32, settings: Settings) -> Result<(), String> {
        self.check_host(from).and_then(|()| self.check_idle())?;
        if let Some(name) = &settings.difficulty {
            Setup::new(&self.mode, 0).with_difficulty(name).map_err(|error| error.to_string())?;
        }
        if settings.kind == Kind::Race && self.mode.goal().is_none() {
            return Err(format!("{} has no goal to race to.", self.mode.title()));
        } else if settings.max_players < self.state.players().count() {
            return Err("More than that are already playing.".into());
        }
        let rules = |settings: &Settings| {
            (settings.kind, settings.targeting, settings.first_to, settings.difficulty.clone())
        };
        // Players agreed to the old rules, so they must confirm the new ones.
        if rules(&settings) != rules(&self.state.settings) {
            self.clear_ready_marks();
        }
        self.state.settings = settings;
        Ok(())
    }

    pub(super) fn change_mode(
        &mut self,
        from: u32,
        mode: Result<Mode, Error>,
        out: &mut Outbox,
    ) -> Result<(), String> {
        self.check_host(from).and_then(|()| self.check_idle())?;
        self.mode = mode.map_err(|error| format!("That mode cannot be played: {error}"))?;
        let settings = &mut self.state.settings;
        settings.difficulty = None;
        if settings.kind == Kind::Race && self.mode.goal().is_none() {
            settings.kind = Kind::FreeForAll;
        }
        self.clear_ready_marks();
        out.send(self.peers(), &ServerMessage::Mode(self.mode.to_string()));
        Ok(())
    }

    /// Accepts only the name of a built-in bot, so that a client can never start a program.
    fn add_bot(&mut self, from: u32, name: &str, out: &mut Outbox) -> Result<(), String> {
        self.check_host(from)?;
        let strength = Strength::built_in(name).map_err(|error| error.to_string())?;
        if !self.has_free_seat() {
            return Err("Every seat is taken.".into());
        }
        let key = new_key(&mut out.entropy);
        self.admit(&key, &strength.title(), true, out)?;
        out.outputs.push(Output::StartBot { room: self.code.clone(), key, strength });
        Ok(())
    }
}
