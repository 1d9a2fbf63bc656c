//! The parts that only SQLite needs: its settings, and the care of its files.

use std::{
    fs::{self, File},
    io::{Read as _, Write as _},
    path::Path,
    rc::Rc,
    time::Duration,
};

use rusqlite::{Connection, types::Value};

use super::{connection::TIMEOUT, row::Row};
use crate::protocol::{ApiError, ApiResult, Cause};

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        Cause::Unavailable.because(error)
    }
}

pub(super) fn connect(path: &Path) -> ApiResult<Connection> {
    let sqlite = Connection::open(path)?;
    sqlite.busy_timeout(TIMEOUT)?;
    sqlite.set_prepared_statement_cache_capacity(100);
    // A commit must be on disk when it returns. On macOS, only `fullfsync` flushes the drive's
    // cache.
    sqlite.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    Ok(sqlite)
}

pub(super) fn rows(sqlite: &Connection, sql: &str, values: Vec<Value>) -> ApiResult<Vec<Row>> {
    let mut statement = sqlite.prepare_cached(&sql.replace('$', "?"))?;
    let names = Rc::from_iter(statement.column_names().map(String::from));
    let rows = statement.query_map(rusqlite::params_from_iter(values), |row| {
        let values = (0..names.len()).map(|column| row.get(column)).collect::<Result<_, _>>()?;
        Ok(Row { names: Rc::clone(&names), values })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// Fails if opening the database would damage it, or would hide that it has been lost.
pub(super) fn check_files(path: &Path) -> ApiResult<()> {
    /// The offset of a header byte that is 1 in a backup, and 2 once a write-ahead log has been
    /// used.
    const WRITE_VERSION: usize = 18;
    let length = |path: &Path| fs::metadata(path).ok().map(|file| file.len());
    let is_backup = || {
        let mut header = [0; WRITE_VERSION + 1];
        File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
            && header[WRITE_VERSION] == 1
    };
    let log = path.with_extension("sqlite-wal");
    let has_matches = || {
        let kept = fs::read_dir(path.with_file_name("matches"));
        kept.is_ok_and(|mut files| files.next().is_some())
    };
    if length(&log) > Some(0) && (length(path) <= Some(0) || is_backup()) {
        return Err(Cause::Unavailable.because(format!(
            "{} is left from another database; move it away, or put that database back",
            log.display()
        )));
    } else if length(path) == Some(0) && has_matches() {
        return Err(Cause::Unavailable.because(
            "the file is empty, though matches are kept beside it; restore a backup, or delete the file to start afresh",
        ));
    }
    Ok(())
}

/// Adds the system's error if the folder of `path` cannot be written. SQLite often reports a full
/// disk only as "disk I/O error".
pub(super) fn explain(path: &Path, error: ApiError) -> ApiError {
    let probe = || tempfile::tempfile_in(path.with_file_name("."))?.write_all(&[1; 64 << 10]);
    match (error.cause == Cause::Unavailable).then(probe) {
        Some(Err(why)) => {
            Cause::Unavailable.because(format!("{error}; its folder cannot be written: {why}"))
        }
        _ => error,
    }
}

/// Rewrites the table of players. `secure_delete` wipes a row, but not the copies left in other
/// pages when the row was moved.
pub(super) fn rewrite_players(path: &Path) -> ApiResult<()> {
    // A new connection is used, so that foreign keys stay on for all others.
    Ok(connect(path)?.execute_batch(
        "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE;
        CREATE TEMPORARY TABLE kept AS SELECT * FROM players;
        DELETE FROM players;
        INSERT INTO players SELECT * FROM kept;
        COMMIT",
    )?)
}

/// Empties the write-ahead log, which holds old pages. Returns false if a reader still needs them.
pub(super) fn empty_log(path: &Path) -> ApiResult<bool> {
    let sqlite = connect(path)?;
    // The wait is short, because it blocks all writers.
    sqlite.busy_timeout(Duration::from_millis(200))?;
    Ok(sqlite.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, i64>(0))? == 0)
}
