//! The user's files: in a folder on the desktop, and in the browser's storage on the web.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod modes;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod shared_folder;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{Claim, Store};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::Store;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) use shared_folder::Claim;

use crate::text::{Error, ErrorKind};

/// The most bytes that a file may have.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    /// Modes, boards, bindings, settings, themes and weights.
    Small = 1 << 20,
    /// Pictures and sounds.
    #[cfg(feature = "app")]
    Media = 16 << 20,
    /// Piece files, scripts, replays and records.
    Large = 128 << 20,
}

impl Limit {
    pub(crate) fn check(self, bytes: u64) -> Result<(), Error> {
        if bytes > self as u64 {
            return Err(ErrorKind::OverLimit.because(format!(
                "the file is over the limit of {} MiB for its kind",
                self as u64 >> 20
            )));
        }
        Ok(())
    }
}

impl Store {
    /// The RON files in a folder, in order, each as `folder/name`.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        self.list_of(folder, "ron")
    }

    /// The same for another extension.
    pub(crate) fn list_of(&self, folder: &str, extension: &str) -> Vec<String> {
        let mut names = self.list_all(folder);
        names.retain(|name| {
            name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
        });
        names
    }

    /// Reads and parses a file. `None` if there is no such file.
    pub(crate) fn load<T>(
        &self,
        name: &str,
        limit: Limit,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.read(name, limit)?
            .map(|text| parse(&text).map_err(|error| error.in_file(self.describe(name))))
            .transpose()
    }
}
