//! Measures a player's hands from the keys in a replay.

use super::Hands;
use crate::{
    command::Command,
    game::Event,
    key_log::KeyEvent,
    replay::{Replay, Session},
    sort,
};

/// Presses of one key that are further apart than this are not a run of taps.
const LONGEST_TAP_MS: u32 = 400;
const FEWEST_SAMPLES: usize = 5;

impl Hands {
    /// For a player who has not been measured: six taps a second, after 300 ms.
    pub fn typical() -> Self {
        Self::new(6.0, 300).expect("these are in range")
    }

    /// What a player's recorded keys show that they can do, or `None` if there are too few.
    ///
    /// The tap rate is from repeated presses of one direction, and the reaction time from a piece's
    /// spawn to its first key. People do not always hurry, so each is the limit of their quickest
    /// fifth. A player who only ever holds a direction gets the typical tap rate.
    pub fn of(replay: &Replay, player: usize) -> Option<Self> {
        let log = replay.keys(player);
        let mut session = Session::at_start_of(replay.alone(player).filter(|_| !log.is_empty())?);
        let (mut keys, mut meter) = (log.events().iter().peekable(), Meter::default());
        meter.spawned_at = Some(0);
        while !session.is_at_end() {
            let has_spawned =
                session.play_next().1.iter().any(|(_, event)| *event == Event::Appeared);
            let now_ms = session.now_ms() as u32;
            while let Some((time, key)) = keys.next_if(|(time, _)| time.ms <= now_ms) {
                meter.key(time.ms, key);
            }
            if has_spawned {
                meter.spawn(now_ms);
            }
        }
        let reaction_ms = quick(&mut meter.reactions)?.min(Self::SLOWEST_REACTION_MS);
        let tap_us = quick(&mut meter.taps).map_or(Self::typical().tap_us, |ms| 1000 * ms.max(17));
        let handling = log.handling().unwrap_or_default();
        Some(Self { tap_us, reaction_ms, handling, ..Self::typical() })
    }

    /// The same hands, with a reaction time of at least `ms`.
    #[must_use]
    pub fn no_sooner_than(self, ms: u32) -> Self {
        Self { reaction_ms: self.reaction_ms.max(ms.min(Self::SLOWEST_REACTION_MS)), ..self }
    }
}

#[derive(Default)]
struct Meter {
    taps: Vec<u32>,
    reactions: Vec<u32>,
    /// When the falling piece spawned, until it has had a key.
    spawned_at: Option<u32>,
    /// The last direction that was pressed, when, and whether it is still down.
    direction: Option<(Command, u32, bool)>,
}

impl Meter {
    fn spawn(&mut self, ms: u32) {
        let is_charging = self.direction.is_some_and(|(.., is_down)| is_down);
        self.reactions.extend(is_charging.then_some(0));
        self.spawned_at = (!is_charging).then_some(ms);
    }

    fn key(&mut self, ms: u32, event: &KeyEvent) {
        match (event, &mut self.direction) {
            (&KeyEvent::Press(key), before) => {
                self.reactions.extend(self.spawned_at.take().map(|at| ms.saturating_sub(at)));
                if matches!(key, Command::Left | Command::Right) {
                    let same = before.replace((key, ms, true)).filter(|&(last, ..)| last == key);
                    self.taps.extend(
                        same.map(|(_, at, _)| ms - at).filter(|&gap| gap <= LONGEST_TAP_MS),
                    );
                }
            }
            (KeyEvent::Release(key), Some((last, _, is_down))) if key == last => *is_down = false,
            _ => {}
        }
    }
}

/// The time that a fifth of these are within.
fn quick(times: &mut [u32]) -> Option<u32> {
    sort::by_key(times, |&ms| ms);
    (times.len() >= FEWEST_SAMPLES).then(|| times[times.len() / 5])
}
