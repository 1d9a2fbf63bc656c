use crate::{
    command::Command,
    game::{Ending, Event, Game, Setup},
};

/// One game, or two on the same clock with rows passing between them.
#[derive(Clone, Debug)]
pub(super) struct Arena {
    pub games: Vec<Game>,
}

/// Takes each event with the player that it happened to.
pub(super) type Listener<'a> = &'a mut dyn FnMut(usize, &Event);

impl Arena {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { games: vec![Game::start(setup); setup.players()] }
    }

    pub(super) fn is_running(&self) -> bool {
        self.games.iter().any(Game::is_running)
    }

    pub(super) fn due_in(&self) -> Option<u64> {
        self.games.iter().filter_map(Game::due_in).min()
    }

    /// Returns whether the command changed anything.
    pub(super) fn apply(&mut self, player: usize, command: Command, listener: Listener) -> bool {
        let is_for_both = matches!(command, Command::Pause | Command::Difficulty(_));
        let mut changed = false;
        for (index, game) in
            self.games.iter_mut().enumerate().filter(|(index, _)| is_for_both || *index == player)
        {
            for event in game.apply(command) {
                changed = true;
                listener(index, event);
            }
        }
        self.settle(listener);
        changed
    }

    /// Lets time pass, at most until the next thing is due.
    pub(super) fn advance(&mut self, ms: u64, listener: Listener) {
        for (index, game) in self.games.iter_mut().enumerate() {
            game.advance(ms).iter().for_each(|event| listener(index, event));
        }
        self.settle(listener);
    }

    /// Both sides have moved before rows pass, so neither gains by being first in the list.
    fn settle(&mut self, listener: Listener) {
        let [first, second] = &mut self.games[..] else { return };
        first.pass_rows_to(second);
        second.pass_rows_to(first);
        for loser in 0..2 {
            if self.games[loser].ending() == Some(Ending::ToppedOut) {
                self.games[1 - loser].win().iter().for_each(|event| listener(1 - loser, event));
            }
        }
    }
}
