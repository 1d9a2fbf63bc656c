//! Keys and fingers, on their way to whoever's piece they belong to.

use super::{Local, Stage};
use crate::{
    app::person::by_finger,
    command::Command,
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
        (action.is_meant(change) && self.actions().any(|offered| offered == action))
            .then_some((profile, action))
    }

    /// The operations that this game has.
    pub(in crate::app) fn actions(&self) -> impl Iterator<Item = Action> {
        Action::of(
            self.config.setup.mode(),
            self.config.setup.is_match() || self.ranked().is_some(),
        )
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
        round.presses += u32::from(is_heard && change.pressed && command.is_for_the_piece());
        let person = round.seats[seat].person_mut();
        if let Some(command) =
            person.and_then(|person| person.key(change, command, is_heard, bindings))
        {
            round.send(seat, command);
        }
    }

    /// Tells each person which of their keys are down.
    pub(in crate::app) fn hold_keys(&mut self, down: &[Trigger], bindings: &Bindings) {
        for seat in 0..self.round.seats.len() {
            let own = |&trigger: &Trigger| {
                let (owner, command) = self.command(Change::new(trigger, true), bindings)?;
                (owner == seat).then_some((trigger, command))
            };
            let own = Vec::from_iter(down.iter().filter_map(own));
            self.round.seats[seat]
                .person_mut()
                .into_iter()
                .for_each(|person| person.hold_keys(&own, bindings));
        }
    }

    /// By a button, which also takes back the end of an exercise.
    pub(in crate::app) fn undo(&mut self) {
        let seat = self.round.humans().next().map(|(seat, _)| seat);
        if let (Some(seat), Stage::Running | Stage::Over) = (seat, self.round.stage) {
            self.round.send(seat, Command::Undo);
        }
    }

    /// A command from a finger, for the first seat that a person plays.
    pub(in crate::app) fn touch(&mut self, command: Command) {
        let round = &mut self.round;
        let Some((seat, _)) = round.humans().next().filter(|_| round.stage == Stage::Running)
        else {
            return;
        };
        by_finger(command, &round.session.games()[seat])
            .into_iter()
            .for_each(|command| round.send(seat, command));
    }
}
