//! The coach's file, and the replays of imported rounds.

use std::sync::Arc;

use super::{COACHING, Job, Profile, archive, files::read_for_rewrite};
use crate::{
    Replay,
    formats::{Coaching, ImportedRound},
    store::{Limit, Store},
    text::Error,
};

pub const IMPORTED: &str = "imported";

/// It is made to this window's copy, and again to the file, which another window may have changed.
type Change = Arc<dyn Fn(&mut Coaching) + Send + Sync>;

/// What is yet to be written.
#[derive(Default)]
pub struct Unsaved {
    pub changes: Vec<Change>,
    /// The name and the text of each replay.
    pub replays: Vec<(String, Arc<str>)>,
}

impl Unsaved {
    /// Writes the changes, and the replays of as many of the latest rounds as are kept.
    pub fn write(&mut self, store: &Store, problems: &mut Vec<String>) -> Result<(), Error> {
        if !self.changes.is_empty() {
            store.exclusively(|| self.write_changes(store, problems))?;
        }
        while let Some((name, text)) = self.replays.last() {
            store.write(name, text)?;
            self.replays.pop();
        }
        Ok(())
    }

    fn write_changes(&mut self, store: &Store, problems: &mut Vec<String>) -> Result<(), Error> {
        let mut coaching: Coaching =
            read_for_rewrite(store, COACHING, problems)?.unwrap_or_default();
        let names = |coaching: &Coaching| {
            let latest = coaching.imported.iter().rev().take(Store::IMPORTS_KEPT);
            Vec::from_iter(latest.map(ImportedRound::replay_name))
        };
        let before = names(&coaching);
        self.changes.iter().for_each(|change| change(&mut coaching));
        archive::with_room(store, || store.write(COACHING, &coaching.to_ron()))?;
        self.changes.clear();
        let kept = names(&coaching);
        before.iter().filter(|name| !kept.contains(name)).for_each(|name| store.remove(name));
        self.replays.retain(|(name, _)| kept.contains(name));
        Ok(())
    }
}

impl Profile {
    pub fn coach(&mut self, change: impl Fn(&mut Coaching) + Send + Sync + 'static) {
        self.change_coaching(Arc::new(change), Vec::new());
    }

    fn change_coaching(&mut self, change: Change, replays: Vec<(String, Arc<str>)>) {
        change(&mut self.coaching);
        self.writer.queue(Job::Coach(Unsaved { changes: vec![change], replays }));
    }

    /// Keeps rounds with the texts of their replays.
    pub fn keep_imported(&mut self, rounds: Vec<(ImportedRound, String)>) {
        let replays = Vec::from_iter(
            rounds.iter().map(|(round, text)| (round.replay_name(), text[..].into())),
        );
        self.fresh_imports.extend(replays.iter().cloned());
        let rounds = Vec::from_iter(rounds.into_iter().map(|(round, _)| round));
        let add = move |coaching: &mut Coaching| {
            rounds.iter().for_each(|round| coaching.add_round(round.clone()))
        };
        self.change_coaching(Arc::new(add), replays);
    }

    /// The name of the replay file of a record or an imported round, unless that has been dropped.
    pub fn replay_name_of(&self, game: u64) -> Option<String> {
        let mut imported = self.coaching.imported.iter().rev().enumerate();
        if let Some((age, round)) = imported.find(|(_, round)| round.id == game) {
            let name = round.replay_name();
            return (age < Store::IMPORTS_KEPT || self.fresh_import(&name).is_some())
                .then_some(name);
        }
        let record = self.records.games().iter().rfind(|record| record.id == game)?;
        record.has_replay.then(|| record.replay_name())
    }

    fn fresh_import(&self, name: &str) -> Option<&str> {
        self.fresh_imports.iter().find(|(known, _)| known == name).map(|(_, text)| &text[..])
    }

    pub fn replay_text_of(&self, game: u64) -> Result<String, Error> {
        let is_gone = || Error::new("the replay is no longer there");
        let name = self.replay_name_of(game).ok_or_else(is_gone)?;
        match self.fresh_import(&name) {
            Some(text) => Ok(text.into()),
            None => (self.store.read(&name, Limit::Large)?)
                .ok_or_else(|| is_gone().in_file(self.store.describe(&name))),
        }
    }

    pub fn replay_of(&self, game: u64) -> Result<Replay, Error> {
        let name = self.replay_name_of(game).unwrap_or_default();
        let replay = self.replay_text_of(game)?.parse();
        replay.map_err(|error: Error| error.in_file(self.store.describe(&name)))
    }
}
