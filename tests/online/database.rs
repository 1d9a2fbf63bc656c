//! A database of either kind, for one test.

use std::path::PathBuf;
#[cfg(all(unix, feature = "postgres"))]
use std::{net::TcpListener, process::Stdio};

use crate::Running;
#[cfg(all(unix, feature = "postgres"))]
use crate::{eventually, limited};

/// Makes two tests of each function, one on each database.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&mut crate::Database::sqlite());
            })*
        }

        #[cfg(all(unix, feature = "postgres"))]
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
            fn $test() {
                super::$test(&mut crate::Database::postgres());
            })*
        }
    };
}

pub struct Database {
    /// PostgreSQL's process while it runs, and its port.
    postgres: Option<(Option<Running>, u16)>,
    pub folder: tempfile::TempDir,
}

impl Database {
    pub fn sqlite() -> Self {
        Self { postgres: None, folder: tempfile::tempdir().unwrap() }
    }

    pub fn url(&self) -> Option<String> {
        Some(format!("postgres://polyfall@127.0.0.1:{}/postgres", self.postgres.as_ref()?.1))
    }

    pub fn flag(&self) -> String {
        self.url().map_or_else(
            || format!("--data {}", self.folder.path().display()),
            |url| format!("--database {url}"),
        )
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("polyfall.sqlite")
    }

    #[cfg(feature = "postgres")]
    pub fn client(&self) -> Option<postgres::Client> {
        postgres::Client::connect(&self.url()?, postgres::NoTls).ok()
    }

    pub fn run(&self, sql: &str) {
        #[cfg(feature = "postgres")]
        if self.postgres.is_some() {
            return self.client().unwrap().batch_execute(sql).unwrap();
        }
        rusqlite::Connection::open(self.file()).unwrap().execute_batch(sql).unwrap();
    }

    pub fn number(&self, sql: &str) -> i64 {
        #[cfg(feature = "postgres")]
        if self.postgres.is_some() {
            return self.client().unwrap().query_one(sql, &[]).unwrap().get(0);
        }
        let sqlite = rusqlite::Connection::open(self.file()).unwrap();
        sqlite.query_row(sql, [], |row| row.get(0)).unwrap()
    }

    /// Makes every unused ticket this much older.
    pub fn age_tickets(&self, ms: u64) {
        self.run(&format!("UPDATE tickets SET issued_at = issued_at - {ms}"));
    }
}

#[cfg(all(unix, feature = "postgres"))]
impl Database {
    /// PostgreSQL will not run as root.
    const NOBODY: u32 = 65534;

    pub fn postgres() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut database =
            Self { postgres: Some((None, port)), folder: tempfile::tempdir().unwrap() };
        if rustix::process::getuid().is_root() {
            std::os::unix::fs::chown(database.folder.path(), Some(Self::NOBODY), None).unwrap();
        }
        let flags = "--username polyfall --auth trust --encoding UTF8 --no-locale --no-sync";
        assert!(database.program("initdb", flags, None).0.wait().unwrap().success());
        database.start(None);
        database
    }

    fn program(&self, name: &str, flags: &str, file_limit: Option<u64>) -> Running {
        use std::os::unix::process::CommandExt as _;
        let folder =
            PathBuf::from(std::env::var_os("POSTGRES_BIN").expect("POSTGRES_BIN is not set"));
        let mut command = limited(folder.join(name), file_limit);
        command.args(["-D", "."]).args(flags.split(' ')).current_dir(&self.folder);
        if rustix::process::getuid().is_root() {
            command.uid(Self::NOBODY);
        }
        Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    pub fn start(&mut self, file_limit: Option<u64>) {
        let port = self.postgres.as_ref().unwrap().1;
        let flags =
            format!("-h 127.0.0.1 -p {port} -c unix_socket_directories= -c shared_buffers=16MB");
        self.postgres = Some((Some(self.program("postgres", &flags, file_limit)), port));
        eventually(|| self.client());
    }

    /// Stops PostgreSQL without a checkpoint, as a power cut would.
    pub fn crash(&mut self) {
        use rustix::process::{Pid, Signal, kill_process};
        if let Some(mut process) = self.postgres.as_mut().and_then(|(process, _)| process.take()) {
            _ = kill_process(Pid::from_child(&process.0), Signal::QUIT);
            _ = process.0.wait();
        }
    }
}

#[cfg(all(unix, feature = "postgres"))]
impl Drop for Database {
    fn drop(&mut self) {
        self.crash();
    }
}
