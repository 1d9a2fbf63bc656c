//! What a window needs in order to share the user's folder with other windows.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use super::{Store, disk};
use crate::text::Error;

/// One window's sole right to a file, until this is dropped or the process dies.
pub(crate) struct Claim {
    store: Store,
    lock: Option<(PathBuf, File)>,
}

impl Claim {
    /// Checks that the claim still holds, which a file lock always does.
    pub(crate) fn renew(&self) -> bool {
        true
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((path, lock)) = self.lock.take() {
            self.store.exclusively(|| _ = (fs::remove_file(path), lock));
        }
    }
}

impl Store {
    /// How many of the latest games keep their replays.
    pub(crate) const REPLAYS_KEPT: usize = 1000;
    /// The same for imported rounds.
    pub(crate) const IMPORTS_KEPT: usize = 1000;

    /// Whether a [`Claim`] is a lock that no other window can break.
    pub(crate) const HAS_FILE_LOCKS: bool = true;

    /// Whether writes wait for a disk, which the user can clear when it is full.
    pub(crate) const IS_ON_DISK: bool = true;

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        let from = self.prepared_path(from)?;
        disk::rename(&from, &self.prepared_path(to)?)
            .map_err(|error| disk::failure("move", &from, &error))
    }

    /// `None` if another window has it. It must not be called within [`Self::exclusively`].
    pub(crate) fn claim(&self, name: &str) -> Option<Claim> {
        let lock = self.exclusively(|| {
            let path = self.path(&format!(".{name}.lock"))?;
            let file = File::create(&path).ok()?;
            Some((file.try_lock(), path, file))
        });
        if matches!(lock, Some((Err(fs::TryLockError::WouldBlock), ..))) {
            return None;
        }
        Some(Claim { store: self.clone(), lock: lock.map(|(_, path, file)| (path, file)) })
    }

    /// Removes the temporary files of writes that were cut short.
    pub(crate) fn prepare(&self, _make_room: fn(&Self, usize) -> bool) -> Result<(), Error> {
        const LONGER_THAN_ANY_WRITE: std::time::Duration = std::time::Duration::from_secs(600);
        let folders =
            ["", "replays"].into_iter().filter_map(|folder| fs::read_dir(self.path(folder)?).ok());
        for entry in folders
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(disk::UNFINISHED))
        {
            let age = entry
                .metadata()
                .and_then(|metadata| metadata.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if age > Some(LONGER_THAN_ANY_WRITE) {
                _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }
}
