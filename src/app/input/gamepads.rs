//! Gamepads, which may be plugged in or out at any time. The platform reports every state that they
//! were in since the last frame.

use crate::{
    app::platform::{GamepadSource, PadState},
    formats::{Button, Change, Trigger},
};

/// How far the stick must lean to count as the direction pad.
const LEAN: f32 = 0.6;

pub struct Gamepads {
    source: GamepadSource,
    /// The id of each numbered pad. One that is unplugged leaves its number to the next that comes.
    numbered: [Option<usize>; Trigger::MAX_PADS as usize],
    down: Vec<Trigger>,
}

impl Gamepads {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { source: GamepadSource::new(ctx), numbered: [None; _], down: Vec::new() }
    }

    /// Adds the presses and releases since the last frame. While the window lacks the focus, no
    /// button counts as down.
    pub fn read(&mut self, has_focus: bool, changes: &mut Vec<Change>) {
        for readings in self.source.read() {
            self.compare(&readings, has_focus, changes);
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Trigger> {
        self.down.iter().copied()
    }

    pub fn is_connected(&self) -> bool {
        self.numbered.iter().any(Option::is_some)
    }

    /// How soon to poll again, on a platform where a gamepad does not wake the window.
    pub fn next_reading(&self) -> Option<std::time::Duration> {
        GamepadSource::NEEDS_POLLING
            .then(|| std::time::Duration::from_millis(if self.is_connected() { 80 } else { 2000 }))
    }

    fn renumber(&mut self, readings: &[PadState]) {
        for id in &mut self.numbered {
            id.take_if(|id| readings.iter().all(|reading| reading.id != *id));
        }
        for reading in readings {
            if !self.numbered.contains(&Some(reading.id))
                && let Some(free) = self.numbered.iter_mut().find(|id| id.is_none())
            {
                *free = Some(reading.id);
            }
        }
    }

    fn compare(&mut self, readings: &[PadState], has_focus: bool, changes: &mut Vec<Change>) {
        self.renumber(readings);
        let mut down = Vec::new();
        for PadState { id, buttons, stick: (x, y) } in readings.iter().filter(|_| has_focus) {
            let Some(pad) = self.numbered.iter().position(|known| *known == Some(*id)) else {
                continue;
            };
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
            down.extend(pressed.map(|(button, _)| Trigger::Pad(pad as u8, button)));
        }
        for (from, to, pressed) in [(&down, &self.down, false), (&self.down, &down, true)] {
            let changed = to.iter().filter(|trigger| !from.contains(trigger));
            changes.extend(changed.map(|&trigger| Change::new(trigger, pressed)));
        }
        self.down = down;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leaning(id: usize, x: f32) -> PadState {
        PadState { id, buttons: [false; 16], stick: (x, 0.3) }
    }

    fn changes(moments: &[(&[PadState], bool)]) -> Vec<(Trigger, bool)> {
        let (mut pads, mut changes) = (Gamepads::new(&egui::Context::default()), Vec::new());
        moments
            .iter()
            .for_each(|(readings, has_focus)| pads.compare(readings, *has_focus, &mut changes));
        changes.iter().map(|change| (change.trigger, change.pressed)).collect()
    }

    #[test]
    fn a_stick_acts_as_the_direction_pad_and_unplugging_releases_it() {
        let (still, left) = (leaning(0, 0.2), Trigger::Pad(1, Button::Left));
        let moments = [
            (&[still, leaning(1, -0.9)][..], true),
            (&[still, leaning(1, -1.0)], true),
            (&[still], true),
        ];
        assert_eq!(changes(&moments), [(left, true), (left, false)]);
    }

    #[test]
    fn a_pad_keeps_its_number_when_an_earlier_one_is_unplugged() {
        let moments = [
            (&[leaning(4, 0.0), leaning(7, 0.0)][..], true),
            (&[leaning(7, 1.0)], true),
            (&[leaning(7, 1.0), leaning(9, -1.0)], true),
        ];
        assert_eq!(
            changes(&moments),
            [(Trigger::Pad(1, Button::Right), true), (Trigger::Pad(0, Button::Left), true)]
        );
    }

    #[test]
    fn without_the_focus_nothing_is_down() {
        let (held, right) = (&[leaning(0, 1.0)][..], Trigger::Pad(0, Button::Right));
        assert_eq!(
            changes(&[(held, false), (held, true), (held, false)]),
            [(right, true), (right, false)]
        );
    }
}
