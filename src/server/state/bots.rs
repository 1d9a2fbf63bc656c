//! Runs the server's bots on one thread of their own. It never holds the hub's lock, so bots that
//! think only slow each other.

use std::{
    sync::{Weak, mpsc},
    time::{Duration, Instant},
};

use tokio::{
    runtime::Handle,
    sync::mpsc::{UnboundedSender, error::TryRecvError, unbounded_channel},
};

use super::{Queue, ServerState};
use crate::{bot::Strength, protocol::RoomCode, server::hub::Request};

/// How long one bot thinks before the next has its turn.
const SLICE: Duration = Duration::from_millis(2);
const PAUSE: Duration = Duration::from_millis(5);

/// A client that plays inside the server's process. Whoever starts the server supplies it.
pub(crate) trait HostedBot: Send {
    /// Takes a message from the hub.
    fn receive(&mut self, now: u64, text: &str);

    /// Plays until `deadline`, and gives its messages to `send`. Returns whether it is still in its room.
    fn take_turn(&mut self, now: u64, deadline: Instant, send: &mut dyn FnMut(String)) -> bool;
}

/// Makes a bot that joins this room, where a seat waits for this key.
pub(crate) type NewBot = fn(RoomCode, String, &'static Strength) -> Box<dyn HostedBot>;

pub(super) struct Bots {
    new_bot: NewBot,
    state: Weak<ServerState>,
    runtime: Handle,
    arrivals: mpsc::Sender<Hosted>,
}

struct Hosted {
    bot: Box<dyn HostedBot>,
    incoming: Queue,
    outgoing: UnboundedSender<String>,
}

impl Bots {
    pub(super) fn start(state: Weak<ServerState>, runtime: &Handle, new_bot: NewBot) -> Self {
        let (arrivals, arrived) = mpsc::channel();
        std::thread::spawn(move || play_all(&arrived));
        Self { new_bot, state, runtime: runtime.clone(), arrivals }
    }

    pub(super) fn add(&self, room: RoomCode, key: String, strength: &'static Strength) {
        let (Some(state), arrivals) = (self.state.upgrade(), self.arrivals.clone()) else { return };
        let new_bot = self.new_bot;
        self.runtime.spawn(async move {
            let ((peer, incoming), (outgoing, mut said)) = (state.connect(), unbounded_channel());

            _ = arrivals.send(Hosted { bot: new_bot(room, key, strength), incoming, outgoing });
            while let Some(text) = said.recv().await {
                state.with_hub(|hub| hub.receive(peer, Request::decode(&text).map(Request::of)));
            }
            state.with_hub(|hub| hub.close(peer));
        });
    }
}

fn play_all(arrived: &mpsc::Receiver<Hosted>) {
    super::lower_priority();
    let (began, mut bots) = (Instant::now(), Vec::new());
    loop {
        match arrived.recv_timeout(if bots.is_empty() { Duration::MAX } else { PAUSE }) {
            Ok(bot) => bots.push(bot),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
        bots.retain_mut(|bot| bot.take_turn(began.elapsed().as_millis() as u64));
    }
}

impl Hosted {
    /// Returns whether the bot is still in its room.
    fn take_turn(&mut self, now: u64) -> bool {
        let ended = loop {
            match self.incoming.try_recv() {
                Ok(text) => self.bot.receive(now, &text),
                Err(why) => break why,
            }
        };
        let mut send = |text| _ = self.outgoing.send(text);
        self.bot.take_turn(now, Instant::now() + SLICE, &mut send) && ended == TryRecvError::Empty
    }
}
