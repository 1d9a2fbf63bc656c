//! Opens and locks a server's database and folder.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use super::database::{Database, Location};
use crate::{
    store::{Store, disk},
    text::{Error, ErrorKind},
};

/// The server's default folder, inside the user's own.
const DEFAULT_FOLDER: &str = "server";
/// A server that is still shutting down may hold the folder's lock for a moment.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Data {
    /// Without a database, rooms work but ranked games do not.
    pub(super) database: Option<Arc<Database>>,
    /// Where quick matches wait until they are rated.
    pub(super) folder: Option<PathBuf>,
    /// Keeps other servers out of an SQLite database's folder.
    lock: Option<File>,
}

/// Where the database is if no folder is given.
pub(crate) fn default_location(store: &Store) -> Option<Location> {
    Some(Location::in_folder(&store.path(DEFAULT_FOLDER)?))
}

fn only_rooms(error: &Error) -> Error {
    ErrorKind::Io.because(format!("{error}. Rooms work, but ranked games and quick matches do not"))
}

/// Locks the folder. Returns `None` if another server holds the lock.
fn lock(folder: &Path) -> Result<Option<File>, Error> {
    let failure = |error| disk::failure("write", folder, &error);
    fs::create_dir_all(folder).map_err(failure)?;
    let (file, began) =
        (File::create(folder.join(".server.lock")).map_err(failure)?, Instant::now());
    // Other errors are ignored, so that the server also runs on a file system without locks.
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        if began.elapsed() > LOCK_TIMEOUT {
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(Some(file))
}

fn in_use(folder: &Path) -> Error {
    let cause =
        "another server is using this folder; stop it, or give this one a --data of its own";
    ErrorKind::Io.because(cause).in_file(folder.display())
}

impl Data {
    pub(crate) fn in_folder(folder: &Path) -> Result<Self, Error> {
        Self::locked(folder, lock(folder)?.ok_or_else(|| in_use(folder))?)
    }

    fn locked(folder: &Path, lock: File) -> Result<Self, Error> {
        let database = Database::open(Location::in_folder(folder))?.into();
        Ok(Self { database: Some(database), folder: Some(folder.into()), lock: Some(lock) })
    }

    /// Opens a database that several servers share. They may share the folder too, so it is not
    /// locked.
    pub(crate) fn shared(
        location: Location,
        folder: Option<&Path>,
        store: &Store,
    ) -> Result<Self, Error> {
        let folder = folder.map(PathBuf::from).or_else(|| store.path(DEFAULT_FOLDER));
        Ok(Self { database: Some(Database::open(location)?.into()), folder, lock: None })
    }

    /// Opens the database in the default folder. If that fails, the server runs without one and the
    /// reason is returned too. It is an error only if another server has the folder.
    pub(crate) fn in_default_folder(store: &Store) -> Result<(Self, Option<Error>), Error> {
        let opened = match store.path(DEFAULT_FOLDER) {
            None => Err(Error::new("there is no home folder")),
            Some(folder) => match lock(&folder) {
                Ok(Some(lock)) => Self::locked(&folder, lock),
                Ok(None) => return Err(in_use(&folder)),
                Err(error) => Err(error),
            },
        };
        Ok(opened
            .map_or_else(|error| (Self::default(), Some(only_rooms(&error))), |data| (data, None)))
    }

    /// The same for the Host button, where rooms must work even if another server has the folder.
    #[cfg(feature = "app")]
    pub(crate) fn for_hosting(store: &Store) -> (Self, Option<Error>) {
        Self::in_default_folder(store)
            .unwrap_or_else(|error| (Self::default(), Some(only_rooms(&error))))
    }

    pub(crate) fn location(&self) -> Option<&Location> {
        Some(&self.database.as_ref()?.location)
    }
}

impl Drop for Data {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process that is starting has a copy of it.
        _ = self.lock.as_ref().map(File::unlock);
    }
}
