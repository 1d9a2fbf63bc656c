//! Keys and fingers, on their way to whoever's piece they belong to.

use super::{Local, Stage, seat::Seat};
use crate::{
    command::Command,
    control::would_lock,
    input::{Action, Bindings, Change, KeyProfile, Trigger},
};

impl Local {
    /// Whose key this is, and what it does in this game.
    pub(in crate::app) fn action(
        &self,
        change: Change,
        bindings: &Bindings,
    ) -> Option<(KeyProfile, Action)> {
        let (profile, action) =
            bindings.action(self.config.profiles(), self.config.setup.mode(), change)?;
        // Ctrl may turn the piece, but Ctrl+R is the browser's.
        let is_meant = action.moves_the_piece() || !change.is_shortcut;
        (is_meant && self.actions().any(|offered| offered == action)).then_some((profile, action))
    }

    /// The operations that this game has.
    pub(in crate::app) fn actions(&self) -> impl Iterator<Item = Action> {
        Action::of(self.config.setup.mode(), self.config.setup.is_match())
    }

    fn command(&self, change: Change, bindings: &Bindings) -> Option<(usize, Command)> {
        let (profile, action) = self.action(change, bindings)?;
        let (seat, _) = self.round.humans().find(|(_, own)| *own == profile)?;
        Some((seat, action.command()?))
    }

    /// A key going down or up.
    pub(in crate::app) fn key(&mut self, change: Change, bindings: &Bindings) {
        let Some((seat, command)) = self.command(change, bindings) else { return };
        let round = &mut self.round;
        let is_heard = (round.stage == Stage::Running && round.is_live())
            || (round.stage == Stage::Over && command == Command::Undo);
        let Some(person) = round.seats[seat].person_mut() else { return };
        person.keys.set_handling(bindings.handling(person.profile));
        if !change.pressed {
            person.release(|trigger| trigger == change.trigger);
        } else if is_heard && let Some(command) = person.press(change.trigger, command) {
            round.send(seat, command);
        }
    }

    /// Catches up with presses and releases that went elsewhere, or came while no piece could move.
    pub(in crate::app) fn hold_keys(&mut self, down: &[Trigger], bindings: &Bindings) {
        for person in self.round.seats.iter_mut().filter_map(Seat::person_mut) {
            person.keys.set_handling(bindings.handling(person.profile));
            person.release(|trigger| !down.contains(&trigger));
        }
        for &trigger in down {
            if let Some((seat, command)) = self.command(Change::new(trigger, true), bindings)
                && let Some(person) = self.round.seats[seat].person_mut()
            {
                person.hold_down(trigger, command);
            }
        }
    }

    /// A command from a finger, for the first seat that a person plays.
    pub(in crate::app) fn touch(&mut self, command: Command) {
        let round = &mut self.round;
        let Some((seat, _)) = round.humans().next().filter(|_| round.stage == Stage::Running)
        else {
            return;
        };
        let game = &round.session.games()[seat];
        match command {
            Command::Cw if !game.mode().allows(command) => round.send(seat, Command::Ccw),
            Command::Ccw if !game.mode().allows(command) => round.send(seat, Command::Cw),
            _ if would_lock(command, game) => {}
            _ => round.send(seat, command),
        }
    }
}
