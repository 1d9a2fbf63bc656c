use std::sync::mpsc;

use wasm_bindgen::{JsCast as _, closure::Closure};
use web_sys::{Event, MessageEvent, WebSocket};

use super::{SocketEvent, Wake};

pub(in crate::net) struct Socket {
    socket: Option<WebSocket>,
    events: mpsc::Receiver<SocketEvent>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    pub(in crate::net) fn open(url: String, wake: Wake) -> Self {
        let ((sender, events), socket) = (mpsc::channel(), WebSocket::new(&url).ok());
        if socket.is_none() {
            let why = "the browser refuses it; a page from https:// needs a server on https://";
            _ = sender.send(SocketEvent::Closed(why.into()));
        }
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let text = || event.unchecked_ref::<MessageEvent>().data().as_string();
            _ = sender.send(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "message" => SocketEvent::Text(text().unwrap_or_default()),
                _ => SocketEvent::Closed("no Polyfall server answers there".into()),
            });
            wake();
        });
        socket.iter().for_each(|socket| listen(socket, Some(listener.as_ref().unchecked_ref())));
        Self { socket, events, _listener: listener }
    }

    pub(in crate::net) fn send(&self, text: String) {
        _ = self.socket.as_ref().map(|socket| socket.send_with_str(&text));
    }

    pub(in crate::net) fn next_event(&self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }

    /// Closes it. A browser sends what is left by itself.
    pub(in crate::net) fn finish(self) {}
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(socket) = &self.socket {
            listen(socket, None);
            _ = socket.close();
        }
    }
}
