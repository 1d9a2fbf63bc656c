//! The replays of the latest matches, in the server's data folder.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use crate::{
    Replay,
    store::{Store, disk},
    text::Error,
};

const KEPT: usize = 10_000;

pub(crate) struct Archive {
    store: Store,
    /// Oldest first.
    names: Mutex<VecDeque<String>>,
}

impl Archive {
    /// Fails at once if the folder cannot be written, so that the operator learns of it at the
    /// start.
    pub(crate) fn open(folder: PathBuf) -> Result<Self, Error> {
        let matches = folder.join("matches");
        std::fs::create_dir_all(&matches)
            .map_err(|error| disk::failure("write", &matches, &error))?;
        disk::check_writable(&matches.join("match.ron"))?;
        let store = Store::new(Some(folder));
        Ok(Self { names: Mutex::new(store.list("matches").into()), store })
    }

    pub(super) fn keep(&self, replay: &Replay) {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let name = format!("matches/{seconds}-{}.ron", replay.setup().seed());
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        match self.store.write(&name, &replay.to_string()) {
            Ok(()) => names.push_back(name),
            Err(error) => tracing::error!(%error, "replay not kept"),
        }
        let surplus = names.len().saturating_sub(KEPT);
        names.drain(..surplus).for_each(|name| self.store.remove(&name));
    }
}
