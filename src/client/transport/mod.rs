//! A WebSocket that never blocks, on the desktop and in a browser. Dropping it closes it.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::Socket;
#[cfg(target_arch = "wasm32")]
pub(super) use web::Socket;

pub(super) type Wake = std::sync::Arc<dyn Fn() + Send + Sync>;

pub(super) enum SocketEvent {
    Opened,
    Text(String),
    Closed(String),
}
