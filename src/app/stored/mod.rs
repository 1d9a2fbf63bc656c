//! What the app keeps between runs, and the care with which it writes it.

mod records;
mod saved_game;
mod settings;
mod writer;

use std::str::FromStr;

pub(super) use records::{Outcome, Records};
pub(super) use saved_game::{SavedGame, SavedSeries};
pub(super) use settings::Settings;
use writer::{BackgroundWriter, Job, Report};

use crate::{
    input::Bindings,
    replay::{Replay, Session},
    rules::Mode,
    store::{Limit, Store},
    text::{Error, ErrorKind},
    widget::Theme,
};

const BINDINGS: &str = "keys.ron";
const SETTINGS: &str = "settings.ron";
const RESUME: &str = "resume.ron";
const RECORDS: &str = "records.ron";

/// The user's files, as loaded. Whatever goes wrong with them gathers in `problems`.
pub(super) struct Stored {
    store: Store,
    pub bindings: Bindings,
    pub settings: Settings,
    pub records: Records,
    pub modes: Vec<Mode>,
    pub themes: Vec<Theme>,
    writer: BackgroundWriter,
    problems: Vec<String>,
}

impl Stored {
    pub(super) fn load(store: Store) -> Self {
        let (modes, refused) = store.modes();
        let mut problems: Vec<String> =
            refused.iter().map(|error| format!("{error}. That mode is left out.")).collect();
        #[cfg(target_arch = "wasm32")]
        problems.extend(
            store
                .is_blocked()
                .then(|| store.write("", "").err())
                .flatten()
                .map(|error| error.to_string()),
        );
        #[cfg(not(target_arch = "wasm32"))]
        store.sweep();
        let own_themes = store.list("themes").into_iter().filter_map(|name| {
            load(&store, &name, Limit::Small, "That theme is left out.", &mut problems)
        });
        let themes = Theme::built_in().iter().cloned().chain(own_themes).collect();
        let defaults_apply = "The file is kept, and the defaults apply.";
        Self {
            bindings: load(&store, BINDINGS, Limit::Small, defaults_apply, &mut problems)
                .unwrap_or_default(),
            settings: load(&store, SETTINGS, Limit::Small, defaults_apply, &mut problems)
                .unwrap_or_default(),
            records: load(&store, RECORDS, Limit::Large, "The file is kept.", &mut problems)
                .unwrap_or_default(),
            writer: BackgroundWriter::new(store.clone()),
            modes,
            themes,
            problems,
            store,
        }
    }

    /// The modes to choose from: each that is kept, with its variants, and the one being played.
    pub(super) fn menu(&self, current: &Mode) -> Vec<Mode> {
        let mut modes = Mode::with_variants(&self.modes);
        modes.extend(
            (!modes.iter().any(|mode| mode.is_same_game_as(current))).then(|| current.clone()),
        );
        modes
    }

    pub(super) fn theme(&self) -> Theme {
        let chosen = self
            .themes
            .iter()
            .rfind(|theme| theme.name().eq_ignore_ascii_case(&self.settings.theme));
        let theme = chosen.cloned().unwrap_or_default();
        if self.settings.colour_blind { theme.for_colour_blindness() } else { theme }
    }

    pub(super) fn saved_game(&mut self) -> Option<SavedGame> {
        load(&self.store, RESUME, Limit::Large, "The file is kept.", &mut self.problems)
    }

    pub(super) fn save_bindings(&mut self) {
        let text = self.bindings.to_ron();
        self.replace::<Bindings>(BINDINGS, &text);
    }

    pub(super) fn save_settings(&mut self) {
        let text = self.settings.to_ron();
        self.replace::<Settings>(SETTINGS, &text);
    }

    /// Keeps this unfinished game, or with `None` forgets the one that is kept.
    pub(super) fn keep(&mut self, game: Option<SavedGame>) {
        self.writer.order(Job::Keep(game));
    }

    /// Keeps a game's result and its replay, together with any that other windows have added.
    pub(super) fn archive(&mut self, outcome: Outcome, replay: &Replay) {
        self.records.add(outcome.clone());
        self.writer.order(Job::Archive(outcome, replay.clone()));
    }

    /// Takes in what has been written meanwhile, and returns what has gone wrong.
    pub(super) fn catch_up(&mut self) -> Vec<String> {
        for report in self.writer.reports() {
            match report {
                Report::Problem(problem) => self.problems.push(problem),
                Report::Records(records) => self.records = records,
            }
        }
        std::mem::take(&mut self.problems)
    }

    pub(super) fn replay(&self, outcome: &Outcome) -> Result<Session, Error> {
        let name = outcome.replay_name();
        let session =
            self.store.load(&name, Limit::Large, |text| text.parse().and_then(Session::watch))?;
        session.ok_or_else(|| {
            Error::new("the replay is no longer there").in_file(self.store.describe(&name))
        })
    }

    fn replace<T: FromStr<Err = Error>>(&mut self, name: &str, text: &str) {
        let written = make_way::<T>(&self.store, name, &mut self.problems)
            .and_then(|_| self.store.write(name, text));
        self.problems.extend(written.as_ref().err().map(not_saved));
    }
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
        let aside = (1..)
            .map(|number| format!("{name}.broken-{number}"))
            .find(|aside| !store.exists(aside))
            .unwrap_or_default();
        store.rename(name, &aside)?;
        problems
            .push(format!("The file that could not be read is now {}.", store.describe(&aside)));
        Ok(None)
    })
}
