//! The files of unfinished games. Each game has its own, which one window at a time may use.

use super::files::read_for_rewrite;
use crate::{
    formats::SavedGame,
    sort,
    store::{Claim, Limit, Store},
    text::{Error, ErrorKind},
};

pub struct Slot {
    name: String,
    claim: Claim,
    is_written: bool,
}

/// A game that was left unfinished, and that no other window has.
pub struct Unfinished {
    pub game: SavedGame,
    pub slot: Slot,
}

pub fn is_slot(name: &str) -> bool {
    let number = name.strip_prefix("resume-").and_then(|rest| rest.strip_suffix(".ron"));
    name == "resume.ron" || number.is_some_and(|number| number.parse::<u32>().is_ok())
}

pub fn count_besides(store: &Store, own: Option<&Slot>) -> usize {
    let is_other = |name: &String| is_slot(name) && own.is_none_or(|own| own.name != *name);
    store.list("").into_iter().filter(is_other).count()
}

impl Slot {
    /// Claims the first slot that is neither filled nor claimed.
    pub fn free(store: &Store) -> Self {
        let mut name = String::from("resume.ron");
        for number in 2.. {
            if let Some(claim) = store.claim(&name).filter(|_| !store.exists(&name)) {
                return Self { name, claim, is_written: false };
            }
            name = format!("resume-{number}.ron");
        }
        unreachable!("only so many files exist")
    }

    /// Whether another tab has taken the game over, which only a browser without locks allows.
    pub fn is_taken(&self, store: &Store) -> bool {
        let is_gone = !Store::HAS_FILE_LOCKS && self.is_written && !store.exists(&self.name);
        is_gone || !self.claim.renew()
    }

    pub fn write(&mut self, store: &Store, text: &str) -> Result<(), Error> {
        store.write(&self.name, text).inspect(|()| self.is_written = true)
    }

    pub fn empty(self, store: &Store) {
        if self.is_written && !self.is_taken(store) {
            store.remove(&self.name);
        }
    }
}

pub fn unfinished(store: &Store, problems: &mut Vec<String>) -> Vec<Unfinished> {
    let open = |name: String| {
        let slot = Slot { claim: store.claim(&name)?, name, is_written: true };
        let error = match store.load(&slot.name, Limit::Large, str::parse) {
            Ok(game) => return Some(Unfinished { game: game?, slot }),
            Err(error) => error,
        };
        problems.push(format!("{error}. The file is kept."));
        if error.kind() != ErrorKind::Io {
            _ = read_for_rewrite::<SavedGame>(store, &slot.name, problems);
        }
        None
    };
    let mut names = Vec::from_iter(store.list("").into_iter().filter(|name| is_slot(name)));
    sort::by_key(&mut names, String::len);
    names.into_iter().filter_map(open).collect()
}
