//! Files that the user picks or drops on the window, and files saved out.

use std::sync::mpsc;

use egui::Context;

use super::{Decoded, MediaFile, MediaKind};
use crate::{
    Mode, PieceList, Position, Session, Stack,
    formats::{
        Backup, Kind,
        link::{self, Shared},
    },
    import::{self, Controls},
    store::Limit,
    text::{Error, decode},
};

pub enum Opened {
    Pieces(PieceList),
    Board(Stack),
    Position(Box<Position>),
    Mode(Mode),
    Replay(Box<Session>),
    Backup(Backup),
    Shared(Shared),
    /// The text of another game's replay, which is yet to be imported.
    ForeignReplay(String),
    Controls(Box<Controls>),
}

pub enum FileEvent {
    /// A file, with its name.
    Opened(String, Opened),
    Failed(Error),
    /// A picture or a sound that the player has opened.
    Media(MediaFile),
    Decoded {
        kind: MediaKind,
        decoded: Decoded,
        is_new: bool,
    },
    /// A Fluent file, with its name.
    Language(String, String),
    /// Text that was pasted into the browser's own prompt.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window has fields"))]
    Pasted(String),
    /// An error in a file that was loaded in the background.
    Warning(Error),
    /// There is no file picker, or a typed path did not work.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser has a picker"))]
    NeedsPath(PathRequest),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser shows its downloads"))]
    Saved(String),
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser has a picker"))]
/// What a file is wanted for.
pub enum Purpose {
    Open,
    Save { name: &'static str, bytes: Vec<u8> },
}

/// A path that the player has to type.
pub struct PathRequest {
    pub purpose: Purpose,
    pub typed: String,
    /// What was wrong with that path.
    pub problem: Option<String>,
}

pub struct Files {
    sender: FileSender,
    events: mpsc::Receiver<FileEvent>,
}

/// Takes the result of work that was done outside a frame back to the app.
#[derive(Clone)]
pub struct FileSender {
    sender: mpsc::Sender<FileEvent>,
    ctx: Context,
}

impl Files {
    pub fn new(ctx: &Context) -> Self {
        let (sender, events) = mpsc::channel();
        Self { sender: FileSender { sender, ctx: ctx.clone() }, events }
    }

    pub fn sender(&self) -> FileSender {
        self.sender.clone()
    }

    pub fn pick(&self, title: &str) {
        super::pick_file(title, self.sender());
    }

    pub fn pick_several(&self, title: &str) {
        super::pick_files(title, self.sender());
    }

    pub fn save(&self, name: &'static str, contents: impl Into<Vec<u8>>) {
        super::save_file(name, contents.into(), self.sender());
    }

    /// Opens or saves a file by the path that was typed for it.
    pub fn use_path(&self, request: PathRequest) {
        super::use_path(request, self.sender());
    }

    /// Starts to read what was dropped in this frame, and returns what has been read by now.
    pub fn events(&self) -> Vec<FileEvent> {
        for dropped in self.sender.ctx.input(|input| input.raw.dropped_files.clone()) {
            super::read_dropped(dropped, self.sender());
        }
        self.events.try_iter().collect()
    }
}

impl FileSender {
    pub fn deliver(&self, name: String, bytes: Result<Vec<u8>, Error>) {
        let event = bytes.and_then(|bytes| match MediaKind::of_file(&name) {
            Some(kind) => Ok(FileEvent::Media(MediaFile::new(kind?, name.clone(), bytes)?)),
            None if name.to_lowercase().ends_with(".ftl") => Limit::Small
                .check(bytes.len() as u64)
                .map(|()| FileEvent::Language(name.clone(), decode(&bytes))),
            None => open(&decode(&bytes)).map(|opened| FileEvent::Opened(name.clone(), opened)),
        });
        self.send(event.unwrap_or_else(|error| FileEvent::Failed(error.in_file(name))));
    }

    pub fn fail(&self, error: Error) {
        self.send(FileEvent::Failed(error));
    }

    pub fn send(&self, event: FileEvent) {
        _ = self.sender.send(event);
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
        Kind::TetrioReplay | Kind::JstrisReplay => Ok(Opened::ForeignReplay(text.into())),
        Kind::TetrioSettings => Ok(Opened::Controls(Box::new(import::controls(text)?))),
        other => Err(Error::new(format!(
            "this is a {}; the window opens piece files, boards, positions, fumens, modes, replays, TETR.IO files and exported data",
            other.name()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_replaces_no_file_and_comes_back_to_be_corrected() {
        let (folder, files) = (tempfile::tempdir().unwrap(), Files::new(&Context::default()));
        let save = |name: &str, text: &str| {
            let purpose = Purpose::Save { name: "", bytes: text.into() };
            let typed = folder.path().join(name).display().to_string();
            files.use_path(PathRequest { purpose, typed, problem: None });
            files.events.recv().unwrap()
        };
        assert!(matches!(save("a", "first"), FileEvent::Saved(_)));
        for name in ["a", "nowhere/b"] {
            assert!(
                matches!(save(name, "second"), FileEvent::NeedsPath(asked) if asked.typed.ends_with(name) && asked.problem.is_some())
            );
        }
        assert_eq!(std::fs::read_to_string(folder.path().join("a")).unwrap(), "first");
    }
}
