//! One WebSocket, from its upgrade to its end.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt as _;
use governor::{DefaultDirectRateLimiter, Quota};
use tokio::{task::spawn_blocking, time::timeout};
use tokio_tungstenite::tungstenite;

use crate::{
    protocol::{Bye, ByeCause, ClientMessage, ServerMessage, encode, is_mode_file},
    server::{
        hub::Request,
        state::{Queue, ServerState, quota},
    },
};

/// The most bytes that a client's message may have.
pub(super) const MAX_MESSAGE: usize = 64 << 10;
/// The burst allows for the messages that pile up while a connection stalls.
const MESSAGES: Quota = quota(200, 3000);
/// The limit on all messages except moves and pongs.
const REQUESTS: Quota = quota(10, 100);
/// Checking a mode file takes thousands of times as long as any other message.
const MODE_FILES: Quota = quota(1, 20);
const SEND_TIMEOUT: Duration = Duration::from_secs(15);
/// How long to keep reading after a close. Unread bytes would reset the connection, and the client
/// could miss the reason.
const LINGER: Duration = Duration::from_millis(500);

struct MessageLimits {
    messages: DefaultDirectRateLimiter,
    requests: DefaultDirectRateLimiter,
    mode_files: DefaultDirectRateLimiter,
}

pub(super) async fn serve(mut socket: WebSocket, from: IpAddr, state: Arc<ServerState>) {
    let _slot = match state.limits.admit(from) {
        Ok(slot) => slot,
        Err(bye) => {
            tracing::warn!(%from, text = bye.text, "connection refused");
            _ = socket.send(Message::text(encode(&ServerMessage::Bye(bye)))).await;
            return close_gracefully(socket).await;
        }
    };
    let (peer, mut queue) = state.connect();
    tracing::info!(peer, %from, "connected");
    let limits = MessageLimits {
        messages: DefaultDirectRateLimiter::direct(MESSAGES),
        requests: DefaultDirectRateLimiter::direct(REQUESTS),
        mode_files: DefaultDirectRateLimiter::direct(MODE_FILES),
    };
    let mut is_reading = true;
    loop {
        tokio::select! {
            biased;
            text = queue.recv() => {
                let Some(text) = text else { break };
                if !matches!(timeout(SEND_TIMEOUT, send(&mut socket, &text, &mut queue)).await, Ok(Ok(()))) {
                    break;
                }
            }
            message = socket.recv(), if is_reading => {
                let request = match message {
                    None | Some(Ok(Message::Close(_))) => break,
                    Some(Ok(message)) => limits.read(message).await,
                    Some(Err(error)) => match fault(error) {
                        Some(bye) => Some(Err(bye)),
                        None => break,
                    },
                };
                let request = match request {
                    Some(Ok(request)) => Some(Ok(locate(&state, request).await)),
                    other => other,
                };
                is_reading = !matches!(request, Some(Err(_)));
                request.into_iter().for_each(|request| state.with_hub(|hub| hub.receive(peer, request)));
            }
        }
    }
    state.with_hub(|hub| hub.close(peer));
    tracing::info!(peer, "disconnected");
    close_gracefully(socket).await;
}

/// Turns a `join` into a redirect if another server owns the room.
async fn locate(state: &Arc<ServerState>, request: Request) -> Request {
    let Request::Plain(ClientMessage::Join { room, make, projector, tournament }) = &request else {
        return request;
    };
    let answer = state.locate(room, *make && !projector, *tournament).await;
    answer.map_or(request, |answer| Request::NotHere(answer.into()))
}

/// Sends a message, and any others in the queue, in one write.
async fn send(socket: &mut WebSocket, first: &str, queue: &mut Queue) -> Result<(), axum::Error> {
    socket.feed(Message::text(first)).await?;
    while let Ok(text) = queue.try_recv() {
        socket.feed(Message::text(&*text)).await?;
    }
    socket.flush().await
}

async fn close_gracefully(mut socket: WebSocket) {
    let closing = async {
        if socket.send(Message::Close(None)).await.is_err() {
            // If the client closed first, this sends the reply to its Close frame.
            return socket.flush().await.ok();
        }
        loop {
            match socket.recv().await {
                Some(Ok(Message::Close(_))) => return Some(()),
                Some(Ok(_)) => {}
                _ => std::future::pending().await,
            }
        }
    };
    _ = timeout(LINGER, closing).await;
}

/// Returns what the client did wrong, or `None` if its connection just dropped.
fn fault(error: axum::Error) -> Option<Bye> {
    use tungstenite::{Error, error::ProtocolError};
    match *error.into_inner().downcast().ok()? {
        Error::Capacity(_) => {
            Some(ByeCause::Oversized.because(format!("a message may have {MAX_MESSAGE} bytes")))
        }
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        error @ (Error::Protocol(_) | Error::Utf8(_)) => Some(ByeCause::Malformed.because(error)),
        _ => None,
    }
}

impl MessageLimits {
    /// Checks the rate limits and parses a message. Returns `None` for a control frame.
    async fn read(&self, message: Message) -> Option<Result<Request, Bye>> {
        let too_fast = || {
            Some(Err(ByeCause::TooFast.because("you sent messages faster than the server allows")))
        };
        if self.messages.check().is_err() {
            return too_fast();
        }
        let message = match message {
            Message::Text(text) => Request::decode(&text),
            Message::Binary(_) => Err(ByeCause::Malformed.because("messages are text, not binary")),
            _ => return None,
        };
        match message {
            Ok(ClientMessage::Play(..) | ClientMessage::Pong(_)) | Err(_) => {
                Some(message.map(Request::of))
            }
            Ok(_) if self.requests.check().is_err() => too_fast(),
            Ok(ClientMessage::Mode(text)) if is_mode_file(&text) => match self.mode_files.check() {
                Ok(()) => spawn_blocking(|| Ok(Request::of(ClientMessage::Mode(text)))).await.ok(),
                Err(_) => too_fast(),
            },
            Ok(other) => Some(Ok(Request::of(other))),
        }
    }
}
