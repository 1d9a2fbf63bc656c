//! Tracks the level during a solution, because the level decides whether gravity is 20G.

use crate::{game::Setup, rules::Goal};

pub(crate) struct Levels {
    setup: Setup,
    first: u32,
    /// For each level within reach, from the first on, whether it has 20G.
    levels_at_20g: Vec<bool>,
    /// Whether all reachable levels play the same, so that the search can ignore the level.
    is_steady: bool,
}

/// The level of the falling piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Level {
    number: u16,
    /// Whether a hold would still draw a piece from the queue, which some modes count as a level.
    hold_draws: bool,
}

impl Levels {
    /// For solutions of up to so many pieces, which clear up to so many lines.
    pub(crate) fn new(setup: &Setup, pieces: u32, lines: u32) -> Self {
        let (rules, first) = (setup.mode().rules(), setup.level_at(0));
        let last = match rules.levels.section {
            Some(_) => first + pieces + 1 + lines,
            None => setup.level_at(lines.into()),
        };
        let levels_at_20g = Vec::from_iter((first..=last).map(|level| rules.is_20g_at(level)));
        let levels = Self { setup: setup.clone(), first, levels_at_20g, is_steady: false };
        let is_steady = !levels.has_reached_goal(last, lines)
            && !levels.levels_at_20g.contains(&!levels.levels_at_20g[0]);
        Self { is_steady, ..levels }
    }

    pub(crate) fn is_steady(&self) -> bool {
        self.is_steady
    }

    pub(crate) fn first(&self, has_empty_hold: bool) -> Level {
        Level { number: self.first as u16, hold_draws: has_empty_hold && !self.is_steady }
    }

    pub(crate) fn is_20g(&self, level: Level) -> bool {
        self.levels_at_20g[usize::from(level.number) - self.first as usize]
    }

    /// The level of the piece that a hold brings.
    pub(crate) fn after_hold(&self, level: Level) -> Level {
        match level.hold_draws {
            true => Level {
                number: self.setup.level_of_new_piece(level.number.into()) as u16,
                hold_draws: false,
            },
            false => level,
        }
    }

    /// The level of the next piece, after a lock raises the lines cleared from `before` to
    /// `cleared`. `None` if the game ends there.
    pub(crate) fn after_lock(&self, level: Level, before: u32, cleared: u32) -> Option<Level> {
        if self.is_steady {
            return Some(level);
        }
        let number = match self.setup.mode().rules().levels.section {
            Some(_) => u32::from(level.number) + cleared - before,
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
