//! Files that the user picks or drops on the window, and files saved out.

use std::sync::mpsc;

use egui::Context;

use super::{
    media::{Decoded, MediaFile, Part},
    platform,
    stored::Backup,
};
use crate::{
    board::Stack,
    formats::Kind,
    formats::link::{self, Shared},
    piece::PieceList,
    position::Position,
    replay::Session,
    rules::Mode,
    store::Limit,
    text::{Error, decode},
};

pub(super) enum Opened {
    Pieces(PieceList),
    Board(Stack),
    Position(Box<Position>),
    Mode(Mode),
    Replay(Box<Session>),
    Backup(Backup),
    Shared(Shared),
}

pub(super) enum Arrival {
    /// A file, with its name.
    Opened(String, Opened),
    Failed(Error),
    /// A picture or a sound that the player has opened.
    Media(MediaFile),
    Decoded {
        part: Part,
        decoded: Decoded,
        is_new: bool,
    },
    /// A Fluent file, with its name.
    Language(String, String),
    /// A file of the site, with its path.
    #[cfg(site)]
    Fetched(String, Result<String, Error>),
    /// A fumen or a link that was typed into the browser's own prompt.
    #[cfg(target_arch = "wasm32")]
    Pasted(String),
    /// Trouble with a file that nobody is waiting for.
    Warning(Error),
    #[cfg(not(target_arch = "wasm32"))]
    AskForPath(super::dialogs::PathDialog),
    #[cfg(not(target_arch = "wasm32"))]
    Saved(String),
}

pub(super) struct Files {
    sender: mpsc::Sender<Arrival>,
    arrivals: mpsc::Receiver<Arrival>,
}

/// Takes the result of work that was done outside a frame back to the app.
#[derive(Clone)]
pub(super) struct FileSender {
    sender: mpsc::Sender<Arrival>,
    ctx: Context,
}

impl Files {
    pub(super) fn new() -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self { sender, arrivals }
    }

    pub(super) fn sender(&self, ctx: &Context) -> FileSender {
        FileSender { sender: self.sender.clone(), ctx: ctx.clone() }
    }

    pub(super) fn pick(&self, ctx: &Context) {
        platform::pick_file(self.sender(ctx));
    }

    pub(super) fn save(&self, ctx: &Context, name: &'static str, contents: impl Into<Vec<u8>>) {
        platform::save_file(name, contents.into(), self.sender(ctx));
    }

    /// Opens or saves a file by the path that was typed for it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn use_path(&self, ctx: &Context, purpose: platform::Purpose, typed: String) {
        let sender = self.sender(ctx);
        std::thread::spawn(move || purpose.carry_out_at(&typed, &sender));
    }

    /// Starts to read what was dropped in this frame, and returns what has been read by now.
    pub(super) fn arrivals(&self, ctx: &Context) -> Vec<Arrival> {
        for dropped in ctx.input(|input| input.raw.dropped_files.clone()) {
            platform::read_dropped(dropped, self.sender(ctx));
        }
        self.arrivals.try_iter().collect()
    }
}

impl FileSender {
    pub(super) fn deliver(&self, name: String, bytes: Result<Vec<u8>, Error>) {
        let arrival = bytes.and_then(|bytes| match Part::of_file(&name) {
            Some(part) => Ok(Arrival::Media(MediaFile::new(part?, name.clone(), bytes)?)),
            None if name.to_lowercase().ends_with(".ftl") => Limit::Small
                .check(bytes.len() as u64)
                .map(|()| Arrival::Language(name.clone(), decode(&bytes))),
            None => open(&decode(&bytes)).map(|opened| Arrival::Opened(name.clone(), opened)),
        });
        self.send(arrival.unwrap_or_else(|error| Arrival::Failed(error.in_file(name))));
    }

    pub(super) fn complain(&self, error: Error) {
        self.send(Arrival::Failed(error));
    }

    pub(super) fn send(&self, arrival: Arrival) {
        _ = self.sender.send(arrival);
        self.ctx.request_repaint();
    }
}

fn open(text: &str) -> Result<Opened, Error> {
    match Kind::of(text)? {
        Kind::Pieces => text.parse().map(Opened::Pieces),
        Kind::Board => text.parse().map(Opened::Board),
        Kind::Position => Ok(Opened::Position(Box::new(text.parse()?))),
        Kind::Diagram => Ok(Opened::Shared(Shared::Diagram(Box::new(text.parse()?)))),
        Kind::Link => link::read(text).map(Opened::Shared),
        Kind::Backup => text.parse().map(Opened::Backup),
        Kind::Mode => text.parse().map(Opened::Mode),
        Kind::Replay => Ok(Opened::Replay(Box::new(Session::watch(text.parse()?)?))),
        other => Err(Error::new(format!(
            "this is a {}; the window opens piece files, boards, positions, fumens, modes, replays and exported data",
            other.name()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_replaces_no_file_and_comes_back_to_be_corrected() {
        let (folder, files) = (tempfile::tempdir().unwrap(), Files::new());
        let save = |name: &str, text: &str| {
            let purpose = platform::Purpose::Save { name: "", bytes: text.into() };
            files.use_path(
                &Context::default(),
                purpose,
                folder.path().join(name).display().to_string(),
            );
            files.arrivals.recv().unwrap()
        };
        assert!(matches!(save("a", "first"), Arrival::Saved(_)));
        for name in ["a", "nowhere/b"] {
            assert!(
                matches!(save(name, "second"), Arrival::AskForPath(asked) if asked.typed.ends_with(name) && asked.problem.is_some())
            );
        }
        assert_eq!(std::fs::read_to_string(folder.path().join("a")).unwrap(), "first");
    }
}
