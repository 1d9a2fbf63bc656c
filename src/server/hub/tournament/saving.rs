//! A tournament as the database keeps it, and its way there and back.

use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::{
    Mode, Replay,
    bot::Strength,
    protocol::{Handicap, Reason, RoomCode, Settings, decode, mode_text, read_mode},
    server::{
        bracket::{Attendance, Bracket},
        hub::{
            Hub,
            moderation::Roll,
            outbox::{Outbox, Output},
            room::Room,
        },
    },
    text::Error,
};

const VERSION: u32 = 1;
/// Results wait this long for the database. After that the tournament goes on without it, and says so.
const SAVE_TIMEOUT_MS: u64 = 3000;

/// All that is needed to go on from the last finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedTournament {
    version: u32,
    pub id: u64,
    pub room: RoomCode,
    /// The mode's name or file.
    mode: String,
    settings: Settings,
    /// The hash of the host's key.
    pub host_key: String,
    pub host_name: String,
    locked: bool,
    muted: bool,
    paused: bool,
    roll: Roll,
    /// The handicap that the host has given each player.
    handicaps: Vec<Handicap>,
    pub bracket: Bracket,
}

impl SavedTournament {
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match decode::<Header>(text)?.version {
            ..=VERSION => decode(text),
            newer => Err(Error::newer(newer.into(), VERSION)),
        }
        .and_then(|saved: Self| match saved.bracket.is_sound() {
            true => Ok(saved),
            false => Err(Error::new("its bracket names a player or a match that it does not have")),
        })
    }

    /// This can be slow for a mode file, so call it outside the hub's lock.
    pub(crate) fn mode(&self) -> Result<Mode, Error> {
        read_mode(&self.mode)
    }
}

/// One write to the database.
pub(crate) struct Save {
    pub tournament: SavedTournament,
    /// Counts this server's writes of the tournament.
    pub revision: u64,
    /// Whether the database may not have the tournament yet.
    pub is_new: bool,
    /// False once the host has closed it.
    pub is_open: bool,
    /// The games that have ended since the last write, each with its id.
    pub replays: Vec<(u64, Replay)>,
}

#[derive(Default)]
pub(super) struct Saving {
    last: Option<SavedTournament>,
    revision: u64,
    is_stored: bool,
    /// Since when the database has owed an answer.
    waiting_since: Option<u64>,
    replays: Vec<(u64, Replay)>,
}

impl Saving {
    pub(super) fn keep(&mut self, id: u64, replay: Replay) {
        self.replays.push((id, replay));
    }

    pub(super) fn is_behind(&self) -> bool {
        self.waiting_since.is_some() || !self.replays.is_empty()
    }

    pub(super) fn is_overdue(&self, now: u64) -> bool {
        self.waiting_since.is_some_and(|since| now >= since + SAVE_TIMEOUT_MS)
    }
}

impl Tournament {
    /// Has the tournament written, unless nothing that is stored has changed.
    pub(super) fn save(&mut self, room: &Room, is_open: bool, out: &mut Outbox) {
        let host = room.presences.get(&room.state.host);
        let members = self.bracket.players.iter().map(|player| room.state.member(player.member));
        let tournament = SavedTournament {
            version: VERSION,
            id: self.id,
            room: room.code.clone(),
            mode: mode_text(&room.mode),
            settings: room.state.settings.clone(),
            host_key: host.map(|host| host.key.clone()).unwrap_or_default(),
            host_name: host.map(|host| host.given_name.clone()).unwrap_or_default(),
            locked: room.state.locked,
            muted: room.state.muted,
            paused: self.paused,
            roll: room.roll.clone(),
            handicaps: members.map(|own| own.map(|own| own.handicap).unwrap_or_default()).collect(),
            bracket: self.bracket.clone(),
        };
        let saving = &mut self.saving;
        if is_open && saving.replays.is_empty() && saving.last.as_ref() == Some(&tournament) {
            return;
        }
        (saving.last, saving.revision) = (Some(tournament.clone()), saving.revision + 1);
        saving.waiting_since.get_or_insert(out.now);
        let (revision, is_new) = (saving.revision, !saving.is_stored);
        let replays = std::mem::take(&mut saving.replays);
        out.outputs
            .push(Output::Save(Save { tournament, revision, is_new, is_open, replays }.into()));
    }
}

impl Room {
    /// Its players and its host are members again, and disconnected.
    fn restored(saved: SavedTournament, mode: Mode, out: &mut Outbox) -> Self {
        let SavedTournament { id, paused, mut bracket, .. } = saved;
        let mut room = Self { mode, roll: saved.roll, ..Self::new(saved.room) };
        (room.state.settings, room.state.locked, room.state.muted) =
            (saved.settings, saved.locked, saved.muted);
        for (player, handicap) in bracket.players.iter_mut().zip(saved.handicaps) {
            if room.roll.is_removed(&player.key) {
                continue;
            }
            let plays = player.attendance != Attendance::Withdrawn;
            let member = room.add_member(&player.key, &player.name, out);
            (member.plays, member.handicap, player.member) = (plays, handicap, member.id);
            room.note_wish(player.member, plays);
            if let Some(strength) = player.bot.as_ref().and_then(|bot| Strength::built_in(bot).ok())
            {
                room.start_bot(player.member, strength, out);
            }
        }
        let host = room.member_with(&saved.host_key);
        room.state.host =
            host.unwrap_or_else(|| room.add_member(&saved.host_key, &saved.host_name, out).id);
        room.presences.entry(room.state.host).and_modify(|host| host.given_name = saved.host_name);
        let saving = Saving { is_stored: true, ..Saving::default() };
        let mut tournament = Tournament { id, bracket, paused, saving, ..Tournament::default() };
        tournament.restart_seeding();
        room.begin_with(tournament, out);
        room
    }
}

impl Hub {
    pub(crate) fn has_tournament(&self, code: &RoomCode) -> bool {
        self.rooms.get(code).is_some_and(|room| room.tournament.is_some())
    }

    /// Brings a tournament back from the database, in place of any plain room with its code.
    pub(crate) fn restore(&mut self, saved: SavedTournament, mode: Mode) -> Result<(), Reason> {
        if self.has_tournament(&saved.room) {
            return Ok(());
        }
        tracing::info!(room = %saved.room, id = saved.id, "tournament restored");
        self.drop_room(&saved.room);
        let mut room = Room::restored(saved, mode, &mut self.out);
        room.enforce_bans(&self.banned_names, &mut self.out);
        self.add_room(room)
    }

    /// Closes the connections of a room's members, who then reconnect and join its code again.
    fn drop_room(&mut self, code: &RoomCode) {
        let peers = self.rooms.remove(code).map(|room| Vec::from_iter(room.peers()));
        peers.into_iter().flatten().for_each(|peer| self.forget(peer));
    }

    /// Answers [`Output::Save`]. The write is not `is_accepted` if another server has taken the
    /// tournament over, or the operator has removed it.
    pub(crate) fn note_saved(&mut self, save: &Save, is_accepted: bool) {
        let (code, now) = (&save.tournament.room, self.out.now);
        let Some(room) = self.rooms.get_mut(code) else { return };
        let Some(tournament) = room.tournament.as_mut().filter(|own| own.id == save.tournament.id)
        else {
            return;
        };
        if !is_accepted {
            tracing::warn!(room = %code, "tournament lost");
            return self.drop_room(code);
        }
        let saving = &mut tournament.saving;
        saving.is_stored = true;
        saving.waiting_since = (save.revision < saving.revision).then_some(now);
        room.with_tournament(|tournament, room| tournament.publish(room, &mut self.out));
    }
}
