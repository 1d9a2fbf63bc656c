use super::{Replay, arena::Arena, moves::Move};
use crate::{
    command::{Command, Step},
    game::{Event, Game, Setup},
    text::Error,
};

/// A copy of the games is kept after this many commands and falls, which bounds the work of a seek.
const KEYFRAME_SPACING: u32 = 2048;
/// A few bytes of replay can describe a game that goes on placing pieces for days.
const MAX_PIECES: usize = 2_000_000;
const CHECKED_EVERY_MS: u32 = 10_000;
/// Nobody looks at all the events of a wait that lasts for hours.
const MAX_EVENTS: usize = 4096;

/// A game, or two in versus, that is recorded as it is played and can be wound to any moment.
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
    arena: Arena,
    now: Moment,
    /// The latest moment that has been played through.
    frontier: Moment,
    keyframes: Vec<(Moment, Arena)>,
    steps_since_keyframe: u32,
    /// The moments just after a piece locked.
    locks: Vec<Moment>,
    events: Vec<(usize, Event)>,
}

/// A point in a recording. Several can share a millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    ms: u32,
    moves_made: u32,
}

impl Session {
    /// Starts to play and record.
    pub fn new(setup: &Setup) -> Self {
        let (arena, now) = (Arena::new(setup), Moment::default());
        Self {
            replay: Replay { setup: setup.clone(), moves: Vec::new(), duration_ms: 0 },
            keyframes: vec![(now, arena.clone())],
            arena,
            now,
            frontier: now,
            steps_since_keyframe: 0,
            locks: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Plays a replay through to its end.
    ///
    /// # Errors
    /// If over two million pieces lock in it.
    pub fn watch(replay: Replay) -> Result<Self, Error> {
        let mut session = Self::new(&replay.setup);
        session.replay = replay;
        let end = session.end();
        while session.now < end {
            let ms = end.ms.min(session.now.ms + CHECKED_EVERY_MS);
            session.wind_forward(Moment { ms, ..end });
            session.check_length()?;
        }
        Ok(session)
    }

    /// The game, or the first player's.
    pub fn game(&self) -> &Game {
        &self.arena.games[0]
    }

    /// Each player's game.
    pub fn games(&self) -> &[Game] {
        &self.arena.games
    }

    /// Everything recorded, before and after the current moment.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The time of the current moment. It stands still while paused, and undo does not turn it back.
    pub fn now_ms(&self) -> u64 {
        self.now.ms.into()
    }

    /// Whether nothing is recorded after the current moment.
    pub fn is_at_end(&self) -> bool {
        self.now == self.end()
    }

    /// Sends the first player's command. Returns the events, each with its player.
    pub fn apply(&mut self, command: Command) -> &[(usize, Event)] {
        self.apply_as(0, command)
    }

    /// Sends the command of player 0 or 1. Pause and difficulty apply to both.
    pub fn apply_as(&mut self, player: usize, command: Command) -> &[(usize, Event)] {
        self.events.clear();
        if player < self.games().len()
            && self.arena.apply(player, command, &mut collect_into(&mut self.events))
        {
            self.discard_future();
            // A change of difficulty belongs to neither side, and is written without one.
            let player = if matches!(command, Command::Difficulty(_)) { 0 } else { player as u8 };
            self.replay.moves.push(Move { at_ms: self.now.ms, player, command });
            self.now.moves_made += 1;
            self.note_progress(0);
        }
        &self.events
    }

    /// Lets time pass, up to a total of 100 hours. Returns the events, each with its player.
    pub fn advance(&mut self, ms: u64) -> &[(usize, Event)] {
        self.events.clear();
        if ms > 0 && self.arena.is_running() {
            self.discard_future();
            self.pass_time_until(self.now_ms().saturating_add(ms).min(Step::LONGEST_GAME) as u32);
            self.replay.duration_ms = self.now.ms;
        }
        &self.events
    }

    /// Carries out one step of a script for the first player.
    pub fn step(&mut self, step: Step) -> &[(usize, Event)] {
        match step {
            Step::Command(command) => self.apply(command),
            Step::Wait(ms) => self.advance(ms),
        }
    }

    /// Plays the next `ms` of the recording. Returns the events, each with its player.
    pub fn play_back(&mut self, ms: u64) -> &[(usize, Event)] {
        self.events.clear();
        self.wind_forward(self.moment_at(self.now_ms().saturating_add(ms)));
        &self.events
    }

    /// Winds to a time in the recording, after all commands of that millisecond.
    pub fn seek(&mut self, ms: u64) {
        self.wind_to(self.moment_at(ms));
    }

    /// Winds to the start, before any command.
    pub(crate) fn rewind(&mut self) {
        self.wind_to(Moment::default());
    }

    /// Winds to just before the last command. Returns false if there is none.
    pub fn undo_command(&mut self) -> bool {
        let Some(moves_made) = self.now.moves_made.checked_sub(1) else { return false };
        self.wind_to(Moment { ms: self.replay.moves[moves_made as usize].at_ms, moves_made });
        true
    }

    /// Winds to just after the next command. Returns false if there is none.
    pub fn redo_command(&mut self) -> bool {
        let Some(next) = self.replay.moves.get(self.now.moves_made as usize) else { return false };
        self.wind_to(Moment { ms: next.at_ms, moves_made: self.now.moves_made + 1 });
        true
    }

    /// Winds back to the last moment at which a piece locked, or else to the start.
    pub fn previous_piece(&mut self) {
        let earlier = &self.locks[..self.locks.partition_point(|lock| *lock < self.now)];
        self.wind_to(earlier.last().copied().unwrap_or_default());
    }

    /// Winds on to the next moment at which a piece locks, or else to the end.
    pub fn next_piece(&mut self) {
        let later = &self.locks[self.locks.partition_point(|lock| *lock <= self.now)..];
        self.wind_to(later.first().copied().unwrap_or(self.end()));
    }

    /// Carries out a step, but fails once the recording is longer than [`Self::watch`] would open.
    #[cfg(feature = "cli")]
    pub(crate) fn step_within_limits(&mut self, step: Step) -> Result<(), Error> {
        let Step::Wait(mut left) = step else {
            self.step(step);
            return self.check_length();
        };
        while left > 0 && self.arena.is_running() {
            self.advance(left.min(CHECKED_EVERY_MS.into()));
            left = left.saturating_sub(CHECKED_EVERY_MS.into());
            self.check_length()?;
        }
        Ok(())
    }

    fn check_length(&self) -> Result<(), Error> {
        if self.replay.moves.len() > Step::MAX_COMMANDS {
            return Err(Step::too_long());
        }
        if self.locks.len() > MAX_PIECES {
            return Err(Error::new(format!(
                "a recorded game may have at most {MAX_PIECES} pieces"
            )));
        }
        Ok(())
    }

    fn end(&self) -> Moment {
        Moment { ms: self.replay.duration_ms, moves_made: self.replay.moves.len() as u32 }
    }

    fn moment_at(&self, ms: u64) -> Moment {
        let ms = ms.min(self.replay.duration_ms()) as u32;
        Moment {
            ms,
            moves_made: self.replay.moves.partition_point(|entry| entry.at_ms <= ms) as u32,
        }
    }

    pub(crate) fn commands_sent(&self) -> usize {
        self.now.moves_made as usize
    }

    pub(crate) fn discard_future(&mut self) {
        if !self.is_at_end() {
            self.replay.moves.truncate(self.now.moves_made as usize);
            self.replay.duration_ms = self.now.ms;
            self.keyframes
                .truncate(self.keyframes.partition_point(|(moment, _)| *moment <= self.now));
            self.locks.truncate(self.locks.partition_point(|lock| *lock <= self.now));
            self.frontier = self.now;
        }
    }

    fn wind_to(&mut self, target: Moment) {
        let (moment, arena) =
            &self.keyframes[self.keyframes.partition_point(|(moment, _)| *moment <= target) - 1];
        if target < self.now || *moment > self.now {
            (self.now, self.arena) = (*moment, arena.clone());
        }
        self.wind_forward(target);
    }

    fn wind_forward(&mut self, target: Moment) {
        while self.now < target {
            let next = self.replay.moves[..target.moves_made as usize]
                .get(self.now.moves_made as usize)
                .copied();
            let next = next.filter(|next| next.at_ms <= target.ms);
            let until = next.map_or(target.ms, |next| next.at_ms);
            self.pass_time_until(until);
            // A file may claim time in which the game was paused or over.
            self.now.ms = until;
            let Some(next) = next else { return };
            let first_event = self.make_room_for_events();
            self.arena.apply(next.player.into(), next.command, &mut collect_into(&mut self.events));
            self.now.moves_made += 1;
            self.note_progress(first_event);
        }
    }

    fn pass_time_until(&mut self, ms: u32) {
        while self.now.ms < ms && self.arena.is_running() {
            let left = u64::from(ms - self.now.ms);
            let slice = self.arena.due_in().map_or(left, |due| due.min(left));
            let first_event = self.make_room_for_events();
            self.arena.advance(slice, &mut collect_into(&mut self.events));
            self.now.ms += slice as u32;
            if slice < left || self.events.len() > first_event {
                self.note_progress(first_event);
            }
        }
    }

    fn make_room_for_events(&mut self) -> usize {
        if self.events.len() > MAX_EVENTS {
            self.events.drain(..MAX_EVENTS / 2);
        }
        self.events.len()
    }

    /// Indexes the current moment, the first time that it is reached.
    fn note_progress(&mut self, first_event: usize) {
        if self.now <= self.frontier {
            return;
        }
        self.frontier = self.now;
        if self.events[first_event..].iter().any(|(_, event)| matches!(event, Event::Locked(_))) {
            self.locks.push(self.now);
        }
        self.steps_since_keyframe += 1;
        if self.steps_since_keyframe == KEYFRAME_SPACING {
            self.steps_since_keyframe = 0;
            self.keyframes.push((self.now, self.arena.clone()));
        }
    }
}

fn collect_into(events: &mut Vec<(usize, Event)>) -> impl FnMut(usize, &Event) {
    |player, event| events.push((player, *event))
}
