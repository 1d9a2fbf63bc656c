//! Turns the events of keyboards, gamepads and touch screens into presses, releases and commands.

mod buttons;
mod gamepads;
mod keyboard;
mod touch;

pub use buttons::Buttons;
pub use gamepads::Gamepads;
pub use keyboard::{Keyboard, egui_key};
pub use touch::Gestures;
