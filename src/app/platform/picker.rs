//! Opening and saving files on the desktop.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use egui::DroppedFileHandle;

use super::last_error;
use crate::{
    app::{
        dialogs::PathDialog,
        files::{Arrival, FileSender},
        format,
    },
    store::{Limit, disk},
    text::Error,
};

/// What a file is wanted for.
pub(in crate::app) enum Purpose {
    Open,
    Save { name: &'static str, bytes: Vec<u8> },
}

impl Purpose {
    pub(in crate::app) fn suggested_path(&self) -> String {
        let name = if let Self::Save { name, .. } = self { name } else { "" };
        std::env::home_dir().unwrap_or_default().join(name).display().to_string()
    }

    /// A picker asks before it replaces a file, and a typed path cannot, so it replaces none.
    pub(in crate::app) fn carry_out_at(self, typed: &str, sender: &FileSender) {
        let bare = typed.trim().trim_matches(['"', '\'']);
        let in_home = bare.strip_prefix("~/").zip(std::env::home_dir());
        let path = in_home.map_or_else(|| PathBuf::from(bare), |(rest, home)| home.join(rest));
        let done = match self {
            Self::Save { .. } if path.exists() => {
                Err(Error::new("it exists already; choose another name"))
            }
            _ => self.try_at(&path, sender),
        };
        if let Err(error) = done {
            let problem = Some(format::capitalised(error.cause()));
            sender.send(Arrival::AskForPath(PathDialog {
                purpose: self,
                typed: typed.into(),
                problem,
            }));
        }
    }

    fn carry_out(&self, path: &Path, sender: &FileSender) {
        self.try_at(path, sender).unwrap_or_else(|error| sender.complain(error));
    }

    fn try_at(&self, path: &Path, sender: &FileSender) -> Result<(), Error> {
        let name = path.display().to_string();
        match self {
            Self::Open => {
                disk::read_bytes(path, Limit::Large).map(|bytes| sender.deliver(name, Ok(bytes)))
            }
            Self::Save { bytes, .. } => {
                disk::write(path, bytes).map(|()| sender.send(Arrival::Saved(name)))
            }
        }
    }
}

pub(in crate::app) fn read_dropped(dropped: DroppedFileHandle, sender: FileSender) {
    std::thread::spawn(move || Purpose::Open.carry_out(dropped.path(), &sender));
}

pub(in crate::app) fn pick_file(sender: FileSender) {
    let title = tr!("open-a-file");
    ask(Purpose::Open, sender, rfd::AsyncFileDialog::new().set_title(title).pick_file());
}

pub(in crate::app) fn save_file(name: &'static str, bytes: Vec<u8>, sender: FileSender) {
    ask(
        Purpose::Save { name, bytes },
        sender,
        rfd::AsyncFileDialog::new().set_file_name(name).save_file(),
    );
}

fn ask(
    purpose: Purpose,
    sender: FileSender,
    picker: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) {
    // A picker that failed returns just what a cancelled one does, but logs why, or is back at once.
    const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);
    let opened = Instant::now();
    std::thread::spawn(move || match pollster::block_on(picker) {
        Some(file) => purpose.carry_out(file.path(), &sender),
        None if last_error::take("rfd").is_some() || opened.elapsed() < QUICKER_THAN_A_PERSON => {
            sender.send(Arrival::AskForPath(PathDialog::new(purpose)))
        }
        None => {}
    });
}
