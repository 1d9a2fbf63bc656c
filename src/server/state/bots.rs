//! The server's bots. They are clients on one thread of their own, which never holds the hub's lock,
//! so however many think, they only slow each other.

use std::{
    sync::{Weak, mpsc},
    time::{Duration, Instant},
};

use tokio::{
    runtime::Handle,
    sync::mpsc::{UnboundedSender, error::TryRecvError, unbounded_channel},
};

use super::switchboard::{Queue, Switchboard};
use crate::{
    bot::Strength,
    net::{BotPlayer, Client, RoomCode, client::Action, hub::Request},
};

/// How long one bot thinks before the next has its turn.
const SLICE: Duration = Duration::from_millis(2);
const REST: Duration = Duration::from_millis(5);

pub(super) struct Bots {
    board: Weak<Switchboard>,
    runtime: Handle,
    arrivals: mpsc::Sender<Hosted>,
}

struct Hosted {
    client: Client,
    player: BotPlayer,
    incoming: Queue,
    outgoing: UnboundedSender<String>,
}

impl Bots {
    pub(super) fn start(board: Weak<Switchboard>, runtime: &Handle) -> Self {
        let (arrivals, arrived) = mpsc::channel();
        std::thread::spawn(move || play_all(&arrived));
        Self { board, runtime: runtime.clone(), arrivals }
    }

    pub(super) fn add(&self, room: RoomCode, key: String, strength: &'static Strength) {
        let (Some(board), arrivals) = (self.board.upgrade(), self.arrivals.clone()) else { return };
        self.runtime.spawn(async move {
            let ((peer, incoming), (outgoing, mut said)) = (board.connect(), unbounded_channel());
            let mut client = Client::new(key, &strength.title());
            client.join(room, false);
            _ = arrivals.send(Hosted {
                client,
                player: BotPlayer::new(strength),
                incoming,
                outgoing,
            });
            while let Some(text) = said.recv().await {
                board.with_hub(|hub| hub.receive(peer, Request::decode(&text).map(Request::of)));
            }
            board.with_hub(|hub| hub.close(peer));
        });
    }
}

fn play_all(arrived: &mpsc::Receiver<Hosted>) {
    super::lower_priority();
    let (began, mut bots) = (Instant::now(), Vec::new());
    loop {
        match arrived.recv_timeout(if bots.is_empty() { Duration::MAX } else { REST }) {
            Ok(bot) => bots.push(bot),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
        bots.retain_mut(|bot| bot.take_turn(began.elapsed().as_millis() as u64));
    }
}

impl Hosted {
    /// Returns whether it is still in its room.
    fn take_turn(&mut self, now: u64) -> bool {
        let ended = loop {
            match self.incoming.try_recv() {
                Ok(text) => self.client.receive(now, &text),
                Err(why) => break why,
            }
        };
        let deadline = Instant::now() + SLICE;
        self.player.play(&mut self.client, now, &|| Instant::now() < deadline);
        self.client.notices.clear();
        for action in self.client.poll(now) {
            match action {
                Action::Dial if self.client.status == crate::net::Status::Connecting => {
                    self.client.opened(now)
                }
                Action::Send(text) => _ = self.outgoing.send(text),
                Action::Dial | Action::HangUp => return false,
            }
        }
        ended == TryRecvError::Empty && self.client.wanted_room().is_some()
    }
}
