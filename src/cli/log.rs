//! The server's log. A thread writes it to standard error, so a stalled reader cannot stall the rooms.

use std::{
    io::{self, Write},
    sync::mpsc::{Receiver, SyncSender, channel, sync_channel},
    time::Duration,
};

/// Once this many lines are waiting to be written, new ones are dropped.
const MAX_WAITING: usize = 10_000;
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Dropping it waits briefly for the remaining lines to be written.
pub(super) struct Log {
    queue: Queue,
    finished: Receiver<()>,
}

/// The lines for the thread to write. `None` tells it to stop.
#[derive(Clone)]
struct Queue(SyncSender<Option<Vec<u8>>>);

impl Log {
    pub(super) fn start() -> Self {
        let ((sender, lines), (finish, finished)) = (sync_channel(MAX_WAITING), channel());
        let (queue, writer) = (Queue(sender.clone()), Queue(sender));
        std::thread::spawn(move || {
            while let Ok(Some(line)) = lines.recv() {
                _ = io::stderr().write_all(&line);
            }
            _ = finish.send(());
        });
        let subscriber = tracing_subscriber::fmt().with_writer(move || writer.clone());
        _ = subscriber.with_target(false).try_init();
        Self { queue, finished }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        _ = self.queue.0.try_send(None);
        _ = self.finished.recv_timeout(FLUSH_TIMEOUT);
    }
}

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        _ = self.0.try_send(Some(line.into()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
