//! Writes games, on the desktop from a thread of its own, so that no frame waits for the disk. A
//! failed write is retried, and nothing is removed until its replacement is stored.

use std::sync::mpsc;

use super::{
    Slot, TRAINING, archive, backup, coaching,
    files::{add_to_gallery, rewrite},
    slot,
};
use crate::{
    Replay,
    formats::{Backup, Gallery, GameRecord, Records, SavedGame, Training},
    store::Store,
    text::Error,
};

pub enum Job {
    /// Keep the current game as it now stands.
    Keep(SavedGame),
    /// The current game is over or left: file any result, and keep what follows in its place.
    Finish(Option<Box<(GameRecord, Replay)>>, Option<SavedGame>),
    /// The game in this slot is now the current one.
    Resume(Slot),
    /// The current game stays in its slot as it now stands, and the next gets another.
    SetAside(SavedGame),
    /// File any result of a game that will not be resumed, and empty its slot.
    Discard(Option<(GameRecord, Replay)>, Slot),
    /// Add these pieces to the gallery.
    Collect(Gallery),
    /// Add this to the training.
    Train(Box<Training>),
    /// Make these changes to what the coach keeps.
    Coach(coaching::Unsaved),
    /// Move the records of one table to another.
    RenameTable(String, String),
    Repair,
    Export,
    Import(Backup),
    /// Only try again what has failed.
    Retry,
}

pub enum Report {
    Problem(String),
    /// Writing has begun to fail, or has caught up again.
    Written(Result<(), Error>),
    /// There are this many unfinished games besides the current one.
    SetAside(usize),
    /// The records as just written, with those of other windows.
    Records(Records),
    /// Another tab has resumed the current game.
    Taken,
    Exported(String),
    Imported,
}

pub struct BackgroundWriter {
    reports: mpsc::Receiver<Report>,
    /// `None` once it is being dropped.
    runner: Option<Runner>,
}

enum Runner {
    Thread(mpsc::Sender<Job>, std::thread::JoinHandle<()>),
    /// A browser has no threads, and its storage answers at once.
    Inline(Box<Writer>),
}

struct Writer {
    store: Store,
    reports: mpsc::Sender<Report>,
    wake: Box<dyn Fn() + Send>,
    slot: Option<Slot>,
    unsaved_game: Option<SavedGame>,
    /// Games that were set aside and are yet to be written, each with any slot that it has.
    unsaved_aside: Vec<(SavedGame, Option<Slot>)>,
    unsaved_renames: Vec<(String, String)>,
    unsaved_gallery: Option<Gallery>,
    unsaved_training: Option<Training>,
    unsaved_coaching: coaching::Unsaved,
    unfiled: Vec<Unfiled>,
    /// Whether the last attempt failed. The failure is reported once, until everything has been
    /// written.
    is_failing: bool,
}

/// A result that is yet to be written, and the slot that stays filled until it is.
struct Unfiled {
    record: GameRecord,
    replay: Replay,
    slot: Option<Slot>,
}

