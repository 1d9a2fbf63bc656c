mod seek;

use super::{Replay, check_pieces};
use crate::{
    command::{Command, Step},
    game::{Event, Game, Setup},
    key_log::{KeyEvent, KeyLog, KeyTime},
    text::Error,
    versus::{Changes, Entry, MatchState, Standings},
};

/// A copy of the games is kept after this many commands and falls, which bounds the work of a seek.
const KEYFRAME_SPACING: usize = 2048;
const CHECKED_EVERY_MS: u32 = 10_000;

/// A game, or a match on one clock, that is recorded as it is played and can seek to any moment.
///
/// Playing from an earlier moment discards what was recorded after it.
///
/// ```
/// use polyfall::{Command, Mode, Session, Setup};
/// let mut session = Session::new(&Setup::new(&Mode::default(), 1));
/// let start = session.game().clone();
/// session.apply(Command::Drop);
/// session.advance(5000);
///
/// let copy = Session::watch(session.replay().to_string().parse()?)?;
/// assert_eq!(copy.game(), session.game());
/// assert!(session.undo_command());
/// assert_eq!(session.game(), &start);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    replay: Replay,
    state: MatchState,
    now: Moment,
    /// The furthest moment reached so far. Keyframes and locks are indexed up to here.
    frontier: Moment,
    keyframes: Vec<(Moment, MatchState)>,
    steps_since_keyframe: usize,
    /// The moments just after a piece locked.
    locks: Vec<Moment>,
    changes: Changes,
}

/// A point in a recording. Several can share a millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    ms: u32,
    /// How many entries have been given to the games.
    entries: u32,
}

impl Session {
    /// Starts to play and record.
    pub fn new(setup: &Setup) -> Self {
        let (state, now) = (MatchState::new(setup), Moment::default());
        Self {
            replay: Replay {
                setup: setup.clone(),
                entries: Vec::new(),
                duration_ms: 0,
                names: Vec::new(),
                keys: vec![KeyLog::default(); setup.players()],
            },
            keyframes: vec![(now, state.clone())],
            state,
            now,
            frontier: now,
            steps_since_keyframe: 0,
            locks: Vec::new(),
            changes: Changes::default(),
        }
    }

    /// Plays a replay through to its end.
    ///
    /// # Errors
    /// If over two million pieces lock in it.
    pub fn watch(replay: Replay) -> Result<Self, Error> {
        let mut session = Self::at_start_of(replay);
        let end = session.end();
        while session.now < end {
            let ms = end.ms.min(session.now.ms + CHECKED_EVERY_MS);
            session.wind_forward(session.moment_at(ms.into()), false);
            session.check_length()?;
        }
        Ok(session)
    }

    /// Opens a replay at its start, without checking it against the limits as [`Self::watch`] does.
    pub(crate) fn at_start_of(replay: Replay) -> Self {
        let start = Self::new(&replay.setup);
        Self { replay, ..start }
    }

    /// The game, or the first player's.
    pub fn game(&self) -> &Game {
        &self.state.games[0]
    }

    /// Each player's game.
    pub fn games(&self) -> &[Game] {
        &self.state.games
    }

    /// How the players rank at the current moment.
    pub fn standings(&self) -> Standings {
        Standings::of(self.games())
    }

    /// Who sent `player` their latest garbage.
    pub fn last_attacker(&self, player: usize) -> Option<usize> {
        self.state.last_attacker(player)
    }

    /// Everything recorded, before and after the current moment.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The time of the current moment. It stops during a pause, and undo does not turn it back.
    pub fn now_ms(&self) -> u64 {
        self.now.ms.into()
    }

    /// Whether nothing is recorded after the current moment.
    pub fn is_at_end(&self) -> bool {
        self.now == self.end()
    }

    /// Sends the first player's command, or with `(player, command)` another's. Returns the events,
    /// each with its player. Pause and difficulty apply to all.
    pub fn apply(&mut self, command: impl Into<(usize, Command)>) -> &[(usize, Event)] {
        let (player, command) = command.into();
        self.record(|state, changes| state.apply(player, command, changes))
    }

    /// Records a key event. This does not affect any game.
    pub fn record_key(&mut self, player: usize, event: KeyEvent) {
        if player < self.games().len() {
            self.discard_future();
            let time = self.key_time(player);
            self.replay.keys[player].record(time, event);
        }
    }

    /// The current moment, as a player's key log counts it.
    fn key_time(&self, player: usize) -> KeyTime {
        let played = self.replay.entries[..self.entries_played()].iter().rev();
        let recent = played.take_while(|entry| entry.at_ms == self.now.ms);
        let entries = recent.filter(|entry| usize::from(entry.player) == player).count() as u32;
        KeyTime { ms: self.now.ms, entries }
    }

