//! Opening and saving files on the desktop.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use egui::DroppedFileHandle;

use super::last_error;
use crate::{
    app::platform::{FileEvent, FileSender, PathRequest, Purpose},
    import,
    store::{Limit, disk},
    text::Error,
};

impl Purpose {
    fn suggested_path(&self) -> String {
        let name = if let Self::Save { name, .. } = self { name } else { "" };
        std::env::home_dir().unwrap_or_default().join(name).display().to_string()
    }

    /// Opens or saves at a typed path. It never replaces a file, because there is no picker to ask
    /// first.
    fn carry_out_at(self, typed: &str, sender: &FileSender) {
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
            let problem = Some(error.cause().into());
            sender.send(FileEvent::NeedsPath(PathRequest {
                purpose: self,
                typed: typed.into(),
                problem,
            }));
        }
    }

    fn carry_out(&self, path: &Path, sender: &FileSender) {
        self.try_at(path, sender).unwrap_or_else(|error| sender.fail(error));
    }

    fn try_at(&self, path: &Path, sender: &FileSender) -> Result<(), Error> {
        let name = path.display().to_string();
        match self {
            Self::Open if path.is_dir() => {
                let files = disk::files_in(path, &import::ENDINGS)?;
                files.iter().for_each(|file| self.carry_out(file, sender));
                Ok(())
            }
            Self::Open => {
                disk::read_bytes(path, Limit::Large).map(|bytes| sender.deliver(name, Ok(bytes)))
            }
            Self::Save { bytes, .. } => {
                disk::write(path, bytes).map(|()| sender.send(FileEvent::Saved(name)))
            }
        }
    }
}

pub fn read_dropped(dropped: DroppedFileHandle, sender: FileSender) {
    std::thread::spawn(move || Purpose::Open.carry_out(dropped.path(), &sender));
}

pub fn use_path(request: PathRequest, sender: FileSender) {
    std::thread::spawn(move || request.purpose.carry_out_at(&request.typed, &sender));
}

pub fn pick_file(title: &str, sender: FileSender) {
    let picker = rfd::AsyncFileDialog::new().set_title(title).pick_file();
    ask(Purpose::Open, sender, async { Some(vec![picker.await?]) });
}

pub fn pick_files(title: &str, sender: FileSender) {
    ask(Purpose::Open, sender, rfd::AsyncFileDialog::new().set_title(title).pick_files());
}

pub fn save_file(name: &'static str, bytes: Vec<u8>, sender: FileSender) {
    let picker = rfd::AsyncFileDialog::new().set_file_name(name).save_file();
    ask(Purpose::Save { name, bytes }, sender, async { Some(vec![picker.await?]) });
}

fn ask(
    purpose: Purpose,
    sender: FileSender,
    picker: impl Future<Output = Option<Vec<rfd::FileHandle>>> + Send + 'static,
) {
    // A failed picker returns `None` as a cancelled one does, but it logs an error or returns at
    // once.
    const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);
    let opened = Instant::now();
    std::thread::spawn(move || match pollster::block_on(picker) {
        Some(files) => files.iter().for_each(|file| purpose.carry_out(file.path(), &sender)),
        None if last_error::take("rfd").is_some() || opened.elapsed() < QUICKER_THAN_A_PERSON => {
            let typed = purpose.suggested_path();
            sender.send(FileEvent::NeedsPath(PathRequest { purpose, typed, problem: None }))
        }
        None => {}
    });
}
