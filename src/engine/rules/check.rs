//! Refuses a mode that cannot work, so that nothing after loading has to check.

use super::{Deal, Goal, Group, Presentation, Ranking, Refill, Rules};
use crate::{
    board::{Board, Stack},
    command::{Command, Step},
    piece::{Shape, polyominoes},
    text::{
        quoted,
        ron_file::{self, FieldError, check_range, check_text},
    },
};

const MAX_GROUPS: usize = 32;
const MAX_DRAWN: usize = 1000;
const BIGGEST_BAG: u64 = 1000;
pub(super) const HIGHEST_LEVEL: u32 = 1000;
pub(super) const HOUR_MS: u32 = 3_600_000;

impl Presentation {
    pub(super) fn check(&self) -> Result<(), FieldError> {
        check_text("name", &self.name, 1..=40)?;
        check_text("title", self.title.as_deref().unwrap_or(&self.name), 1..=40)?;
        check_text("summary", &self.summary, 0..=200)?;
        check_text("keys", &self.keys, 1..=40)
    }
}

impl Rules {
    /// Checks every field, and returns the shapes of each group.
    pub(super) fn check(&self) -> Result<Vec<Vec<Shape>>, FieldError> {
        self.check_board()?;
        self.check_garbage()?;
        self.check_spawn()?;
        self.check_commands()?;
        self.check_rotation()?;
        self.check_levels()?;
        self.gravity.check(self.levels.first)?;
        self.check_timing()?;
        self.check_goal()?;
        self.scoring.check()?;
        self.attack.check().map_err(|error| error.within("attack"))?;
        check_count("pieces", self.pieces.len(), 1..=MAX_GROUPS)?;
        let groups =
            (0..self.pieces.len()).map(|index| self.group(index)).collect::<Result<Vec<_>, _>>()?;
        self.check_mix(&groups)?;
        self.randomizer.check(&groups)?;
        Ok(groups)
    }

    /// The reason why `shape` cannot be played in this mode, if there is one.
    pub(crate) fn why_unplayable(&self, shape: &Shape) -> Option<String> {
        let shape = &self.spawn_shape(*shape);
        if shape.width() > self.board.width {
            Some(format!(
                "the piece is {} wide, but the board is only {}",
                shape.width(),
                self.board.width
            ))
        } else if !self.has_room_for(shape) {
            Some(format!(
                "the piece is {} high, and the board has fewer rows for it to appear in",
                shape.height()
            ))
        } else if self.cannot_turn(shape) {
            Some(format!(
                "the piece has {} squares, but this mode turns by {} and lists no `kicks`, so it takes only pieces of 4",
                shape.size(),
                ron_file::word(&self.rotation).to_uppercase()
            ))
        } else {
            None
        }
    }

    fn check_board(&self) -> Result<(), FieldError> {
        Board::checked(self.board.width, self.board.height, self.board.hidden)
            .map_err(|error| error.within("board"))?;
        check_range("previews", self.previews, 0..=6)?;
        if let Some(fade) = self.fade {
            check_range("fade.after_ms", fade.after_ms, 0..=60_000)?;
            check_range("fade.over_ms", fade.over_ms, 0..=60_000)?;
        }
        self.starting_stack().map(drop)
    }

    /// The rows that every game starts with, above any garbage.
    pub(crate) fn starting_stack(&self) -> Result<Option<Stack>, FieldError> {
        if self.stack.is_empty() {
            return Ok(None);
        }
        let rows = self.board.height - self.board.garbage.clamp(0, self.board.height);
        let fitting = |stack: Stack| stack.check_fits(self.board.width, rows).map(|()| Some(stack));
        self.stack.join("\n").parse().and_then(fitting).map_err(FieldError::in_list("stack"))
    }

    fn check_commands(&self) -> Result<(), FieldError> {
        check_count("commands", self.commands.len(), 0..=Command::SPELLINGS.len())?;
        if let Some(index) =
            self.commands.iter().position(|command| matches!(command, Command::Difficulty(_)))
        {
            let cause = "every mode can change its difficulty, so `commands` does not list that";
            return Err(FieldError::new(format!("commands.{index}"), cause));
        }
        Ok(())
    }

