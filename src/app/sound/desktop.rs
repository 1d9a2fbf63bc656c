//! Mixes effects for the system's sound server, which is reached from a thread of its own.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    task::Waker,
    time::Duration,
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
    /// Asks the thread to see that it is still connected. It ends when this is dropped.
    checks: mpsc::SyncSender<()>,
}

/// A connection to the system's sound.
trait Connection {
    fn is_alive(&self) -> bool;
}

/// Connects whenever there is something to play and no connection, but not too often.
fn keep_connected(mix: &Mix, checks: &mpsc::Receiver<()>) {
    const LEAST_BETWEEN_CHECKS: Duration = Duration::from_secs(1);
    let mut connection = None;
    while checks.recv().is_ok() {
        if !connection.as_ref().is_some_and(Connection::is_alive) {
            *mix.pending() = Pending::default();
            connection = connect(mix.clone());
            mix.pending().is_heard = connection.is_some();
        }
        std::thread::sleep(LEAST_BETWEEN_CHECKS);
    }
}

impl Speaker {
    pub(super) fn open() -> Self {
        let (mix, (checks, asked)) = (Mix::default(), mpsc::sync_channel(1));
        let shared = mix.clone();
        std::thread::spawn(move || keep_connected(&shared, &asked));
        Self { mix, checks }
    }

    pub(super) fn play(&self, samples: &[f32]) {
        _ = self.checks.try_send(());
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
fn connect(mix: Mix) -> Option<impl Connection + use<>> {
    use pulseaudio::protocol::{
        ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    };

    const LATENCY_BYTES: u32 = 4 * RATE * 40 / 1000;
    let socket =
        std::os::unix::net::UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    // PipeWire needs no cookie, but refuses one of any other length.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.filter(|cookie| cookie.len() == 256).unwrap_or(vec![0; 256]);
    let client = pulseaudio::Client::new_unix(c"Polyfall", socket, Some(cookie)).ok()?;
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
impl Connection for (pulseaudio::Client, pulseaudio::PlaybackStream) {
    fn is_alive(&self) -> bool {
        pollster::block_on(self.1.timing_info()).is_ok()
    }
}

#[cfg(any(windows, target_os = "macos"))]
impl Connection for tinyaudio::OutputDevice {
    fn is_alive(&self) -> bool {
        true
    }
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
fn connect(mix: Mix) -> Option<impl Connection + use<>> {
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
