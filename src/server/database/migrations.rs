use super::{Connection, new_id};
use crate::{
    protocol::{ApiResult, Cause},
    text::Error,
};

/// The schema's version is the number of these that have run. Never edit a released one.
pub(super) const ALL: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];

impl Connection {
    /// Runs the pending migrations. Returns the database's id and its previous version.
    pub(super) fn migrate(&mut self, migrations: &[&str]) -> ApiResult<(String, u64)> {
        self.run_script(
            "CREATE TABLE IF NOT EXISTS polyfall (id TEXT NOT NULL, version BIGINT NOT NULL)",
        )?;
        let (id, version) = match self.row("SELECT id, version FROM polyfall", &[])? {
            Some(row) => (row.text(0)?, row.number(1)?),
            None => {
                let id = format!("{:014x}", new_id());
                self.run("INSERT INTO polyfall VALUES ($1, 0)", &[&id])?;
                (id, 0)
            }
        };
        let newer = || Cause::Unavailable.because(Error::newer(version, migrations.len() as u32));
        for migration in migrations.get(version as usize..).ok_or_else(newer)? {
            self.run_script(migration)?;
            self.run("UPDATE polyfall SET version = version + 1", &[])?;
        }
        if version == 1 {
            self.fingerprint_open_dailies()?;
        }
        Ok((id, version))
    }
}
