use std::{sync::mpsc, time::Duration};

use futures_util::{SinkExt as _, StreamExt as _};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::{self, Message};

use super::{SocketEvent, Wake};

pub(in crate::net) struct Socket {
    outgoing: UnboundedSender<String>,
    events: mpsc::Receiver<SocketEvent>,
}

impl Socket {
    pub(in crate::net) fn open(url: String, wake: Wake) -> Self {
        let ((outgoing, to_send), (sender, events)) = (unbounded_channel(), mpsc::channel());
        std::thread::spawn(move || {
            let report = |event| {
                _ = sender.send(event);
                wake();
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let ended = runtime
                .map_err(Into::into)
                .and_then(|runtime| runtime.block_on(converse(url, to_send, &report)));
            report(SocketEvent::Closed(match ended {
                Ok(()) => "it closed the connection".into(),
                Err(tungstenite::Error::Io(error)) => error.to_string(),
                Err(tungstenite::Error::Http(answer)) => {
                    format!(
                        "it answers {}, as no Polyfall server with room to spare does",
                        answer.status()
                    )
                }
                Err(error) => error.to_string(),
            }));
        });
        Self { outgoing, events }
    }

    pub(in crate::net) fn send(&self, text: String) {
        _ = self.outgoing.send(text);
    }

    pub(in crate::net) fn next_event(&self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }

    /// Closes it, and waits a moment for the last messages to leave, since the process may be ending.
    pub(in crate::net) fn finish(self) {
        drop(self.outgoing);
        while self.events.recv_timeout(Duration::from_millis(200)).is_ok() {}
    }
}

async fn converse(
    url: String,
    mut to_send: UnboundedReceiver<String>,
    report: &impl Fn(SocketEvent),
) -> Result<(), tungstenite::Error> {
    crate::net::tls::prepare();
    let (mut stream, _) = tokio::select! {
        connected = tokio_tungstenite::connect_async_with_config(url, None, true) => connected?,
        None = to_send.recv() => return Ok(()),
    };
    report(SocketEvent::Opened);
    loop {
        tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => stream.send(Message::text(text)).await?,
                None => return stream.close(None).await,
            },
            message = stream.next() => match message.transpose()? {
                Some(Message::Text(text)) => report(SocketEvent::Text(text.as_str().into())),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}
