//! The player's folder: keys, settings, records, progress and unfinished games.
//!
//! [`Profile`] holds the files as loaded, and writes them with care for other windows.

mod archive;
mod backup;
mod files;
mod modes;
mod seats;
mod slot;
mod writer;

use std::{collections::BTreeMap, str::FromStr};

use files::{load, rewrite};
use writer::{BackgroundWriter, Job, Report};

use crate::{
    Mode, Replay, Session,
    formats::{
        Backup, Bindings, Gallery, GameRecord, GoalProgress, Records, SavedGame, Settings,
        ThemeFile, Training,
    },
    store::{Claim, Limit, Store},
    text::Error,
};

pub use self::{
    files::name_aside,
    modes::ModeError,
    slot::{Slot, Unfinished},
};

pub const BINDINGS: &str = "keys.ron";
const SETTINGS: &str = "settings.ron";
const RECORDS: &str = "records.ron";
const GALLERY: &str = "gallery.ron";
const TRAINING: &str = "training.ron";
/// The key in `unsaved` for everything that the background writer writes.
const GAMES: &str = "games";

/// The user's files, as loaded.
pub struct Profile {
    pub store: Store,
    pub bindings: Bindings,
    pub settings: Settings,
    pub records: Records,
    pub gallery: Gallery,
    pub training: Training,
    pub modes: Vec<Mode>,
    /// The player's own.
    pub themes: Vec<ThemeFile>,
    /// The bindings and settings as this window last read or wrote them, to work out what it has
    /// changed.
    saved: (Bindings, Settings),
    /// How many unfinished games there are, besides the current one.
    pub games_set_aside: usize,
    has_unsaved_gallery: bool,
    seats_claim: Option<Claim>,
    writer: BackgroundWriter,
    /// Why files could not be read.
    unreadable: Vec<String>,
    /// Why the keys, the settings or [`GAMES`] could not be written.
    unsaved: BTreeMap<&'static str, String>,
    /// Whether the files have been read again since the last [`Self::catch_up`].
    is_reread: bool,
    /// Problems with files that have not been reported yet.
    problems: Vec<String>,
}

/// Something that the background writer has done or found.
pub enum Update {
    Problem(String),
    /// Another tab has resumed the current game.
    Taken,
    Exported(String),
    Imported,
    /// The settings, themes and the rest have been read again.
    Reread,
}

impl Profile {
    /// `wake` is called when the background writer has news for [`Self::catch_up`].
    pub fn load(store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let mut profile = Self {
            bindings: Bindings::default(),
            settings: Settings::default(),
            records: Records::default(),
            gallery: Gallery::default(),
            training: Training::default(),
            has_unsaved_gallery: false,
            games_set_aside: 0,
            seats_claim: None,
            modes: Vec::new(),
            themes: Vec::new(),
            saved: Default::default(),
            unreadable: Vec::new(),
            unsaved: BTreeMap::new(),
            is_reread: false,
            writer: BackgroundWriter::new(store.clone(), Box::new(wake)),
            problems: Vec::new(),
            store,
        };
        let prepared = profile.store.prepare(archive::make_room_for_secrets);
        profile.problems.extend(prepared.err().map(|error| error.to_string()));
        profile.read();
        profile.writer.queue(Job::Repair);
        profile
    }

    /// Reads the files again, and keeps any changes that this window has not written yet.
    fn read(&mut self) {
        self.unreadable.clear();
        let (store, problems) = (&self.store, &mut self.unreadable);
        let (modes, refused) = store.modes();
        problems.extend(refused.iter().map(|error| format!("{error}. That mode is left out.")));
        let theme =
            |name: String| load(store, &name, Limit::Small, "That theme is left out.", problems);
        let own_themes = store.list("themes").into_iter().filter_map(theme);
        (self.modes, self.themes) = (modes, own_themes.collect());
        let defaults_apply = "The file is kept, and the defaults apply.";
        if let Some(theirs) = load(store, BINDINGS, Limit::Small, defaults_apply, problems) {
            let base = std::mem::replace(&mut self.saved.0, theirs);
            let labels = self.saved.0.clone();
            self.bindings = self.saved.0.clone().with_changes(&base, &self.bindings);
            self.bindings.take_labels_from(&labels);
        }
        if let Some(theirs) = load(store, SETTINGS, Limit::Small, defaults_apply, problems) {
            let base = std::mem::replace(&mut self.saved.1, theirs);
            self.settings = self.saved.1.clone().with_changes(&base, &self.settings);
        }
        if let Some(records) = load(store, RECORDS, Limit::Large, "The file is kept.", problems) {
            self.records = records;
        }
        self.gallery.merge(
            load(store, GALLERY, Limit::Small, "The file is kept.", problems).unwrap_or_default(),
        );
        self.training.merge(
            load(store, TRAINING, Limit::Large, "The file is kept.", problems).unwrap_or_default(),
        );
    }

    /// Reads the files again if any could not be read, since it may have been mended or moved
    /// aside.
    pub fn retry_unreadable(&mut self) {
        if !self.unreadable.is_empty() {
            self.read();
            self.is_reread = true;
        }
    }

    /// What is wrong with the files at present.
    pub fn current_problems(&self) -> Vec<String> {
        self.unsaved.values().chain(&self.unreadable).cloned().collect()
    }

    /// Returns whether the write worked.
    fn note_write(&mut self, name: &'static str, written: Result<(), Error>) -> bool {
        self.unsaved.remove(name);
        self.unsaved
            .extend(written.as_ref().err().map(|error| (name, format!("Not saved. {error}"))));
        written.is_ok()
    }

