use std::{
    fs::{self, File},
    path::PathBuf,
};

use etcetera::BaseStrategy as _;

use super::{Limit, disk};
use crate::text::{Error, ErrorKind};

/// The user's folder. Names within it are ours, and never come from a file's contents.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` if the user has no home.
    folder: Option<PathBuf>,
}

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
    #[cfg(feature = "app")]
    pub(crate) const REPLAYS_KEPT: usize = 1000;
    /// Whether a [`Claim`] is a lock that no other window can break.
    #[cfg(feature = "app")]
    pub(crate) const HAS_FILE_LOCKS: bool = true;
    /// Whether writes wait for a disk, which the user can clear when it is full.
    #[cfg(feature = "app")]
    pub(crate) const IS_ON_DISK: bool = true;

    /// `folder`, or else the usual place on this system.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let usual = || Some(etcetera::choose_base_strategy().ok()?.config_dir().join("polyfall"));
        Self { folder: folder.or_else(usual) }
    }

    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Where a file is, for a message.
    pub(crate) fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|| name.into(), |path| path.display().to_string())
    }

    pub(crate) fn read(&self, name: &str, limit: Limit) -> Result<Option<String>, Error> {
        self.path(name)
            .filter(|path| path.exists())
            .map(|path| disk::read(&path, limit))
            .transpose()
    }

    /// The files in a folder, in order, each as `folder/name`.
    pub(crate) fn list_all(&self, folder: &str) -> Vec<String> {
        let entries = self
            .path(folder)
            .and_then(|path| fs::read_dir(path).ok())
            .into_iter()
            .flatten()
            .flatten();
        let names = entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with('.'));
        let mut names: Vec<String> =
            names.map(|name| format!("{folder}/{name}").trim_start_matches('/').into()).collect();
        names.sort();
        names
    }
}

impl Store {
    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        disk::write(&self.prepared_path(name)?, text)
    }

    /// For a file that only its owner may read. A later write keeps its permissions.
    pub(crate) fn write_private(&self, name: &str, text: &str) -> Result<(), Error> {
        self.write(name, text)?;
        #[cfg(unix)]
        let _ = self.path(name).map(|path| {
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))
        });
        Ok(())
    }

    pub(crate) fn exists(&self, name: &str) -> bool {
        self.path(name).is_some_and(|path| path.exists())
    }

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        let from = self.prepared_path(from)?;
        disk::rename(&from, &self.prepared_path(to)?)
            .map_err(|error| disk::failure("move", &from, &error))
    }

    pub(crate) fn remove(&self, name: &str) {
        _ = self.path(name).map(fs::remove_file);
    }

    /// Runs `change` while no other window is changing anything.
    pub(crate) fn exclusively<T>(&self, change: impl FnOnce() -> T) -> T {
        // If there is no lock, go on anyway: the write will either work or say what is wrong.
        let lock = self.prepared_path(".lock").ok().and_then(|path| File::create(path).ok());
        let _held = lock.filter(|lock| lock.lock().is_ok());
        change()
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

    /// Only a browser needs to be asked.
    #[cfg(feature = "app")]
    pub(crate) fn ask_to_persist(&self) {}

    /// Removes the temporary files of writes that were cut short.
    #[cfg(feature = "app")]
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

    pub(crate) fn prepared_path(&self, name: &str) -> Result<PathBuf, Error> {
        let no_home = || {
            ErrorKind::Io
                .because("cannot write it: there is no home folder; start with --config-dir")
                .in_file(name)
        };
        let path = self.path(name).ok_or_else(no_home)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .map_err(|error| disk::failure("write", &path, &error))?;
        Ok(path)
    }
}
