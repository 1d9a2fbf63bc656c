//! The page's side of the web worker, which all bots share.

use std::cell::RefCell;

use wasm_bindgen::{JsCast as _, closure::Closure};
use web_sys::{Event, Worker};
use web_time::{Duration, Instant};

use super::worker_message;
use crate::{
    Mode,
    app::platform::WorkerFailed,
    bot::{
        Situation, Thought,
        worker::{Reply, Request},
    },
};

/// How long a bot waits for the worker before it searches on the page, as it must while the worker
/// is still downloading.
const TIMEOUT: Duration = Duration::from_secs(2);
/// This is more than the number of bots, so only replies that nobody waits for are dropped.
const REPLIES_KEPT: usize = 32;

#[derive(Default)]
struct Shared {
    /// `Some(None)` once it has failed.
    worker: Option<Option<Worker>>,
    mode: Option<Mode>,
    asked: u32,
    /// Whether the worker has timed out, and has not replied since.
    is_late: bool,
    replies: Vec<Reply>,
}

thread_local!(static SHARED: RefCell<Shared> = RefCell::default());

impl Shared {
    fn send(&mut self, request: &Request) {
        if let (Some(worker), Some(text)) =
            (self.worker.get_or_insert_with(start), worker_message::write(request))
        {
            _ = worker.post_message(&text);
        }
    }

    /// Anything but a reply is an error.
    fn receive(&mut self, event: &Event) {
        match worker_message::read(event) {
            Some(reply) => self.replies.insert(0, reply),
            None => self.worker = Some(None),
        }
        self.replies.truncate(REPLIES_KEPT);
        self.is_late = false;
    }
}

fn start() -> Option<Worker> {
    let worker = Worker::new("bot.js").ok()?;
    let receive = |event: Event| SHARED.with_borrow_mut(|shared| shared.receive(&event));
    let receive = Closure::<dyn Fn(Event)>::new(receive).into_js_value();
    worker.set_onmessage(Some(receive.unchecked_ref()));
    worker.set_onerror(Some(receive.unchecked_ref()));
    Some(worker)
}

#[cfg(site)]
pub fn share_network(name: &str, text: &str) {
    SHARED.with_borrow_mut(|shared| shared.send(&Request::Network(name.into(), text.into())));
}

/// The number of this bot's latest request, and when it was sent.
#[derive(Default)]
pub struct BotWorker(Option<(u32, Instant)>);

impl BotWorker {
    pub fn ask(&mut self, mode: &Mode, situation: Situation, nodes: u64) {
        self.0 = SHARED.with_borrow_mut(|shared| {
            if shared.is_late {
                return None;
            }
            if !shared.mode.replace(mode.clone()).is_some_and(|last| last.has_same_rules(mode)) {
                shared.send(&Request::Mode(mode.to_string()));
            }
            shared.asked += 1;
            shared.send(&Request::Think { number: shared.asked, nodes, situation });
            Some((shared.asked, Instant::now()))
        });
    }

    pub fn answer(&mut self, mode: &Mode) -> Result<Thought, WorkerFailed> {
        let (number, asked) = self.0.ok_or(WorkerFailed)?;
        SHARED.with_borrow_mut(|shared| {
            if let Some(reply) = shared.replies.iter().find(|reply| reply.number == number) {
                return Ok(Thought::Done(reply.choice(mode)));
            }
            shared.is_late |= asked.elapsed() > TIMEOUT;
            let is_working = matches!(shared.worker, Some(Some(_))) && !shared.is_late;
            is_working.then_some(Thought::Unfinished).ok_or(WorkerFailed)
        })
    }
}
