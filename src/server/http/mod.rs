//! The routes: `/ws`, `/health`, `/metrics`, `/api`, and the site.

use std::{fmt::Write as _, net::IpAddr, path::PathBuf, sync::Arc};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderValue, header},
    middleware::map_response,
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use super::{peer, switchboard::Switchboard};
use crate::net::MAX_MESSAGE;

pub(super) fn routes(board: Arc<Switchboard>, site: Option<PathBuf>, api: Router) -> Router {
    let pages = match site {
        Some(site) => {
            Router::new().fallback_service(ServeDir::new(site)).layer(CompressionLayer::new())
        }
        None => Router::new().route("/", get(Html(include_str!("no-site.html")))),
    };
    pages
        .layer(map_response(async |mut response: Response| {
            // A page from before an update could not speak to the server after it.
            response
                .headers_mut()
                .insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
            response
        }))
        .route("/ws", get(upgrade))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(board)
        .nest("/api", api)
}

async fn upgrade(
    State(board): State<Arc<Switchboard>>,
    Extension(from): Extension<IpAddr>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The usual buffers would be 256 KB for each player.
    let upgrade = upgrade.read_buffer_size(2048).write_buffer_size(8192);
    let limited = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    limited.on_upgrade(move |socket| peer::serve(socket, from, board))
}

/// It takes the hub's lock, so a server whose rooms are stuck does not answer.
async fn health(State(board): State<Arc<Switchboard>>) -> &'static str {
    board.with_hub(|_| "ok\n")
}

async fn metrics(State(board): State<Arc<Switchboard>>) -> impl IntoResponse {
    let mut text = String::new();
    for (name, help, values) in board.with_hub(|hub| hub.metrics()) {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        _ = writeln!(text, "# HELP polyfall_{name} {help}.\n# TYPE polyfall_{name} {kind}");
        for (labels, value) in values {
            _ = writeln!(text, "polyfall_{name}{labels} {value}");
        }
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
