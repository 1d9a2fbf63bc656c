//! Publishes this server's rooms to a shared database, and tells the hub about the other servers'
//! rooms.

use std::{
    sync::{Arc, Weak, mpsc},
    time::{Duration, Instant},
};

use super::ServerState;
use crate::{
    protocol::{Address, ApiResult},
    server::database::{Connection, Database, LEASE_MS, new_id},
};

const HEARTBEAT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(crate) struct Membership {
    pub id: u64,
    /// The URL of this particular server.
    url: Address,
    /// Whether the operator set `url`. If not, it is the listening address, which a proxy may hide.
    is_url_given: bool,
    database: Arc<Database>,
}

/// Renews the lease until it is dropped, and then gives it up.
pub(crate) struct Heartbeat {
    stop: mpsc::Sender<()>,
    /// This channel closes when the thread ends.
    ended: mpsc::Receiver<()>,
}

impl Membership {
    /// Takes a lease. Any earlier server at this address must be dead, so its rooms are freed at
    /// once.
    pub(crate) fn begin(
        database: &Arc<Database>,
        url: Address,
        is_url_given: bool,
    ) -> ApiResult<Self> {
        let id = new_id();
        database.read(|db| db.end_lease(&url).and_then(|()| db.renew_lease(id, &url)))?;
        Ok(Self { id, url, is_url_given, database: database.clone() })
    }

    pub(crate) fn keep(self, state: &Arc<ServerState>) -> Heartbeat {
        let (state, (stop, stopped)) = (Arc::downgrade(state), mpsc::channel());
        let (mut link, (running, ended)) = (None, mpsc::channel());
        self.beat(&mut link, &state);
        std::thread::spawn(move || {
            while stopped.recv_timeout(HEARTBEAT) == Err(mpsc::RecvTimeoutError::Timeout) {
                self.beat(&mut link, &state);
            }
            _ = link.map(|link| link.connection).map(|mut db| db.end_lease(&self.url));
            drop(running);
        });
        Heartbeat { stop, ended }
    }

    fn beat(&self, link: &mut Option<LeaseConnection>, state: &Weak<ServerState>) {
        let Some(state) = state.upgrade() else { return };
        let was_up = link.is_some();
        let fresh = || self.database.connect().map(LeaseConnection::new);
        match link.take().map_or_else(fresh, Ok).and_then(|link| self.share(link, &state)) {
            Ok(working) => *link = Some(working),
            Err(error) if was_up => tracing::error!(%error, "database lost"),
            Err(_) => {}
        }
        if !was_up && link.is_some() {
            tracing::info!(url = %self.url, "lease taken");
        }
    }

    fn share(&self, mut link: LeaseConnection, state: &ServerState) -> ApiResult<LeaseConnection> {
        let lease = Duration::from_millis(LEASE_MS);
        link.connection.renew_lease(self.id, &self.url)?;
        if std::mem::replace(&mut link.renewed_at, Instant::now()).elapsed() > lease / 2 {
            link.steady_since = link.renewed_at;
        }
        // After an outage every lease has expired, and the others need time to renew theirs.
        if link.steady_since.elapsed() > lease {
            link.connection.end_expired_leases()?;
        }
        let mut neighbours =
            link.connection.share_rooms(self.id, state.with_hub(|hub| hub.rooms()))?;
        if !self.is_url_given && neighbours.servers.len() == 1 {
            neighbours.servers.clear();
        }
        state.with_hub(|hub| hub.set_neighbours(neighbours));
        Ok(link)
    }
}

struct LeaseConnection {
    connection: Connection,
    renewed_at: Instant,
    steady_since: Instant,
}

impl LeaseConnection {
    fn new(connection: Connection) -> Self {
        Self { connection, renewed_at: Instant::now(), steady_since: Instant::now() }
    }
}

impl Drop for Heartbeat {
    fn drop(&mut self) {
        _ = self.stop.send(());
        // If the database hangs, the lease runs out by itself.
        _ = self.ended.recv_timeout(2 * HEARTBEAT);
    }
}
