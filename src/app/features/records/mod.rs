//! What the player has achieved: records, their replays, and the gallery of pieces.

mod gallery;
mod tables;

pub use self::{gallery::GalleryDialog, tables::RecordsDialog};
