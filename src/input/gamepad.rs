//! Gamepads, which may come and go at any time. They are asked for their state once a frame.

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
        for (pad, Reading { buttons, stick: (x, y) }) in (0..Trigger::MOST_PADS).zip(readings) {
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

#[cfg(target_arch = "wasm32")]
mod source {
    use wasm_bindgen::JsCast as _;

    use super::Reading;

    pub(super) const EXISTS: bool = true;

    pub(super) struct Source;

    impl Source {
        pub(super) fn new() -> Self {
            Self
        }

        pub(super) fn read(&mut self) -> Vec<Reading> {
            let pads = web_sys::window()
                .and_then(|window| window.navigator().get_gamepads().ok())
                .unwrap_or_default();
            let read = |pad: web_sys::Gamepad| {
                let (buttons, axes) = (pad.buttons(), pad.axes());
                let is_pressed = |button: wasm_bindgen::JsValue| {
                    button.is_object()
                        && button.unchecked_into::<web_sys::GamepadButton>().pressed()
                };
                let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
                Reading {
                    buttons: std::array::from_fn(|index| is_pressed(buttons.get(index as u32))),
                    stick: (axis(0), axis(1)),
                }
            };
            pads.iter()
                .filter(wasm_bindgen::JsValue::is_object)
                .map(|pad| read(pad.unchecked_into()))
                .collect()
        }
    }
}

#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
mod source {
    use gilrs::{Axis, Button::*, Gilrs};
    #[cfg(target_os = "linux")]
    use gilrs_linux as gilrs;

    use super::Reading;

    pub(super) const EXISTS: bool = true;

    const BUTTONS: [gilrs::Button; 16] = [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ];

    pub(super) struct Source(Option<Gilrs>);

    impl Source {
        pub(super) fn new() -> Self {
            Self(Gilrs::new().ok())
        }

        pub(super) fn read(&mut self) -> Vec<Reading> {
            let Some(gilrs) = &mut self.0 else { return Vec::new() };
            // Taking the events is what brings the states up to date.
            while gilrs.next_event().is_some() {}
            let read = |(_, pad): (_, gilrs::Gamepad)| Reading {
                buttons: BUTTONS.map(|button| pad.is_pressed(button)),
                stick: (pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
            };
            gilrs.gamepads().map(read).collect()
        }
    }
}

#[cfg(not(any(
    target_arch = "wasm32",
    windows,
    target_os = "macos",
    all(target_os = "linux", feature = "gamepad")
)))]
mod source {
    //! This build has no way to reach gamepads.

    pub(super) const EXISTS: bool = false;

    pub(super) struct Source;

    impl Source {
        pub(super) fn new() -> Self {
            Self
        }

        pub(super) fn read(&mut self) -> Vec<super::Reading> {
            Vec::new()
        }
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
