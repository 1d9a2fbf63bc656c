//! Key handling for a mode with fixed timing, which reads the keys once a frame as a console does.
//!
//! Shifts and rotations are sent in the last millisecond before a frame, so that they precede its
//! gravity. A soft drop is sent just after the frame, if gravity did not already move the piece.

use std::collections::VecDeque;

use crate::{
    command::Command,
    game::{Event, Game, Phase},
    rules::{FixedHandling, Rotation},
};

#[derive(Clone, Debug)]
pub(super) struct FrameKeys {
    handling: FixedHandling,
    /// The keys pressed since the last frame, even if they were released again.
    pressed: Vec<Command>,
    /// The frames until a held direction shifts again.
    shift_wait: u32,
    /// The frames until a soft drop's next step, while one is under way.
    fall_wait: Option<u32>,
    falls_now: bool,
}

impl FrameKeys {
    pub(super) fn new(handling: FixedHandling) -> Self {
        let shift_wait = handling.das_frames - 1;
        Self { handling, pressed: Vec::new(), shift_wait, fall_wait: None, falls_now: false }
    }

    pub(super) fn is_for(&self, handling: FixedHandling) -> bool {
        self.handling == handling
    }

    /// Returns whether the key is deferred to the next frame.
    pub(super) fn press(&mut self, command: Command) -> bool {
        let waits = command.is_for_the_piece() && !matches!(command, Command::Drop | Command::Hold);
        if waits && !self.pressed.contains(&command) {
            self.pressed.push(command);
        }
        waits
    }

    pub(super) fn observe(&mut self, event: &Event) {
        if let Event::Locked(_) = event {
            self.falls_now = false;
            self.fall_wait.take_if(|_| self.handling.strict_fall);
        }
    }

    /// One millisecond has passed, with these directions and `fall` held.
    pub(super) fn tick(&mut self, game: &Game, held: &[Command], due: &mut VecDeque<Command>) {
        due.extend(std::mem::take(&mut self.falls_now).then_some(Command::Fall));
        if game.mode().rules().clock().ms_until(game.statistics().elapsed_ms, 1) == 1 {
            self.read(game, held, due);
            self.pressed.clear();
        }
    }

    fn read(&mut self, game: &Game, held: &[Command], due: &mut VecDeque<Command>) {
        let (handling, is_shift) =
            (self.handling, |key: &&Command| matches!(key, Command::Left | Command::Right));
        let tapped = self.pressed.iter().rfind(is_shift).copied();
        let direction = tapped.or(held.iter().rfind(is_shift).copied());
        let is_down = held.contains(&Command::Fall) || self.pressed.contains(&Command::Fall);
        let Some(surrogate) = game.surrogate() else {
            if handling.charges_in_entry && tapped.is_some() {
                self.shift_wait = handling.das_frames - 1;
            } else if handling.charges_in_entry
                && direction.is_some()
                && game.phase() == Phase::Spawning
            {
                self.shift_wait = self.shift_wait.saturating_sub(1);
            }
            return;
        };
        let direction_heard = direction.filter(|_| !(handling.strict_fall && is_down));
        let shift = direction_heard.filter(|_| self.shifts(tapped.is_some()));
        if let Some(shift) = shift.filter(|_| handling.charges_at_wall) {
            let shifted = surrogate.pose.moved(if shift == Command::Left { -1 } else { 1 }, 0);
            self.shift_wait *= u32::from(surrogate.piece.fits(game.board().field(), shifted));
        }
        let turn = self.pressed.iter().copied().find(|&key| Rotation::of(key).is_some());
        due.extend(
            if handling.shifts_first { [shift, turn] } else { [turn, shift] }.into_iter().flatten(),
        );
        let steps = self.steps_down(is_down && !(handling.strict_fall && direction.is_some()));
        self.falls_now = steps && !surrogate.falls_next(game.mode().rules());
    }

    fn shifts(&mut self, is_new: bool) -> bool {
        let shifts = is_new || self.shift_wait == 0;
        self.shift_wait = match shifts {
            true if is_new => self.handling.das_frames - 1,
            true => self.handling.arr_frames - 1,
            false => self.shift_wait - 1,
        };
        shifts
    }

    fn steps_down(&mut self, is_held: bool) -> bool {
        let (first, later) = self.handling.fall_frames;
        let begins = self.pressed.contains(&Command::Fall)
            || (self.fall_wait.is_none() && !self.handling.strict_fall);
        let wait = if begins { Some(first) } else { self.fall_wait }.filter(|_| is_held);
        self.fall_wait = wait.map(|wait| if wait == 1 { later } else { wait - 1 });
        wait == Some(1)
    }
}
