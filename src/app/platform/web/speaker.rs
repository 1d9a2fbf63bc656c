//! Hands each sound to the browser, which mixes them.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use crate::app::sound::RATE;

pub struct Speaker(Option<AudioContext>);

impl Speaker {
    pub fn open() -> Self {
        Self(AudioContext::new().ok())
    }

    /// The context, if the browser lets it play. Sounds queued before then would all burst out at
    /// the first key press.
    fn running(&self) -> Option<&AudioContext> {
        let context = self.0.as_ref()?;
        if context.state() != AudioContextState::Running {
            _ = context.resume();
            return None;
        }
        Some(context)
    }

    /// How many samples it has played, if it may play.
    pub fn clock(&self) -> Option<u64> {
        Some((self.running()?.current_time() * f64::from(RATE)) as u64)
    }

    /// Plays the samples when the clock reaches `due`, or at once if that has passed.
    pub fn play(&self, samples: &[f32], gain: f32, due: u64) {
        let samples = Vec::from_iter(samples.iter().map(|sample| gain * sample));
        _ = self.running().map(|context| start(context, &samples, due));
    }
}

fn start(context: &AudioContext, samples: &[f32], due: u64) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(due as f64 / f64::from(RATE))
}