    /// Takes a player out, unless their game has ended.
    pub fn forfeit(&mut self, player: usize) -> &[(usize, Event)] {
        self.record(|state, changes| state.forfeit(player, changes))
    }

    /// Lets time pass, up to a total of 100 hours. Returns the events, each with its player.
    pub fn advance(&mut self, ms: u64) -> &[(usize, Event)] {
        self.changes.events.clear();
        let until_ms = self.now_ms().saturating_add(ms).min(Step::LONGEST_GAME);
        while self.now_ms() < until_ms && self.state.is_running() {
            self.discard_future();
            let (left, first_event) = (until_ms - self.now_ms(), self.changes.events.len());
            let slice = self.state.slice_of(left);
            self.state.advance(0..self.games().len(), slice, &mut self.changes);
            self.now.ms += slice as u32;
            self.replay.duration_ms = self.now.ms;
            self.write_log();
            if slice < left || self.changes.events.len() > first_event {
                self.note_progress(first_event);
            }
        }
        &self.changes.events
    }

    /// Carries out one step of a script for the first player.
    pub fn step(&mut self, step: Step) -> &[(usize, Event)] {
        match step {
            Step::Command(command) => self.apply(command),
            Step::Wait(ms) => self.advance(ms),
        }
    }

    /// Carries out a step, but fails once the recording is longer than [`Self::watch`] would open.
    ///
    /// # Errors
    /// If the recording has become too long.
    pub fn step_within_limits(&mut self, step: Step) -> Result<(), Error> {
        let Step::Wait(mut left) = step else {
            self.step(step);
            return self.check_length();
        };
        while left > 0 && self.state.is_running() {
            let (slice, before) = (left.min(CHECKED_EVERY_MS.into()), self.now_ms());
            self.advance(slice);
            if self.now_ms() < before + slice && self.state.is_running() {
                return Err(Step::too_long());
            }
            left = left.saturating_sub(CHECKED_EVERY_MS.into());
            self.check_length()?;
        }
        Ok(())
    }

    fn check_length(&self) -> Result<(), Error> {
        if self.replay.entries.len() > Step::MAX_COMMANDS {
            return Err(Step::too_long());
        }
        check_pieces(self.games(), self.locks.len())
    }

    fn end(&self) -> Moment {
        Moment { ms: self.replay.duration_ms, entries: self.replay.entries.len() as u32 }
    }

    /// Removes the players' names, for when other people take the games over.
    pub fn forget_names(&mut self) {
        self.replay.names.clear();
    }

    /// How many entries of the replay come before the current moment.
    pub fn entries_played(&self) -> usize {
        self.now.entries as usize
    }

    /// Cuts the recording off at the current moment.
    pub fn discard_future(&mut self) {
        if !self.is_at_end() {
            for player in 0..self.games().len() {
                let time = self.key_time(player);
                self.replay.keys[player].cut_at(time);
            }
            self.replay.entries.truncate(self.now.entries as usize);
            self.replay.duration_ms = self.now.ms;
            self.keyframes
                .truncate(self.keyframes.partition_point(|(moment, _)| *moment <= self.now));
            self.locks.truncate(self.locks.partition_point(|lock| *lock <= self.now));
            self.frontier = self.now;
        }
    }

    fn record(&mut self, change: impl FnOnce(&mut MatchState, &mut Changes)) -> &[(usize, Event)] {
        self.changes.events.clear();
        change(&mut self.state, &mut self.changes);
        if !self.changes.inputs.is_empty() {
            self.discard_future();
            self.write_log();
            self.note_progress(0);
        }
        &self.changes.events
    }

    fn write_log(&mut self) {
        for (player, input) in self.changes.inputs.drain(..) {
            self.replay.entries.push(Entry { at_ms: self.now.ms, player, input });
            self.now.entries += 1;
        }
    }

    /// Records a lock or a keyframe for the current moment, the first time that it is reached.
    fn note_progress(&mut self, first_event: usize) {
        if self.now <= self.frontier {
            return;
        }
        self.frontier = self.now;
        let events = &self.changes.events[first_event..];
        if events.iter().any(|(_, event)| matches!(event, Event::Locked(_))) {
            self.locks.push(self.now);
        }
        self.steps_since_keyframe += 1;
        // A keyframe of many games is large, so they are spaced further apart.
        if self.steps_since_keyframe == KEYFRAME_SPACING * self.games().len().div_ceil(2) {
            self.steps_since_keyframe = 0;
            self.keyframes.push((self.now, self.state.clone()));
        }
    }
}

/// A command alone is the first player's.
impl From<Command> for (usize, Command) {
    fn from(command: Command) -> Self {
        (0, command)
    }
}
