//! From keys, buttons and touches to commands.

mod action;
mod bindings;
mod buttons;
mod gamepad;
mod keyboard;
mod layout;
mod touch;
mod trigger;

pub(crate) use action::Action;
pub(crate) use bindings::{Bindings, KeyProfile};
pub(crate) use buttons::Buttons;
pub(crate) use gamepad::Gamepads;
pub(crate) use keyboard::Keyboard;
pub(crate) use layout::{Layout, Preset};
pub(crate) use touch::Gestures;
pub(crate) use trigger::{Button, Change, Trigger};
