//! The hub's dealings with the database, on threads of their own: it writes tournaments, looks up
//! ratings for their seeding, and tells the hub who is banned.

use std::{
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    time::Duration,
};

use super::ServerState;
use crate::{
    protocol::RoomCode,
    server::{
        database::{Connection, Database, new_id},
        hub::Save,
    },
};

const PAUSE: Duration = Duration::from_secs(1);

pub(crate) struct Keeper {
    pub database: Arc<Database>,
    /// Marks the tournaments that this server runs.
    pub owner: u64,
    saves: mpsc::Sender<Save>,
    /// How many writes are only in memory.
    unwritten: Arc<AtomicUsize>,
    state: Weak<ServerState>,
}

impl Keeper {
    pub(super) fn start(state: Weak<ServerState>, database: Arc<Database>) -> Self {
        let ((saves, queued), owner) = (mpsc::channel(), new_id());
        let keeper = Self { database, owner, saves, unwritten: Arc::default(), state };
        let (state, unwritten) = (keeper.state.clone(), keeper.unwritten.clone());
        let database = Arc::downgrade(&keeper.database);
        std::thread::spawn(move || write_all(&queued, &unwritten, &database, owner, &state));
        keeper
    }

    /// Reads the bans now, and again each second, since `polyfall admin` is another process.
    pub(crate) fn watch_bans(&self) {
        let (state, database) = (self.state.clone(), Arc::downgrade(&self.database));
        let read = move || {
            if let Ok(names) = database.upgrade()?.read(Connection::banned_names) {
                state.upgrade()?.with_hub(|hub| hub.set_banned_names(names));
            }
            Some(())
        };
        read();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(PAUSE);
                let Some(()) = read() else { return };
            }
        });
    }

    pub(super) fn save(&self, save: Save) {
        self.unwritten.fetch_add(1, Ordering::Relaxed);
        _ = self.saves.send(save);
    }

    /// Returns the blocking task that answers the hub. If it fails, the hub draws lots.
    pub(super) fn find_ratings(&self, room: RoomCode, names: Vec<String>) -> impl FnOnce() + use<> {
        let (state, database) = (self.state.clone(), self.database.clone());
        move || match (database.read(|db| db.ratings_of_names(&names)), state.upgrade()) {
            (Ok(ratings), Some(state)) => state.with_hub(|hub| hub.seed_by_rating(&room, &ratings)),
            (Err(error), _) => tracing::error!(%error, "ratings not read"),
            (_, None) => {}
        }
    }

    /// Whether stopping now would lose a result.
    pub(crate) fn is_busy(&self) -> bool {
        self.unwritten.load(Ordering::Relaxed) > 0
    }
}

/// Writes tournaments until the server stops, and retries while the database is down.
fn write_all(
    queued: &mpsc::Receiver<Save>,
    unwritten: &AtomicUsize,
    database: &Weak<Database>,
    owner: u64,
    state: &Weak<ServerState>,
) -> Option<()> {
    let mut waiting = Vec::<Save>::new();
    loop {
        let first = if waiting.is_empty() { Some(queued.recv().ok()?) } else { None };
        for mut save in first.into_iter().chain(queued.try_iter()) {
            // Each write holds the whole tournament, so only the latest is needed.
            let id = save.tournament.id;
            for mut older in waiting.extract_if(.., |older| older.tournament.id == id) {
                save.replays.append(&mut older.replays);
                unwritten.fetch_sub(1, Ordering::Relaxed);
            }
            waiting.push(save);
        }
        let save = waiting.remove(0);
        let written = database.upgrade()?.write(|db| db.save_tournament(&save, owner));
        match written {
            Ok(is_accepted) => {
                state.upgrade()?.with_hub(|hub| hub.note_saved(&save, is_accepted));
                unwritten.fetch_sub(1, Ordering::Relaxed);
            }
            Err(error) => {
                tracing::error!(%error, id = save.tournament.id, "tournament not saved yet");
                waiting.push(save);
                std::thread::sleep(PAUSE);
            }
        }
    }
}
