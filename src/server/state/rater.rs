//! Stores quick matches, in order, and waits for a database that is down.
//!
//! One thread writes each match to the disk and another rates it, so that none waits in memory behind a stalled database.

use std::{
    path::PathBuf,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    time::Duration,
};

use super::{switchboard::Switchboard, unrated::Unrated};
use crate::net::{
    RoomCode,
    database::{Database, RatedMatch, system_time},
};

const PAUSE: Duration = Duration::from_secs(1);

struct Job {
    played: RatedMatch,
    ended_at: u64,
    /// The room and its two members, unless the match is from an earlier run.
    audience: Option<(RoomCode, [u32; 2])>,
    /// Its name, once it is on the disk.
    file: Option<String>,
}

pub(super) struct Rater {
    jobs: mpsc::Sender<Job>,
    shared: Arc<Shared>,
}

struct Shared {
    unrated: Unrated,
    /// How many matches are only in memory.
    at_risk: AtomicUsize,
}

impl Shared {
    fn keep(&self, job: &mut Job) {
        if job.file.is_none() {
            let kept = self.unrated.keep(&job.played, job.ended_at);
            job.file = kept.inspect_err(|error| tracing::error!(%error, "match not on disk")).ok();
            self.at_risk.fetch_sub(job.file.is_some().into(), Ordering::Relaxed);
        }
    }

    /// Returns false if the server stopped first.
    fn rate(&self, mut job: Job, database: &Database, board: &Weak<Switchboard>) -> bool {
        let ratings = loop {
            match database.write(|db| db.rate(&job.played, job.ended_at)) {
                Ok(ratings) => break ratings,
                Err(error) => tracing::error!(%error, id = job.played.id, "match not rated yet"),
            }
            std::thread::sleep(PAUSE);
            self.keep(&mut job);
            if board.strong_count() == 0 {
                return false;
            }
        };
        match job.file {
            Some(name) => self.unrated.remove(&name),
            None => _ = self.at_risk.fetch_sub(1, Ordering::Relaxed),
        }
        if let Some(((room, members), board)) = job.audience.zip(board.upgrade()) {
            let ratings = [0, 1].map(|side| (members[side], ratings.map(|of| of[side])));
            board.with_hub(|hub| hub.tell_ratings(&room, ratings));
        }
        true
    }
}

impl Rater {
    pub(super) fn start(
        board: Weak<Switchboard>,
        database: Arc<Database>,
        folder: Option<PathBuf>,
    ) -> Self {
        let unrated = Unrated::new(folder, &database.id);
        let ((jobs, to_keep), (kept, to_rate)) = (mpsc::channel::<Job>(), mpsc::channel());
        for (name, played, ended_at) in unrated.all() {
            _ = kept.send(Job { played, ended_at, audience: None, file: Some(name) });
        }
        let shared = Arc::new(Shared { unrated, at_risk: AtomicUsize::new(0) });
        let (keeper, rater) = (shared.clone(), shared.clone());
        std::thread::spawn(move || {
            for mut job in to_keep {
                keeper.keep(&mut job);
                _ = kept.send(job);
            }
        });
        std::thread::spawn(move || {
            to_rate.into_iter().all(|job| rater.rate(job, &database, &board))
        });
        Self { jobs, shared }
    }

    pub(super) fn rate(&self, room: RoomCode, members: [u32; 2], played: RatedMatch) {
        self.shared.at_risk.fetch_add(1, Ordering::Relaxed);
        let audience = Some((room, members));
        _ = self.jobs.send(Job { played, ended_at: system_time(), audience, file: None });
    }

    /// Whether stopping now would lose a match.
    pub(super) fn is_busy(&self) -> bool {
        self.shared.at_risk.load(Ordering::Relaxed) > 0
    }
}
