//! Stores and rates quick matches in order, and retries while the database is down.
//!
//! One thread writes each match to disk and another rates it, so that a stalled database leaves no
//! match only in memory.

use std::{
    path::PathBuf,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    time::Duration,
};

use super::ServerState;
use crate::{
    formats::unrated::{RatedMatch, Unrated},
    protocol::RoomCode,
    server::database::{Database, system_time},
    store::{Limit, Store},
    text::Error,
};

const FOLDER: &str = "unrated";
const PAUSE: Duration = Duration::from_secs(1);

struct Job {
    unrated: Unrated,
    /// The room and members to tell the new ratings. `None` for a match from an earlier run.
    audience: Option<(RoomCode, [u32; 2])>,
    /// The name of the match's file, once it is on disk.
    file: Option<String>,
}

pub(crate) struct Rater {
    jobs: mpsc::Sender<Job>,
    shared: Arc<Shared>,
    database_id: String,
}

struct Shared {
    /// The server's folder, if it has one.
    store: Option<Store>,
    /// How many matches are only in memory.
    at_risk: AtomicUsize,
}

impl Shared {
    /// Returns the file's name.
    fn write(&self, unrated: &Unrated) -> Result<String, Error> {
        let store =
            self.store.as_ref().ok_or_else(|| Error::new("there is no folder; give --data"))?;
        let name = format!("{FOLDER}/{}-{}.ron", unrated.ended_at, unrated.played.id);
        store.write(&name, &unrated.to_string()).map(|()| name)
    }

    /// The matches that earlier runs left unrated, oldest first.
    fn left_over(&self) -> Vec<Job> {
        let Some(store) = &self.store else { return Vec::new() };
        let load = |name: String| {
            let loaded = store.load(&name, Limit::Large, str::parse);
            let unrated =
                loaded.inspect_err(|error| tracing::error!(%error, "match not rated")).ok()??;
            Some(Job { unrated, audience: None, file: Some(name) })
        };
        store.list(FOLDER).into_iter().filter_map(load).collect()
    }

    fn keep(&self, job: &mut Job) {
        if job.file.is_none() {
            let kept = self.write(&job.unrated);
            job.file = kept.inspect_err(|error| tracing::error!(%error, "match not on disk")).ok();
            self.at_risk.fetch_sub(job.file.is_some().into(), Ordering::Relaxed);
        }
    }

    /// Returns false if the server stopped first.
    fn rate(&self, mut job: Job, database: &Database, state: &Weak<ServerState>) -> bool {
        let ratings = loop {
            let Unrated { played, ended_at, .. } = &job.unrated;
            match database.write(|db| db.rate(played, *ended_at)) {
                Ok(ratings) => break ratings,
                Err(error) => tracing::error!(%error, id = played.id, "match not rated yet"),
            }
            std::thread::sleep(PAUSE);
            self.keep(&mut job);
            if state.strong_count() == 0 {
                return false;
            }
        };
        match job.file {
            Some(name) => self.store.iter().for_each(|store| store.remove(&name)),
            None => _ = self.at_risk.fetch_sub(1, Ordering::Relaxed),
        }
        if let Some(((room, members), state)) = job.audience.zip(state.upgrade()) {
            let ratings = [0, 1].map(|side| (members[side], ratings.map(|of| of[side])));
            state.with_hub(|hub| hub.tell_ratings(&room, ratings));
        }
        true
    }
}

impl Rater {
    pub(super) fn start(
        state: Weak<ServerState>,
        database: Arc<Database>,
        folder: Option<PathBuf>,
    ) -> Self {
        let (store, database_id) =
            (folder.map(|folder| Store::new(Some(folder))), database.id.clone());
        let shared = Arc::new(Shared { store, at_risk: AtomicUsize::new(0) });
        let ((jobs, to_keep), (kept, to_rate)) = (mpsc::channel::<Job>(), mpsc::channel());
        for job in shared.left_over().into_iter().filter(|job| job.unrated.database == database_id)
        {
            _ = kept.send(job);
        }
        let (keeper, rater) = (shared.clone(), shared.clone());
        std::thread::spawn(move || {
            for mut job in to_keep {
                keeper.keep(&mut job);
                _ = kept.send(job);
            }
        });
        std::thread::spawn(move || {
            to_rate.into_iter().all(|job| rater.rate(job, &database, &state))
        });
        Self { jobs, shared, database_id }
    }

    pub(super) fn rate(&self, room: RoomCode, members: [u32; 2], played: RatedMatch) {
        self.shared.at_risk.fetch_add(1, Ordering::Relaxed);
        let unrated =
            Unrated { database: self.database_id.clone(), played, ended_at: system_time() };
        _ = self.jobs.send(Job { unrated, audience: Some((room, members)), file: None });
    }

    /// Whether stopping now would lose a match.
    pub(crate) fn is_busy(&self) -> bool {
        self.shared.at_risk.load(Ordering::Relaxed) > 0
    }
}
