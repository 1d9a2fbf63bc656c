//! Hands each effect to the browser, which mixes them.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::RATE;

pub(super) struct Speaker(Option<AudioContext>);

impl Speaker {
    pub(super) fn open() -> Self {
        Self(AudioContext::new().ok())
    }

    pub(super) fn play(&self, samples: &[f32]) {
        _ = self.0.as_ref().map(|context| start(context, samples));
    }
}

fn start(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    if context.state() != AudioContextState::Running {
        // Sounds queued now would all burst out at the first key press.
        return context.resume().map(drop);
    }
    let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
