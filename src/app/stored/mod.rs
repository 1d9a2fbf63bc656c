//! What the app keeps between runs, and the care with which it writes it.

mod archive;
mod backup;
mod gallery;
mod modes;
mod records;
mod saved_game;
mod seats;
mod settings;
mod slot;
mod spreadsheet;
mod training;
mod writer;

use std::{collections::BTreeMap, str::FromStr};

pub(super) use backup::Backup;
pub(super) use gallery::Gallery;
pub(super) use records::{Outcome, Records, fingerprint_in};
pub(super) use saved_game::{SavedGame, SavedGhost, SavedSeries};
pub(super) use seats::Seats;
pub(super) use settings::{ButtonPlaces, Settings};
pub(super) use slot::{Slot, Unfinished};
pub(super) use training::{Sketch, Training};
use writer::{BackgroundWriter, Job, Report};

use crate::{
    input::Bindings,
    replay::{Replay, Session},
    rules::Mode,
    store::{Claim, Limit, Store},
    text::{Error, ErrorKind},
    widget::Theme,
};

const BINDINGS: &str = "keys.ron";
const SETTINGS: &str = "settings.ron";
const RECORDS: &str = "records.ron";
const GALLERY: &str = "gallery.ron";
const TRAINING: &str = "training.ron";
/// All that the background writer writes.
const GAMES: &str = "games";

/// The user's files, as loaded.
pub(super) struct Stored {
    pub store: Store,
    pub bindings: Bindings,
    pub settings: Settings,
    pub records: Records,
    pub gallery: Gallery,
    pub training: Training,
    pub modes: Vec<Mode>,
    pub themes: Vec<Theme>,
    /// The bindings and settings as this window last read or wrote them, to tell its own changes.
    saved: (Bindings, Settings),
    /// How many unfinished games there are, besides the current one.
    pub games_set_aside: usize,
    has_unsaved_pieces: bool,
    seats_claim: Option<Claim>,
    writer: BackgroundWriter,
    /// Why files could not be read.
    unreadable: Vec<String>,
    /// Why the keys, the settings or [`GAMES`] could not be written.
    unsaved: BTreeMap<&'static str, String>,
    /// Whether the files have been read again since the app last looked.
    is_reread: bool,
    /// What has happened to files, and has yet to be reported.
    problems: Vec<String>,
}

/// What has come of earlier writing.
pub(super) enum Update {
    Problem(String),
    /// Another tab has resumed the current game.
    Taken,
    Exported(String),
    Imported,
    /// The settings, themes and the rest have been read again.
    Reread,
}

impl Stored {
    pub(super) fn load(store: Store, ctx: &egui::Context) -> Self {
        let mut stored = Self {
            bindings: Bindings::default(),
            settings: Settings::default(),
            records: Records::default(),
            gallery: Gallery::default(),
            training: Training::default(),
            has_unsaved_pieces: false,
            games_set_aside: 0,
            seats_claim: None,
            modes: Vec::new(),
            themes: Vec::new(),
            saved: Default::default(),
            unreadable: Vec::new(),
            unsaved: BTreeMap::new(),
            is_reread: false,
            writer: BackgroundWriter::new(store.clone(), ctx),
            problems: Vec::new(),
            store,
        };
        #[cfg(target_arch = "wasm32")]
        if stored.store.is_blocked() {
            stored.problems.extend(stored.store.write("", "").err().map(|error| error.to_string()));
        }
        #[cfg(target_arch = "wasm32")]
        stored.store.when_full(archive::make_room_for_secrets);
        #[cfg(not(target_arch = "wasm32"))]
        stored.store.sweep();
        stored.read();
        stored.writer.order(Job::Repair);
        stored
    }

