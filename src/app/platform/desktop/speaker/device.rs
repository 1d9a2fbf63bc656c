//! The default sound device, on Windows and macOS.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use rodio::{
    ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source,
    cpal::{self, BufferSize, ErrorKind},
};

use super::{Connection, Mix};
use crate::app::sound::RATE;

struct Device {
    /// It plays until this is dropped.
    _sink: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

pub fn connect(mix: Mix) -> Option<impl Connection + use<>> {
    const FRAMES_AHEAD: u32 = 1024;
    let is_lost = Arc::new(AtomicBool::new(false));
    let shared = Arc::clone(&is_lost);
    let note_loss = move |error: cpal::Error| {
        // A stream plays on after these three. Any other error means that it must be opened again.
        let plays_on = matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged
        );
        shared.fetch_or(!plays_on, Relaxed);
    };
    let mut sink = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_buffer_size(BufferSize::Fixed(FRAMES_AHEAD))
        .with_error_callback(note_loss)
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(mix);
    Some(Device { _sink: sink, is_lost })
}

impl Connection for Device {
    fn is_alive(&self) -> bool {
        !self.is_lost.load(Relaxed)
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        Some(self.pending().next_sample())
    }
}

impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
