//! Mixes sounds for the system's sound server, which is reached from a thread of its own.

#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod output;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    task::Waker,
    time::Duration,
};

use crate::app::sound::RATE;

/// The samples that are still to be played, with all sounds already added up.
#[derive(Clone, Default)]
struct Mix(Arc<Mutex<Pending>>);

#[derive(Default)]
struct Pending {
    is_heard: bool,
    samples: VecDeque<f32>,
    /// How many samples have been played.
    played: u64,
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
        self.played += 1;
        // Soft clipping, because cutting off the peaks of overlapping effects would crackle.
        self.samples.pop_front().unwrap_or(0.0).tanh()
    }
}

pub struct Speaker {
    mix: Mix,
    /// Asks the thread to check its connection. The thread ends when this is dropped.
    checks: mpsc::SyncSender<()>,
}

/// A connection to the system's sound.
trait Connection {
    fn is_alive(&self) -> bool;
}

/// Connects whenever there is something to play and no connection, but not too often.
fn keep_connected<C: Connection>(
    mix: &Mix,
    checks: &mpsc::Receiver<()>,
    mut connect: impl FnMut(Mix) -> Option<C>,
) {
    const LEAST_BETWEEN_CHECKS: Duration = Duration::from_secs(1);
    let mut connection = None;
    while checks.recv().is_ok() {
        if !connection.as_ref().is_some_and(Connection::is_alive) {
            // The old connection may still hold the device.
            drop(connection);
            *mix.pending() = Pending::default();
            connection = connect(mix.clone());
            mix.pending().is_heard = connection.is_some();
        }
        std::thread::sleep(LEAST_BETWEEN_CHECKS);
    }
}

impl Speaker {
    pub fn open() -> Self {
        let (mix, (checks, asked)) = (Mix::default(), mpsc::sync_channel(1));
        let shared = mix.clone();
        std::thread::spawn(move || keep_connected(&shared, &asked, output::connect));
        Self { mix, checks }
    }

    /// How many samples it has played, if it is connected.
    pub fn clock(&self) -> Option<u64> {
        _ = self.checks.try_send(());
        let pending = self.mix.pending();
        pending.is_heard.then_some(pending.played)
    }

    /// Plays the samples when the clock reaches `due`, or at once if that has passed.
    pub fn play(&self, samples: &[f32], gain: f32, due: u64) {
        _ = self.checks.try_send(());
        let mut pending = self.mix.pending();
        if pending.is_heard {
            let first = due.saturating_sub(pending.played).min(RATE.into()) as usize;
            let length = pending.samples.len().max(first + samples.len());
            pending.samples.resize(length, 0.0);
            pending
                .samples
                .range_mut(first..)
                .zip(samples)
                .for_each(|(mixed, sample)| *mixed += gain * sample);
            pending.waker.take().into_iter().for_each(Waker::wake);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Connection for bool {
        fn is_alive(&self) -> bool {
            *self
        }
    }

    #[test]
    fn it_connects_again_until_a_connection_lives() {
        let (mix, (checks, asked)) = (Mix::default(), mpsc::channel());
        (0..4).for_each(|_| checks.send(()).unwrap());
        drop(checks);
        let mut attempts = [Some(false), None, Some(true), Some(true)].into_iter();
        keep_connected(&mix, &asked, |_| attempts.next().flatten());
        assert!(mix.pending().is_heard && attempts.len() == 1);
    }
}
