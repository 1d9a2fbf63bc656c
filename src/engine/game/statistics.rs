use crate::{piece::Shape, position::Lock, rules::Rules};

/// A game's statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Points.
    pub score: u64,
    /// Rows removed.
    pub lines: u64,
    /// The level, as the mode numbers it.
    pub level: u32,
    /// Pieces that have spawned, including the falling one.
    pub pieces: u64,
    /// The squares of those pieces.
    pub squares: u64,
    /// Pieces that have locked.
    pub locked: u64,
    /// Rows of attack under the mode's versus rules, before any cancelling.
    pub rows_sent: u64,
    /// Rows removed that held garbage.
    pub garbage_cleared: u64,
    /// Milliseconds of play.
    pub elapsed_ms: u64,
    /// The longest combo, counted as [`Lock::combo`] does.
    pub longest_combo: u32,
    by_size: [u64; Shape::MAX_SQUARES],
}

impl Statistics {
    /// How many of the spawned pieces had `size` squares.
    pub fn pieces_of_size(&self, size: usize) -> u64 {
        self.by_size.get(size.wrapping_sub(1)).copied().unwrap_or(0)
    }

    pub(super) fn count(&mut self, shape: &Shape) {
        let size = shape.size();
        self.pieces += 1;
        self.squares += size as u64;
        self.by_size[size - 1] += 1;
    }

    pub(super) fn record(&mut self, lock: &Lock, rules: &Rules) {
        let drop_points = u64::from(lock.dropped().unwrap_or(0)) * u64::from(rules.scoring.drop);
        self.add_points(lock.points().saturating_add(drop_points), rules);
        self.longest_combo = self.longest_combo.max(lock.combo());
        self.lines += u64::from(lock.clear.rows);
        self.rows_sent += u64::from(lock.attack());
        self.garbage_cleared += u64::from(lock.dug);
        self.locked += 1;
    }

    pub(super) fn add_points(&mut self, points: u64, rules: &Rules) {
        self.score = self.score.saturating_add(points).min(rules.scoring.most.unwrap_or(u64::MAX));
    }
}
