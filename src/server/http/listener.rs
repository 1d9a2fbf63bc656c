//! Accepts HTTP connections, and decides how long each stays open.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::Router;
use hyper::service::{Service as _, service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncReadExt as _, AsyncWriteExt as _},
    net::{TcpListener, TcpSocket, TcpStream},
    time::{sleep, timeout},
};

use super::{api::BODY_TIMEOUT, websocket::MAX_MESSAGE};
use crate::server::state::Proxies;

const FIRST_REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A proxy answers 502 if it reuses a connection just as we close it, so we let it close first.
/// Caddy keeps an idle connection for two minutes.
const KEEP_ALIVE: Duration = Duration::from_secs(130);
/// Some load balancers keep an idle connection for ten minutes.
const PROXY_KEEP_ALIVE: Duration = Duration::from_secs(620);
const READ_TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This lets a restarted server bind at once. On Windows it would let two servers share the
    // port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Replaces `axum::serve`, which never closes a connection that sends no headers. Each request gets
/// its client's `IpAddr` as an extension.
pub(crate) async fn serve(listener: TcpListener, routes: Router, proxies: Arc<Proxies>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                tokio::spawn(serve_connection(stream, peer.ip(), routes.clone(), proxies.clone()));
            }
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn serve_connection(stream: TcpStream, peer: IpAddr, routes: Router, proxies: Arc<Proxies>) {
    _ = stream.set_nodelay(true);
    let (routes, is_proxy) = (TowerToHyperService::new(routes), proxies.contains(peer));
    let has_asked = Arc::new(AtomicBool::new(false));
    let noted = has_asked.clone();
    let service = service_fn(move |mut request: hyper::Request<_>| {
        noted.store(true, Ordering::Relaxed);
        let client = proxies.client_address(peer, request.headers());
        request.extensions_mut().insert(client);
        routes.call(request)
    });
    // hyper counts the idle time between requests towards its timeout for reading headers.
    let mut connection = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_proxy { PROXY_KEEP_ALIVE } else { KEEP_ALIVE })
        .max_buf_size(MAX_MESSAGE)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    if timeout(FIRST_REQUEST_TIMEOUT, &mut connection).await.is_err() {
        // A proxy may open a connection before it has a use for it.
        if !is_proxy && !has_asked.load(Ordering::Relaxed) {
            return;
        }
        _ = (&mut connection).await;
    }
    if let Some(parts) = connection.into_parts() {
        _ = timeout(BODY_TIMEOUT, linger(parts.io.into_inner())).await;
    }
}

/// Discards the rest of a rejected upload. Closing with unread bytes would reset the connection,
/// and the client would miss the error.
async fn linger(mut stream: TcpStream) {
    _ = stream.shutdown().await;
    let mut unwanted = vec![0; 16 << 10];
    while matches!(timeout(READ_TIMEOUT, stream.read(&mut unwanted)).await, Ok(Ok(1..))) {}
}
