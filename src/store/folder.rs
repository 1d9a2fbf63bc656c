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

impl Store {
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

    /// Only a browser needs to be asked.
    pub(crate) fn ask_to_persist(&self) {}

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
