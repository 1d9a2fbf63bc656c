//! Gamepads through gilrs.

use gilrs::{Axis, Button::*, Gilrs};

#[cfg(target_os = "linux")]
use gilrs_linux as gilrs;

use crate::app::platform::PadState;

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

pub struct GamepadSource(Option<Gilrs>);

impl GamepadSource {
    pub const NEEDS_POLLING: bool = true;

    pub fn new(_ctx: &egui::Context) -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn read(&mut self) -> Vec<Vec<PadState>> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        // Reading an event advances gilrs's state to that event's moment.
        let mut moments = Vec::new();
        while gilrs.next_event().is_some() {
            moments.push(readings(gilrs));
        }
        moments.push(readings(gilrs));
        moments
    }
}

fn readings(gilrs: &Gilrs) -> Vec<PadState> {
    let read = |(id, pad): (gilrs::GamepadId, gilrs::Gamepad)| PadState {
        id: id.into(),
        buttons: BUTTONS.map(|button| pad.is_pressed(button)),
        stick: (pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
    };
    gilrs.gamepads().map(read).collect()
}
