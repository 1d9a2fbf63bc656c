//! What the app keeps between runs, and the care with which it writes it.

mod archive;
mod backup;
mod gallery;
mod records;
mod saved_game;
mod settings;
mod slot;
mod spreadsheet;
mod training;
mod writer;

use std::str::FromStr;

pub(super) use backup::Backup;
pub(super) use gallery::Gallery;
pub(super) use records::{Outcome, Records, fingerprint_in};
pub(super) use saved_game::{SavedGame, SavedSeries};
pub(super) use settings::{ButtonPlaces, Settings};
pub(super) use slot::{Slot, Unfinished};
pub(super) use training::{Sketch, Training};
use writer::{BackgroundWriter, Job, Report};

use crate::{
    app::{dialogs::place_of, journey, lesson},
    input::Bindings,
    replay::{Replay, Session},
    rules::Mode,
    store::{Limit, Store},
    study::Puzzle,
    text::{Error, ErrorKind},
    widget::Theme,
};

const BINDINGS: &str = "keys.ron";
const SETTINGS: &str = "settings.ron";
const RECORDS: &str = "records.ron";
const GALLERY: &str = "gallery.ron";
const TRAINING: &str = "training.ron";

/// The user's files, as loaded. Whatever goes wrong with them gathers in `problems`.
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
    has_unsaved_bindings: bool,
    has_unsaved_pieces: bool,
    writer: BackgroundWriter,
    problems: Vec<String>,
}

