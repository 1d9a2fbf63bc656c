//! The settings, and the key-binding dialog.

mod dialog;
mod keys;
mod looks;
mod move_buttons;

pub use self::{dialog::SettingsDialog, keys::KeysDialog};
