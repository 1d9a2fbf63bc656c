//! The hub under its lock, with a queue to each connection.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use tokio::{runtime::Handle, sync::mpsc};

use super::{Data, archive::Archive, bots::Bots, cluster::Membership, gate::Gate, rater::Rater};
use crate::net::{
    entropy,
    hub::{Hub, Output, PeerId},
};

/// A client that lets this many messages pile up is dropped, and may resume.
const QUEUE: usize = 4096;

pub(super) type Queue = mpsc::Receiver<Arc<str>>;

type Queues = HashMap<PeerId, mpsc::Sender<Arc<str>>>;

pub(super) struct Switchboard {
    inner: Mutex<(Hub, Queues)>,
    pub gate: Gate,
    /// Where the database is shared.
    pub membership: Option<Membership>,
    /// Where there is a database.
    pub rater: Option<Rater>,
    bots: Bots,
    archive: Option<Arc<Archive>>,
    runtime: Handle,
    began: Instant,
}

impl Switchboard {
    pub(super) fn new(
        archive: Option<Archive>,
        data: &Data,
        gate: Gate,
        membership: Option<Membership>,
        runtime: &tokio::runtime::Runtime,
    ) -> Arc<Self> {
        Arc::new_cyclic(|board| Self {
            inner: Mutex::new((Hub::new(entropy), HashMap::new())),
            gate,
            membership,
            rater: (data.database.clone())
                .map(|database| Rater::start(board.clone(), database, data.folder.clone())),
            bots: Bots::start(board.clone(), runtime.handle()),
            archive: archive.map(Arc::new),
            runtime: runtime.handle().clone(),
            began: Instant::now(),
        })
    }

    /// A new connection, with what is to be sent to it. The queue ends when the hub closes it.
    pub(super) fn connect(&self) -> (PeerId, Queue) {
        let (sender, queue) = mpsc::channel(QUEUE);
        let (hub, queues) = &mut *self.inner.lock().unwrap_or_else(PoisonError::into_inner);
        let peer = hub.at(self.now()).open();
        queues.insert(peer, sender);
        (peer, queue)
    }

    fn now(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    /// Has the hub do something, and carries out what comes of it. Nothing here waits.
    pub(super) fn with_hub<T>(&self, act: impl FnOnce(&mut Hub) -> T) -> T {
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
