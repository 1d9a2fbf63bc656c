//! This build has no way to reach gamepads.

use crate::app::platform::PadState;

pub struct GamepadSource;

impl GamepadSource {
    pub const NEEDS_POLLING: bool = false;

    pub fn new(_ctx: &egui::Context) -> Self {
        Self
    }

    pub fn read(&mut self) -> Vec<Vec<PadState>> {
        Vec::new()
    }
}
