//! The settings, and the key-binding dialog.

mod dialog;
mod imported_keys;
mod keys;
mod looks;
mod move_buttons;

pub use self::{dialog::SettingsDialog, imported_keys::import_controls, keys::KeysDialog};
