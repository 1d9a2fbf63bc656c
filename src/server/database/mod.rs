//! The server's database, in SQLite or PostgreSQL. Each file adds its queries to [`Connection`].
//!
//! Every call blocks, so never make one from an async task or while holding the hub's lock.

mod connection;
mod copies;
mod games;
mod leaderboards;
mod leases;
mod migrations;
mod players;
#[cfg(feature = "postgres")]
mod postgres;
mod profiles;
mod queue;
mod ranks;
mod ratings;
mod row;
mod sqlite;
#[cfg(test)]
mod tests;
mod tickets;
mod tournaments;

use std::{
    fmt,
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub(crate) use connection::{Connection, Location, system_time};
pub(crate) use games::{PreparedResult, Verified};
pub(crate) use leaderboards::{Board, DAY_MS, PageRequest, Period};
pub(crate) use leases::LEASE_MS;
pub(crate) use players::Player;

pub(crate) use tickets::{Issued, daily_mode};

use crate::{
    entropy::random_u64,
    protocol::{ApiError, ApiResult, Cause},
    text::{Error, ErrorKind},
};

const FILE_NAME: &str = "polyfall.sqlite";
const CONNECTIONS: u32 = 8;

pub(crate) struct Database {
    pub location: Location,
    /// A random id, chosen when the database is created.
    pub id: String,
    pool: r2d2::Pool<Location>,
    /// Queues SQLite's writers. Left to itself, SQLite would make them sleep and retry.
    writing: Mutex<()>,
}

impl Location {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self::File(folder.join(FILE_NAME))
    }

    /// Whether other servers may use it too.
    pub(crate) fn is_shared(&self) -> bool {
        self.file().is_none()
    }

    /// The path of an SQLite database.
    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            #[cfg(feature = "postgres")]
            Self::Postgres(_) => None,
        }
    }

    fn explain(&self, error: ApiError) -> ApiError {
        match self {
            Self::File(path) => sqlite::explain(path, error),
            #[cfg(feature = "postgres")]
            Self::Postgres(_) => error,
        }
    }
}

#[cfg(feature = "postgres")]
impl std::str::FromStr for Location {
    type Err = Error;

    fn from_str(url: &str) -> Result<Self, Error> {
        Ok(Self::Postgres(Box::new(url.parse()?)))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            #[cfg(feature = "postgres")]
            Self::Postgres(server) => server.fmt(f),
        }
    }
}

impl Database {
    /// Opens or creates the database, and migrates its schema. Its folder must exist.
    pub(crate) fn open(location: Location) -> Result<Self, Error> {
        let failure = |error| {
            let error = location.explain(error);
            ErrorKind::Io.because(format!("cannot open it: {error}")).in_file(&location)
        };
        if let Some(path) = location.file() {
            sqlite::check_files(path).map_err(failure)?;
        }
        let migrated =
            location.connect().and_then(|mut db| db.transaction(|db| db.migrate(migrations::ALL)));
        let (id, version) = migrated.map_err(failure)?;
        let pool = r2d2::Pool::builder()
            .max_size(CONNECTIONS)
            .min_idle(Some(1))
            .max_lifetime(None)
            .idle_timeout(None)
            .connection_timeout(Duration::from_secs(3))
            .error_handler(Box::new(r2d2::NopErrorHandler))
            .build_unchecked(location.clone());
        let database = Self { location: location.clone(), id, pool, writing: Mutex::new(()) };
        if version == 1 {
            // The first release left deleted names in the file.
            _ = database
                .erase(|_| Ok(()))
                .inspect_err(|error| tracing::warn!(%error, "old names not erased"));
        }
        Ok(database)
    }

    pub(crate) fn read<T>(
        &self,
        query: impl FnOnce(&mut Connection) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let db = self.pool.get().map_err(|error| Cause::Unavailable.because(error));
        db.and_then(|mut db| query(&mut db)).map_err(|error| self.location.explain(error))
    }

    /// What `change` did is on the disk once this returns `Ok`.
    pub(crate) fn write<T>(
        &self,
        change: impl FnOnce(&mut Connection) -> ApiResult<T>,
    ) -> ApiResult<T> {
        self.read(|db| {
            // PostgreSQL skips the queue. If it stalled, each writer would wait for all earlier
            // timeouts.
            let _turn = (!self.location.is_shared()).then(|| self.take_turn());
            db.transaction(change)
        })
    }

    fn take_turn(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Like [`Self::write`], but also wipes removed names from SQLite's files.
    pub(crate) fn erase<T>(
        &self,
        change: impl FnOnce(&mut Connection) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let outcome = self.write(change)?;
        if let Some(path) = self.location.file() {
            let turn = self.take_turn();
            sqlite::rewrite_players(path).map_err(|error| self.location.explain(error))?;
            drop(turn);
            let began = Instant::now();
            while !sqlite::empty_log(path)? {
                if began.elapsed() > connection::TIMEOUT {
                    return Err(Cause::Unavailable.because(
                        "the change is made, but the old name stays in the -wal file while another program reads the database",
                    ));
                }
                std::thread::sleep(Duration::from_millis(200));
            }
        }
        Ok(outcome)
    }

    /// Opens a connection outside the pool, so that it never waits behind requests.
    pub(crate) fn connect(&self) -> ApiResult<Connection> {
        self.location.connect()
    }

    /// Copies an SQLite database, even while a server is using it.
    pub(crate) fn back_up(&self, to: &Path) -> Result<(), Error> {
        if self.location.is_shared() {
            return Err(Error::new("PostgreSQL is backed up with its own `pg_dump`"));
        } else if to.exists() {
            return Err(Error::new("there is already such a file").in_file(to.display()));
        }
        let copied = self
            .connect()
            .and_then(|mut db| db.run("VACUUM INTO $1", &[&to.display().to_string()]));
        copied.map_err(|error| {
            let error = sqlite::explain(to, error);
            _ = std::fs::remove_file(to);
            ErrorKind::Io.because(format!("cannot write it: {error}")).in_file(to.display())
        })
    }
}

/// A random id, small enough for JavaScript to read exactly.
pub(crate) fn new_id() -> u64 {
    random_u64() >> 11
}