    /// Takes in the files as they are now, under any changes that this window has yet to write.
    fn read(&mut self) {
        self.unreadable.clear();
        let (store, problems) = (&self.store, &mut self.unreadable);
        let (modes, refused) = store.modes();
        problems.extend(refused.iter().map(|error| format!("{error}. That mode is left out.")));
        let theme =
            |name: String| load(store, &name, Limit::Small, "That theme is left out.", problems);
        let own_themes = store.list("themes").into_iter().filter_map(theme);
        (self.modes, self.themes) =
            (modes, Theme::built_in().iter().cloned().chain(own_themes).collect());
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

    /// Reads the files again if any could not be read, since it may have been mended or moved aside.
    pub(super) fn retry_unreadable(&mut self) {
        if !self.unreadable.is_empty() {
            self.read();
            self.is_reread = true;
        }
    }

    /// What is wrong with the files at present.
    pub(super) fn troubles(&self) -> Vec<String> {
        self.unsaved.values().chain(&self.unreadable).cloned().collect()
    }

    /// Returns whether the write worked.
    fn note_write(&mut self, name: &'static str, written: Result<(), Error>) -> bool {
        self.unsaved.remove(name);
        self.unsaved
            .extend(written.as_ref().err().map(|error| (name, format!("Not saved. {error}"))));
        written.is_ok()
    }

    pub(super) fn theme(&self) -> Theme {
        let chosen = self
            .themes
            .iter()
            .rfind(|theme| theme.name().eq_ignore_ascii_case(&self.settings.theme));
        let theme = self.settings.dress(chosen.cloned().unwrap_or_default());
        if self.settings.colour_blind { theme.for_colour_blindness() } else { theme }
    }

    /// The games that were left unfinished, which no other window can have while these last.
    pub(super) fn unfinished(&mut self) -> Vec<Unfinished> {
        slot::unfinished(&self.store, &mut self.problems)
    }

    /// Takes in another window's changes, so that an edit can see what it clashes with.
    pub(super) fn reload_bindings(&mut self) {
        if let Ok(Some(theirs)) = self.store.load(BINDINGS, Limit::Small, Bindings::from_str) {
            self.bindings = theirs.clone().with_changes(&self.saved.0, &self.bindings);
            self.saved.0 = theirs;
        }
    }

    /// Writes this window's changes over the file, which another window may have changed too.
    pub(super) fn save_bindings(&mut self) {
        let (ours, base) = (&self.bindings, &self.saved.0);
        let merge = |theirs: Option<Bindings>| {
            theirs.map_or_else(|| ours.clone(), |theirs| theirs.with_changes(base, ours)).to_ron()
        };
        let written = rewrite(&self.store, BINDINGS, merge, &mut self.problems);
        if self.note_write(BINDINGS, written) {
            self.saved.0 = self.bindings.clone();
        }
    }

    pub(super) fn save_settings(&mut self) {
        let (ours, base) = (&self.settings, &self.saved.1);
        let merge = |theirs: Option<Settings>| {
            theirs.map_or_else(|| ours.clone(), |theirs| theirs.with_changes(base, ours)).to_ron()
        };
        let written = match ours == base {
            true => Ok(()),
            false => rewrite(&self.store, SETTINGS, merge, &mut self.problems),
        };
        if self.note_write(SETTINGS, written) {
            self.saved.1 = self.settings.clone();
        }
    }

    /// Adds a piece to the gallery, and returns whether it is new there.
    pub(super) fn collect(&mut self, shape: crate::Shape) -> bool {
        let is_new = self.gallery.add(shape);
        self.has_unsaved_pieces |= is_new;
        is_new
    }

    /// Hands any new pieces to the writer, which adds them to those of other windows.
    pub(super) fn save_gallery(&mut self) {
        if std::mem::take(&mut self.has_unsaved_pieces) {
            self.writer.order(Job::Collect(self.gallery.clone()));
        }
    }

    /// Keeps what `change` adds to the training, beside what other windows have added.
    pub(super) fn train(&mut self, change: impl FnOnce(&mut Training)) {
        let mut added = Training::default();
        change(&mut added);
        self.training = added.clone().merged(std::mem::take(&mut self.training));
        self.writer.order(Job::Train(Box::new(added)));
    }

    /// Whether the keys or the settings could not be written. The writer tries its own files again by itself.
    pub(super) fn has_unsaved_preferences(&self) -> bool {
        self.unsaved.keys().any(|name| *name != GAMES)
    }

    /// Writes any changes to the keys and the settings that are not yet stored.
    pub(super) fn save_preferences(&mut self) {
        if self.unsaved.contains_key(BINDINGS) {
            self.save_bindings();
        }
        self.save_settings();
    }

    /// Tries again whatever could not be written.
    pub(super) fn save_the_rest(&mut self) {
        self.save_preferences();
        self.save_gallery();
        self.writer.order(Job::Retry);
    }

    /// Keeps the current game as it now stands.
    pub(super) fn keep(&mut self, game: SavedGame) {
        self.writer.order(Job::Keep(game));
    }

    /// Files any result of the current game, and only then puts `next` in its place.
    pub(super) fn finish(&mut self, result: Option<(Outcome, Replay)>, next: Option<SavedGame>) {
        result.iter().for_each(|(outcome, _)| self.records.add(outcome.clone()));
        self.writer.order(Job::Finish(result.map(Box::new), next));
    }

    /// Makes the game in `slot` the current one.
    pub(super) fn resume(&mut self, slot: Slot) {
        self.writer.order(Job::Resume(slot));
    }

    /// Leaves the current game among the unfinished ones.
    pub(super) fn set_aside(&mut self, game: SavedGame) {
        self.writer.order(Job::SetAside(game));
    }

    /// Files any result of an unfinished game, and only then empties its slot.
    pub(super) fn discard(&mut self, result: Option<(Outcome, Replay)>, slot: Slot) {
        self.writer.order(Job::Discard(result, slot));
    }

    pub(super) fn export(&mut self) {
        self.writer.order(Job::Export);
    }

    pub(super) fn import(&mut self, backup: Backup) {
        self.writer.order(Job::Import(backup));
    }

    /// Takes in what has been written meanwhile.
    pub(super) fn catch_up(&mut self) -> Vec<Update> {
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
                    self.writer.order(Job::Repair);
                    updates.extend([Update::Reread, Update::Imported]);
                }
            }
        }
        // One of these may say that an unreadable file was moved aside.
        if !self.problems.is_empty() {
            self.retry_unreadable();
        }
        updates.extend(std::mem::take(&mut self.is_reread).then_some(Update::Reread));
        // First, so that an import's confirmation is in front, and leaves these once it has passed.
        self.problems.drain(..).map(Update::Problem).chain(updates).collect()
    }

    pub(super) fn replay(&self, outcome: &Outcome) -> Result<Session, Error> {
        let name = outcome.replay_name();
        let session =
            self.store.load(&name, Limit::Large, |text| text.parse().and_then(Session::watch))?;
        session.ok_or_else(|| {
            Error::new("the replay is no longer there").in_file(self.store.describe(&name))
        })
    }
}

