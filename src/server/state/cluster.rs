//! This server among others on one database: its lease, and who owns which room.

use std::{
    sync::{Arc, Weak, mpsc},
    time::{Duration, Instant},
};

use tokio::{task::spawn_blocking, time::timeout};

use super::switchboard::Switchboard;
use crate::net::{
    Address, RoomCode,
    database::{Connection, Database, LEASE_MS, Outcome, new_id},
};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// A client hears nothing meanwhile, and hangs up after 5 s of that.
const JOIN_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(super) struct Membership {
    pub id: u64,
    /// Where players reach this server in particular.
    url: Address,
    /// Whether the operator gave that address. Otherwise it is where the server listens, which a proxy may hide.
    is_url_given: bool,
    database: Arc<Database>,
}

/// Renews the lease until it is dropped, and then gives it up.
pub(super) struct Heartbeat {
    stop: mpsc::Sender<()>,
    /// It closes when the thread ends.
    ended: mpsc::Receiver<()>,
}

impl Membership {
    /// An earlier server at the same address can only be dead, so its rooms are freed at once.
    pub(super) fn begin(
        database: &Arc<Database>,
        url: Address,
        is_url_given: bool,
    ) -> Outcome<Self> {
        let id = new_id();
        database.read(|db| db.end_lease(&url).and_then(|()| db.renew_lease(id, &url)))?;
        Ok(Self { id, url, is_url_given, database: database.clone() })
    }

    /// Without the database, a room is made here. Any clash is settled once it is back.
    pub(super) async fn other_owner(
        &self,
        room: &RoomCode,
        make: bool,
    ) -> Result<Option<Address>, String> {
        let (own, room) = (self.clone(), room.clone());
        let asked =
            spawn_blocking(move || own.database.read(|db| db.other_owner(own.id, &room, make)));
        match timeout(JOIN_PATIENCE, asked).await {
            Ok(Ok(Ok(owner))) => Ok(owner),
            _ if make => Ok(None),
            _ => Err("The server cannot look for that room just now.".into()),
        }
    }

    pub(super) fn keep(self, board: &Arc<Switchboard>) -> Heartbeat {
        let (board, (stop, stopped)) = (Arc::downgrade(board), mpsc::channel());
        let (mut line, (running, ended)) = (None, mpsc::channel());
        self.beat(&mut line, &board);
        std::thread::spawn(move || {
            while stopped.recv_timeout(HEARTBEAT) == Err(mpsc::RecvTimeoutError::Timeout) {
                self.beat(&mut line, &board);
            }
            _ = line.map(|line| line.connection).map(|mut db| db.end_lease(&self.url));
            drop(running);
        });
        Heartbeat { stop, ended }
    }

    fn beat(&self, line: &mut Option<Line>, board: &Weak<Switchboard>) {
        let Some(board) = board.upgrade() else { return };
        let was_up = line.is_some();
        let fresh = || self.database.connect().map(Line::new);
        match line.take().map_or_else(fresh, Ok).and_then(|line| self.share(line, &board)) {
            Ok(working) => *line = Some(working),
            Err(error) if was_up => tracing::error!(%error, "database lost"),
            Err(_) => {}
        }
        if !was_up && line.is_some() {
            tracing::info!(url = %self.url, "lease taken");
        }
    }

    fn share(&self, mut line: Line, board: &Switchboard) -> Outcome<Line> {
        let lease = Duration::from_millis(LEASE_MS);
        line.connection.renew_lease(self.id, &self.url)?;
        if std::mem::replace(&mut line.renewed_at, Instant::now()).elapsed() > lease / 2 {
            line.steady_since = line.renewed_at;
        }
        // After an outage every lease has expired, and the others need time to renew theirs.
        if line.steady_since.elapsed() > lease {
            line.connection.end_expired_leases()?;
        }
        let mut neighbours =
            line.connection.share_rooms(self.id, board.with_hub(|hub| hub.rooms()))?;
        if !self.is_url_given && neighbours.servers.len() == 1 {
            neighbours.servers.clear();
        }
        board.with_hub(|hub| hub.set_neighbours(neighbours));
        Ok(line)
    }
}

struct Line {
    connection: Connection,
    renewed_at: Instant,
    steady_since: Instant,
}

impl Line {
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
