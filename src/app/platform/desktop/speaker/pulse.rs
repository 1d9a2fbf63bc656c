//! PulseAudio's protocol, which PipeWire speaks too, needs no library or headers.

use pulseaudio::protocol::{
    ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
    stream::{BufferAttr, StreamFlags},
};

use super::{Connection, Mix};
use crate::app::sound::RATE;

pub fn connect(mix: Mix) -> Option<impl Connection + use<>> {
    const LATENCY_BYTES: u32 = 4 * RATE * 40 / 1000;
    let socket =
        std::os::unix::net::UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = cookie(pulseaudio::cookie_path_from_env());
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

/// PipeWire needs no cookie, but it refuses one of the wrong length.
fn cookie(path: Option<std::path::PathBuf>) -> Vec<u8> {
    let cookie = path.and_then(|path| std::fs::read(path).ok());
    cookie.filter(|cookie| cookie.len() == 256).unwrap_or(vec![0; 256])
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

#[cfg(test)]
mod tests {
    #[test]
    fn without_a_cookie_file_it_sends_256_zeros() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, [7; 256]).unwrap();
        assert_eq!([None, Some(file.path().into())].map(super::cookie), [[0; 256], [7; 256]]);
    }
}
