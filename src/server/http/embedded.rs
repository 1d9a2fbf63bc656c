//! Serves the copy of the site that is built into a packaged program.

use std::io::Read as _;

use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse as _, Response},
};

struct File {
    path: &'static str,
    etag: &'static str,
    gzip: &'static [u8],
}

/// `build.rs` writes this list.
const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub(super) async fn serve(uri: Uri, request: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let Some(file) = FILES.iter().find(|file| file.path == path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let lists = |name, wanted: &str| {
        let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
        values.flat_map(|list| list.split(',')).any(|item| item.trim() == wanted)
    };
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("text/plain; charset=utf-8");
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, file.etag),
        (header::VARY, "accept-encoding"),
    ];
    if lists(header::IF_NONE_MATCH, file.etag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if lists(header::ACCEPT_ENCODING, "gzip") {
        (headers, [(header::CONTENT_ENCODING, "gzip")], file.gzip).into_response()
    } else {
        // Unpacking the game takes long enough to delay the rooms.
        match tokio::task::spawn_blocking(|| unpack(file.gzip)).await {
            Ok(Ok(bytes)) => (headers, bytes).into_response(),
            _ => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        }
    }
}

fn unpack(gzip: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(gzip).read_to_end(&mut bytes).map(|_| bytes)
}
