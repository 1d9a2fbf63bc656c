//! Split times at each quarter of a race, to compare with the best game's.

use crate::{Game, Goal, Ranking, Session};

const PARTS: u64 = 4;

#[derive(Default)]
pub struct Splits {
    /// The rows that the race needs, or 0 if the mode is not a race.
    rows: u64,
    times: Vec<u64>,
    /// The best game's times, once they have been loaded.
    pub best: Option<Vec<u64>>,
}

pub struct Split {
    pub rows: u64,
    pub ms: u64,
    /// Negative when ahead of the best game.
    pub behind_ms: Option<i64>,
}

fn rows_left(game: &Game) -> Option<u64> {
    match game.setup().goal()? {
        _ if game.mode().ranked_by() != Ranking::Time || game.setup().is_match() => None,
        Goal::Lines(goal) => Some(u64::from(goal).saturating_sub(game.statistics().lines)),
        Goal::Garbage => Some(game.garbage_left().into()),
        _ => None,
    }
}

impl Splits {
    /// The splits that a session has reached.
    pub fn of(session: &Session) -> Self {
        if rows_left(session.game()).is_none() {
            return Self::default();
        }
        let mut session = session.clone();
        session.rewind();
        let rows = rows_left(session.game()).filter(|&rows| rows >= PARTS).unwrap_or(0);
        let mut splits = Self { rows, ..Self::default() };
        while !session.is_at_end() {
            session.play_next();
            splits.note(session.game());
        }
        splits
    }

    fn rows_at(&self, index: usize) -> u64 {
        self.rows * (index as u64 + 1) / PARTS
    }

    pub fn note(&mut self, game: &Game) {
        let Some(left) = rows_left(game).filter(|_| self.rows > 0) else { return };
        let passed = (0..PARTS as usize).filter(|&at| self.rows_at(at) + left <= self.rows).count();
        self.times.resize(passed, game.statistics().elapsed_ms);
    }

    pub fn into_times(self) -> Vec<u64> {
        self.times
    }

    pub fn passed(&self) -> impl DoubleEndedIterator<Item = Split> {
        self.times.iter().enumerate().map(|(index, &ms)| {
            let best = self.best.as_ref().and_then(|best| best.get(index));
            Split {
                rows: self.rows_at(index),
                ms,
                behind_ms: best.map(|&best| ms as i64 - best as i64),
            }
        })
    }
}
