//! How levels are numbered and gained, and the grades that a game can earn.

use serde::{Deserialize, Serialize};

use super::{
    Goal, Rules,
    check::{HIGHEST_LEVEL, check_count, is_default},
};
use crate::text::ron_file::{FieldError, check_range, check_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Levels {
    pub first: u32,
    /// For each starting level, the lines needed for the first level-up.
    pub(super) first_rise: Vec<u32>,
    /// The length of a section. If set, each piece and each cleared row adds a level, but only a
    /// clear can enter the next section.
    pub section: Option<u32>,
}

impl Default for Levels {
    fn default() -> Self {
        Self { first: 1, first_rise: Vec::new(), section: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Grade {
    pub name: String,
    pub score: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<Checkpoint>,
}

/// A level that must be reached within a time and with a minimum score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Checkpoint {
    pub level: u32,
    pub seconds: u32,
    #[serde(default)]
    pub score: u64,
}

impl Rules {
    pub(crate) fn starting_level(&self, difficulty: usize) -> u32 {
        self.difficulties[difficulty].level.unwrap_or(self.levels.first)
    }

    /// The levels that a game can start at.
    pub(crate) fn starting_levels(&self) -> std::ops::RangeInclusive<u32> {
        let last = if let Some(Goal::Level(last)) = self.goal { last - 1 } else { HIGHEST_LEVEL };
        self.levels.first..=last
    }

    pub(crate) fn has_rising_level(&self) -> bool {
        self.lines_per_level.is_some() || self.levels.section.is_some()
    }

    /// How many levels a game that started at level `start` has gained after `lines`.
    pub(crate) fn levels_for(&self, lines: u64, start: u32) -> u32 {
        let Some(each) = self.lines_per_level else { return 0 };
        let rises = &self.levels.first_rise;
        let first =
            rises.get((start - self.levels.first) as usize).or(rises.last()).unwrap_or(&each);
        let gained =
            lines.checked_sub((*first).into()).map_or(0, |more| 1 + more / u64::from(each));
        gained.try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn checkpoints(&self) -> impl Iterator<Item = &Checkpoint> {
        self.grades.iter().flat_map(|grade| &grade.needs)
    }

    pub(super) fn check_levels(&self) -> Result<(), FieldError> {
        let Levels { first, first_rise, section } = &self.levels;
        check_range("levels.first", *first, 0..=1)?;
        check_range("lines_per_level", self.lines_per_level.unwrap_or(1), 1..=1_000_000)?;
        check_range("levels.section", section.unwrap_or(1), 1..=HIGHEST_LEVEL)?;
        check_count("levels.first_rise", first_rise.len(), 0..=HIGHEST_LEVEL as usize)?;
        for (index, &lines) in first_rise.iter().enumerate() {
            check_range(&format!("levels.first_rise.{index}"), lines, 1..=1_000_000)?;
        }
        if section.is_some() && self.lines_per_level.is_some() {
            let cause = "a `section` counts pieces and rows, so there can be no `lines_per_level`";
            return Err(FieldError::new("levels.section", cause));
        }
        if !first_rise.is_empty() && self.lines_per_level.is_none() {
            return Err(FieldError::new(
                "levels.first_rise",
                "`first_rise` needs `lines_per_level`",
            ));
        }
        check_count("grades", self.grades.len(), 0..=100)?;
        let mut least = 0;
        for (index, grade) in self.grades.iter().enumerate() {
            check_text(&format!("grades.{index}.name"), &grade.name, 1..=8)?;
            check_range(&format!("grades.{index}.score"), grade.score, least..=u32::MAX.into())?;
            least = grade.score;
        }
        match self.checkpoints().count() {
            ..=32 => Ok(()),
            _ => Err(FieldError::new("grades", "the grades have over 32 `needs` in all")),
        }
    }
}
