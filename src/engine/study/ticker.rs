//! Lets a long search be stopped.

/// How many steps are taken between two checks.
const STEPS: u32 = 256;

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stopped {
    Cancelled,
    /// Going on would take too much memory.
    OverLimit,
}

/// Counts a search's steps, and now and then asks whether it may go on.
pub(crate) struct Ticker<'a> {
    may_go_on: &'a mut dyn FnMut() -> bool,
    steps: u32,
}

impl<'a> Ticker<'a> {
    pub(crate) fn new(may_go_on: &'a mut dyn FnMut() -> bool) -> Self {
        Self { may_go_on, steps: 0 }
    }

    /// Counts a step of about a microsecond.
    #[inline]
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS) { self.check() } else { Ok(()) }
    }

    /// Asks now, after a longer step.
    pub(crate) fn check(&mut self) -> Result<(), Stopped> {
        (self.may_go_on)().then_some(()).ok_or(Stopped::Cancelled)
    }
}
