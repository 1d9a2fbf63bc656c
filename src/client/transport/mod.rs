//! A WebSocket and HTTP requests, with the same interface on the desktop and in a browser.
//!
//! A `Socket` never blocks, and closes when it is dropped.

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        pub(super) use web::Socket;
    }
    _ => {
        mod desktop;
        pub(super) use desktop::Socket;
    }
}

const TIMEOUT_MS: u32 = 15_000;
/// Long enough to send the longest replay over a slow connection.
const BULK_TIMEOUT_MS: u32 = 120_000;

/// Called, perhaps from another thread, when a socket has a new event.
pub(super) type Wake = std::sync::Arc<dyn Fn() + Send + Sync>;

pub(super) enum SocketEvent {
    Opened,
    Text(String),
    Closed(String),
}

/// An HTTP request. It follows redirects only if it carries no secret.
pub(super) struct Request<'a> {
    pub method: &'a str,
    pub url: String,
    pub secret: Option<&'a str>,
    pub body: Option<String>,
}

pub(super) struct HttpResponse {
    pub status: u16,
    pub text: String,
    /// The URL after any redirects.
    pub url: String,
}

impl Request<'_> {
    fn timeout_ms(&self) -> u32 {
        let is_bulky =
            self.method == "PUT" || self.url.ends_with("/export") || self.url.contains("/replays/");
        if is_bulky { BULK_TIMEOUT_MS } else { TIMEOUT_MS }
    }
}
