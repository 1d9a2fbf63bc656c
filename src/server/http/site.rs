//! Finds the game's site, and serves it.

use std::path::PathBuf;

use axum::{Router, response::Html, routing::get};
use tower_http::{compression::CompressionLayer, services::ServeDir};

/// Where the site's files are.
pub(crate) enum Site {
    Folder(PathBuf),
    #[cfg(feature = "packaged")]
    Embedded,
}

impl Site {
    #[cfg(feature = "packaged")]
    pub(crate) fn find() -> Option<Self> {
        Some(Self::Embedded)
    }

    /// Looks for `dist` in the working folder, beside the program, and in the crate's source.
    #[cfg(not(feature = "packaged"))]
    pub(crate) fn find() -> Option<Self> {
        let beside =
            std::env::current_exe().ok().and_then(|program| Some(program.parent()?.into()));
        let folders = [Some(PathBuf::new()), beside, Some(env!("CARGO_MANIFEST_DIR").into())];
        // Other projects have a `dist` folder too, and theirs must not be served.
        let is_ours = |site: &PathBuf| {
            std::fs::read_to_string(site.join("index.html"))
                .is_ok_and(|page| page.contains(r#"id="polyfall""#))
        };
        folders
            .into_iter()
            .flatten()
            .map(|folder| folder.join("dist"))
            .find(is_ours)
            .map(Self::Folder)
    }
}

pub(super) fn routes<S: Clone + Send + Sync + 'static>(site: Option<Site>) -> Router<S> {
    match site {
        Some(Site::Folder(folder)) => {
            Router::new().fallback_service(ServeDir::new(folder)).layer(CompressionLayer::new())
        }
        #[cfg(feature = "packaged")]
        Some(Site::Embedded) => Router::new().fallback(get(super::embedded::serve)),
        None => Router::new().route("/", get(Html(include_str!("no-site.html")))),
    }
}