    /// The unfinished games that no other window has. They stay claimed until they are dropped.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        slot::unfinished(&self.store, &mut self.problems)
    }

    /// Reads another window's changes, so that the key dialog can detect clashes with them.
    pub fn reload_bindings(&mut self) {
        if let Ok(Some(theirs)) = self.store.load(BINDINGS, Limit::Small, Bindings::from_str) {
            self.bindings = theirs.clone().with_changes(&self.saved.0, &self.bindings);
            self.saved.0 = theirs;
        }
    }

    /// Writes this window's changes over the file, which another window may have changed too.
    pub fn save_bindings(&mut self) {
        let (ours, base) = (&self.bindings, &self.saved.0);
        let merge = |theirs: Option<Bindings>| {
            theirs.map_or_else(|| ours.clone(), |theirs| theirs.with_changes(base, ours)).to_ron()
        };
        let written = rewrite(&self.store, BINDINGS, &mut self.problems, merge);
        if self.note_write(BINDINGS, written) {
            self.saved.0 = self.bindings.clone();
        }
    }

    pub fn save_settings(&mut self) {
        let (ours, base) = (&self.settings, &self.saved.1);
        let merge = |theirs: Option<Settings>| {
            theirs.map_or_else(|| ours.clone(), |theirs| theirs.with_changes(base, ours)).to_ron()
        };
        let written = match ours == base {
            true => Ok(()),
            false => rewrite(&self.store, SETTINGS, &mut self.problems, merge),
        };
        if self.note_write(SETTINGS, written) {
            self.saved.1 = self.settings.clone();
        }
    }

    /// Adds a piece to the gallery, and returns whether it is new there.
    pub fn collect(&mut self, shape: crate::Shape) -> bool {
        let is_new = self.gallery.add(shape);
        self.has_unsaved_gallery |= is_new;
        is_new
    }

    pub fn set_goals(&mut self, goals: [GoalProgress; 3]) {
        self.has_unsaved_gallery |= std::mem::replace(&mut self.gallery.goals, goals) != goals;
    }

    /// Hands any change in the gallery to the writer, which adds it to those of other windows.
    pub fn save_gallery(&mut self) {
        if std::mem::take(&mut self.has_unsaved_gallery) {
            self.writer.queue(Job::Collect(self.gallery.clone()));
        }
    }

    /// Keeps what `change` adds to the training, beside what other windows have added.
    pub fn train(&mut self, change: impl FnOnce(&mut Training)) {
        let mut added = Training::default();
        change(&mut added);
        self.training = added.clone().merged(std::mem::take(&mut self.training));
        self.writer.queue(Job::Train(Box::new(added)));
    }

    /// Whether the keys or the settings could not be written. The writer tries its own files again
    /// by itself.
    pub fn has_unsaved_preferences(&self) -> bool {
        self.unsaved.keys().any(|name| *name != GAMES)
    }

    /// Writes any changes to the keys and the settings that are not yet stored.
    pub fn save_preferences(&mut self) {
        if self.unsaved.contains_key(BINDINGS) {
            self.save_bindings();
        }
        self.save_settings();
    }

    /// Tries again whatever could not be written.
    pub fn save_the_rest(&mut self) {
        self.save_preferences();
        self.save_gallery();
        self.writer.queue(Job::Retry);
    }

    /// Saves the current game as it now stands.
    pub fn keep(&mut self, game: SavedGame) {
        self.writer.queue(Job::Keep(game));
    }

    /// Files any result of the current game, and only then puts `next` in its place.
    pub fn finish(&mut self, result: Option<(GameRecord, Replay)>, next: Option<SavedGame>) {
        result.iter().for_each(|(record, _)| self.records.add(record.clone()));
        self.writer.queue(Job::Finish(result.map(Box::new), next));
    }

    /// Makes the game in `slot` the current one.
    pub fn resume(&mut self, slot: Slot) {
        self.writer.queue(Job::Resume(slot));
    }

    /// Leaves the current game among the unfinished ones.
    pub fn set_aside(&mut self, game: SavedGame) {
        self.writer.queue(Job::SetAside(game));
    }

    /// Files any result of an unfinished game, and only then empties its slot.
    pub fn discard(&mut self, result: Option<(GameRecord, Replay)>, slot: Slot) {
        self.writer.queue(Job::Discard(result, slot));
    }

    pub fn export(&mut self) {
        self.writer.queue(Job::Export);
    }

    pub fn import(&mut self, backup: Backup) {
        self.writer.queue(Job::Import(backup));
    }

    /// Collects the background writer's reports.
    pub fn catch_up(&mut self) -> Vec<Update> {
        let mut updates = Vec::new();
        for report in Vec::from_iter(self.writer.reports()) {
            match report {
                Report::Problem(problem) => self.problems.push(problem),
                Report::Written(written) => _ = self.note_write(GAMES, written),
                Report::SetAside(count) => self.games_set_aside = count,
                Report::Records(records) => self.records = records,
                Report::Taken => updates.push(Update::Taken),
                Report::Exported(text) => updates.push(Update::Exported(text)),
                Report::Imported => {
                    self.read();
                    self.writer.queue(Job::Repair);
                    updates.extend([Update::Reread, Update::Imported]);
                }
            }
        }
        // One of these may say that an unreadable file was moved aside.
        if !self.problems.is_empty() {
            self.retry_unreadable();
        }
        updates.extend(std::mem::take(&mut self.is_reread).then_some(Update::Reread));
        // Problems go first, so that an import's confirmation shows in front of them.
        self.problems.drain(..).map(Update::Problem).chain(updates).collect()
    }

    pub fn replay(&self, record: &GameRecord) -> Result<Session, Error> {
        let name = record.replay_name();
        let session =
            self.store.load(&name, Limit::Large, |text| text.parse().and_then(Session::watch))?;
        session.ok_or_else(|| {
            Error::new("the replay is no longer there").in_file(self.store.describe(&name))
        })
    }
}
