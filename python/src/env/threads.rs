//! Shares the episodes out among threads.

use std::sync::Arc;

use pyo3::{exceptions::PyOSError, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    batch::Rows,
    config::Config,
    episode::{Episode, Worker},
};

pub struct Threads {
    pub workers: Vec<Worker>,
    /// The pool and the id of the process that made it. A forked process has none of its threads.
    pool: Option<(u32, Arc<ThreadPool>)>,
}

impl Threads {
    pub fn new(config: &Config) -> Self {
        let workers = (0..config.threads.min(config.count)).map(|_| Worker::new(config));
        Self { workers: workers.collect(), pool: None }
    }

    fn pool(&mut self) -> PyResult<Arc<ThreadPool>> {
        let process = std::process::id();
        if let Some((_, pool)) = self.pool.as_ref().filter(|(made_in, _)| *made_in == process) {
            return Ok(Arc::clone(pool));
        }
        // The caller's thread takes a share too.
        let pool = ThreadPoolBuilder::new().num_threads(self.workers.len() - 1).build();
        let pool = Arc::new(pool.map_err(|error| PyOSError::new_err(error.to_string()))?);
        std::mem::forget(self.pool.replace((process, Arc::clone(&pool))));
        Ok(pool)
    }

    /// Applies a change to each episode, given with its index, and then observes it.
    pub fn run(
        &mut self,
        config: &Config,
        episodes: &mut [Episode],
        mut rows: Rows<'_>,
        change: impl Fn(usize, &mut Episode, &mut Worker) + Sync,
    ) -> PyResult<()> {
        let pool = (self.workers.len() > 1).then(|| self.pool()).transpose()?;
        let (size, change) = (episodes.len().div_ceil(self.workers.len()), &change);
        let shares = episodes.chunks_mut(size).zip(&mut self.workers).enumerate();
        let mut jobs = shares.map(|(share, (episodes, worker))| {
            let mut rows = rows.take(episodes.len() * config.agents);
            move || {
                step_share(config, (episodes, share * size), worker, &mut rows, change);
            }
        });
        let own = jobs.next();
        let do_own = || own.into_iter().for_each(|mut job| job());
        match pool {
            Some(pool) => pool.in_place_scope(|scope| {
                jobs.for_each(|mut job| scope.spawn(move |_| job()));
                do_own();
            }),
            None => do_own(),
        }
        Ok(())
    }
}

/// Prefetches values into the cache. A thousand games do not fit there, and are slow to load.
#[inline]
pub fn prefetch<T>(values: &[T]) {
    for offset in (0..size_of_val(values)).step_by(64) {
        branches::prefetch_read_data::<_, 0>(values.as_ptr().wrapping_byte_add(offset));
    }
}

/// `first` is the number of the first of these episodes.
fn step_share(
    config: &Config,
    (episodes, first): (&mut [Episode], usize),
    worker: &mut Worker,
    rows: &mut Rows<'_>,
    change: &impl Fn(usize, &mut Episode, &mut Worker),
) {
    // Enough to fill the generator's lanes, and few enough to stay in the cache.
    let together = if config.actions.are_keys() { 1 } else { 128 };
    for start in (0..episodes.len()).step_by(together) {
        let block = start..episodes.len().min(start + together);
        for at in block.clone() {
            prefetch(episodes.get(at + 2..at + 3).unwrap_or_default());
            episodes.get(at + 1).into_iter().for_each(Episode::prefetch_lists);
            change(first + at, &mut episodes[at], worker);
        }
        Episode::settle(&mut episodes[block.clone()], config, worker);
        block.for_each(|at| episodes[at].observe(config, rows, at * config.agents));
    }
}
