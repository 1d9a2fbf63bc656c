//! What is on screen outside dialogs. Panels draw and return intents; they hold no rules.

mod backdrop;
mod banner;
mod effects;
mod legend;
mod next;
mod notices;
mod side;
mod statistics;
mod toolbar;
mod transport;

pub(super) use backdrop::backdrop;
pub(super) use banner::banner;
pub(super) use effects::Effects;
pub(super) use legend::demo_speed;
pub(super) use notices::{Notice, notices};
pub(super) use side::{Table, side};
pub(super) use toolbar::{controls, menu_button, toolbar};
pub(super) use transport::transport;

use super::{local::Local, stored::Stored};
use crate::widget::{Colours, Theme};

/// What every panel and dialog may look at.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub local: &'a Local,
    pub stored: &'a Stored,
    pub theme: &'a Theme,
    pub colours: &'a Colours,
    pub now_ms: u64,
    pub has_touch: bool,
    pub has_pad: bool,
}
