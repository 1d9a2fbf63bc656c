use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
    sync::mpsc,
};

use js_sys::Reflect;
use wasm_bindgen::{JsCast as _, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, MessageEvent, RequestInit, Response, WebSocket};

use crate::client::transport::{SocketEvent, Wake};

const NO_ANSWER: &str = "no Polyfall server answers there";

thread_local! {
    /// Whether the latest socket has yet to open.
    static IS_UNANSWERED: Cell<bool> = const { Cell::new(false) };
}

pub(in crate::client) struct Socket {
    connection: Rc<OnceCell<Connection>>,
    events: mpsc::Receiver<SocketEvent>,
}

struct Connection {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// After each failed socket, Firefox delays the next one longer, up to a minute. So after a
    /// failure, this waits until the server answers a plain HTTP request.
    pub(in crate::client) fn open(url: String, wake: Wake) -> Self {
        let ((sender, events), connection) = (mpsc::channel(), Rc::new(OnceCell::new()));
        let (wanted, has_failed) = (Rc::downgrade(&connection), IS_UNANSWERED.replace(true));
        let tell = move |event| sender.send(event).into_iter().for_each(|()| wake());
        spawn_local(async move {
            if has_failed && !is_up(&url).await {
                return tell(SocketEvent::Closed(NO_ANSWER.into()));
            }
            let Some(connection) = wanted.upgrade() else { return };
            match WebSocket::new(&url) {
                Ok(socket) => _ = connection.set(Connection::new(socket, tell)),
                Err(_) => {
                    IS_UNANSWERED.set(false);
                    let why =
                        "the browser refuses it; a page from https:// needs a server on https://";
                    tell(SocketEvent::Closed(why.into()));
                }
            }
        });
        Self { connection, events }
    }

    pub(in crate::client) fn send(&self, text: String) {
        _ = self.connection.get().map(|connection| connection.socket.send_with_str(&text));
    }

    pub(in crate::client) fn next_event(&self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }

    /// Closes the socket. The browser sends any remaining messages by itself.
    pub(in crate::client) fn finish(self) {}
}

/// Whether the server's `/health` answers. Another origin's status is hidden, so any answer counts.
async fn is_up(socket_url: &str) -> bool {
    let url = format!("{}health", socket_url.replacen("ws", "http", 1).trim_end_matches("ws"));
    let init = RequestInit::new();
    for (name, value) in [("mode", "no-cors"), ("cache", "no-cache")] {
        _ = Reflect::set(&init, &name.into(), &value.into());
    }
    let Some(window) = web_sys::window() else { return false };
    let answer = JsFuture::from(window.fetch_with_str_and_init(&url, &init)).await;
    answer.is_ok_and(|answer| answer.unchecked_into::<Response>().status() < 500)
}

impl Connection {
    fn new(socket: WebSocket, tell: impl Fn(SocketEvent) + 'static) -> Self {
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let text = || event.unchecked_ref::<MessageEvent>().data().as_string();
            tell(match event.type_().as_str() {
                "open" => {
                    IS_UNANSWERED.set(false);
                    SocketEvent::Opened
                }
                "message" => SocketEvent::Text(text().unwrap_or_default()),
                _ => SocketEvent::Closed(NO_ANSWER.into()),
            });
        });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Self { socket, _listener: listener }
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Drop for Connection {
    fn drop(&mut self) {
        listen(&self.socket, None);
        _ = self.socket.close();
    }
}
