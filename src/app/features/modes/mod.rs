//! Choosing what to play: a mode, a stage of the journey or a match. Also the player's own modes.

mod form;
mod journey;
mod ladder;
mod own;
mod picker;
mod rename;
mod versus;

pub use self::{
    form::ModeForm, journey::JourneyDialog, own::keep_opened, picker::ModesDialog,
    versus::VersusDialog,
};
