//! A game's level, points and grade.

use super::{Event, Setup, Statistics};
use crate::{
    position::Lock,
    rules::{Goal, Rules, ScoreContext},
};

/// The part of a game's progress that is not in its statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Progress {
    pub difficulty: usize,
    /// The levels gained in a mode that counts pieces and rows.
    counted: u32,
    /// A bit for each of the grades' checkpoints that was passed.
    passed: u32,
    extra_rows: u32,
}

impl Setup {
    /// The level after this many lines, not counting the levels that a mode with sections adds.
    pub(crate) fn level_at(&self, lines: u64) -> u32 {
        Progress::new(self).level(self, lines)
    }

    /// The level after a new piece spawns. It rises by one in a mode with sections.
    pub(crate) fn level_of_new_piece(&self, level: u32) -> u32 {
        let next = level.saturating_add(1);
        let counts = self.mode.rules().levels.section.is_some_and(|section| {
            !next.is_multiple_of(section)
                && !self.is_versus()
                && self.goal() != Some(Goal::Level(next))
        });
        if counts { next } else { level }
    }
}

impl Progress {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { difficulty: setup.difficulty, ..Self::default() }
    }

    /// The level of the next piece. The statistics hold the level of the current piece.
    pub(super) fn level(&self, setup: &Setup, lines: u64) -> u32 {
        let (rules, own) =
            (setup.mode.rules(), setup.level.filter(|_| self.difficulty == setup.difficulty));
        let start = own.unwrap_or_else(|| rules.starting_level(self.difficulty));
        if !rules.has_rising_level() || setup.is_versus() {
            return start;
        }
        let level =
            start.saturating_add(rules.levels_for(lines, start)).saturating_add(self.counted);
        if let Some(Goal::Level(last)) = rules.goal { level.min(last) } else { level }
    }

    pub(super) fn count_piece(&mut self, setup: &Setup, statistics: &mut Statistics) {
        let (before, level) = (statistics.level, setup.level_of_new_piece(statistics.level));
        if level > before {
            (self.counted, statistics.level) = (self.counted.saturating_add(1), level);
            self.pass_checkpoints(setup.mode.rules(), before, statistics);
        }
    }

    /// Scores a lock and adds it to the statistics. Returns the events for a new level and a new
    /// grade.
    #[inline]
    pub(super) fn record(
        &mut self,
        setup: &Setup,
        lock: &mut Lock,
        lowered: u32,
        statistics: &mut Statistics,
    ) -> [Option<Event>; 2] {
        let (rules, rows, before) = (setup.mode.rules(), lock.clear.rows, statistics.level);
        let grade = self.grade(rules, statistics.score);
        if rules.levels.section.is_some() {
            self.counted = self.counted.saturating_add(rows);
        }
        self.extra_rows = if rows == 0 { 0 } else { self.extra_rows.saturating_add(rows - 1) };
        let level = self.level(setup, statistics.lines + u64::from(rows));
        let tally = ScoreContext { levels: (before, level), lowered, extra_rows: self.extra_rows };
        lock.points = rules.points(&lock.clear, tally);
        statistics.record(lock, rules);
        statistics.level = level;
        self.pass_checkpoints(rules, before, statistics);
        let has_risen =
            rules.levels.section.map_or(level > before, |each| level / each > before / each);
        let is_promoted = self.grade(rules, statistics.score) > grade;
        [has_risen.then_some(Event::LevelRose), is_promoted.then_some(Event::GradeRose)]
    }

    fn pass_checkpoints(&mut self, rules: &Rules, level_before: u32, statistics: &Statistics) {
        for (index, checkpoint) in rules.checkpoints().enumerate() {
            let passes = level_before < checkpoint.level
                && checkpoint.level <= statistics.level
                && statistics.elapsed_ms <= u64::from(checkpoint.seconds) * 1000
                && statistics.score >= checkpoint.score;
            self.passed |= u32::from(passes) << index;
        }
    }

    /// The index of the highest grade earned.
    pub(super) fn grade(&self, rules: &Rules, score: u64) -> Option<usize> {
        let (mut checkpoints, mut best) = (0..0, None);
        for (index, grade) in rules.grades.iter().enumerate() {
            checkpoints = checkpoints.end..checkpoints.end + grade.needs.len();
            if score >= grade.score && checkpoints.clone().all(|bit| self.passed >> bit & 1 == 1) {
                best = Some(index);
            }
        }
        best
    }
}
