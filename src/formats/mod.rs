//! Every file and link that the program reads or writes, beyond the engine's own.
//!
//! Each format is a typed struct that parses from text and checks itself. Nothing here touches a disk.

#[cfg(feature = "app")]
mod backup;
#[cfg(all(any(fuzzing, test), feature = "cli"))]
pub mod fuzzing;
#[cfg(feature = "app")]
mod gallery;
#[cfg(feature = "app")]
mod keys;
#[cfg(feature = "cli")]
mod kind;
#[cfg(feature = "app")]
pub mod language_file;
#[cfg(feature = "cli")]
pub mod link;
#[cfg(feature = "app")]
mod records;
#[cfg(feature = "app")]
mod records_csv;
#[cfg(feature = "app")]
mod saved_game;
#[cfg(feature = "app")]
mod seats;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "widget")]
mod theme;
#[cfg(feature = "app")]
mod training;

#[cfg(feature = "app")]
pub use self::{
    backup::Backup,
    gallery::Gallery,
    keys::{Action, Bindings, Button, Change, Key, KeyLayout, KeyProfile, Preset, Trigger},
    records::{GameRecord, Records, fingerprint_in},
    saved_game::{SavedGame, SavedGhost, SavedSeries},
    seats::Seats,
    settings::{ButtonPlaces, Settings},
    training::{SavedBoard, Training},
};
#[cfg(feature = "cli")]
pub(crate) use kind::Kind;
#[cfg(feature = "widget")]
pub use theme::{Rgb, Skin, ThemeFile};
