//! Refuses a mode that cannot work, so that nothing after loading has to check.

use super::{
    Goal, Group, Locking, Presentation, RandomizerKind, Ranking, RotationSystem, Rules, Spawn,
    gravity::Gravity,
};
use crate::{
    board::Board,
    command::{Command, Step},
    piece::{Shape, polyominoes},
    text::{
        quoted,
        ron_file::{FieldError, check_range},
    },
};

const MAX_GROUPS: usize = 32;
const MAX_DRAWN: usize = 1000;
const BIGGEST_BAG: u64 = 1000;
const HIGHEST_LEVEL: u32 = 1000;
const HOUR_MS: u32 = 3_600_000;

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
        self.check_movement()?;
        self.check_goal()?;
        check_count("pieces", self.pieces.len(), 1..=MAX_GROUPS)?;
        let groups =
            (0..self.pieces.len()).map(|index| self.group(index)).collect::<Result<Vec<_>, _>>()?;
        self.check_mix(&groups)?;
        Ok(groups)
    }

    /// Whether `shape` can appear on an empty board.
    pub(crate) fn has_room_for(&self, shape: &Shape) -> bool {
        let rows = if self.spawn == Spawn::Above { self.board.hidden } else { self.board.height };
        shape.width() <= self.board.width && shape.height() <= rows
    }

    /// Why `shape` cannot be played in this mode, if it cannot.
    pub(crate) fn objection_to(&self, shape: &Shape) -> Option<String> {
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
        } else if self.rotation == RotationSystem::Srs && self.kicks.is_empty() && shape.size() != 4
        {
            Some(format!(
                "the piece has {} squares, but this mode turns by SRS and lists no `kicks`, so it takes only pieces of 4",
                shape.size()
            ))
        } else {
            None
        }
    }

    fn check_board(&self) -> Result<(), FieldError> {
        Board::checked(self.board.width, self.board.height, self.board.hidden)
            .map_err(|error| error.within("board"))?;
        check_range("board.garbage", self.board.garbage, 0..=self.board.height - 1)?;
        check_range("previews", self.previews, 0..=6)?;
        match self.spawn {
            Spawn::PivotIn(column) => check_range("appear", column, 0..=self.board.width - 1),
            _ => Ok(()),
        }
    }

    fn check_movement(&self) -> Result<(), FieldError> {
        check_count("commands", self.commands.len(), 0..=Command::SPELLINGS.len())?;
        if let Some(index) =
            self.commands.iter().position(|command| matches!(command, Command::Difficulty(_)))
        {
            let cause = "every mode can change its difficulty, so `commands` does not list that";
            return Err(FieldError::new(format!("commands.{index}"), cause));
        }
        check_range("delays.clear_ms", self.delays.clear_ms, 0..=10_000)?;
        check_range("delays.spawn_ms", self.delays.spawn_ms, 0..=10_000)?;
        check_count("kicks", self.kicks.len(), 0..=48)?;
        for (index, &(x, y)) in self.kicks.iter().enumerate() {
            [x, y]
                .into_iter()
                .try_for_each(|offset| check_range(&format!("kicks.{index}"), offset, -9..=9))?;
        }
        match &self.gravity {
            Gravity::Shrinking { ms, percent, least_ms } => {
                check_range("gravity.ms", *ms, 1..=HOUR_MS)?;
                check_range("gravity.percent", *percent, 0..=99)?;
                check_range("gravity.least_ms", *least_ms, 1..=*ms)?;
            }
            Gravity::Table(intervals) => {
                check_count("gravity", intervals.len(), 1..=HIGHEST_LEVEL as usize)?;
                intervals.iter().try_for_each(|&ms| check_range("gravity", ms, 1..=HOUR_MS))?;
            }
            Gravity::Off | Gravity::Modern => {}
        }
        if self.buffered && (self.gravity == Gravity::Off || self.lock != Locking::OnFall) {
            return Err(FieldError::new(
                "buffered",
                "buffered input waits for a forced fall, so it needs `gravity`, and `lock: on_fall`",
            ));
        }
        if let Locking::Timer { ms, resets } = self.lock {
            check_range("lock.ms", ms, 1..=HOUR_MS)?;
            check_range("lock.resets", resets, 0..=1000)?;
        }
        let comes_down = self.gravity != Gravity::Off || self.allows(Command::Fall);
        if !self.allows(Command::Drop) && (!comes_down || self.lock == Locking::OnDrop) {
            return Err(FieldError::new("commands", "no piece could ever lock; add `drop`"));
        }
        Ok(())
    }

    fn check_goal(&self) -> Result<(), FieldError> {
        check_range("countdown_ms", self.countdown_ms, 0..=10_000)?;
        check_range("lines_per_level", self.lines_per_level.unwrap_or(1), 1..=1_000_000)?;
        match self.goal {
            Some(Goal::Lines(lines)) => check_range("goal", lines, 1..=1_000_000),
            Some(Goal::Seconds(seconds)) => {
                check_range("goal", u64::from(seconds), 1..=Step::LONGEST_GAME / 1000)
            }
            Some(Goal::Garbage) if self.board.garbage == 0 => Err(FieldError::new(
                "goal",
                "the goal is to remove the garbage, but `board` sets no `garbage`",
            )),
            None if self.ranked_by == Ranking::Time => {
                Err(FieldError::new("ranked_by", "ranking by time needs a `goal`"))
            }
            Some(Goal::Garbage) | None => Ok(()),
        }
    }

    fn group(&self, index: usize) -> Result<Vec<Shape>, FieldError> {
        let path = format!("pieces.{index}");
        let playable = |shape: Shape| self.objection_to(&shape).map_or(Ok(shape), Err);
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
        let mut lowest_level = 1;
        for (index, stage) in self.mix.iter().enumerate() {
            let highest_level = if index == 0 { 1 } else { HIGHEST_LEVEL };
            check_range(&format!("mix.{index}.level"), stage.level, lowest_level..=highest_level)?;
            self.check_weights(&format!("mix.{index}.weights"), &stage.weights)?;
            lowest_level = stage.level + 1;
        }
        check_count("difficulties", self.difficulties.len(), 1..=12)?;
        for (index, difficulty) in self.difficulties.iter().enumerate() {
            let path = |field| format!("difficulties.{index}.{field}");
            check_text(&path("name"), &difficulty.name, 1..=20)?;
            check_range(&path("level"), difficulty.level, 1..=HIGHEST_LEVEL)?;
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
        let most =
            if self.randomizer == RandomizerKind::Bag { BIGGEST_BAG } else { u32::MAX.into() };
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

fn check_count(
    path: &str,
    count: usize,
    limits: std::ops::RangeInclusive<usize>,
) -> Result<(), FieldError> {
    if limits.contains(&count) {
        return Ok(());
    }
    Err(FieldError::new(
        path,
        format!(
            "this list has {count} entries, but must have {} to {}",
            limits.start(),
            limits.end()
        ),
    ))
}

/// Fails unless `text` is one line with a length within `limits`.
pub(crate) fn check_text(
    path: &str,
    text: &str,
    limits: std::ops::RangeInclusive<usize>,
) -> Result<(), FieldError> {
    // Only a file that is not UTF-8 has these, where Windows-1252 has its curly quotes and dashes.
    if text.contains(|c| ('\u{80}'..='\u{9f}').contains(&c)) {
        let cause = format!(
            "{} has a character from another encoding; save the file as UTF-8",
            quoted(text)
        );
        return Err(FieldError::new(path, cause));
    }
    if limits.contains(&text.chars().count()) && !text.contains(char::is_control) {
        return Ok(());
    }
    Err(FieldError::new(
        path,
        format!(
            "{} must be one line of {} to {} characters",
            quoted(text),
            limits.start(),
            limits.end()
        ),
    ))
}
