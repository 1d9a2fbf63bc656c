//! A blocking PostgreSQL client in which every wait has a timeout.

mod address;
mod tls;
#[cfg(all(unix, not(target_os = "macos")))]
mod verifier;

use std::{
    rc::Rc,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

pub(crate) use address::Server;
use rusqlite::types::Value;
use tokio::runtime::Runtime;
use tokio_postgres::{
    NoTls,
    config::SslMode,
    error::SqlState,
    types::{ToSql, Type},
};

use super::{connection::TIMEOUT, row::Row};
use crate::protocol::{ApiError, ApiResult, Cause};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct Client {
    client: tokio_postgres::Client,
    /// Drives the socket. It is `None` after a timeout, because a late answer would confuse the
    /// next query.
    runtime: Option<Runtime>,
    last_stall: LastStall,
}

/// When any connection to this server last timed out.
#[derive(Clone, Default)]
struct LastStall(Arc<Mutex<Option<Instant>>>);

impl LastStall {
    fn note(&self, time_limit: Duration) -> ApiError {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
        Cause::Unavailable.because(format!("it did not answer in {} s", time_limit.as_secs()))
    }

    fn is_recent(&self) -> bool {
        let at = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        at.is_some_and(|at| at.elapsed() < CHECK_TIMEOUT / 2)
    }
}

impl From<tokio_postgres::Error> for ApiError {
    fn from(error: tokio_postgres::Error) -> Self {
        let source = std::error::Error::source(&error).map(|source| format!(": {source}"));
        Cause::Unavailable.because(format!("{error}{}", source.unwrap_or_default()))
    }
}

impl Server {
    pub(super) fn connect(&self) -> ApiResult<Client> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| Cause::Unavailable.because(error))?;
        // Allow one timeout for each host, and one more for logging in.
        let time_limit = CONNECT_TIMEOUT * (self.config.get_hosts().len() as u32 + 1);
        let connected =
            runtime.block_on(async { tokio::time::timeout(time_limit, self.open()).await });
        let client = match connected.unwrap_or_else(|_| Err(self.last_stall.note(time_limit))) {
            Ok(client) => client,
            Err(error) => {
                runtime.shutdown_background();
                return Err(error);
            }
        };
        let last_stall = self.last_stall.clone();
        let mut client = Client { client, runtime: Some(runtime), last_stall };
        // A server that freezes in a transaction must not block the other servers' writes.
        client.run_script(&format!(
            "SET lock_timeout = {}; SET idle_in_transaction_session_timeout = {}",
            TIMEOUT.as_millis() * 4 / 5,
            TIMEOUT.as_millis() / 2,
        ))?;
        Ok(client)
    }

    /// Tries each kind of connection that `sslmode` allows. If all fail, returns the first error.
    async fn open(&self) -> ApiResult<tokio_postgres::Client> {
        let (mut config, mut first_error) = (self.config.clone(), None);
        config.connect_timeout(CONNECT_TIMEOUT).tcp_user_timeout(TIMEOUT).keepalives_idle(TIMEOUT);
        for &mode in self.attempts {
            config.ssl_mode(mode);
            let outcome = match mode {
                SslMode::Disable => config.connect(NoTls).await.map(drive),
                _ => config.connect(tls::connector(&self.trust)?).await.map(drive),
            };
            let error = match outcome {
                Ok(client) => return Ok(client),
                Err(error) => error,
            };
            // Retry only if pg_hba.conf may want the other kind of connection. A wrong password is
            // not sent twice.
            if error
                .code()
                .is_some_and(|code| *code != SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
            {
                return Err(error.into());
            }
            first_error.get_or_insert(error.into());
        }
        Err(first_error.expect("every mode makes an attempt"))
    }
}

fn drive(
    (client, socket): (tokio_postgres::Client, impl Future<Output: Send> + Send + 'static),
) -> tokio_postgres::Client {
    tokio::spawn(socket);
    client
}

impl Client {
    fn within<T>(
        &mut self,
        time_limit: Duration,
        request: impl AsyncFnOnce(&tokio_postgres::Client) -> Result<T, tokio_postgres::Error>,
    ) -> ApiResult<T> {
        let closed = || Cause::Unavailable.because("the connection is closed");
        let answer = async { tokio::time::timeout(time_limit, request(&self.client)).await };
        match self.runtime.as_ref().ok_or_else(closed)?.block_on(answer) {
            Ok(answer) => Ok(answer?),
            Err(_) => {
                self.close();
                Err(self.last_stall.note(time_limit))
            }
        }
    }

    fn close(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.runtime.is_none() || self.client.is_closed()
    }

    /// Checks the connection. Just after a timeout it fails at once, or a request would wait on
    /// each idle connection in turn.
    pub(super) fn check(&mut self) -> ApiResult<()> {
        if self.last_stall.is_recent() {
            return Err(Cause::Unavailable.because("it does not answer"));
        }
        self.within(CHECK_TIMEOUT, async |client| client.batch_execute("").await)
    }

    pub(super) fn run_script(&mut self, sql: &str) -> ApiResult<()> {
        self.within(TIMEOUT, async |client| client.batch_execute(sql).await)
    }

    pub(super) fn rows(&mut self, sql: &str, values: &[Value]) -> ApiResult<Vec<Row>> {
        let typed = Vec::from_iter(values.iter().map(typed));
        let rows = self.within(TIMEOUT, async |client| client.query_typed(sql, &typed).await)?;
        let columns = rows.first().map_or(&[][..], tokio_postgres::Row::columns);
        let names = Rc::from_iter(columns.iter().map(|column| column.name().to_owned()));
        let row_of = |row| Ok(Row { names: Rc::clone(&names), values: values_of(row)? });
        rows.iter().map(row_of).collect()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.close();
    }
}

fn typed(value: &Value) -> (&(dyn ToSql + Sync), Type) {
    match value {
        Value::Integer(number) => (number, Type::INT8),
        Value::Real(number) => (number, Type::FLOAT8),
        Value::Text(text) => (text, Type::TEXT),
        Value::Null | Value::Blob(_) => (&None::<i64>, Type::INT8),
    }
}

fn values_of(row: &tokio_postgres::Row) -> ApiResult<Vec<Value>> {
    let value = |(index, column): (usize, &tokio_postgres::Column)| {
        let (name, kind) = (column.name(), column.type_());
        let value = match *kind {
            Type::INT8 => row.try_get::<_, Option<i64>>(index).map(Value::from),
            Type::FLOAT8 => row.try_get::<_, Option<f64>>(index).map(Value::from),
            _ => row.try_get::<_, Option<String>>(index).map(Value::from),
        };
        value.map_err(|_| {
            Cause::Unavailable.because(format!("the column `{name}` has the wrong type, {kind}"))
        })
    };
    row.columns().iter().enumerate().map(value).collect()
}
