//! The files of a player's folder that only the game itself uses.

mod backup;
mod coaching;
mod gallery;
mod keys;
pub mod language_file;
mod match_record;
mod records;
mod records_csv;
mod saved_game;
mod seats;
mod settings;
mod training;

pub use self::{
    backup::Backup,
    coaching::{Card, Coaching, GameReview, ImportedRound},
    gallery::{Gallery, GoalProgress},
    keys::{Action, Bindings, Button, Change, Key, KeyLayout, KeyProfile, Preset, Trigger},
    match_record::{MatchOutcome, MatchRecord},
    records::{GameRecord, Records, fingerprint_in},
    saved_game::{SavedGame, SavedGhost, SavedSeries},
    seats::Seats,
    settings::{Backdrop, ButtonPlaces, Settings},
    training::{SavedBoard, Training},
};
