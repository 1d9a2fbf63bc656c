//! Routes keys and touches to the seat that they belong to.

use super::{LocalGame, RoundState};
use crate::{
    Command,
    app::model::adapt_gesture,
    formats::{Action, Bindings, Change, KeyProfile, Trigger},
};

impl LocalGame {
    /// Whose key this is, and what it does in this game.
    pub fn action(&self, change: Change, bindings: &Bindings) -> Option<(KeyProfile, Action)> {
        let (profile, action) =
            bindings.action(self.config.profiles(), self.config.setup.mode(), change)?;
        (action.is_meant(change) && self.actions().any(|offered| offered == action))
            .then_some((profile, action))
    }

    /// The actions that this game offers.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        Action::of(
            self.config.setup.mode(),
            self.config.setup.is_match() || self.ranked().is_some(),
        )
    }

    /// Whether the menu offers a hint for every piece. A hint key would be too slow where pieces
    /// lock by themselves, and a slip of the finger would cost the record.
    pub fn offers_hints(&self) -> bool {
        let config = &self.config;
        let is_own_game = config.is_recorded() && self.ranked().is_none() && !config.demo;
        is_own_game && !config.setup.is_match() && !config.setup.mode().locks_only_on_drop()
    }

    fn command(&self, change: Change, bindings: &Bindings) -> Option<(usize, Command)> {
        let (profile, action) = self.action(change, bindings)?;
        let (seat, _) = self.round.humans().find(|(_, own)| *own == profile)?;
        Some((seat, action.command()?))
    }

    /// Handles a key going down or up.
    pub fn key(&mut self, change: Change, bindings: &Bindings) {
        let Some((seat, command)) = self.command(change, bindings) else { return };
        let round = &mut self.round;
        let is_accepted = (round.state == RoundState::Running && round.is_live())
            || (round.state == RoundState::Over && command == Command::Undo);
        round.presses += u32::from(is_accepted && change.pressed && command.is_for_the_piece());
        let person = round.seats[seat].human_mut();
        if let Some(command) =
            person.and_then(|person| person.key(change, command, is_accepted, bindings))
        {
            round.send(seat, command);
        }
    }

    /// Tells each person which of their keys are down.
    pub fn hold_keys(&mut self, down: &[Trigger], bindings: &Bindings) {
        for seat in 0..self.round.seats.len() {
            let own = |&trigger: &Trigger| {
                let (owner, command) = self.command(Change::new(trigger, true), bindings)?;
                (owner == seat).then_some((trigger, command))
            };
            let own = Vec::from_iter(down.iter().filter_map(own));
            self.round.seats[seat]
                .human_mut()
                .into_iter()
                .for_each(|person| person.hold_keys(&own, bindings));
        }
    }

    /// Undoes from a button, which also works after an exercise has ended.
    pub fn undo(&mut self) {
        self.round.resume();
        let seat = self.round.humans().next().map(|(seat, _)| seat);
        if let (Some(seat), RoundState::Running | RoundState::Over) = (seat, self.round.state) {
            self.round.send(seat, Command::Undo);
        }
    }

    /// A command from a finger, for the first seat that a person plays.
    pub fn touch(&mut self, command: Command) {
        let round = &mut self.round;
        let Some((seat, _)) = round.humans().next().filter(|_| round.state == RoundState::Running)
        else {
            return;
        };
        adapt_gesture(command, &round.session.games()[seat])
            .into_iter()
            .for_each(|command| round.send(seat, command));
    }
}
