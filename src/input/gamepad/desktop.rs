//! Gamepads through gilrs.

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
