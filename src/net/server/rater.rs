//! Stores quick matches, in order, on a thread of its own, and waits for a database that is down.

use std::{
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    time::Duration,
};

use super::switchboard::Switchboard;
use crate::net::{
    RoomCode,
    database::{Database, RatedMatch},
};

const PAUSE: Duration = Duration::from_secs(1);

type Job = (RoomCode, [u32; 2], Box<RatedMatch>);

pub(super) struct Rater {
    jobs: mpsc::Sender<Job>,
    unstored: Arc<AtomicUsize>,
}

impl Rater {
    pub(super) fn start(board: Weak<Switchboard>, database: Arc<Database>) -> Self {
        let ((jobs, waiting), unstored) = (mpsc::channel::<Job>(), Arc::new(AtomicUsize::new(0)));
        let left = unstored.clone();
        std::thread::spawn(move || {
            for (room, members, played) in waiting {
                let ratings = loop {
                    match database.write(|db| db.rate(&played)) {
                        Ok(ratings) => break ratings,
                        Err(_) if board.strong_count() == 0 => return,
                        Err(error) => tracing::error!(%error, %room, "match not stored yet"),
                    }
                    std::thread::sleep(PAUSE);
                };
                if let Some(board) = board.upgrade() {
                    let ratings = [0, 1].map(|side| (members[side], ratings.map(|of| of[side])));
                    board.with_hub(|hub| hub.tell_ratings(&room, ratings));
                }
                left.fetch_sub(1, Ordering::Relaxed);
            }
        });
        Self { jobs, unstored }
    }

    pub(super) fn rate(&self, job: Job) {
        self.unstored.fetch_add(1, Ordering::Relaxed);
        _ = self.jobs.send(job);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.unstored.load(Ordering::Relaxed) > 0
    }
}
