use web_sys::Storage;

use super::Limit;
use crate::text::{Error, ErrorKind, decode};

const PREFIX: &str = "polyfall/";

/// The browser's local storage, holding the same files under the same names.
#[derive(Clone, Debug)]
pub(crate) struct Store;

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Store {
    pub(crate) fn new(_folder: Option<std::path::PathBuf>) -> Self {
        Self
    }

    pub(crate) fn is_blocked(&self) -> bool {
        storage().is_none()
    }

    pub(crate) fn describe(&self, name: &str) -> String {
        format!("{name} in this browser")
    }

    pub(crate) fn read(&self, name: &str, limit: Limit) -> Result<Option<String>, Error> {
        let text = storage().and_then(|storage| storage.get_item(&key(name)).ok()?);
        text.map(|text| limit.check(text.len() as u64).map(|()| decode(text.as_bytes())))
            .transpose()
    }

    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let mut names: Vec<String> = keys
            .filter(|found| found.starts_with(&key(&format!("{folder}/"))))
            .map(|found| found[PREFIX.len()..].into())
            .collect();
        names.sort();
        names
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let stored = storage().and_then(|storage| storage.set_item(&key(name), text).ok());
        stored.ok_or_else(|| ErrorKind::Io.because("This browser's storage is blocked or full, so nothing more is kept. You can still play."))
    }

    pub(crate) fn exists(&self, name: &str) -> bool {
        self.read(name, Limit::Large) != Ok(None)
    }

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        self.write(to, &self.read(from, Limit::Large)?.unwrap_or_default())?;
        self.remove(from);
        Ok(())
    }

    pub(crate) fn remove(&self, name: &str) {
        _ = storage().map(|storage| storage.remove_item(&key(name)));
    }

    /// Storage offers no lock, but a change is over within one task, so tabs hardly ever overlap.
    pub(crate) fn exclusively<T>(&self, change: impl FnOnce() -> T) -> T {
        change()
    }
}
