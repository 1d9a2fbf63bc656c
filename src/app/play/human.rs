use super::finesse;
use crate::{
    command::Command,
    game::{Event, Game},
    input::{Action, Change, Handling, KeyProfile, Repeater},
    rules::{Locking, Mode},
};

/// A drop this soon after the lock timer ran out was meant for the piece before.
const MISDROP_MS: u64 = 120;

/// One person's keys.
pub(in crate::app) struct Human {
    pub profile: KeyProfile,
    pub repeater: Repeater,
    drops_ignored_until_ms: u64,
    /// Presses of shifts and turns for this piece. `None` once it is lowered by hand, as tucks need more.
    presses: Option<u32>,
}

/// Only a fresh key press may lock a piece by lowering it; a repeat or a drag may not.
pub(super) fn would_lock(command: Command, game: &Game) -> bool {
    command == Command::Fall && game.surrogate().is_some_and(|surrogate| surrogate.is_resting())
}

impl Human {
    pub(in crate::app) fn new(profile: KeyProfile) -> Self {
        Self { profile, repeater: Repeater::default(), drops_ignored_until_ms: 0, presses: Some(0) }
    }

    pub(super) fn let_go(&mut self) {
        self.repeater = Repeater::default();
    }

    /// The command that a key sends at once.
    pub(in crate::app) fn key(
        &mut self,
        change: Change,
        action: Action,
        handling: &Handling,
        now_ms: u64,
    ) -> Option<Command> {
        if !change.pressed {
            self.repeater.release(change.trigger, handling);
            return None;
        }
        self.repeater.press(change.trigger, action, handling);
        match action {
            Action::Drop if handling.misdrop_guard && now_ms < self.drops_ignored_until_ms => {
                return None;
            }
            Action::Left | Action::Right | Action::Cw | Action::Ccw | Action::Flip => {
                self.presses = self.presses.map(|presses| presses + 1)
            }
            _ => {}
        }
        action.command()
    }

    /// Follows its own game. Returns the finesse faults that the event shows.
    pub(super) fn observe(&mut self, event: &Event, mode: &Mode, now_ms: u64) -> u32 {
        match event {
            Event::Fell => self.presses = None,
            Event::Appeared | Event::Undone | Event::Redone => self.presses = Some(0),
            Event::Locked(lock) => {
                if lock.dropped().is_none() && matches!(mode.rules().lock, Locking::Timer { .. }) {
                    self.drops_ignored_until_ms = now_ms + MISDROP_MS;
                }
                let wasted = self
                    .presses
                    .zip(finesse::fewest_presses(mode, &lock.placement()))
                    .is_some_and(|(used, fewest)| used > fewest);
                return (wasted && lock.placement().spin().is_none()).into();
            }
            _ => {}
        }
        0
    }
}
