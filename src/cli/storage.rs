use std::path::PathBuf;

use crate::{server::Location, text::Error};

/// The flags that say where a server's database is.
#[derive(clap::Args)]
pub(super) struct Storage {
    /// The server's folder, with its SQLite database and the replays of its rooms [default: server, in your own folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// PostgreSQL in place of SQLite, which several servers can share: postgres://USER@HOST/DATABASE
    #[arg(long, global = true, value_name = "URL")]
    database: Option<String>,
}

impl Storage {
    /// `None` if neither flag is given.
    pub(super) fn location(&self) -> Result<Option<Location>, Error> {
        Ok(self.postgres()?.or(self.data.as_deref().map(Location::in_folder)))
    }

    pub(super) fn postgres(&self) -> Result<Option<Location>, Error> {
        #[cfg(feature = "postgres")]
        let parse = str::parse;
        #[cfg(not(feature = "postgres"))]
        let parse = |_| Err(super::missing_feature("--database", "postgres"));
        self.database.as_deref().map(parse).transpose()
    }
}
