//! The routes: `/ws`, `/health`, `/metrics`, `/api`, and the site.

mod api;
#[cfg(feature = "packaged")]
mod embedded;
mod listener;
mod site;
mod websocket;

use std::{fmt::Write as _, net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderValue, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};

use websocket::MAX_MESSAGE;

use super::{database::Database, state::ServerState};
use crate::Mode;

pub(super) use listener::{listen, serve};
pub(crate) use site::Site;

pub(super) fn routes(
    state: Arc<ServerState>,
    site: Option<Site>,
    database: Option<Arc<Database>>,
    quick_mode: Mode,
) -> Router {
    let api = api::routes(state.clone(), database, quick_mode);
    site::routes(site)
        .layer(map_response(async |mut response: Response| {
            // A cached page from before an update might not speak the new server's protocol.
            response
                .headers_mut()
                .insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
            response
        }))
        .route("/ws", get(upgrade))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(state)
        .merge(api)
}

async fn upgrade(
    State(state): State<Arc<ServerState>>,
    Extension(from): Extension<IpAddr>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The default buffers would take 256 KB for each player.
    let upgrade = upgrade.read_buffer_size(2048).write_buffer_size(8192);
    let limited = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    limited.on_upgrade(move |socket| websocket::serve(socket, from, state))
}

/// This takes the hub's lock, so that the check fails if the rooms are stuck.
async fn health(State(state): State<Arc<ServerState>>) -> &'static str {
    state.with_hub(|_| "ok\n")
}

async fn metrics(State(state): State<Arc<ServerState>>) -> impl IntoResponse {
    let mut text = String::new();
    for (name, help, values) in state.with_hub(|hub| hub.metrics()) {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        _ = writeln!(text, "# HELP polyfall_{name} {help}.\n# TYPE polyfall_{name} {kind}");
        for (labels, value) in values {
            _ = writeln!(text, "polyfall_{name}{labels} {value}");
        }
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
