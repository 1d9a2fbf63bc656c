//! The routes: `/ws`, `/health`, `/metrics`, `/api`, and the site.

use std::{
    fmt::Write as _,
    io,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, header},
    middleware::map_response,
    response::{Html, IntoResponse, Response},
    routing::get,
};
use hyper::service::{Service as _, service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpSocket};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use super::{peer, switchboard::Switchboard};
use crate::net::MAX_MESSAGE;

const HEADER_PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart need not wait. On Windows it would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// In place of `axum::serve`, which lets a connection that never sends its headers stay for ever.
pub(super) async fn serve(listener: TcpListener, routes: Router) {
    let routes = TowerToHyperService::new(routes);
    loop {
        let (stream, from) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(200)).await;
                continue;
            }
        };
        _ = stream.set_nodelay(true);
        let routes = routes.clone();
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(from.ip());
            routes.call(request)
        });
        let mut builder = hyper::server::conn::http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_PATIENCE)
            .max_buf_size(MAX_MESSAGE);
        tokio::spawn(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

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

/// Only a proxy on this machine is believed, and only for the address that it added itself.
pub(super) fn client_address(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        let chain = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        chain.rsplit(',').next()?.trim().parse().ok()
    };
    peer.to_canonical().is_loopback().then(forwarded).flatten().unwrap_or(peer)
}

async fn upgrade(
    State(board): State<Arc<Switchboard>>,
    Extension(from): Extension<IpAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let from = client_address(from, &headers);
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
