use std::sync::Arc;

use web_time::Instant;

use super::{
    Action, Client, Status,
    transport::{Socket, SocketEvent, Wake},
};
use crate::protocol::Address;

/// A client with its socket and its clock.
pub(crate) struct Connection {
    pub client: Client,
    /// The server that was tried last. Several may share a database.
    pub server: Address,
    socket: Option<Socket>,
    /// Until the socket opens: the address being tried, and a fallback if it fails.
    connecting: Option<(Address, Option<Address>)>,
    wake: Wake,
    began: Instant,
}

impl Connection {
    /// `wake` is called, perhaps from another thread, whenever there is something to receive.
    pub(crate) fn new(
        server: Address,
        client: Client,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            client,
            server,
            socket: None,
            connecting: None,
            wake: Arc::new(wake),
            began: Instant::now(),
        }
    }

    pub(crate) fn now(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    pub(crate) fn receive(&mut self) {
        while let Some(event) = self.socket.as_ref().and_then(Socket::next_event) {
            let now = self.now();
            match event {
                SocketEvent::Opened => {
                    if let Some((reached, _)) = self.connecting.take() {
                        self.server = reached;
                    }
                    self.client.opened(now);
                }
                SocketEvent::Text(text) => self.client.receive(now, &text),
                SocketEvent::Closed(why) => match self.connecting.take() {
                    Some((_, Some(next))) => self.connect(&next),
                    _ => self.client.closed(now, why),
                },
            }
        }
    }

    fn connect(&mut self, address: &Address) {
        let (first, _) = self.connecting.insert(address.candidates());
        self.socket = Some(Socket::open(first.socket_url(), self.wake.clone()));
    }

    /// Sends the messages that are due, and reconnects if necessary.
    pub(crate) fn send(&mut self) {
        for action in self.client.poll(self.now()) {
            match action {
                Action::Connect => {
                    self.server = self.client.choose_server(&self.server);
                    self.connect(&self.server.clone());
                }
                Action::Send(text) => _ = self.socket.as_ref().map(|socket| socket.send(text)),
                Action::Disconnect => self.socket = None,
            }
        }
    }
}

impl Drop for Connection {
    /// Leaves the room, so that it does not keep the seat as it would after a dropped connection.
    fn drop(&mut self) {
        if self.client.status == Status::Online {
            self.client.leave();
            self.send();
            self.socket.take().into_iter().for_each(Socket::finish);
        }
    }
}
