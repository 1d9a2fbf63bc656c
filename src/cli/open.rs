//! `polyfall open` and `polyfall register`: what the system calls for a link or a file, and telling it to.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use serde_json::json;

use super::output::{CliResult, Output};
use crate::{
    app::Launch,
    associations,
    formats::link,
    import,
    protocol::APP_SCHEME,
    store::{Limit, disk},
    study::Fumen,
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Open {
    /// A link to a room, a position or a replay, or any file or folder that can be dropped on the window
    #[arg(value_name = "LINK|FILE")]
    target: Option<OsString>,
}

#[derive(clap::Args)]
pub(super) struct Register {
    /// Undo it
    #[arg(long)]
    remove: bool,
}

impl Open {
    pub(super) fn run(self, folder: Option<PathBuf>) -> CliResult {
        super::window::open(self.target.map_or(Ok(Launch::new()), launch)?, folder)
    }
}

fn launch(target: OsString) -> Result<Launch, Error> {
    let (mut launch, text) = (Launch::new(), target.to_string_lossy());
    let starts_with = |scheme: &str| text.to_ascii_lowercase().starts_with(scheme);
    let is_fumen = Fumen::is_in(&text) && !Path::new(&target).exists();
    if !is_fumen && ![APP_SCHEME, "http://", "https://"].into_iter().any(starts_with) {
        // File managers may pass a file as a URL.
        let from_url =
            starts_with("file://").then(|| url::Url::parse(&text).ok()?.to_file_path().ok());
        let path = from_url.flatten().unwrap_or_else(|| PathBuf::from(&target));
        let paths =
            if path.is_dir() { disk::files_in(&path, &import::ENDINGS)? } else { vec![path] };
        for path in paths {
            launch.files.push((path.display().to_string(), disk::read_bytes(&path, Limit::Large)?));
        }
    } else if link::is_in(&text) {
        launch.shared = Some(text.into());
    } else {
        // A link is usually clicked, with no terminal to print to, so the window shows the error.
        match text.parse() {
            Ok(link) => launch.link = Some(link),
            Err(error) => launch.errors.push(format!("In the link: {error}")),
        }
    }
    Ok(launch)
}

impl Register {
    pub(super) fn run(self, output: Output) -> CliResult {
        let text = if self.remove {
            associations::unregister()?;
            "Links and replays no longer open this program."
        } else {
            associations::register()?;
            "Links and replays now open this program. If you move it, run this again."
        };
        output.print(&json!({ "registered": !self.remove }), text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::App;

    /// The games that the window shows once it has opened this.
    fn opened(target: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let launch = launch(target.trim().into()).unwrap().with_folder(folder.path()).silent();
        let mut window =
            egui_kittest::Harness::new_eframe(|creation| App::new(&creation.egui_ctx, launch));
        window.run_steps(2);
        window.state().games().iter().map(|game| game.mode().name().to_owned()).collect()
    }

    #[test]
    fn a_replay_opens_by_its_path_its_url_or_its_link() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (
            folder.path().join("my game.polyfall"),
            include_str!("../../tests/samples/replay-1.ron"),
        );
        std::fs::write(&path, text).unwrap();
        let url = url::Url::from_file_path(&path).unwrap();
        let link = link::to_replay(None, &text.parse().unwrap()).unwrap();
        for target in [path.to_str().unwrap(), url.as_str(), &link] {
            assert_eq!(opened(target), ["marathon"], "{target}");
        }
    }

    #[test]
    fn a_room_link_leads_to_the_room_and_a_damaged_one_to_an_error() {
        let good = launch("polyfall://10.0.0.2:7654/?room=abc".into()).unwrap();
        assert_eq!(good.link.unwrap().to_string(), "http://10.0.0.2:7654/?room=ABC");
        assert!(
            launch("polyfall://a b".into()).unwrap().errors[0].contains("not a server's address")
        );
        assert!(
            launch("missing.polyfall".into()).unwrap_err().to_string().contains("missing.polyfall")
        );
    }
}
