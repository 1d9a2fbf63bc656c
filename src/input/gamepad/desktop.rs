//! Gamepads through gilrs.

use gilrs::{Axis, Button::*, Gilrs};
#[cfg(target_os = "linux")]
use gilrs_linux as gilrs;

use super::Reading;

pub(super) const NEEDS_POLLING: bool = true;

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
    pub(super) fn new(_ctx: &egui::Context) -> Self {
        Self(Gilrs::new().ok())
    }

    pub(super) fn read(&mut self) -> Vec<Vec<Reading>> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        // Each event that is taken brings the states up to that moment.
        let mut moments = Vec::new();
        while gilrs.next_event().is_some() {
            moments.push(readings(gilrs));
        }
        moments.push(readings(gilrs));
        moments
    }
}

fn readings(gilrs: &Gilrs) -> Vec<Reading> {
    let read = |(id, pad): (gilrs::GamepadId, gilrs::Gamepad)| Reading {
        id: id.into(),
        buttons: BUTTONS.map(|button| pad.is_pressed(button)),
        stick: (pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
    };
    gilrs.gamepads().map(read).collect()
}
