//! What is on screen outside dialogs. Panels draw and return intents; they hold no rules.

mod backdrop;
mod banner;
pub(super) mod buttons;
mod coach;
pub(super) mod diagram;
mod effects;
pub(super) mod exercise;
mod legend;
mod match_banner;
mod menu_button;
mod next;
mod notices;
mod side;
mod statistics;
pub(super) mod status;
mod table;
mod transport;

pub(super) use backdrop::backdrop;
pub(super) use banner::{START_CARD_WIDTH, banner};
pub(super) use effects::{Effects, is_in_danger};
pub(super) use legend::{demo_speed, how_to_play};
pub(super) use match_banner::{last_result, match_banner};
pub(super) use menu_button::menu_button;
pub(super) use notices::NoticePanel;
pub(super) use side::side;
pub(super) use table::Table;
pub(super) use transport::transport;

use super::{local::Local, online::Online, stored::Stored};
use crate::{
    input::KeyProfile,
    rules::Mode,
    widget::{Colours, Theme},
};

/// What every panel and dialog may look at.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub local: &'a Local,
    pub online: Option<&'a Online>,
    #[cfg(not(target_arch = "wasm32"))]
    pub hosting: Option<&'a super::online::Hosting>,
    pub uploads: &'a super::ranked::Uploads,
    pub media: &'a super::media::Media,
    pub languages: &'a super::language::Languages,
    pub stored: &'a Stored,
    pub theme: &'a Theme,
    pub colours: &'a Colours,
    pub now_ms: u64,
    pub has_touch: bool,
    pub has_pad: bool,
    /// Whether a game has only just ended, so that a tap on a button would be ignored.
    pub ignores_taps: bool,
}

impl<'a> Scene<'a> {
    /// The mode whose keys are in force.
    pub(super) fn mode(self) -> &'a Mode {
        self.online.and_then(Online::mode).unwrap_or(self.local.config.setup.mode())
    }

    /// Whether fingers play by buttons, and not by gestures.
    pub(super) fn has_buttons(self) -> bool {
        self.has_touch && self.stored.settings.touch_buttons
    }

    /// The first person's keys.
    pub(super) fn profile(self) -> KeyProfile {
        if self.online.is_some() { KeyProfile::Solo } else { self.local.config.profiles()[0] }
    }
}
