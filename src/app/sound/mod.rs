//! Effects and music. Without a device, or while it is still being opened, they are silently dropped.

mod effect;
mod music;
#[cfg(not(target_arch = "wasm32"))]
#[path = "desktop/mod.rs"]
mod speaker;
#[cfg(target_arch = "wasm32")]
#[path = "web.rs"]
mod speaker;
mod synth;

use std::collections::HashMap;

pub(super) use effect::{BIG_PIECE, Effect};
pub(super) use music::{Mood, Tune};

use super::{media::Media, stored::Settings};

/// Samples a second, in one channel.
pub(super) const RATE: u32 = 44_100;
/// How far ahead music is handed to the speaker, in samples: enough to outlast a slow frame.
const AHEAD: u64 = RATE as u64 / 6;
const AUDITION_MS: u64 = 3000;

#[derive(Default)]
pub(super) struct Sound {
    is_silent: bool,
    rendered: HashMap<Effect, Vec<f32>>,
    /// Opened at the first sound, which a browser allows only once the user has done something.
    speaker: Option<speaker::Speaker>,
    /// The music's next step, and when it is due on the speaker's clock.
    step: usize,
    due: u64,
    /// The game that the music is for.
    seed: u64,
    audition_until_ms: u64,
}

/// Squared, so that a slider's steps sound even.
fn gain(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

impl Sound {
    pub(super) fn new(is_silent: bool) -> Self {
        Self { is_silent, ..Self::default() }
    }

    pub(super) fn play(&mut self, effect: Effect, settings: &Settings, media: &Media) {
        if !self.is_silent && !settings.muted && settings.volume_percent > 0 {
            let own = media.sound(effect.name());
            let samples = own.unwrap_or_else(|| {
                self.rendered.entry(effect).or_insert_with(|| synth::render(&effect.notes()))
            });
            self.speaker.get_or_insert_with(speaker::Speaker::open).play(
                samples,
                gain(settings.volume_percent),
                0,
            );
        }
    }

    /// Hands over the steps that are nearly due. Once this is no longer called, the last notes ring out.
    pub(super) fn keep_music_going(&mut self, mood: Mood, settings: &Settings) {
        if self.is_silent || settings.muted || settings.music_percent == 0 {
            return;
        }
        let speaker = self.speaker.get_or_insert_with(speaker::Speaker::open);
        let Some(now) = speaker.clock() else { return };
        if std::mem::replace(&mut self.seed, mood.seed) != mood.seed {
            self.step = 0;
        }
        if !(now..now + u64::from(RATE)).contains(&self.due) {
            self.due = now + AHEAD / 2;
        }
        let tune = Tune::chosen(&settings.music, mood.seed);
        while self.due < now + AHEAD {
            speaker.play(
                &synth::render(&tune.notes(self.step, mood)),
                gain(settings.music_percent),
                self.due,
            );
            (self.step, self.due) = (self.step + 1, self.due + tune.step_samples(mood));
        }
    }

    /// Lets the music play for a moment, so that a change of it can be heard.
    pub(super) fn audition(&mut self, now_ms: u64) {
        self.audition_until_ms = now_ms + AUDITION_MS;
    }

    pub(super) fn is_auditioning(&self, now_ms: u64) -> bool {
        !self.is_silent && now_ms < self.audition_until_ms
    }
}