impl Writer {
    fn work(&mut self, job: Job) {
        let (mut problems, mut is_finished) = (Vec::new(), false);
        let may_change_slots =
            !matches!(job, Job::Keep(_) | Job::Collect(_) | Job::Train(_) | Job::Coach(_));
        match job {
            Job::Keep(game) => self.unsaved_game = Some(game),
            Job::Finish(result, next) => {
                (self.unsaved_game, is_finished) = (next, true);
                if let Some((record, replay)) = result.map(|result| *result) {
                    let mut unfiled = Unfiled { record, replay, slot: None };
                    if self.file(&mut unfiled, &mut problems).is_err() {
                        self.unfiled.push(Unfiled { slot: self.slot.take(), ..unfiled });
                    }
                }
            }
            Job::Resume(slot) => (self.slot, self.unsaved_game) = (Some(slot), None),
            Job::SetAside(game) => {
                self.unsaved_game = None;
                self.unsaved_aside.push((game, self.slot.take()));
            }
            Job::RenameTable(old, new) => self.unsaved_renames.push((old, new)),
            Job::Discard(Some((record, replay)), slot) => {
                self.unfiled.push(Unfiled { record, replay, slot: Some(slot) })
            }
            Job::Discard(None, slot) => slot.empty(&self.store),
            Job::Collect(gallery) => self.unsaved_gallery = Some(gallery),
            Job::Train(added) => {
                self.unsaved_training =
                    Some(added.merged(self.unsaved_training.take().unwrap_or_default()))
            }
            Job::Coach(more) => {
                self.unsaved_coaching.changes.extend(more.changes);
                self.unsaved_coaching.replays.extend(more.replays);
            }
            Job::Repair => {
                let repaired = (!self.store.list("replays").is_empty())
                    .then(|| self.store.exclusively(|| archive::repair(&self.store)));
                repaired
                    .flatten()
                    .into_iter()
                    .for_each(|records| self.report(Report::Records(records)));
            }
            Job::Export => self.report(backup::export(&self.store).map_or_else(
                |error| Report::Problem(format!("Not exported. {error}")),
                Report::Exported,
            )),
            Job::Import(backup) => {
                backup::import(&backup, &self.store, &mut problems);
                // These go first, so that the confirmation shows in front of them.
                problems.drain(..).for_each(|problem| self.report(Report::Problem(problem)));
                self.report(Report::Imported);
            }
            Job::Retry => {}
        }
        if let Some(slot) = self.slot.take_if(|_| is_finished && self.unsaved_game.is_none()) {
            slot.empty(&self.store);
        }
        let written = (self.file_all(&mut problems))
            .and(self.keep_aside())
            .and(self.keep())
            .and(self.collect(&mut problems))
            .and(self.unsaved_coaching.write(&self.store, &mut problems))
            .and(self.rename_tables(&mut problems));
        if std::mem::replace(&mut self.is_failing, written.is_err()) != written.is_err() {
            self.report(Report::Written(written));
        }
        if may_change_slots {
            self.report(Report::SetAside(slot::count_besides(&self.store, self.slot.as_ref())));
        }
        problems.into_iter().for_each(|problem| self.report(Report::Problem(problem)));
    }

    fn report(&self, report: Report) {
        _ = self.reports.send(report);
        (self.wake)();
    }

    fn keep(&mut self) -> Result<(), Error> {
        let Some(game) = &mut self.unsaved_game else { return Ok(()) };
        if give_up_if_taken(&self.store, game, &mut self.slot) {
            _ = self.reports.send(Report::Taken);
        }
        write_game(&self.store, game, &mut self.slot)?;
        self.unsaved_game = None;
        Ok(())
    }

    fn keep_aside(&mut self) -> Result<(), Error> {
        while let Some((game, slot)) = self.unsaved_aside.last_mut() {
            give_up_if_taken(&self.store, game, slot);
            write_game(&self.store, game, slot)?;
            self.unsaved_aside.pop();
        }
        Ok(())
    }

    fn rename_tables(&mut self, problems: &mut Vec<String>) -> Result<(), Error> {
        if self.unsaved_renames.is_empty() {
            return Ok(());
        }
        self.store.exclusively(|| {
            let mut records = archive::read(&self.store, problems)?;
            self.unsaved_renames.iter().for_each(|(old, new)| records.rename_table(old, new));
            archive::write(&self.store, &mut records)
                .map(|()| self.report(Report::Records(records)))
        })?;
        self.unsaved_renames.clear();
        Ok(())
    }

    fn collect(&mut self, problems: &mut Vec<String>) -> Result<(), Error> {
        self.unsaved_gallery
            .iter()
            .try_for_each(|gallery| add_to_gallery(&self.store, gallery, problems))?;
        self.unsaved_gallery = None;
        self.unsaved_training.iter().try_for_each(|added| {
            rewrite(&self.store, TRAINING, problems, |theirs: Option<Training>| {
                added.clone().merged(theirs.unwrap_or_default()).to_ron()
            })
        })?;
        self.unsaved_training = None;
        Ok(())
    }

