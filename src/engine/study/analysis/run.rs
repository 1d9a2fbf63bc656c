//! Runs a search on its threads, while the caller watches.

use std::{
    sync::{
        Mutex, MutexGuard,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{Answer, Status, findings::Findings, problem::Problem};
use crate::study::ticker::{Stopped, Ticker};

/// The units of progress in a whole search.
const WHOLE: f64 = 1e15;
const WATCH_EVERY: Duration = Duration::from_millis(10);

/// What the threads share.
pub(super) struct Shared {
    findings: Mutex<Findings>,
    done: AtomicU64,
}

/// A view of a search that is running.
pub struct Progress<'a>(&'a Shared);

pub(super) struct Run<'a> {
    pub shared: &'a Shared,
    pub threads: usize,
    watcher: &'a mut dyn FnMut(&Progress) -> bool,
}

/// Does one numbered item, with the state of the thread that has taken it.
type Work<'a, W> = dyn Fn(&mut W, usize, &mut Ticker) -> Result<(), Stopped> + Sync + 'a;

impl Shared {
    pub(super) fn new(problem: &Problem) -> Self {
        Self { findings: Mutex::new(Findings::new(problem)), done: AtomicU64::new(0) }
    }

    pub(super) fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().expect("no search panics")
    }

    /// Notes that this much more of the whole is done.
    pub(super) fn advance(&self, fraction: f64) {
        self.done.fetch_add((fraction * WHOLE) as u64, Relaxed);
    }
}

impl Progress<'_> {
    /// Roughly how much is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.0.done.load(Relaxed) as f64 / WHOLE).min(1.0)
    }

    /// Whether all solutions are known, and it is only looking for the fewest. That may take very
    /// long to prove, so it is the time to set a limit.
    pub fn is_proving(&self) -> bool {
        self.0.findings().is_listed
    }

    /// The answer if the search were cancelled now, with at most `most` solutions.
    pub fn answer(&self, most: usize) -> Answer {
        self.0.findings().answer(Status::Cancelled, most)
    }
}

impl std::fmt::Debug for Progress<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Progress").field(&self.fraction()).finish()
    }
}

impl<'a> Run<'a> {
    pub(super) fn new(
        shared: &'a Shared,
        watcher: &'a mut dyn FnMut(&Progress) -> bool,
        threads: usize,
    ) -> Self {
        Self { shared, threads, watcher }
    }

    /// Works on the caller's thread.
    pub(super) fn alone<T>(&mut self, work: impl FnOnce(&mut Ticker) -> T) -> T {
        work(&mut Ticker::new(&mut || (self.watcher)(&Progress(self.shared))))
    }

    /// A state for each thread that so many items can keep busy.
    pub(super) fn workers<W>(&self, items: usize, make: impl FnMut() -> W) -> Vec<W> {
        std::iter::repeat_with(make).take(self.threads.min(items).max(1)).collect()
    }

    /// Does the items in their order, on a thread for each worker. Together they are `fraction` of
    /// the whole search.
    pub(super) fn each<W: Send>(
        &mut self,
        workers: &mut [W],
        (items, fraction): (usize, f64),
        work: &Work<W>,
    ) -> Result<(), Stopped> {
        let (shared, next) = (self.shared, AtomicUsize::new(0));
        let take_items = |worker: &mut W, ticker: &mut Ticker| {
            let mut taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            while let Some(item) = taken.next().filter(|&item| item < items) {
                ticker.tick()?;
                work(worker, item, ticker)?;
                shared.advance(fraction / items as f64);
            }
            Ok(())
        };
        if workers.len() == 1 || cfg!(target_arch = "wasm32") {
            return self.alone(|ticker| take_items(&mut workers[0], ticker));
        }
        let (is_stopped, caller) = (AtomicBool::new(false), thread::current());
        let (finished, count) = (AtomicUsize::new(0), workers.len());
        let on_thread = |worker: &mut W| {
            let result = take_items(worker, &mut Ticker::new(&mut || !is_stopped.load(Relaxed)));
            is_stopped.fetch_or(result.is_err(), Relaxed);
            finished.fetch_add(1, Relaxed);
            caller.unpark();
            result
        };
        thread::scope(|scope| {
            let threads =
                Vec::from_iter(workers.iter_mut().map(|worker| scope.spawn(|| on_thread(worker))));
            while finished.load(Relaxed) < count && !threads.iter().all(|it| it.is_finished()) {
                if !is_stopped.load(Relaxed) && !(self.watcher)(&Progress(shared)) {
                    is_stopped.store(true, Relaxed);
                }
                thread::park_timeout(WATCH_EVERY);
            }
            let results = threads.into_iter().map(|it| it.join().expect("no search panics"));
            // One thread's limit cancels the others.
            let stops = results.filter_map(Result::err);
            stops.max_by_key(|&stop| stop == Stopped::OverLimit).map_or(Ok(()), Err)
        })
    }
}
