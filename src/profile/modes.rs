//! Adding, renaming and deleting the player's own modes.

use super::{Profile, name_aside, writer::Job};
use crate::{Mode, formats::GameRecord, store::Limit, text::Error};

/// Why a mode could not be saved.
#[derive(Debug, thiserror::Error)]
pub enum ModeError {
    #[error("another mode has that name")]
    NameTaken,
    #[error(transparent)]
    File(#[from] Error),
}

impl Profile {
    pub fn own_modes(&self) -> &[Mode] {
        &self.modes[Mode::built_in().len()..]
    }

    pub fn has_mode_named(&self, name: &str) -> bool {
        Mode::among(&Mode::with_variants(&self.modes), name.trim()).is_ok()
    }

    /// Changes the folder of modes under its lock, after reading what other windows have saved.
    fn change_modes<T>(&mut self, change: impl FnOnce(&Self) -> T) -> T {
        let changed = self.store.clone().exclusively(|| {
            self.modes = self.store.modes().0;
            change(self)
        });
        self.modes = self.store.modes().0;
        changed
    }

    /// Adds a mode from elsewhere, numbered if another has its name. Returns it as it was kept.
    pub fn keep_mode(&mut self, mode: &Mode) -> Result<Mode, Error> {
        self.change_modes(|profile| profile.store.keep_mode(&mode.to_string()))
    }

    /// Writes a new mode among the player's own, and returns where. It never replaces a file.
    pub fn add_mode(&mut self, mode: &Mode) -> Result<String, ModeError> {
        self.change_modes(|profile| {
            if profile.has_mode_named(mode.name()) {
                return Err(ModeError::NameTaken);
            }
            let file = profile.store.write_mode(mode.name(), &mode.to_string())?;
            Ok(profile.store.describe(&file))
        })
    }

    /// Renames a mode, and moves its records. A hand-written file is kept under another name, for
    /// its comments.
    pub fn rename_mode(&mut self, mode: &Mode, name: &str) -> Result<Mode, ModeError> {
        let renamed = mode.renamed(name, name).map_err(Error::from)?;
        self.change_modes(|profile| -> Result<(), ModeError> {
            let (store, files) = (&profile.store, profile.store.files_of_mode(mode));
            if profile.has_mode_named(name) && !name.eq_ignore_ascii_case(mode.name()) {
                return Err(ModeError::NameTaken);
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
            let (old, new) = (GameRecord::table_name(old), GameRecord::table_name(new));
            self.records.rename_table(&old, &new);
            self.writer.queue(Job::RenameTable(old, new));
        }
        Ok(renamed)
    }

    pub fn delete_mode(&mut self, mode: &Mode) -> Result<(), Error> {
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
}
