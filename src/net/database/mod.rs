//! What a server keeps, in SQLite or PostgreSQL. Each file adds its queries to [`Connection`].
//!
//! Every call blocks, so none may be made from an async task or under the hub's lock.

mod connection;
mod games;
mod leaderboards;
mod leases;
mod migrations;
mod players;
mod profiles;
mod queue;
mod ranks;
mod ratings;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    path::Path,
    str::FromStr,
    sync::{Mutex, PoisonError},
    time::Duration,
};

pub(crate) use connection::{Connection, Location, system_time};
pub(crate) use games::{Issued, Sealed, Verified, daily_mode};
pub(crate) use leaderboards::{Board, DAY_MS, PageRequest, Period};
pub(crate) use leases::{LEASE_MS, Neighbours};
pub(crate) use players::Player;
pub(crate) use ratings::{Contender, RatedMatch};

use super::ranked::{Cause, Refusal};
use crate::{
    store::disk,
    text::{Error, ErrorKind},
};

pub(crate) type Outcome<T> = Result<T, Refusal>;

const FILE_NAME: &str = "polyfall.sqlite";
const CONNECTIONS: u32 = 8;

pub(crate) struct Database {
    pub location: Location,
    /// Random, and made with the database.
    pub id: String,
    pool: r2d2::Pool<Location>,
    /// SQLite's own way of waiting for a turn is to sleep and try again.
    writing: Mutex<()>,
}

impl Location {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self::File(folder.join(FILE_NAME))
    }

    /// Whether other servers may use it too.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }
}

impl FromStr for Location {
    type Err = Error;

    /// The error does not repeat the text, which may hold a password.
    fn from_str(url: &str) -> Result<Self, Error> {
        let bad = |why: String| {
            Error::new(format!("expected postgres://USER@HOST/DATABASE{why}")).in_file("--database")
        };
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.trim().starts_with(scheme)) {
            return Err(bad(String::new()));
        }
        // The client has no such word, but here `require` checks the certificate as fully.
        let url = url.replace("sslmode=verify-full", "sslmode=require");
        let config = url.trim().parse().map_err(|error| bad(format!(": {}", Refusal::from(error))));
        Ok(Self::Postgres(Box::new(config?)))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Memory => f.write_str("memory"),
            Self::Postgres(config) => {
                let name = config.get_dbname().or(config.get_user()).unwrap_or_default();
                write!(f, "the PostgreSQL database {name}")
            }
        }
    }
}

impl Database {
    /// Makes it if need be, and brings its schema up to date.
    pub(crate) fn open(location: Location) -> Result<Self, Error> {
        if let Location::File(path) = &location
            && let Some(folder) = path.parent()
        {
            std::fs::create_dir_all(folder)
                .map_err(|error| disk::failure("write", folder, &error))?;
        }
        let failure = |refusal| {
            ErrorKind::Io.because(format!("cannot open it: {refusal}")).in_file(&location)
        };
        // The pool would only say that it had waited in vain.
        location.connect().map_err(failure)?;
        let pool = r2d2::Pool::builder()
            // A database in memory is its one connection.
            .max_size(if matches!(location, Location::Memory) { 1 } else { CONNECTIONS })
            .min_idle(Some(1))
            .max_lifetime(None)
            .idle_timeout(None)
            .connection_timeout(Duration::from_secs(3))
            .error_handler(Box::new(r2d2::NopErrorHandler))
            .build_unchecked(location.clone());
        let mut database =
            Self { location: location.clone(), id: String::new(), pool, writing: Mutex::new(()) };
        database.id = database.write(|db| db.migrate(migrations::ALL)).map_err(failure)?;
        Ok(database)
    }

    pub(crate) fn read<T>(&self, query: impl FnOnce(&mut Connection) -> Outcome<T>) -> Outcome<T> {
        query(&mut *self.pool.get().map_err(|error| Cause::Unavailable.because(error))?)
    }

    /// What `change` did is on the disk once this returns `Ok`.
    pub(crate) fn write<T>(
        &self,
        change: impl FnOnce(&mut Connection) -> Outcome<T>,
    ) -> Outcome<T> {
        self.read(|db| {
            let _turn = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
            db.transaction(change)
        })
    }

    /// A connection of its own, which never waits behind requests.
    pub(crate) fn connect(&self) -> Outcome<Connection> {
        self.location.connect()
    }

    /// Copies an SQLite database as it stands, while servers go on using it.
    pub(crate) fn back_up(&self, to: &Path) -> Result<(), Error> {
        if self.location.is_shared() {
            return Err(Error::new("PostgreSQL is backed up with its own `pg_dump`"));
        } else if to.exists() {
            return Err(Error::new("there is already such a file").in_file(to.display()));
        }
        let copied = self.read(|db| db.run("VACUUM INTO $1", &[&to.display().to_string()]));
        copied.map_err(|refusal| {
            _ = std::fs::remove_file(to);
            ErrorKind::Io.because(format!("cannot write it: {refusal}")).in_file(to.display())
        })
    }
}

/// A number that nobody can guess, and that JavaScript reads exactly.
pub(crate) fn new_id() -> u64 {
    super::entropy() >> 11
}
