//! The parts of a match that only the window needs.

use super::{OwnGame, Play};
use crate::{
    Ending, Goal, Match, Setup, Step,
    protocol::{Entrant, Progress, RACE_TAIL_MS},
    relay::Input,
};

impl Play {
    /// Starts a solo game at once.
    pub(crate) fn warm_up(now: u64, setup: &Setup, player: Entrant) -> Self {
        let progress = Progress { seat: 0, received: 0, attacked: 0, offers: Vec::new() };
        Self {
            id: 0,
            seats: vec![player],
            played: Match::new(setup),
            result: None,
            events: Vec::new(),
            is_warm_up: true,
            own: Some(OwnGame::new(progress, 0)),
            log_bytes: vec![0],
            starts_at: 0,
            offset_ms: -(now as i64),
            heard_ms: Step::LONGEST_GAME as i64,
        }
    }

    /// The time since the countdown ended.
    pub(crate) fn clock_ms(&self, now: u64) -> u64 {
        let longest = (0..self.seats.len()).map(|seat| self.played.clock_ms(seat)).max();
        let running = self.result.is_none().then(|| now.saturating_add_signed(self.offset_ms));
        running.or(longest).unwrap_or(0)
    }

    /// A seat's wins in the series, including this match once it is over.
    pub(crate) fn wins(&self, seat: usize) -> u32 {
        let winner = self.result.as_ref().and_then(|result| result.winner);
        self.seats[seat].wins.saturating_add((winner == Some(self.seats[seat].team)).into())
    }

    /// Once somebody has finished a race, returns the fastest seat and the milliseconds left.
    pub(crate) fn race_leader(&self, now: u64) -> Option<(usize, u64)> {
        self.setup().goal().filter(|goal| !matches!(goal, Goal::Seconds(_)))?;
        let games = self.played.games().iter().enumerate();
        let finished = games.filter(|(_, game)| game.ending() == Some(Ending::Goal));
        let (ms, seat) = finished.map(|(seat, game)| (game.statistics().elapsed_ms, seat)).min()?;
        Some((seat, ((ms + RACE_TAIL_MS) as i64 - (now as i64 + self.offset_ms)).max(0) as u64))
    }

    pub(crate) fn has_begun(&self, now: u64) -> bool {
        now as i64 + self.offset_ms >= 0
    }

    pub(crate) fn give_up(&mut self, now: u64) {
        if self.has_begun(now) {
            self.play(Input::Forfeit);
        }
    }
}
