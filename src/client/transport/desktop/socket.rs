use std::{sync::mpsc, time::Duration};

use futures_util::{SinkExt as _, StreamExt as _};
use tokio::{
    net::TcpStream,
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{self, Message},
};

use super::{MAX_REDIRECTS, tls};
use crate::{
    client::transport::{SocketEvent, Wake},
    protocol::Address,
};

pub(in crate::client) struct Socket {
    outgoing: UnboundedSender<String>,
    events: mpsc::Receiver<SocketEvent>,
}

impl Socket {
    pub(in crate::client) fn open(url: String, wake: Wake) -> Self {
        let ((outgoing, to_send), (sender, events)) = (unbounded_channel(), mpsc::channel());
        std::thread::spawn(move || {
            let report = |event| {
                _ = sender.send(event);
                wake();
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let ended = runtime
                .map_err(Into::into)
                .and_then(|runtime| runtime.block_on(run(url, to_send, &report)));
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

    pub(in crate::client) fn send(&self, text: String) {
        _ = self.outgoing.send(text);
    }

    pub(in crate::client) fn next_event(&self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }

    /// Closes the socket, and waits briefly for the last messages to go: the process may be
    /// exiting.
    pub(in crate::client) fn finish(self) {
        drop(self.outgoing);
        while self.events.recv_timeout(Duration::from_millis(200)).is_ok() {}
    }
}

/// Follows redirects, such as a proxy's from HTTP to HTTPS, but never from HTTPS to HTTP.
async fn connect(
    mut url: String,
) -> Result<WebSocketStream<MaybeTlsStream<TcpStream>>, tungstenite::Error> {
    let mut redirects = 0..MAX_REDIRECTS;
    loop {
        let error = match tokio_tungstenite::connect_async_with_config(&url, None, true).await {
            Ok((stream, _)) => return Ok(stream),
            Err(error) => error,
        };
        url = redirects.next().and_then(|_| redirect(&url, &error)).ok_or(error)?;
    }
}

fn redirect(from: &str, error: &tungstenite::Error) -> Option<String> {
    let tungstenite::Error::Http(answer) = error else { return None };
    let location = answer.headers().get("location").filter(|_| answer.status().is_redirection())?;
    let to = url::Url::parse(from).ok()?.join(location.to_str().ok()?).ok()?;
    let to: Address = to.as_str().parse().ok()?;
    (to.is_secure() || from.starts_with("ws:")).then(|| to.socket_url())
}

async fn run(
    url: String,
    mut to_send: UnboundedReceiver<String>,
    report: &impl Fn(SocketEvent),
) -> Result<(), tungstenite::Error> {
    tls::prepare();
    let mut stream = tokio::select! {
        connected = connect(url) => connected?,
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
                Some(Message::Close(_)) | None => {
                    // This sends the reply to the Close frame.
                    _ = stream.flush().await;
                    return Ok(());
                }
                Some(_) => {}
            },
        }
    }
}
