//! The parts that screens are built from. They draw and return intents, and hold no rules.
//!
//! The three main panels are [`playground`], [`next`] and [`statistics`].

pub mod access;
pub mod backdrop;
pub mod banner;
pub mod choices;
pub mod diagram;
mod dialog;
pub mod effects;
pub mod goals;
pub mod layout;
pub mod legend;
pub mod lettering;
mod meters;
pub mod next;
pub mod notices;
pub mod page;
pub mod playground;
pub mod plot;
pub mod statistics;
pub mod style;
pub mod touch_buttons;

pub use dialog::{
    DialogFrame, body, body_within, caption, close_button, focused_by_default, problem,
};
