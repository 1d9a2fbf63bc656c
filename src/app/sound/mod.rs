//! Sound effects. Without a device, or while it is still being opened, they are silently dropped.

#[cfg(not(target_arch = "wasm32"))]
#[path = "desktop/mod.rs"]
mod speaker;
#[cfg(target_arch = "wasm32")]
#[path = "web.rs"]
mod speaker;
mod synth;

use std::collections::HashMap;

pub(super) use synth::Effect;

use super::stored::Settings;
use crate::game::{Ending, Event};

/// Samples a second, in one channel.
const RATE: u32 = 44_100;

pub(super) struct Sound {
    is_silent: bool,
    rendered: HashMap<Effect, Vec<f32>>,
    /// Opened at the first sound, which a browser allows only once the user has done something.
    speaker: Option<speaker::Speaker>,
}

impl Sound {
    pub(super) fn new(is_silent: bool) -> Self {
        Self { is_silent, rendered: HashMap::new(), speaker: None }
    }

    pub(super) fn play(&mut self, effect: Effect, settings: &Settings) {
        if !self.is_silent && !settings.muted && settings.volume_percent > 0 {
            // Squared, so that the slider's steps sound even.
            let gain = (settings.volume_percent as f32 / 100.0).powi(2);
            let samples = self.rendered.entry(effect).or_insert_with(|| effect.render());
            let samples: Vec<f32> = samples.iter().map(|sample| sample * gain).collect();
            self.speaker.get_or_insert_with(speaker::Speaker::open).play(&samples);
        }
    }
}

impl Effect {
    pub(super) fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Shifted | Event::Buffered => Self::Shift,
            Event::Turned => Self::Turn,
            Event::Held | Event::Undone | Event::Redone => Self::Hold,
            Event::Locked(lock) if lock.clear.rows > 0 => Self::Clear {
                notes: if lock.clear.spin.is_some() { 5 } else { lock.clear.rows.min(5) as u8 + 1 },
                combo: lock.combo().min(7) as u8,
            },
            Event::Locked(lock) if lock.dropped().is_some() => Self::Drop,
            Event::Locked(_) => Self::Lock,
            Event::LevelRose => Self::Level,
            Event::RowsRose(_) => Self::Rumble,
            Event::Ended(Ending::ToppedOut | Ending::Forfeited) => Self::Lose,
            Event::Ended(_) => Self::Win,
            _ => return None,
        })
    }
}
