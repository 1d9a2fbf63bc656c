//! The games of a match, and the delivery of attacks between them.

use super::{
    Input,
    standings::is_out,
    targeting::{Aim, targets},
};
use crate::{
    command::Command,
    game::{Event, Game, Setup},
};

#[derive(Clone, Debug)]
pub(crate) struct MatchState {
    pub games: Vec<Game>,
    aims: Vec<Aim>,
}

/// The events and inputs of some changes, each with its player.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    pub events: Vec<(usize, Event)>,
    /// The inputs that the games received, for the logs.
    pub inputs: Vec<(u8, Input)>,
}

impl MatchState {
    pub(crate) fn new(setup: &Setup) -> Self {
        let players = setup.players();
        let aims = (0..players).map(Aim::new).collect();
        Self { games: vec![Game::start(setup); players], aims }
    }

    pub(crate) fn last_attacker(&self, player: usize) -> Option<usize> {
        self.aims.get(player)?.last_attacker
    }

    pub(crate) fn is_running(&self) -> bool {
        self.games.iter().any(Game::is_running)
    }

    /// How much of `ms` can pass in every game before anything is due.
    pub(crate) fn slice_of(&self, ms: u64) -> u64 {
        self.games.iter().filter_map(Game::due_in).fold(ms, u64::min)
    }

    /// Sends a player's command. Pause and difficulty apply to all players.
    pub(crate) fn apply(&mut self, player: usize, command: Command, changes: &mut Changes) {
        if player >= self.games.len() {
            return;
        }
        if !matches!(command, Command::Pause | Command::Difficulty(_)) {
            if self.give(player, Input::Command(command), changes) {
                self.settle(player..player + 1, changes);
            }
            return;
        }
        let was_paused = self.games.iter().any(Game::is_paused);
        for player in 0..self.games.len() {
            let game = &self.games[player];
            if command != Command::Pause || game.is_paused() == was_paused {
                self.give(player, Input::Command(command), changes);
            }
        }
    }

    pub(crate) fn forfeit(&mut self, player: usize, changes: &mut Changes) {
        if player < self.games.len() && self.give(player, Input::Forfeit, changes) {
            self.settle(0..0, changes);
        }
    }

    /// Lets time pass in these games, at most until the next thing is due.
    ///
    /// Attacks are delivered after all have moved, so that the order of players gives no advantage.
    pub(crate) fn advance(
        &mut self,
        players: std::ops::Range<usize>,
        ms: u64,
        changes: &mut Changes,
    ) {
        self.pass_time(players.clone(), ms, &mut changes.events);
        self.settle(players, changes);
    }

    /// Lets time pass without delivering attacks, for replaying logs that already contain them.
    pub(crate) fn pass_time(
        &mut self,
        players: std::ops::Range<usize>,
        ms: u64,
        events: &mut Vec<(usize, Event)>,
    ) {
        for player in players {
            self.games[player].advance(ms).iter().for_each(|&event| events.push((player, event)));
        }
    }

    /// Gives one game an input, and nothing to the others. Returns whether it changed anything.
    #[inline]
    pub(crate) fn feed(
        &mut self,
        player: usize,
        input: Input,
        events: &mut Vec<(usize, Event)>,
    ) -> bool {
        let Some(happened) = input.give_to(&mut self.games[player]) else { return false };
        happened.iter().for_each(|&event| events.push((player, event)));
        // Targeting state is derived from the logs, so that play can resume from any moment of a
        // replay.
        if let Input::Garbage { from, .. } = input {
            self.aims[usize::from(from)].last_target = player;
            self.aims[player].last_attacker = Some(from.into());
        }
        true
    }

    pub(crate) fn give(&mut self, player: usize, input: Input, changes: &mut Changes) -> bool {
        let has_changed = self.feed(player, input, &mut changes.events);
        changes.inputs.extend(has_changed.then_some((player as u8, input)));
        has_changed
    }

    /// Delivers the attacks of those who have just moved, and ends the match if one team is left.
    fn settle(&mut self, movers: std::ops::Range<usize>, changes: &mut Changes) {
        if self.games.len() == 1 || !self.games[0].setup().is_versus() {
            return;
        }
        for from in movers {
            if self.games[from].attack().rows() > 0 {
                let runs = Input::runs(from, self.games[from].attack());
                for target in targets(&self.games, from, self.aims[from]) {
                    runs.iter().for_each(|&run| _ = self.give(target, run, changes));
                }
            }
        }
        let Some(rules) = self.games[0].setup().match_rules() else { return };
        let mut teams_left =
            self.games.iter().zip(rules.seating()).filter(|(game, _)| !is_out(game));
        if teams_left.next().is_some_and(|(_, first)| teams_left.all(|(_, team)| team == first)) {
            (0..self.games.len()).for_each(|player| _ = self.give(player, Input::Win, changes));
        }
    }
}
