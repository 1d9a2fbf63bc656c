//! Writes games down, on the desktop from a thread of its own, so that no frame waits for the disk.

use std::sync::mpsc;

use super::{Outcome, RECORDS, RESUME, Records, SavedGame, make_way, not_saved};
use crate::{replay::Replay, store::Store, text::Error};

/// How many of the latest games keep their replays. A browser allows a few megabytes in all.
const LATEST_KEPT: usize = if cfg!(target_arch = "wasm32") { 30 } else { 1000 };

pub(super) enum Job {
    /// Keep this unfinished game, or with `None` forget the one that is kept.
    Keep(Option<SavedGame>),
    Archive(Outcome, Replay),
}

pub(super) enum Report {
    Problem(String),
    /// The records as just written, with those of other windows.
    Records(Records),
}

pub(super) struct BackgroundWriter {
    reports: mpsc::Receiver<Report>,
    #[cfg(target_arch = "wasm32")]
    writer: Writer,
    #[cfg(not(target_arch = "wasm32"))]
    writer: Option<(mpsc::Sender<Job>, std::thread::JoinHandle<()>)>,
}

struct Writer {
    store: Store,
    reports: mpsc::Sender<Report>,
    /// Results that could not be written yet.
    unsaved: Vec<Outcome>,
    has_made_way_for_resume: bool,
    /// A game is kept every few seconds, and one warning is enough.
    has_complained_of_resume: bool,
}

impl Writer {
    fn work(&mut self, job: Job) {
        let mut problems = Vec::new();
        let failure = match job {
            Job::Keep(game) => self
                .keep(game, &mut problems)
                .err()
                .filter(|_| !std::mem::replace(&mut self.has_complained_of_resume, true)),
            Job::Archive(outcome, replay) => self
                .store
                .clone()
                .exclusively(|| self.archive(outcome, &replay, &mut problems))
                .err(),
        };
        problems.extend(failure.as_ref().map(not_saved));
        problems.into_iter().for_each(|problem| _ = self.reports.send(Report::Problem(problem)));
    }

    fn keep(&mut self, game: Option<SavedGame>, problems: &mut Vec<String>) -> Result<(), Error> {
        if !self.has_made_way_for_resume {
            make_way::<SavedGame>(&self.store, RESUME, problems)?;
            self.has_made_way_for_resume = true;
        }
        match game {
            Some(game) => self.store.write(RESUME, &game.to_ron())?,
            None => self.store.remove(RESUME),
        }
        Ok(())
    }

    fn archive(
        &mut self,
        outcome: Outcome,
        replay: &Replay,
        problems: &mut Vec<String>,
    ) -> Result<(), Error> {
        let replay_written = self.store.write(&outcome.replay_name(), &replay.to_string());
        self.unsaved.push(Outcome { has_replay: replay_written.is_ok(), ..outcome });
        let mut records = make_way::<Records>(&self.store, RECORDS, problems)?.unwrap_or_default();
        self.unsaved.iter().for_each(|outcome| records.add(outcome.clone()));
        // Nobody else can free a browser's storage, so there older replays make room.
        let is_full = cfg!(target_arch = "wasm32") && replay_written.is_err();
        let dropped = records.drop_old_replays(if is_full { 2 } else { LATEST_KEPT });
        dropped.iter().for_each(|name| self.store.remove(name));
        self.store.write(RECORDS, &records.to_ron())?;
        self.unsaved.clear();
        _ = self.reports.send(Report::Records(records));
        replay_written
    }
}

impl BackgroundWriter {
    pub(super) fn new(store: Store) -> Self {
        let (sender, reports) = mpsc::channel();
        let writer = Writer {
            store,
            reports: sender,
            unsaved: Vec::new(),
            has_made_way_for_resume: false,
            has_complained_of_resume: false,
        };
        #[cfg(not(target_arch = "wasm32"))]
        let writer = {
            let ((sender, jobs), mut writer) = (mpsc::channel(), writer);
            Some((sender, std::thread::spawn(move || jobs.iter().for_each(|job| writer.work(job)))))
        };
        Self { reports, writer }
    }

    pub(super) fn order(&mut self, job: Job) {
        #[cfg(target_arch = "wasm32")]
        self.writer.work(job);
        #[cfg(not(target_arch = "wasm32"))]
        if let Some((sender, _)) = &self.writer {
            _ = sender.send(job);
        }
    }

    pub(super) fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
