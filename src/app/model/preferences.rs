//! Changes to the settings, and when they and the keys are written.

use std::time::Duration;

use super::Model;
use crate::{app::sound::Effect, formats::Settings};

/// A slider changes a setting on every frame, and only its last value is worth writing.
const SETTLING_MS: u64 = 400;
const RETRY_MS: u64 = 5000;

impl Model {
    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.profile.settings, settings);
        let (new, now_ms) = (&self.profile.settings, self.now_ms());
        if old.volume_percent != new.volume_percent {
            self.audio.play(Effect::Turn, new, &self.media);
        }
        if (old.music_percent, &old.music) != (new.music_percent, &new.music) {
            self.audio.preview(now_ms);
        }
        if old.language != new.language {
            self.choose_language();
        }
        self.apply_theme();
        self.preferences_due_ms = Some(now_ms + SETTLING_MS);
    }

    /// Writes the keys and the settings if that is due. Returns how long until it next is.
    pub fn save_preferences_when_due(&mut self) -> Option<Duration> {
        let now_ms = self.now_ms();
        if self.preferences_due_ms.take_if(|due_ms| now_ms >= *due_ms).is_some() {
            self.profile.save_preferences();
        }
        if self.profile.has_unsaved_preferences() {
            self.preferences_due_ms.get_or_insert(now_ms + RETRY_MS);
        }
        self.preferences_due_ms.map(|due_ms| Duration::from_millis(due_ms - now_ms))
    }
}
