//! Shares the episodes out among threads.

use std::sync::Arc;

use pyo3::{exceptions::PyOSError, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    config::Config,
    episode::{Episode, Worker},
    observation::Batch,
};

pub struct Threads {
    pub workers: Vec<Worker>,
    /// With the process that it was made in: a forked one has none of its threads.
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

    /// Changes each episode, which comes with its number, and observes it.
    pub fn run(
        &mut self,
        config: &Config,
        episodes: &mut [Episode],
        change: impl Fn(usize, &mut Episode, &mut Worker) + Sync,
    ) -> PyResult<Batch> {
        let pool = (self.workers.len() > 1).then(|| self.pool()).transpose()?;
        let mut batch = Batch::new(&config.layout, episodes.len() * config.agents);
        let (mut rows, size, change) =
            (batch.rows(), episodes.len().div_ceil(self.workers.len()), &change);
        let shares = episodes.chunks_mut(size).zip(&mut self.workers).enumerate();
        let mut jobs = shares.map(|(share, (episodes, worker))| {
            let mut rows = rows.take(episodes.len() * config.agents);
            move || {
                for (at, episode) in episodes.iter_mut().enumerate() {
                    change(share * size + at, episode, worker);
                    episode.observe(config, &mut rows, at * config.agents);
                }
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
        Ok(batch)
    }
}
