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
