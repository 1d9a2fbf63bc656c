//! Keeps the unfinished game, without ever making a frame wait for the disk.

use std::sync::mpsc;

use super::{SavedGame, make_way, not_saved};
use crate::{store::Store, text::Error};

pub(super) const NAME: &str = "resume.ron";

pub(in crate::app) struct Autosave {
    problems: mpsc::Receiver<String>,
    #[cfg(target_arch = "wasm32")]
    writer: Writer,
    #[cfg(not(target_arch = "wasm32"))]
    writer: Option<(mpsc::Sender<Option<SavedGame>>, std::thread::JoinHandle<()>)>,
}

struct Writer {
    store: Store,
    problems: mpsc::Sender<String>,
    has_made_way: bool,
    has_complained: bool,
}

impl Writer {
    fn write(&mut self, game: Option<SavedGame>) {
        let mut problems = Vec::new();
        if let Err(error) = self.try_to_write(game, &mut problems)
            && !std::mem::replace(&mut self.has_complained, true)
        {
            problems.push(not_saved(&error));
        }
        problems.into_iter().for_each(|problem| _ = self.problems.send(problem));
    }

    fn try_to_write(
        &mut self,
        game: Option<SavedGame>,
        problems: &mut Vec<String>,
    ) -> Result<(), Error> {
        if !self.has_made_way {
            make_way::<SavedGame>(&self.store, NAME, problems)?;
            self.has_made_way = true;
        }
        match game {
            Some(game) => self.store.write(NAME, &game.to_ron())?,
            None => self.store.remove(NAME),
        }
        Ok(())
    }
}

impl Autosave {
    pub(super) fn new(store: Store) -> Self {
        let (sender, problems) = mpsc::channel();
        let writer = Writer { store, problems: sender, has_made_way: false, has_complained: false };
        #[cfg(not(target_arch = "wasm32"))]
        let writer = {
            let ((sender, games), mut writer) = (mpsc::channel(), writer);
            // If the disk falls behind, only the latest is worth writing.
            let work = move || {
                games.iter().for_each(|game| writer.write(games.try_iter().last().unwrap_or(game)))
            };
            Some((sender, std::thread::spawn(work)))
        };
        Self { problems, writer }
    }

    /// Keeps this game, or with `None` forgets the one that is kept.
    pub(in crate::app) fn keep(&mut self, game: Option<SavedGame>) {
        #[cfg(target_arch = "wasm32")]
        self.writer.write(game);
        #[cfg(not(target_arch = "wasm32"))]
        if let Some((sender, _)) = &self.writer {
            _ = sender.send(game);
        }
    }

    pub(in crate::app) fn problems(&self) -> impl Iterator<Item = String> {
        self.problems.try_iter()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
