//! A connection to SQLite or PostgreSQL, for SQL that both accept. Parameters are `$1`, `$2`…

use std::{
    path::PathBuf,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

#[cfg(feature = "postgres")]
use super::postgres;
use super::{
    row::{Parameter, Row},
    sqlite,
};
use crate::protocol::{ApiError, ApiResult};

/// How long a statement may wait for a lock, or for an answer.
pub(super) const TIMEOUT: Duration = Duration::from_secs(10);

/// Where a database is.
#[derive(Clone)]
pub(crate) enum Location {
    File(PathBuf),
    #[cfg(feature = "postgres")]
    Postgres(Box<postgres::Server>),
}

pub(crate) enum Connection {
    Sqlite(rusqlite::Connection),
    #[cfg(feature = "postgres")]
    Postgres(Box<postgres::Client>),
}

type Parameters<'a> = &'a [&'a dyn Parameter];

impl Location {
    pub(super) fn connect(&self) -> ApiResult<Connection> {
        Ok(match self {
            Self::File(path) => Connection::Sqlite(sqlite::connect(path)?),
            #[cfg(feature = "postgres")]
            Self::Postgres(server) => Connection::Postgres(server.connect()?.into()),
        })
    }
}

impl r2d2::ManageConnection for Location {
    type Connection = Connection;
    type Error = ApiError;

    fn connect(&self) -> ApiResult<Connection> {
        Self::connect(self)
    }

    fn is_valid(&self, connection: &mut Connection) -> ApiResult<()> {
        match connection {
            Connection::Sqlite(_) => Ok(()),
            #[cfg(feature = "postgres")]
            Connection::Postgres(client) => client.check(),
        }
    }

    fn has_broken(&self, connection: &mut Connection) -> bool {
        match connection {
            Connection::Sqlite(sqlite) => !sqlite.is_autocommit(),
            #[cfg(feature = "postgres")]
            Connection::Postgres(client) => client.is_closed(),
        }
    }
}

impl Connection {
    pub(super) fn rows(&mut self, sql: &str, parameters: Parameters) -> ApiResult<Vec<Row>> {
        let values = Vec::from_iter(parameters.iter().map(|parameter| parameter.value()));
        match self {
            Self::Sqlite(sqlite) => sqlite::rows(sqlite, sql, values),
            #[cfg(feature = "postgres")]
            Self::Postgres(client) => client.rows(sql, &values),
        }
    }

    pub(super) fn row(&mut self, sql: &str, parameters: Parameters) -> ApiResult<Option<Row>> {
        Ok(self.rows(sql, parameters)?.into_iter().next())
    }

    /// The one number that a query gives, or zero if it gives no row.
    pub(super) fn number(&mut self, sql: &str, parameters: Parameters) -> ApiResult<u64> {
        self.row(sql, parameters)?.map_or(Ok(0), |row| row.number(0))
    }

    pub(super) fn run(&mut self, sql: &str, parameters: Parameters) -> ApiResult<()> {
        self.rows(sql, parameters).map(drop)
    }

    pub(super) fn run_script(&mut self, sql: &str) -> ApiResult<()> {
        match self {
            Self::Sqlite(sqlite) => Ok(sqlite.execute_batch(sql)?),
            #[cfg(feature = "postgres")]
            Self::Postgres(client) => client.run_script(sql),
        }
    }

    /// Milliseconds since 1970 by the database's clock, so that all its servers agree.
    pub(crate) fn now(&mut self) -> ApiResult<u64> {
        match self {
            Self::Sqlite(_) => Ok(system_time()),
            #[cfg(feature = "postgres")]
            Self::Postgres(_) => self
                .number("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)", &[]),
        }
    }

    /// Runs `change` atomically. Transactions run one at a time, even across servers.
    pub(super) fn transaction<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let begin = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            #[cfg(feature = "postgres")]
            Self::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(hashtext('polyfall'))",
        };
        let outcome = self.run_script(begin).and_then(|()| change(self));
        let outcome = outcome.and_then(|value| self.run_script("COMMIT").map(|()| value));
        outcome.inspect_err(|_| _ = self.run_script("ROLLBACK"))
    }
}

pub(crate) fn system_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
