//! What all of a server's tasks share: the hub behind its lock, a queue to each connection, and the
//! workers that carry out the hub's outputs.

mod archive;
mod bots;
mod cluster;
mod keeper;
mod locate;
mod proxies;
mod rate_limits;
mod rater;

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

pub(super) use archive::Archive;
use bots::Bots;
pub(crate) use bots::{HostedBot, NewBot};
pub(super) use cluster::{Heartbeat, Membership};
use keeper::Keeper;
pub(crate) use proxies::Proxies;
pub(super) use rate_limits::{RateLimits, quota};
use rater::Rater;
use tokio::{runtime::Handle, sync::mpsc};

use super::{
    database::{Database, system_time},
    hub::{Hub, Output, PeerId},
};
use crate::entropy::random_u64;

/// A client with this many unsent messages is disconnected. It may reconnect.
const QUEUE: usize = 4096;
/// The hub ticks many times a second, so a gap this long means that the machine was asleep.
const SLEEP_MS: u64 = 10_000;

pub(crate) type Queue = mpsc::Receiver<Arc<str>>;

type Queues = HashMap<PeerId, mpsc::Sender<Arc<str>>>;

pub(crate) struct ServerState {
    inner: Mutex<(Hub, Queues)>,
    pub limits: RateLimits,
    /// `None` unless the database is shared with other servers.
    pub membership: Option<Membership>,
    /// `None` if there is no database.
    pub rater: Option<Rater>,
    /// `None` if there is no database.
    pub keeper: Option<Keeper>,
    bots: Bots,
    archive: Option<Arc<Archive>>,
    runtime: Handle,
    began: Instant,
    /// The date of the last use of the hub. Unlike `began`, it counts the time spent asleep.
    used_at: AtomicU64,
}

impl ServerState {
    pub(crate) fn new(
        archive: Option<Archive>,
        database: Option<Arc<Database>>,
        folder: Option<PathBuf>,
        new_bot: NewBot,
        limits: RateLimits,
        membership: Option<Membership>,
        runtime: &tokio::runtime::Runtime,
    ) -> Arc<Self> {
        Arc::new_cyclic(|state| Self {
            inner: Mutex::new((Hub::new(random_u64), HashMap::new())),
            limits,
            membership,
            keeper: database.clone().map(|database| Keeper::start(state.clone(), database)),
            rater: database.map(|database| Rater::start(state.clone(), database, folder)),
            bots: Bots::start(state.clone(), runtime.handle(), new_bot),
            archive: archive.map(Arc::new),
            runtime: runtime.handle().clone(),
            began: Instant::now(),
            used_at: system_time().into(),
        })
    }

    /// Opens a connection, and returns its queue of outgoing messages. The queue ends when the hub
    /// closes it.
    pub(crate) fn connect(&self) -> (PeerId, Queue) {
        let (sender, queue) = mpsc::channel(QUEUE);
        let (hub, queues) = &mut *self.inner.lock().unwrap_or_else(PoisonError::into_inner);
        let peer = hub.at(self.now()).open();
        queues.insert(peer, sender);
        (peer, queue)
    }

    /// Whether stopping now would lose a result.
    pub(crate) fn is_writing(&self) -> bool {
        self.rater.iter().any(Rater::is_busy) || self.keeper.iter().any(Keeper::is_busy)
    }

    fn now(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    /// Runs `act` on the hub, and carries out the outputs. It holds the lock, so nothing here may
    /// block.
    pub(crate) fn with_hub<T>(&self, act: impl FnOnce(&mut Hub) -> T) -> T {
        let (hub, queues) = &mut *self.inner.lock().unwrap_or_else(PoisonError::into_inner);
        let date = system_time();
        if date > self.used_at.swap(date, Ordering::Relaxed) + SLEEP_MS {
            hub.at(self.now()).note_sleep();
        }
        let outcome = act(hub.at(self.now()));
        for output in hub.take_outputs() {
            match output {
                Output::Send(peer, text) => {
                    if queues.get(&peer).is_some_and(|queue| queue.try_send(text).is_err()) {
                        queues.remove(&peer);
                    }
                }
                Output::Close(peer) => _ = queues.remove(&peer),
                Output::StartBot { room, key, strength } => self.bots.add(room, key, strength),
                Output::Rate { room, members, played } => {
                    _ = self.rater.as_ref().map(|rater| rater.rate(room, members, *played))
                }
                Output::Save(save) => _ = self.keeper.as_ref().map(|keeper| keeper.save(*save)),
                Output::FindRatings { room, names } => {
                    if let Some(keeper) = &self.keeper {
                        self.runtime.spawn_blocking(keeper.find_ratings(room, names));
                    }
                }
                Output::Finished(replay) => {
                    if let Some(archive) = self.archive.clone() {
                        self.runtime.spawn_blocking(move || archive.keep(&replay));
                    }
                }
            }
        }
        outcome
    }
}

/// Lowers this thread's priority, so that the rooms run first. Only Linux can do so for one thread.
pub(super) fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