/// Replaces a file by what `merge` makes of its present contents.
fn rewrite<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    merge: impl FnOnce(Option<T>) -> String,
    problems: &mut Vec<String>,
) -> Result<(), Error> {
    store.exclusively(|| store.write(name, &merge(make_way(store, name, problems)?)))
}

/// A name that no file has yet, such as `keys.ron.broken-1`.
pub(super) fn name_aside(store: &Store, name: &str, why: &str) -> String {
    (1..)
        .map(|number| format!("{name}.{why}-{number}"))
        .find(|aside| !store.exists(aside))
        .unwrap_or_default()
}

fn load<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    limit: Limit,
    consequence: &str,
    problems: &mut Vec<String>,
) -> Option<T> {
    store
        .load(name, limit, str::parse)
        .inspect_err(|error| problems.push(format!("{error}. {consequence}")))
        .ok()?
}

/// Reads a file that is about to be rewritten. One that is broken is moved aside first, and one
/// from a newer release is an error, so that neither is ever lost.
fn make_way<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    problems: &mut Vec<String>,
) -> Result<Option<T>, Error> {
    store.load(name, Limit::Large, str::parse).or_else(|error| {
        if error.kind() == ErrorKind::NewerVersion {
            return Err(error);
        }
        let aside = name_aside(store, name, "broken");
        store.rename(name, &aside)?;
        problems
            .push(format!("The file that could not be read is now {}.", store.describe(&aside)));
        Ok(None)
    })
}
