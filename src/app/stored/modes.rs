//! The modes on offer, and changes to the player's own.

use super::{Job, Outcome, Stored, name_aside};
use crate::{
    app::{dialogs::place_of, journey, lesson},
    rules::Mode,
    sort,
    store::Limit,
    study::Puzzle,
    text::Error,
};

impl Stored {
    pub(in crate::app) fn own_modes(&self) -> &[Mode] {
        &self.modes[Mode::built_in().len()..]
    }

    pub(in crate::app) fn has_mode_named(&self, name: &str) -> bool {
        Mode::among(&Mode::with_variants(&self.modes), name.trim()).is_ok()
    }

    /// Runs a change to the folder of modes, with what other windows have saved in view.
    fn change_modes<T>(&mut self, change: impl FnOnce(&Self) -> T) -> T {
        let changed = self.store.clone().exclusively(|| {
            self.modes = self.store.modes().0;
            change(self)
        });
        self.modes = self.store.modes().0;
        changed
    }

    #[cfg(target_arch = "wasm32")]
    pub(in crate::app) fn keep_mode(&mut self, mode: &Mode) -> Result<Mode, Error> {
        self.change_modes(|stored| stored.store.keep_mode(&mode.to_string()))
    }

    /// Writes a new mode among the player's own, and returns where. It never replaces a file.
    pub(in crate::app) fn add_mode(&mut self, mode: &Mode) -> Result<String, Error> {
        self.change_modes(|stored| {
            if stored.has_mode_named(mode.name()) {
                return Err(Error::new(tr!("name-is-taken")));
            }
            let file = stored.store.write_mode(mode.name(), &mode.to_string())?;
            Ok(stored.store.describe(&file))
        })
    }

    /// Its records follow it. A file that was written by hand is put aside, for the sake of its comments.
    pub(in crate::app) fn rename_mode(&mut self, mode: &Mode, name: &str) -> Result<Mode, Error> {
        let renamed = mode.renamed(name, name)?;
        self.change_modes(|stored| {
            let (store, files) = (&stored.store, stored.store.files_of_mode(mode));
            if stored.has_mode_named(name) && !name.eq_ignore_ascii_case(mode.name()) {
                return Err(Error::new(tr!("name-is-taken")));
            }
            store.write_mode(name, &renamed.to_string())?;
            for file in files {
                match store.read(&file, Limit::Small)? == Some(mode.to_string()) {
                    true => store.remove(&file),
                    false => store.rename(&file, &name_aside(store, &file, "before-rename"))?,
                }
            }
            Ok(())
        })?;
        let [old, new] =
            [mode, &renamed].map(|mode| Mode::with_variants(std::slice::from_ref(mode)));
        for (old, new) in old.iter().zip(&new) {
            let (old, new) = (Outcome::table_name(old), Outcome::table_name(new));
            self.records.rename_table(&old, &new);
            self.writer.order(Job::RenameTable(old, new));
        }
        Ok(renamed)
    }

    pub(in crate::app) fn delete_mode(&mut self, mode: &Mode) -> Result<(), Error> {
        self.change_modes(|Self { store, .. }| {
            store.files_of_mode(mode).iter().try_for_each(|file| {
                store.remove(file);
                match store.exists(file) {
                    true => Err(Error::new("cannot delete it").in_file(store.describe(file))),
                    false => Ok(()),
                }
            })
        })
    }

    /// Whether this mode would be gone after a restart.
    pub(in crate::app) fn lacks(&self, mode: &Mode) -> bool {
        let is_among = |modes: &[Mode]| modes.iter().any(|kept| kept.is_same_game_as(mode));
        // This is asked in every frame of a start card, and the variants have to be built.
        !is_among(&self.modes)
            && journey::Stage::of(mode).is_none()
            && !lesson::is_its_mode(mode)
            && !Puzzle::has_mode(mode)
            && !is_among(&Mode::with_variants(&self.modes))
    }

    /// The modes to choose from: each that is kept, with its variants, and the one being played.
    pub(in crate::app) fn menu(&self, current: &Mode) -> Vec<Mode> {
        let mut modes = Mode::with_variants(&self.modes);
        modes.extend(self.lacks(current).then(|| current.clone()));
        sort::by_key(&mut modes, place_of);
        modes
    }
}
