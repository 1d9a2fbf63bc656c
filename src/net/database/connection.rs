//! One connection to either database, for SQL that both understand. Parameters are `$1`, `$2`…

use std::{
    path::PathBuf,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use postgres::types::{ToSql, Type};
use rusqlite::types::Value;

use super::Outcome;
use crate::net::ranked::{Cause, Refusal};

/// How long a statement may wait for a lock, or for an answer.
const PATIENCE: Duration = Duration::from_secs(10);

/// Where a database is.
#[derive(Clone)]
pub(crate) enum Location {
    File(PathBuf),
    Memory,
    Postgres(Box<postgres::Config>),
}

pub(crate) enum Connection {
    Sqlite(rusqlite::Connection),
    Postgres(Box<postgres::Client>),
}

pub(super) trait Parameter {
    fn value(&self) -> Value;
}

macro_rules! parameters {
    ($($kind:ty: $this:ident => $value:expr),*) => {$(
        impl Parameter for $kind {
            fn value(&self) -> Value {
                let $this = self;
                $value
            }
        }
    )*};
}

parameters! {
    u64: number => Value::Integer(*number as i64),
    bool: flag => Value::Integer((*flag).into()),
    f64: number => Value::Real(*number),
    &str: text => Value::Text((*text).into()),
    String: text => Value::Text(text.clone())
}

type Parameters<'a> = &'a [&'a dyn Parameter];

/// A null reads as zero, or as no text.
pub(super) struct Row(Vec<Value>);

impl Row {
    pub(super) fn number(&self, column: usize) -> u64 {
        if let Value::Integer(number) = self.0[column] { number as u64 } else { 0 }
    }

    pub(super) fn flag(&self, column: usize) -> bool {
        self.number(column) > 0
    }

    pub(super) fn real(&self, column: usize) -> f64 {
        if let Value::Real(number) = self.0[column] { number } else { 0.0 }
    }

    pub(super) fn text(&self, column: usize) -> String {
        if let Value::Text(text) = &self.0[column] { text.clone() } else { String::new() }
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Cause::Unavailable.because(error)
    }
}

impl From<postgres::Error> for Refusal {
    fn from(error: postgres::Error) -> Self {
        let source = std::error::Error::source(&error).map(|source| format!(": {source}"));
        Cause::Unavailable.because(format!("{error}{}", source.unwrap_or_default()))
    }
}

impl Location {
    pub(super) fn connect(&self) -> Outcome<Connection> {
        let sqlite = match self {
            Self::File(path) => rusqlite::Connection::open(path)?,
            Self::Memory => rusqlite::Connection::open_in_memory()?,
            Self::Postgres(config) => return connect_to_postgres((**config).clone()),
        };
        sqlite.busy_timeout(PATIENCE)?;
        sqlite.set_prepared_statement_cache_capacity(100);
        // A commit is on the disk when it returns, and what is deleted is gone from the file.
        sqlite.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
        )?;
        Ok(Connection::Sqlite(sqlite))
    }
}

fn connect_to_postgres(mut config: postgres::Config) -> Outcome<Connection> {
    if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
        config.password(password);
    }
    config.connect_timeout(Duration::from_secs(3)).tcp_user_timeout(PATIENCE);
    config.keepalives_idle(PATIENCE);
    let mut client = match config.get_ssl_mode() {
        postgres::config::SslMode::Require => config.connect(crate::net::tls::for_postgres()?)?,
        _ => config.connect(postgres::NoTls)?,
    };
    // A server that freezes within a transaction must not keep the others from writing.
    client.batch_execute(&format!(
        "SET lock_timeout = {0}; SET idle_in_transaction_session_timeout = {1}",
        PATIENCE.as_millis(),
        PATIENCE.as_millis() / 2,
    ))?;
    Ok(Connection::Postgres(client.into()))
}

impl r2d2::ManageConnection for Location {
    type Connection = Connection;
    type Error = Refusal;

    fn connect(&self) -> Outcome<Connection> {
        Self::connect(self)
    }

    fn is_valid(&self, connection: &mut Connection) -> Outcome<()> {
        match connection {
            Connection::Sqlite(_) => Ok(()),
            Connection::Postgres(client) => Ok(client.is_valid(Duration::from_secs(2))?),
        }
    }

    fn has_broken(&self, connection: &mut Connection) -> bool {
        match connection {
            Connection::Sqlite(sqlite) => !sqlite.is_autocommit(),
            Connection::Postgres(client) => client.is_closed(),
        }
    }
}

impl Connection {
    pub(super) fn rows(&mut self, sql: &str, parameters: Parameters) -> Outcome<Vec<Row>> {
        let values = Vec::from_iter(parameters.iter().map(|parameter| parameter.value()));
        match self {
            Self::Sqlite(sqlite) => {
                let mut statement = sqlite.prepare_cached(&sql.replace('$', "?"))?;
                let columns = statement.column_count();
                let rows = statement.query_map(rusqlite::params_from_iter(values), |row| {
                    (0..columns).map(|column| row.get(column)).collect::<Result<_, _>>().map(Row)
                })?;
                Ok(rows.collect::<Result<_, _>>()?)
            }
            Self::Postgres(client) => {
                let typed = Vec::from_iter(values.iter().map(typed));
                client.query_typed(sql, &typed)?.iter().map(row_of).collect()
            }
        }
    }

    pub(super) fn row(&mut self, sql: &str, parameters: Parameters) -> Outcome<Option<Row>> {
        Ok(self.rows(sql, parameters)?.into_iter().next())
    }

    /// The one number that a query gives, or else zero.
    pub(super) fn number(&mut self, sql: &str, parameters: Parameters) -> Outcome<u64> {
        Ok(self.row(sql, parameters)?.map_or(0, |row| row.number(0)))
    }

    pub(super) fn run(&mut self, sql: &str, parameters: Parameters) -> Outcome<()> {
        self.rows(sql, parameters).map(drop)
    }

    pub(super) fn run_script(&mut self, sql: &str) -> Outcome<()> {
        match self {
            Self::Sqlite(sqlite) => Ok(sqlite.execute_batch(sql)?),
            Self::Postgres(client) => Ok(client.batch_execute(sql)?),
        }
    }

    /// Milliseconds since 1970 by the database's clock, which all its servers agree on.
    pub(crate) fn now(&mut self) -> Outcome<u64> {
        match self {
            Self::Sqlite(_) => Ok(system_time()),
            Self::Postgres(_) => self
                .number("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)", &[]),
        }
    }

    /// Makes all of `change` or none, while no other is being made by any server.
    pub(super) fn transaction<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let begin = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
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

fn typed(value: &Value) -> (&(dyn ToSql + Sync), Type) {
    match value {
        Value::Integer(number) => (number, Type::INT8),
        Value::Real(number) => (number, Type::FLOAT8),
        Value::Text(text) => (text, Type::TEXT),
        Value::Null | Value::Blob(_) => (&None::<i64>, Type::INT8),
    }
}

fn row_of(row: &postgres::Row) -> Outcome<Row> {
    let value = |(index, column): (usize, &postgres::Column)| {
        Ok(match *column.type_() {
            Type::INT8 => row.try_get::<_, Option<i64>>(index)?.into(),
            Type::FLOAT8 => row.try_get::<_, Option<f64>>(index)?.into(),
            _ => row.try_get::<_, Option<String>>(index)?.into(),
        })
    };
    row.columns().iter().enumerate().map(value).collect::<Outcome<_>>().map(Row)
}
