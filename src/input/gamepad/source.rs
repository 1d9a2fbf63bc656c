//! This build has no way to reach gamepads.

pub(super) const NEEDS_POLLING: bool = false;

pub(super) struct Source;

impl Source {
    pub(super) fn new(_ctx: &egui::Context) -> Self {
        Self
    }

    pub(super) fn read(&mut self) -> Vec<Vec<super::Reading>> {
        Vec::new()
    }
}
