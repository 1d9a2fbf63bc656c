//! What the player has achieved: records, their replays, and the gallery of pieces.

mod gallery;
mod history;
mod matches;
mod tables;

use crate::{app::model::Intent, formats::GameRecord};

pub use self::{gallery::GalleryDialog, tables::RecordsDialog};

fn watch(record: GameRecord) -> Intent {
    Intent::run(move |model| match model.profile.replay(&record) {
        Ok(session) => {
            model.send(Intent::CloseDialog);
            model.send(Intent::Watch(Box::new(session), None));
        }
        Err(error) => model.notices.fail(error),
    })
}