    fn check_goal(&self) -> Result<(), FieldError> {
        check_range("countdown_ms", self.countdown_ms, 0..=10_000)?;

        match self.goal {
            Some(Goal::Lines(lines)) => check_range("goal", lines, 1..=1_000_000),
            Some(Goal::Seconds(seconds)) => {
                check_range("goal", u64::from(seconds), 1..=Step::LONGEST_GAME / 1000)
            }
            Some(Goal::Garbage) if self.board.garbage == 0 => Err(FieldError::new(
                "goal",
                "the goal is to remove the garbage, but `board` sets no `garbage`",
            )),
            Some(Goal::Garbage) if self.garbage.refill == Some(Refill::Always) => {
                Err(FieldError::new(
                    "goal",
                    "the goal is to remove the garbage, but it is always refilled",
                ))
            }
            Some(Goal::Level(_)) if !self.has_rising_level() => {
                Err(FieldError::new("goal", "the goal is a level, but the level never rises"))
            }
            Some(Goal::Level(level)) => check_range("goal", level, self.levels.first + 1..=100_000),
            None if self.ranked_by == Ranking::Time => {
                Err(FieldError::new("ranked_by", "ranking by time needs a `goal`"))
            }
            Some(Goal::Garbage) | None => Ok(()),
        }
    }

    fn group(&self, index: usize) -> Result<Vec<Shape>, FieldError> {
        let path = format!("pieces.{index}");
        let playable = |shape: Shape| self.why_unplayable(&shape).map_or(Ok(shape), Err);
        match &self.pieces[index] {
            Group::Every(size) => {
                check_range(&path, *size, 1..=Shape::MAX_SQUARES)?;
                polyominoes(*size)
                    .into_iter()
                    .map(|shape| playable(shape).map_err(|cause| FieldError::new(&path, cause)))
                    .collect()
            }
            Group::Drawn(drawings) => {
                check_count(&path, drawings.len(), 1..=MAX_DRAWN)?;
                let read = |(position, rows): (usize, &Vec<String>)| {
                    let shape = Shape::from_drawing(rows).map_err(|error| error.cause().to_owned());
                    shape
                        .and_then(playable)
                        .map_err(|cause| FieldError::new(format!("{path}.0.{position}"), cause))
                };
                drawings.iter().enumerate().map(read).collect()
            }
        }
    }

    fn check_mix(&self, groups: &[Vec<Shape>]) -> Result<(), FieldError> {
        check_count("mix", self.mix.len(), 0..=100)?;
        let mut lowest_level = self.levels.first;
        for (index, step) in self.mix.iter().enumerate() {
            let highest_level = if index == 0 { lowest_level } else { HIGHEST_LEVEL };
            check_range(&format!("mix.{index}.level"), step.level, lowest_level..=highest_level)?;
            self.check_weights(&format!("mix.{index}.weights"), &step.weights)?;
            lowest_level = step.level + 1;
        }
        check_count("difficulties", self.difficulties.len(), 1..=32)?;
        for (index, difficulty) in self.difficulties.iter().enumerate() {
            let path = |field| format!("difficulties.{index}.{field}");
            check_text(&path("name"), &difficulty.name, 1..=20)?;
            check_range(&path("level"), self.starting_level(index), self.starting_levels())?;
            if self.difficulties[..index]
                .iter()
                .any(|earlier| earlier.name.eq_ignore_ascii_case(&difficulty.name))
            {
                return Err(FieldError::new(
                    path("name"),
                    format!("two difficulties are called {}", quoted(&difficulty.name)),
                ));
            }
            match &difficulty.weights {
                Some(weights) => self.check_weights(&path("weights"), weights)?,
                None if self.mix.is_empty() => {
                    self.check_weights(
                        "pieces",
                        &groups.iter().map(|group| group.len() as u32).collect::<Vec<_>>(),
                    )?;
                }
                None => {}
            }
        }
        Ok(())
    }

    fn check_weights(&self, path: &str, weights: &[u32]) -> Result<(), FieldError> {
        let total: u64 = weights.iter().copied().map(u64::from).sum();
        let most = if self.randomizer == Deal::Bag { BIGGEST_BAG } else { u32::MAX.into() };
        let cause = if weights.len() != self.pieces.len() {
            format!(
                "there are {} weights for {} groups of `pieces`",
                weights.len(),
                self.pieces.len()
            )
        } else if total == 0 {
            "the weights are all zero, so no piece could be dealt".into()
        } else if total > most {
            format!("the weights add up to {total}, but the most for this `deal` is {most}")
        } else {
            return Ok(());
        };
        Err(FieldError::new(path, cause))
    }
}

/// Lets serde skip a field that has its default value.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn check_count(
    path: &str,
    count: usize,
    limits: std::ops::RangeInclusive<usize>,
) -> Result<(), FieldError> {
    if limits.contains(&count) {
        return Ok(());
    }
    let (least, most) = limits.into_inner();
    let wanted = if least == most { most.to_string() } else { format!("{least} to {most}") };
    Err(FieldError::new(path, format!("this list must have {wanted} entries, but has {count}")))
}
