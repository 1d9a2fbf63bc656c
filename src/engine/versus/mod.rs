//! A match: any number of games, with teams, targeting, forfeits, standings and a series.

mod input;
mod series;
mod standings;
mod state;
mod targeting;

pub(crate) use input::Entry;
pub use input::Input;
pub use series::Series;
pub use standings::{Standings, is_out};
pub(crate) use state::{Changes, MatchState};
pub use targeting::{Aim, targets};

use crate::{
    command::{Command, Step},
    game::{Event, Game, Setup},
    key_log::{KeyEvent, KeyLog, KeyTime},
};

/// Games that attack each other, each on its own clock.
///
/// An attack reaches its target at once, whatever that game's clock says, and the last team left
/// wins at once. [`Replay::of`](crate::Replay::of) gives the replay. A [`Session`](crate::Session)
/// plays the same rules on one clock, and can seek.
///
/// ```
/// use polyfall::{Command, Match, MatchRules, Mode, Setup};
/// let setup = Setup::new(&Mode::named("marathon")?, 1).with_match_rules(MatchRules::free_for_all(3)?);
/// let mut played = Match::new(&setup);
/// played.advance(0, 1000);
/// played.forfeit(0);
/// played.advance(2, 5000);
/// while played.games()[2].ending().is_none() {
///     played.apply(2, Command::Drop);
/// }
/// assert_eq!(played.standings().places(), [3, 1, 2]);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    state: MatchState,
    changes: Changes,
    pub(crate) clocks_ms: Vec<u32>,
    /// All players' inputs, in the order in which they were given.
    pub(crate) log: Vec<Entry>,
    /// Each player's key log.
    pub(crate) keys: Vec<KeyLog>,
}

impl Match {
    /// Starts a game for each of the setup's players.
    pub fn new(setup: &Setup) -> Self {
        Self {
            state: MatchState::new(setup),
            changes: Changes::default(),
            clocks_ms: vec![0; setup.players()],
            log: Vec::new(),
            keys: vec![KeyLog::default(); setup.players()],
        }
    }

    /// Each player's game.
    pub fn games(&self) -> &[Game] {
        &self.state.games
    }

    /// How the players rank.
    pub fn standings(&self) -> Standings {
        Standings::of(self.games())
    }

    /// Who sent `player` their latest garbage.
    pub fn last_attacker(&self, player: usize) -> Option<usize> {
        self.state.last_attacker(player)
    }

    /// Sends a player's command. Pause and difficulty apply to all.
    ///
    /// Returns the events, each with its player.
    pub fn apply(&mut self, player: usize, command: Command) -> &[(usize, Event)] {
        self.changes.events.clear();
        self.state.apply(player, command, &mut self.changes);
        self.write_log()
    }

    /// Records a key event. This does not affect any game.
    pub fn record_key(&mut self, player: usize, event: KeyEvent) {
        let Some((keys, &ms)) = self.keys.get_mut(player).zip(self.clocks_ms.get(player)) else {
            return;
        };
        let own = self.log.iter().rev().filter(|entry| usize::from(entry.player) == player);
        let entries = own.take_while(|entry| entry.at_ms == ms).count() as u32;
        keys.record(KeyTime { ms, entries }, event);
    }

    /// Lets time pass in one game, up to a total of 100 hours.
    pub fn advance(&mut self, player: usize, ms: u64) -> &[(usize, Event)] {
        self.changes.events.clear();
        let mut left = ms.min(self.time_left(player));
        while left > 0 && self.games()[player].is_running() {
            let slice = self.games()[player].due_in().map_or(left, |due| due.min(left));
            self.state.advance(player..player + 1, slice, &mut self.changes);
            self.clocks_ms[player] += slice as u32;
            left -= slice;
            self.write_log();
        }
        &self.changes.events
    }

    /// Carries out one step of a script for a player.
    pub fn step(&mut self, player: usize, step: Step) -> &[(usize, Event)] {
        match step {
            Step::Command(command) => self.apply(player, command),
            Step::Wait(ms) => self.advance(player, ms),
        }
    }

    /// Takes a player out, unless their game has ended.
    pub fn forfeit(&mut self, player: usize) -> &[(usize, Event)] {
        self.changes.events.clear();
        self.state.forfeit(player, &mut self.changes);
        self.write_log()
    }

    /// Gives one game an input without delivering its attacks. Online, the server delivers them.
    ///
    /// Returns the events, or `None` if it changed nothing.
    pub fn feed(&mut self, player: usize, input: Input) -> Option<&[(usize, Event)]> {
        self.changes.events.clear();
        self.state.give(player, input, &mut self.changes).then(|| self.write_log())
    }

    /// Lets time pass in one game without delivering its attacks.
    pub fn pass_time(&mut self, player: usize, ms: u64) -> &[(usize, Event)] {
        self.changes.events.clear();
        let (ms, before) = (ms.min(self.time_left(player)), self.clock_ms(player));
        self.state.pass_time(player..player + 1, ms, &mut self.changes.events);
        self.clocks_ms[player] += (self.clock_ms(player) - before) as u32;
        &self.changes.events
    }

    /// How long a player's game has run.
    pub fn clock_ms(&self, player: usize) -> u64 {
        self.games()[player].statistics().elapsed_ms
    }

    /// The time until a player's clock reaches the limit of 100 hours.
    pub(crate) fn time_left(&self, player: usize) -> u64 {
        self.clocks_ms.get(player).map_or(0, |&ms| Step::LONGEST_GAME - u64::from(ms))
    }

    fn write_log(&mut self) -> &[(usize, Event)] {
        for (player, input) in self.changes.inputs.drain(..) {
            self.log.push(Entry { at_ms: self.clocks_ms[usize::from(player)], player, input });
        }
        &self.changes.events
    }
}