    fn file_all(&mut self, problems: &mut Vec<String>) -> Result<(), Error> {
        let mut filed = Ok(());
        for mut unfiled in std::mem::take(&mut self.unfiled) {
            match self.file(&mut unfiled, problems) {
                Ok(()) => unfiled.slot.into_iter().for_each(|slot| slot.empty(&self.store)),
                Err(error) => {
                    self.unfiled.push(unfiled);
                    filed = Err(error);
                }
            }
        }
        filed
    }

    /// Writes a result with its replay, together with any that other windows have added.
    fn file(&self, unfiled: &mut Unfiled, problems: &mut Vec<String>) -> Result<(), Error> {
        let (store, Unfiled { record, replay, slot }) = (&self.store, unfiled);
        let replay_written = store.exclusively(|| {
            let text = replay.to_string();
            let replay_written =
                archive::with_room(store, || store.write(&record.replay_name(), &text));
            record.has_replay = replay_written.is_ok();
            archive::with_room(store, || {
                let mut records = archive::read(store, problems)?;
                records.add(record.clone());
                archive::write(store, &mut records).map(|()| self.report(Report::Records(records)))
            })
            .map(|()| replay_written)
        })?;
        // Empty the slot once the record is safe, so that the game cannot be resumed to set a
        // second record.
        slot.take_if(|_| record.counts).into_iter().for_each(|slot| slot.empty(store));
        store.ask_to_persist();
        replay_written
    }

    /// Works until the app closes, and then tries once more whatever has failed.
    fn serve(mut self, jobs: &mpsc::Receiver<Job>) {
        const RETRY_AFTER: std::time::Duration = std::time::Duration::from_secs(5);
        loop {
            let timeout = if self.is_failing { RETRY_AFTER } else { std::time::Duration::MAX };
            match jobs.recv_timeout(timeout) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return self.work(Job::Retry),
                job => self.work(job.unwrap_or(Job::Retry)),
            }
        }
    }
}

/// If another tab has resumed the game, makes this copy a game of its own, which sets no record.
fn give_up_if_taken(store: &Store, game: &mut SavedGame, slot: &mut Option<Slot>) -> bool {
    let is_taken = slot.take_if(|slot| slot.is_taken(store)).is_some();
    if is_taken {
        (game.assisted, game.id) = (true, crate::clock::entropy());
    }
    is_taken
}

fn write_game(store: &Store, game: &SavedGame, slot: &mut Option<Slot>) -> Result<(), Error> {
    let (slot, text) = (slot.get_or_insert_with(|| Slot::free(store)), game.to_ron());
    archive::with_room(store, || slot.write(store, &text))
}

impl BackgroundWriter {
    pub fn new(store: Store, wake: Box<dyn Fn() + Send>) -> Self {
        let (sender, reports) = mpsc::channel();
        let writer = Writer {
            store,
            reports: sender,
            wake,
            slot: None,
            unsaved_game: None,
            unsaved_aside: Vec::new(),
            unsaved_renames: Vec::new(),
            unsaved_gallery: None,
            unsaved_training: None,
            unsaved_coaching: coaching::Unsaved::default(),
            unfiled: Vec::new(),
            is_failing: false,
        };
        let runner = if Store::IS_ON_DISK {
            let (sender, jobs) = mpsc::channel();
            Runner::Thread(sender, std::thread::spawn(move || writer.serve(&jobs)))
        } else {
            Runner::Inline(Box::new(writer))
        };
        Self { reports, runner: Some(runner) }
    }

    pub fn queue(&mut self, job: Job) {
        match &mut self.runner {
            Some(Runner::Thread(jobs, _)) => _ = jobs.send(job),
            Some(Runner::Inline(writer)) => writer.work(job),
            None => {}
        }
    }

    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }
}

impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        if let Some(Runner::Thread(sender, thread)) = self.runner.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
