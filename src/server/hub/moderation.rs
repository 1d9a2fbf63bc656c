//! Muting, renaming and banning, and what a room remembers of those who have been in it.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{
    handicap::Form,
    outbox::Outbox,
    room::{Exit, Room},
};
use crate::{
    protocol::{ChatLine, Reason},
    server::identity::folded,
};

const REMOVALS_KEPT: usize = 200;
const VISITORS_KEPT: usize = 1000;

/// Who has been in the room, by the hash of their key. Leaving and joining again changes none of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Roll {
    /// The latest come first in both lists.
    visitors: VecDeque<Visitor>,
    removed: VecDeque<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Visitor {
    key: String,
    /// The name that the host has given them.
    pub name: Option<String>,
    pub muted: bool,
    pub form: Form,
}

impl Roll {
    pub(super) fn visitor(&self, key: &str) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.key == key)
    }

    /// Adds the visitor if they are new.
    pub(super) fn visitor_mut(&mut self, key: &str) -> &mut Visitor {
        let place = self.visitors.iter().position(|visitor| visitor.key == key);
        if place.is_none() {
            self.visitors.truncate(VISITORS_KEPT - 1);
            self.visitors.push_front(Visitor { key: key.into(), ..Visitor::default() });
        }
        &mut self.visitors[place.unwrap_or(0)]
    }

    pub(super) fn change_key(&mut self, old: &str, new: &str) {
        let visitors = self.visitors.iter_mut().filter(|visitor| visitor.key == old);
        visitors.for_each(|visitor| visitor.key = new.into());
    }

    pub(super) fn is_removed(&self, key: &str) -> bool {
        self.removed.iter().any(|removed| removed == key)
    }

    pub(super) fn note_removed(&mut self, key: &str) {
        self.removed.truncate(REMOVALS_KEPT);
        self.removed.push_front(key.into());
    }
}

impl Room {
    pub(super) fn chat(&mut self, from: u32, text: String, out: &mut Outbox) -> Result<(), Reason> {
        let member = self.state.member(from).ok_or_else(|| Reason::of("member-gone"))?;
        if from != self.state.host && (member.muted || member.projector) {
            return Err(Reason::of("you-are-muted"));
        } else if from != self.state.host && self.state.muted {
            return Err(Reason::of("chat-muted"));
        }
        self.say(ChatLine { name: Some(member.name.clone()), text, reason: None }, out);
        Ok(())
    }

    pub(super) fn visitor_of(&mut self, member: u32) -> Result<&mut Visitor, Reason> {
        let presence = self.presences.get(&member).ok_or_else(|| Reason::of("member-gone"))?;
        Ok(self.roll.visitor_mut(&presence.key))
    }

    pub(super) fn mute(&mut self, member: u32, muted: bool) -> Result<(), Reason> {
        self.visitor_of(member)?.muted = muted;
        self.member_mut(member).into_iter().for_each(|member| member.muted = muted);
        Ok(())
    }

    pub(super) fn rename(&mut self, id: u32, name: &str) -> Result<(), Reason> {
        let wanted = folded(name);
        if self.state.members.iter().any(|other| other.id != id && folded(&other.name) == wanted) {
            return Err(Reason::about("name-in-use", name));
        }
        self.visitor_of(id)?.name = Some(name.into());
        let Some(member) = self.member_mut(id) else { return Ok(()) };
        let old = std::mem::replace(&mut member.name, name.into());
        // The old name may have been rude, so those who join later are not shown it.
        self.chat.retain(|line| line.reason.as_ref().is_none_or(|reason| reason.detail != old));
        let lines = self.chat.iter_mut().filter(|line| line.name.as_ref() == Some(&old));
        lines.for_each(|line| line.name = Some(name.into()));
        Ok(())
    }

    /// `names` are the folded names that the server's operator has banned.
    pub(super) fn enforce_bans(&mut self, names: &BTreeSet<String>, out: &mut Outbox) {
        let is_banned = |id: &u32| names.contains(&folded(&self.presences[id].given_name));
        let banned = Vec::from_iter(self.people().map(|member| member.id).filter(is_banned));
        if banned.contains(&self.state.host) {
            tracing::info!(room = %self.code, "room closed by a ban");
            self.end_tournament(out);
            self.close(Reason::of("host-banned"), out);
            // Whoever joins before the hub drops it must not find the banned player's room.
            *self = Self { closes_at: self.closes_at, ..Self::new(self.code.clone()) };
        } else {
            banned.into_iter().for_each(|id| self.remove(id, Exit::Banned, out));
            self.settle(out);
        }
    }
}
