//! Gamepads, which may come and go at any time. They are asked for their state once a frame.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(
    any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")),
    path = "desktop.rs"
)]
mod source;

use super::{Button, Change, Trigger};

/// How far the stick must lean to count as the direction pad.
const LEAN: f32 = 0.6;

/// What one pad is doing: a flag for each of [`Button::ALL`], and the left stick with y down.
struct Reading {
    buttons: [bool; 16],
    stick: (f32, f32),
}

pub(crate) struct Gamepads {
    source: source::Source,
    down: Vec<Trigger>,
    connected: bool,
}

impl Gamepads {
    pub(crate) fn new() -> Self {
        Self { source: source::Source::new(), down: Vec::new(), connected: false }
    }

    pub(crate) fn read(&mut self, changes: &mut Vec<Change>) {
        let readings = self.source.read();
        self.connected = !readings.is_empty();
        self.compare(&readings, changes);
    }

    pub(crate) fn down(&self) -> impl Iterator<Item = Trigger> {
        self.down.iter().copied()
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.connected
    }

    /// How soon to ask again. No event wakes the window for a pad.
    pub(crate) fn next_reading(&self) -> Option<std::time::Duration> {
        source::EXISTS
            .then(|| std::time::Duration::from_millis(if self.connected { 80 } else { 2000 }))
    }

    fn compare(&mut self, readings: &[Reading], changes: &mut Vec<Change>) {
        let mut down = Vec::new();
        for (pad, Reading { buttons, stick: (x, y) }) in (0..Trigger::MAX_PADS).zip(readings) {
            let leans = |button| match button {
                Button::Left => -x > LEAN.max(y.abs()),
                Button::Right => *x > LEAN.max(y.abs()),
                Button::Up => -y > LEAN.max(x.abs()),
                Button::Down => *y > LEAN.max(x.abs()),
                _ => false,
            };
            let pressed = Button::ALL
                .into_iter()
                .zip(buttons)
                .filter(|&(button, &pressed)| pressed || leans(button));
            down.extend(pressed.map(|(button, _)| Trigger::Pad(pad, button)));
        }
        for (from, to, pressed) in [(&down, &self.down, false), (&self.down, &down, true)] {
            changes.extend(
                to.iter()
                    .filter(|trigger| !from.contains(trigger))
                    .map(|&trigger| Change { trigger, pressed }),
            );
        }
        self.down = down;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_acts_as_the_direction_pad_and_unplugging_releases_it() {
        let (mut pads, mut changes) = (Gamepads::new(), Vec::new());
        let leaning = |x| Reading { buttons: [false; 16], stick: (x, 0.3) };
        pads.compare(&[leaning(0.2), leaning(-0.9)], &mut changes);
        pads.compare(&[leaning(0.2), leaning(-1.0)], &mut changes);
        pads.compare(&[leaning(0.2)], &mut changes);
        let trigger = Trigger::Pad(1, Button::Left);
        assert_eq!(
            changes,
            [Change { trigger, pressed: true }, Change { trigger, pressed: false }]
        );
    }
}
