//! Mixes effects for the system's sound server, which is reached from a thread of its own.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    task::Waker,
};

use super::RATE;

/// The samples that are still to be played, with all effects already added up.
#[derive(Clone, Default)]
struct Mix(Arc<Mutex<Pending>>);

#[derive(Default)]
struct Pending {
    is_heard: bool,
    samples: VecDeque<f32>,
    /// Wakes a server connection that went to sleep for lack of anything to play.
    waker: Option<Waker>,
}

impl Mix {
    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pending {
    fn next_sample(&mut self) -> f32 {
        // Bends the peaks of overlapping effects, where cutting them off would crackle.
        self.samples.pop_front().unwrap_or(0.0).tanh()
    }
}

pub(super) struct Speaker {
    mix: Mix,
    /// The connection lasts until this is dropped.
    _open: mpsc::Sender<()>,
}

impl Speaker {
    pub(super) fn open() -> Self {
        let (mix, (open, closed)) = (Mix::default(), mpsc::channel());
        let shared = mix.clone();
        std::thread::spawn(move || {
            if let Some(_connection) = connect(shared.clone()) {
                shared.pending().is_heard = true;
                _ = closed.recv();
            }
        });
        Self { mix, _open: open }
    }

    pub(super) fn play(&self, samples: &[f32]) {
        let mut pending = self.mix.pending();
        if pending.is_heard {
            let length = pending.samples.len().max(samples.len());
            pending.samples.resize(length, 0.0);
            pending.samples.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
            pending.waker.take().into_iter().for_each(Waker::wake);
        }
    }
}

/// PulseAudio's protocol, which PipeWire speaks too, needs no library or headers.
#[cfg(not(any(windows, target_os = "macos")))]
fn connect(mix: Mix) -> Option<impl Sized> {
    use pulseaudio::protocol::{
        ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    };

    const LATENCY_BYTES: u32 = 4 * RATE * 40 / 1000;
    let client = pulseaudio::Client::from_env(c"Polyfall").ok()?;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_BYTES,
            pre_buffering: 4,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let stream = pollster::block_on(client.create_playback_stream(parameters, mix)).ok()?;
    Some((client, stream))
}

#[cfg(not(any(windows, target_os = "macos")))]
impl pulseaudio::PlaybackSource for Mix {
    fn poll_read(
        self: std::pin::Pin<&mut Self>,
        context: &mut std::task::Context<'_>,
        buffer: &mut [u8],
    ) -> std::task::Poll<usize> {
        let mut pending = self.pending();
        if pending.samples.is_empty() {
            pending.waker = Some(context.waker().clone());
            return std::task::Poll::Pending;
        }
        let (frames, _) = buffer.as_chunks_mut::<4>();
        frames.fill_with(|| pending.next_sample().to_le_bytes());
        std::task::Poll::Ready(4 * frames.len())
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn connect(mix: Mix) -> Option<impl Sized> {
    let parameters = tinyaudio::OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 2,
        channel_sample_count: 882,
    };
    let fill = move |buffer: &mut [f32]| {
        let mut pending = mix.pending();
        buffer.chunks_mut(2).for_each(|frame| frame.fill(pending.next_sample()));
    };
    tinyaudio::run_output_device(parameters, fill).ok()
}
