//! Tracks the level during a solution, because the level decides whether gravity is 20G.

use super::gaps::Frame;
use crate::{game::Setup, rules::Goal};

pub(super) struct Levels {
    setup: Setup,
    /// The lines that are to be cleared.
    lines: u32,
    first: u32,
    /// For each level within reach, from the first on, whether it has 20G.
    levels_at_20g: Vec<bool>,
    /// Whether all reachable levels play the same, so that the search can ignore the level.
    is_steady: bool,
}

/// The level of the falling piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Level {
    number: u16,
    /// Whether a hold would still draw a piece from the queue, which some modes count as a level.
    hold_draws: bool,
}

impl Levels {
    pub(super) fn new(setup: &Setup, frame: &Frame) -> Self {
        let (rules, lines) = (setup.mode().rules(), frame.lines as u32);
        let first = setup.level_at(0);
        let last = match rules.levels.section {
            Some(_) => first + frame.start.count_ones() + lines,
            None => setup.level_at(lines.into()),
        };
        let levels_at_20g = Vec::from_iter((first..=last).map(|level| rules.is_20g_at(level)));
        let levels = Self { setup: setup.clone(), lines, first, levels_at_20g, is_steady: false };
        let is_steady = !levels.has_reached_goal(last, lines)
            && !levels.levels_at_20g.contains(&!levels.levels_at_20g[0]);
        Self { is_steady, ..levels }
    }

    pub(super) fn first(&self, has_empty_hold: bool) -> Level {
        Level { number: self.first as u16, hold_draws: has_empty_hold && !self.is_steady }
    }

    pub(super) fn is_20g(&self, level: Level) -> bool {
        self.levels_at_20g[usize::from(level.number) - self.first as usize]
    }

    /// The level of the piece that a hold brings.
    pub(super) fn after_hold(&self, level: Level) -> Level {
        match level.hold_draws {
            true => Level {
                number: self.setup.level_of_new_piece(level.number.into()) as u16,
                hold_draws: false,
            },
            false => level,
        }
    }

    /// The level of the next piece, after a lock reduces the lines left from `before` to `after`.
    /// `None` if the game ends there.
    pub(super) fn after_lock(&self, level: Level, before: u8, after: u8) -> Option<Level> {
        if self.is_steady {
            return Some(level);
        }
        let cleared = self.lines - u32::from(after);
        let number = match self.setup.mode().rules().levels.section {
            Some(_) => u32::from(level.number) + u32::from(before - after),
            None => self.setup.level_at(cleared.into()),
        };
        (!self.has_reached_goal(number, cleared))
            .then(|| Level { number: self.setup.level_of_new_piece(number) as u16, ..level })
    }

    fn has_reached_goal(&self, level: u32, lines: u32) -> bool {
        match self.setup.goal() {
            Some(Goal::Level(goal)) => level >= goal,
            Some(Goal::Lines(goal)) => lines >= goal,
            _ => false,
        }
    }
}
