//! What all of a server's tasks share: the hub behind its lock, a queue to each connection, and the
//! workers that carry out the hub's outputs.

mod archive;
mod bots;
mod cluster;
mod proxies;
mod rate_limits;
mod rater;

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

pub(super) use archive::Archive;
use bots::Bots;
pub(crate) use bots::{HostedBot, NewBot};
pub(super) use cluster::{Heartbeat, Membership};
pub(crate) use proxies::Proxies;
pub(super) use rate_limits::{RateLimits, quota};
pub(super) use rater::Rater;
use tokio::{runtime::Handle, sync::mpsc};

use super::{
    database::Database,
    hub::{Hub, Output, PeerId},
};
use crate::entropy::random_u64;

/// A client with this many unsent messages is disconnected. It may reconnect.
const QUEUE: usize = 4096;

pub(crate) type Queue = mpsc::Receiver<Arc<str>>;

type Queues = HashMap<PeerId, mpsc::Sender<Arc<str>>>;

pub(crate) struct ServerState {
    inner: Mutex<(Hub, Queues)>,
    pub limits: RateLimits,
    /// `None` unless the database is shared with other servers.
    pub membership: Option<Membership>,
    /// `None` if there is no database.
    pub rater: Option<Rater>,
    bots: Bots,
    archive: Option<Arc<Archive>>,
    runtime: Handle,
    began: Instant,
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
            rater: database.map(|database| Rater::start(state.clone(), database, folder)),
            bots: Bots::start(state.clone(), runtime.handle(), new_bot),
            archive: archive.map(Arc::new),
            runtime: runtime.handle().clone(),
            began: Instant::now(),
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

    fn now(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    /// Runs `act` on the hub, and carries out the outputs. It holds the lock, so nothing here may
    /// block.
    pub(crate) fn with_hub<T>(&self, act: impl FnOnce(&mut Hub) -> T) -> T {
        let (hub, queues) = &mut *self.inner.lock().unwrap_or_else(PoisonError::into_inner);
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
