//! The times at each quarter of a race, to set against those of the best game.

use crate::{
    game::Game,
    replay::Session,
    rules::{Goal, Ranking},
};

const PARTS: u64 = 4;

#[derive(Default)]
pub(in crate::app) struct Splits {
    /// The rows to clear; none, unless it is a race.
    rows: u64,
    times: Vec<u64>,
    /// Those of the best game, once it has been looked for.
    pub best: Option<Vec<u64>>,
}

pub(in crate::app) struct Split {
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
    /// Those that a session has passed.
    pub(in crate::app) fn of(session: &Session) -> Self {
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

    pub(super) fn note(&mut self, game: &Game) {
        let Some(left) = rows_left(game).filter(|_| self.rows > 0) else { return };
        let passed = (0..PARTS as usize).filter(|&at| self.rows_at(at) + left <= self.rows).count();
        self.times.resize(passed, game.statistics().elapsed_ms);
    }

    pub(in crate::app) fn into_times(self) -> Vec<u64> {
        self.times
    }

    pub(in crate::app) fn passed(&self) -> impl DoubleEndedIterator<Item = Split> {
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
