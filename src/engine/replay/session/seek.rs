//! Plays a recording back, and seeks within it.

use super::{Moment, Session};
use crate::{
    command::Command,
    game::Event,
    versus::{Entry, Input},
};

impl Session {
    /// Plays the next `ms` of the recording. Returns the events, each with its player.
    pub fn play_back(&mut self, ms: u64) -> &[(usize, Event)] {
        self.changes.events.clear();
        self.wind_forward(self.moment_at(self.now_ms().saturating_add(ms)), true);
        &self.changes.events
    }

    /// Plays the next entry, or else waits until that entry or the next timer. Returns the entry's
    /// command, if it has one, and the events.
    pub fn play_next(&mut self) -> (Option<Command>, &[(usize, Event)]) {
        let next = self.replay.entries.get(self.now.entries as usize).copied();
        let left = next.map_or(self.replay.duration_ms, |next| next.at_ms) - self.now.ms;
        let due = next.filter(|_| left == 0);
        let ms = self.now.ms + self.state.slice_of(left.into()) as u32;
        self.changes.events.clear();
        self.wind_forward(
            Moment { ms, entries: self.now.entries + u32::from(due.is_some()) },
            true,
        );
        (due.and_then(|entry| entry.input.command()), &self.changes.events)
    }

    /// Goes to a time in the recording, after all commands of that millisecond.
    pub fn seek(&mut self, ms: u64) {
        self.wind_to(self.moment_at(ms));
    }

    /// Goes to the start, before any command.
    pub fn rewind(&mut self) {
        self.wind_to(Moment::default());
    }

    /// Goes back to just before the last command. Returns false if there is none.
    pub fn undo_command(&mut self) -> bool {
        let Some(last) = (0..self.now.entries).rfind(|&index| self.is_a_players_own(index)) else {
            return false;
        };
        self.wind_to(Moment { ms: self.replay.entries[last as usize].at_ms, entries: last });
        true
    }

    /// Goes forward to just after the next command. Returns false if there is none.
    pub fn redo_command(&mut self) -> bool {
        let later = self.now.entries..self.end().entries;
        let Some(next) = later.into_iter().find(|&index| self.is_a_players_own(index)) else {
            return false;
        };
        let ms = self.replay.entries[next as usize].at_ms;
        self.wind_to(self.after_consequences(Moment { ms, entries: next + 1 }));
        true
    }

    /// Goes back to the previous lock, or else to the start.
    pub fn previous_piece(&mut self) {
        let earlier = &self.locks[..self.locks.partition_point(|lock| *lock < self.now)];
        self.wind_to(earlier.last().copied().unwrap_or_default());
    }

    /// Goes forward to the next lock, or else to the end.
    pub fn next_piece(&mut self) {
        let later = &self.locks[self.locks.partition_point(|lock| *lock <= self.now)..];
        self.wind_to(later.first().copied().unwrap_or(self.end()));
    }

    pub(super) fn moment_at(&self, ms: u64) -> Moment {
        let ms = ms.min(self.replay.duration_ms()) as u32;
        Moment {
            ms,
            entries: self.replay.entries.partition_point(|entry| entry.at_ms <= ms) as u32,
        }
    }

    /// Whether a player sent this entry. Other entries, such as garbage, are consequences.
    fn is_a_players_own(&self, index: u32) -> bool {
        let entry = self.replay.entries[index as usize];
        let Some(command) = entry.input.command() else { return entry.input == Input::Forfeit };
        let is_copy_of = |previous: &Entry| {
            (previous.at_ms, previous.input.command()) == (entry.at_ms, Some(command))
                && previous.player < entry.player
        };
        !matches!(command, Command::Pause | Command::Difficulty(_))
            || !self.replay.entries[..index as usize].last().is_some_and(is_copy_of)
    }

    /// Skips the entries of this millisecond that are consequences of the previous one.
    fn after_consequences(&self, mut moment: Moment) -> Moment {
        let is_now = |entry: &Entry| entry.at_ms == moment.ms;
        while self.replay.entries.get(moment.entries as usize).is_some_and(is_now)
            && !self.is_a_players_own(moment.entries)
        {
            moment.entries += 1;
        }
        moment
    }

    fn wind_to(&mut self, target: Moment) {
        let (moment, state) =
            &self.keyframes[self.keyframes.partition_point(|(moment, _)| *moment <= target) - 1];
        if target < self.now || *moment > self.now {
            (self.now, self.state) = (*moment, state.clone());
        }
        self.wind_forward(target, false);
    }

    /// Plays the logs up to `target`. They already contain the garbage, so no attack is delivered
    /// here.
    pub(super) fn wind_forward(&mut self, target: Moment, keeps_events: bool) {
        while self.now < target {
            if !keeps_events {
                self.changes.events.clear();
            }
            let next =
                self.replay.entries[..target.entries as usize].get(self.now.entries as usize);
            let left = u64::from(next.map_or(target.ms, |next| next.at_ms) - self.now.ms);
            let (mut step, first_event) = (self.now, self.changes.events.len());
            let slice = if left > 0 { self.state.slice_of(left) } else { 0 };
            if slice > 0 {
                self.state.pass_time(0..self.games().len(), slice, &mut self.changes.events);
                step.ms += slice as u32;
            } else {
                step.entries += 1;
            }
            let step = if self.games().len() > 1 {
                self.after_consequences(step).min(target)
            } else {
                step
            };
            for entry in &self.replay.entries[self.now.entries as usize..step.entries as usize] {
                self.state.feed(entry.player.into(), entry.input, &mut self.changes.events);
            }
            self.now = step;
            if slice == 0 || slice < left || self.changes.events.len() > first_event {
                self.note_progress(first_event);
            }
        }
    }
}
