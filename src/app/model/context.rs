//! What panels, pages and dialogs may look at while they draw.

use super::{
    CoachStatus, LocalGame, Model, UploadStatus, Visit, language::Languages, media::Media,
};
use crate::{
    Mode,
    formats::KeyProfile,
    profile::Profile,
    widget::{Colours, Theme},
};

#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    pub local: &'a LocalGame,
    pub visit: Option<&'a Visit>,
    pub upload: Option<&'a UploadStatus>,
    pub coach: &'a CoachStatus,
    pub media: &'a Media,
    pub languages: &'a Languages,
    pub profile: &'a Profile,
    pub theme: &'a Theme,
    pub colours: &'a Colours,
    pub now_ms: u64,
    pub has_touch: bool,
    pub has_pad: bool,
    pub ignores_taps: bool,
}

impl Model {
    pub fn view(&self) -> ViewContext<'_> {
        ViewContext {
            local: &self.local,
            visit: self.visit.as_ref(),
            upload: self.upload.as_ref(),
            coach: &self.coach,
            media: &self.media,
            languages: &self.languages,
            profile: &self.profile,
            theme: &self.theme,
            colours: &self.theme.0,
            now_ms: self.now_ms(),
            has_touch: self.has_touch,
            has_pad: self.has_pad,
            ignores_taps: self.ignores_taps,
        }
    }
}

impl<'a> ViewContext<'a> {
    pub fn is_online(self) -> bool {
        self.visit.is_some()
    }

    /// The mode whose keys are in force.
    pub fn mode(self) -> &'a Mode {
        self.visit.and_then(|visit| visit.mode.as_ref()).unwrap_or(self.local.config.setup.mode())
    }

    /// Whether fingers play by buttons, and not by gestures.
    pub fn has_buttons(self) -> bool {
        self.has_touch && self.profile.settings.touch_buttons
    }

    /// The first person's keys.
    pub fn key_profile(self) -> KeyProfile {
        if self.is_online() { KeyProfile::Solo } else { self.local.config.profiles()[0] }
    }
}
