//! PulseAudio's protocol, which PipeWire speaks too, needs no library or headers.

use pulseaudio::protocol::{
    ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
    stream::{BufferAttr, StreamFlags},
};

use super::{Connection, Mix, RATE};

pub(super) fn connect(mix: Mix) -> Option<impl Connection + use<>> {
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

impl Connection for (pulseaudio::Client, pulseaudio::PlaybackStream) {
    fn is_alive(&self) -> bool {
        pollster::block_on(self.1.timing_info()).is_ok()
    }
}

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