/// What has come of earlier writing.
pub(super) enum Update {
    Problem(String),
    /// Another tab has resumed the current game.
    Taken,
    Exported(String),
    /// Everything has been read afresh.
    Imported,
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
            modes: Vec::new(),
            themes: Vec::new(),
            saved: Default::default(),
            has_unsaved_bindings: false,
            writer: BackgroundWriter::new(store.clone(), ctx),
            problems: Vec::new(),
            store,
        };
        #[cfg(target_arch = "wasm32")]
        if stored.store.is_blocked() {
            stored.problems.extend(stored.store.write("", "").err().map(|error| error.to_string()));
        }
        #[cfg(not(target_arch = "wasm32"))]
        stored.store.sweep();
        stored.read();
        stored
    }

    fn read(&mut self) {
        let (store, problems) = (&self.store, &mut self.problems);
        let (modes, refused) = store.modes();
        problems.extend(refused.iter().map(|error| format!("{error}. That mode is left out.")));
        let theme =
            |name: String| load(store, &name, Limit::Small, "That theme is left out.", problems);
        let own_themes = store.list("themes").into_iter().filter_map(theme);
        (self.modes, self.themes) =
            (modes, Theme::built_in().iter().cloned().chain(own_themes).collect());
        let defaults_apply = "The file is kept, and the defaults apply.";
        self.bindings =
            load(store, BINDINGS, Limit::Small, defaults_apply, problems).unwrap_or_default();
        self.settings =
            load(store, SETTINGS, Limit::Small, defaults_apply, problems).unwrap_or_default();
        self.records =
            load(store, RECORDS, Limit::Large, "The file is kept.", problems).unwrap_or_default();
        self.gallery.merge(
            load(store, GALLERY, Limit::Small, "The file is kept.", problems).unwrap_or_default(),
        );
        self.training.merge(
            load(store, TRAINING, Limit::Large, "The file is kept.", problems).unwrap_or_default(),
        );
        self.saved = (self.bindings.clone(), self.settings.clone());
        self.writer.order(Job::Repair);
    }

    /// Keeps a mode that was opened, since a browser has no folder to put it in. Returns it as kept.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn keep_mode(&mut self, mode: Mode) -> Result<Mode, Error> {
        if self.modes.contains(&mode) {
            return Ok(mode);
        }
        let mode = mode.as_own()?;
        let written = self.store.write(&backup::file_for("modes", mode.name()), &mode.to_string());
        self.problems.extend(written.as_ref().err().map(not_saved));
        self.modes = self.store.modes().0;
        Ok(mode)
    }

    /// Writes a new mode among the player's own, and returns where. It never replaces a file.
    pub(super) fn add_mode(&mut self, mode: &Mode) -> Result<String, Error> {
        let stem = mode.name().to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        // The prefix keeps clear of names that Windows reserves.
        let mut names = (1..).map(|number| match number {
            1 => format!("modes/own-{stem}.ron"),
            _ => format!("modes/own-{stem}-{number}.ron"),
        });
        let written = self.store.exclusively(|| {
            if Mode::among(&self.store.modes().0, mode.name()).is_ok() {
                return Err(Error::new(tr!("name-is-taken")));
            }
            let name = names.find(|name| !self.store.exists(name)).unwrap_or_default();
            self.store.write(&name, &mode.to_string()).map(|()| self.store.describe(&name))
        });
        self.modes = self.store.modes().0;
        written
    }

    /// Whether this mode would be gone after a restart.
    pub(super) fn lacks(&self, mode: &Mode) -> bool {
        let is_among = |modes: &[Mode]| modes.iter().any(|kept| kept.is_same_game_as(mode));
        // This is asked in every frame of a start card, and the variants have to be built.
        !is_among(&self.modes)
            && journey::Stage::of(mode).is_none()
            && !lesson::is_its_mode(mode)
            && !Puzzle::has_mode(mode)
            && !is_among(&Mode::with_variants(&self.modes))
    }

    /// The modes to choose from: each that is kept, with its variants, and the one being played.
    pub(super) fn menu(&self, current: &Mode) -> Vec<Mode> {
        let mut modes = Mode::with_variants(&self.modes);
        modes.extend(self.lacks(current).then(|| current.clone()));
        modes.sort_by_key(place_of);
        modes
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
        self.has_unsaved_bindings = !rewrite(&self.store, BINDINGS, merge, &mut self.problems);
        if !self.has_unsaved_bindings {
            self.saved.0 = self.bindings.clone();
        }
    }

    pub(super) fn save_settings(&mut self) {
        let (ours, base) = (&self.settings, &self.saved.1);
        let merge = |theirs: Option<Settings>| {
            theirs.map_or_else(|| ours.clone(), |theirs| theirs.with_changes(base, ours)).to_ron()
        };
        if ours != base && rewrite(&self.store, SETTINGS, merge, &mut self.problems) {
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

    /// Tries again whatever could not be written.
    pub(super) fn save_the_rest(&mut self) {
        if self.has_unsaved_bindings {
            self.save_bindings();
        }
        self.save_settings();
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
        self.writer.order(Job::Finish(result, next));
    }

    /// Makes the game in `slot` the current one.
    pub(super) fn resume(&mut self, slot: Slot) {
        self.writer.order(Job::Resume(slot));
    }

    /// Leaves the current game among the unfinished ones.
    pub(super) fn set_aside(&mut self, game: SavedGame) {
        self.keep(game);
        self.writer.order(Job::SetAside);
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
                Report::Records(records) => self.records = records,
                Report::Taken => updates.push(Update::Taken),
                Report::Exported(text) => updates.push(Update::Exported(text)),
                Report::Imported => {
                    self.read();
                    updates.push(Update::Imported);
                }
            }
        }
        updates.extend(self.problems.drain(..).map(Update::Problem));
        updates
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

/// Replaces a file by what `merge` makes of its present contents. Returns whether that worked.
fn rewrite<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    merge: impl FnOnce(Option<T>) -> String,
    problems: &mut Vec<String>,
) -> bool {
    let written = store.exclusively(|| store.write(name, &merge(make_way(store, name, problems)?)));
    written.inspect_err(|error| problems.push(not_saved(error))).is_ok()
}

/// A name that no file has yet, such as `keys.ron.broken-1`.
pub(super) fn name_aside(store: &Store, name: &str, why: &str) -> String {
    (1..)
        .map(|number| format!("{name}.{why}-{number}"))
        .find(|aside| !store.exists(aside))
        .unwrap_or_default()
}

fn not_saved(error: &Error) -> String {
    format!("Not saved. {error}")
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
