//! Plays effects and music. Without a sound device, or while it is being opened, nothing is heard.

use std::collections::HashMap;

use super::media::Media;
use crate::{
    app::{
        platform::Speaker,
        sound::{Effect, Mood, RATE, Tune, synth},
    },
    formats::Settings,
};

/// How far ahead music is handed to the speaker, in samples: enough to outlast a slow frame.
const AHEAD: u64 = RATE as u64 / 6;
const PREVIEW_MS: u64 = 3000;

#[derive(Default)]
pub struct Audio {
    is_silent: bool,
    rendered: HashMap<Effect, Vec<f32>>,
    /// Opened at the first sound, which a browser allows only once the user has done something.
    speaker: Option<Speaker>,
    /// The music's next step, and when it is due on the speaker's clock.
    step: usize,
    due: u64,
    /// The seed of the game whose music is playing.
    seed: u64,
    preview_until_ms: u64,
    /// How far the music is through its present beat, from 0 to 1.
    beat: Option<f32>,
}

/// Squared, so that a slider's steps sound even.
fn gain(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

impl Audio {
    pub fn new(is_silent: bool) -> Self {
        Self { is_silent, ..Self::default() }
    }

    pub fn play(&mut self, effect: Effect, settings: &Settings, media: &Media) {
        if !self.is_silent && !settings.muted && settings.volume_percent > 0 {
            let own = media.sound(effect.name());
            let samples = own.unwrap_or_else(|| {
                self.rendered.entry(effect).or_insert_with(|| synth::render(&effect.notes()))
            });
            self.speaker.get_or_insert_with(Speaker::open).play(
                samples,
                gain(settings.volume_percent),
                0,
            );
        }
    }

    /// Queues the music's steps that are nearly due. The music stops when this is no longer called.
    pub fn keep_music_going(&mut self, mood: Mood, settings: &Settings) {
        if self.is_silent || settings.muted || settings.music_percent == 0 {
            return;
        }
        let speaker = self.speaker.get_or_insert_with(Speaker::open);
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
        // A beat is two steps.
        let ahead = (self.due - now) as f32 / tune.step_samples(mood) as f32;
        self.beat = Some((((self.step % 2) as f32 - ahead) / 2.0).rem_euclid(1.0));
    }

    /// Where the music was in its beat, if it has been kept going since this was last asked.
    pub fn take_beat(&mut self) -> Option<f32> {
        self.beat.take()
    }

    /// Lets the music play for a moment, so that a change of it can be heard.
    pub fn preview(&mut self, now_ms: u64) {
        self.preview_until_ms = now_ms + PREVIEW_MS;
    }

    pub fn is_previewing(&self, now_ms: u64) -> bool {
        !self.is_silent && now_ms < self.preview_until_ms
    }
}
