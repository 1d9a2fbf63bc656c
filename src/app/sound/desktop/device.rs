//! The default sound device, on Windows and macOS.

use std::time::Duration;

use rodio::{
    ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source, cpal::BufferSize,
};

use super::{Connection, Mix, RATE};

pub(super) fn connect(mix: Mix) -> Option<impl Connection + use<>> {
    const FRAMES_AHEAD: u32 = 1024;
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut sink =
        builder.with_buffer_size(BufferSize::Fixed(FRAMES_AHEAD)).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(mix);
    Some(sink)
}

impl Connection for MixerDeviceSink {
    fn is_alive(&self) -> bool {
        true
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
