//! TETR.IO's DAS and ARR.

use crate::{Command, import::controls::FrameHandling};

#[derive(Clone, Copy, Default)]
struct Direction {
    is_down: bool,
    /// The frames that count towards DAS, and towards the next repeat.
    charge: f64,
    repeat: f64,
}

/// The two direction keys.
pub(super) struct Shifting {
    handling: FrameHandling,
    /// Left, then right.
    directions: [Direction; 2],
    active: usize,
}

impl Shifting {
    pub(super) fn new(handling: FrameHandling) -> Self {
        Self { handling, directions: Default::default(), active: 0 }
    }

    /// The direction that repeats.
    pub(super) fn active(&self) -> Command {
        [Command::Left, Command::Right][self.active]
    }

    pub(super) fn press(&mut self, key: Command, is_charged: bool) {
        let FrameHandling { das, arr, dcd, .. } = self.handling;
        self.active = usize::from(key == Command::Right);
        let charge = if is_charged { das - dcd } else { 0.0 };
        self.directions[self.active] = Direction { is_down: true, charge, repeat: arr };
    }

    pub(super) fn release(&mut self, key: Command) {
        let other = usize::from(key == Command::Left);
        self.directions[1 - other] = Direction::default();
        if self.directions[other].is_down {
            self.active = other;
        }
        if self.handling.cancels_das {
            (self.directions[other].charge, self.directions[other].repeat) =
                (0.0, self.handling.arr);
        }
    }

    /// Pauses the repeats for the DAS cut delay.
    pub(super) fn cut(&mut self) {
        let FrameHandling { das, arr, dcd, .. } = self.handling;
        for direction in self.directions.iter_mut().filter(|_| dcd > 0.0) {
            (direction.charge, direction.repeat) = (direction.charge.min(das - dcd), arr);
        }
    }

    /// Lets time pass. Returns how many shifts are due, which is `width` for an instant ARR.
    pub(super) fn pass(&mut self, frames: f64, width: i32) -> i32 {
        let FrameHandling { das, arr, .. } = self.handling;
        let direction = &mut self.directions[self.active];
        if !direction.is_down {
            return 0;
        }
        let charged_for = (frames - (das - direction.charge).max(0.0)).max(0.0);
        direction.charge = (direction.charge + frames).min(das);
        if direction.charge < das {
            return 0;
        }
        if arr == 0.0 {
            return width;
        }
        direction.repeat += charged_for;
        let shifts = (direction.repeat / arr).floor();
        direction.repeat -= arr * shifts;
        (shifts as i32).min(width)
    }
}
