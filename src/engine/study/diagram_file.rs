//! A diagram as it is written, in a file or a link.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Diagram, Fumen, Pattern, Task, pages::Pages};
use crate::{
    board::Placement,
    game::Setup,
    position::{Position, PositionFile},
    rules::{Mode, ModeFile},
    text::{
        Error, ErrorKind,
        ron_file::{self, FieldError, check_range},
    },
};

/// A piece as it is turned, and its bottom left corner with y up.
pub(super) type WrittenPlacement = (String, i8, i8);

/// A diagram as it is written, for nesting in another file.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiagramFile {
    version: u32,
    /// The name of a built-in mode, unless `rules` is given.
    mode: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<ModeFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    position: PositionFile,
    #[serde(default)]
    queue: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    task: Option<Task>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solution: Vec<WrittenPlacement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pages: Option<PagesFile>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PagesFile {
    open: usize,
    fumen: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    edited: BTreeMap<usize, PageFile>,
}

/// The fields that each page has for itself.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PageFile {
    position: PositionFile,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    queue: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    task: Option<Task>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solution: Vec<WrittenPlacement>,
}

fn at(path: &'static str) -> impl Fn(Error) -> FieldError {
    move |error| FieldError::at(path, error)
}

pub(super) fn read_solution(
    written: &[WrittenPlacement],
    mode: &Mode,
) -> Result<Vec<Placement>, Error> {
    let (empty, visible) = (mode.empty_board(), mode.height() as u8);
    let read = |(shape, x, y): &WrittenPlacement| {
        let placement = Placement { shape: shape.parse()?, x: *x, y: *y, visible, spin: None };
        let is_inside = empty.field().fits(&placement.shape, (*x).into(), (*y).into());
        is_inside.then_some(placement).ok_or(Error::new("a piece of the solution is off the board"))
    };
    if written.len() > Position::MAX_QUEUE {
        let cause = format!("a solution has at most {} pieces", Position::MAX_QUEUE);
        return Err(ErrorKind::OverLimit.because(cause));
    }
    written.iter().map(read).collect()
}

impl PageFile {
    fn of(diagram: &Diagram) -> Self {
        let written = |at: &Placement| (at.shape.shortest_encoding(), at.x, at.y);
        Self {
            position: PositionFile::of(&diagram.position),
            queue: diagram.queue.to_string(),
            comment: diagram.comment.clone(),
            task: diagram.task,
            solution: diagram.solution.iter().map(written).collect(),
        }
    }

    fn check(self, setup: &Setup) -> Result<Diagram, FieldError> {
        check_range("comment", self.comment.chars().count(), 0..=Diagram::LONGEST_COMMENT)?;
        self.task.map_or(Ok(()), Task::check)?;
        let (mode, setup) = (setup.mode(), setup.clone());
        let position = self.position.check().map_err(|error| error.within("position"))?;
        let mut diagram = Diagram::of_position(mode, position).map_err(at("position"))?;
        if !self.queue.is_empty() {
            diagram.queue = Pattern::parse(&self.queue, mode).map_err(at("queue"))?;
        }
        let solution = read_solution(&self.solution, mode).map_err(at("solution"))?;
        Ok(Diagram { setup, comment: self.comment, task: self.task, solution, ..diagram })
    }
}

impl PagesFile {
    fn of(pages: &Pages) -> Self {
        Self {
            open: pages.open,
            // The `?` line breaks are removed, because they could push a long fumen over the limit.
            fumen: pages.fumen.to_string().replace('?', ""),
            edited: pages
                .edited
                .iter()
                .map(|(&page, edited)| (page, PageFile::of(edited)))
                .collect(),
        }
    }

    fn check(self, setup: &Setup) -> Result<Pages, FieldError> {
        let fumen: Fumen = self.fumen.parse().map_err(at("fumen"))?;
        let (numbers, mut edited) = (0..=fumen.pages().len() - 1, BTreeMap::new());
        check_range("open", self.open, numbers.clone())?;
        for (page, file) in self.edited.into_iter().filter(|(page, _)| *page != self.open) {
            check_range("edited", page, numbers.clone())?;
            edited.insert(page, file.check(setup).map_err(|error| error.within("edited"))?.into());
        }
        Ok(Pages { fumen, open: self.open, edited })
    }
}

impl DiagramFile {
    const VERSION: u32 = 3;

    /// The file for a diagram.
    pub fn of(diagram: &Diagram) -> Self {
        let (mode, setup) = (diagram.mode(), &diagram.setup);
        let PageFile { position, queue, comment, task, solution } = PageFile::of(diagram);
        Self {
            version: Self::VERSION,
            mode: mode.name().into(),
            rules: (!Mode::all_built_in().contains(mode)).then(|| mode.to_file()),
            difficulty: (mode.difficulties().len() > 1).then(|| setup.difficulty().into()),
            level: setup.level,
            position,
            queue,
            comment,
            task,
            solution,
            pages: diagram.pages.as_ref().map(PagesFile::of),
        }
    }

    /// Turns the file into a diagram.
    ///
    /// # Errors
    /// If a field is invalid.
    pub fn check(self) -> Result<Diagram, FieldError> {
        check_range("version", self.version, 1..=Self::VERSION)?;
        let mode = match self.rules {
            Some(rules) => Mode::new(rules).map_err(|error| error.within("rules"))?,
            None => Mode::named(&self.mode).map_err(at("mode"))?,
        };
        let mut setup = Setup::new(&mode, 0);
        if let Some(name) = &self.difficulty {
            setup = setup.with_difficulty(name).map_err(at("difficulty"))?;
        }
        if let Some(level) = self.level {
            setup = setup.with_level(level).map_err(at("level"))?;
        }
        let Self { position, queue, comment, task, solution, pages, .. } = self;
        let open = PageFile { position, queue, comment, task, solution }.check(&setup)?;
        let pages = pages.map(|pages| pages.check(&setup).map_err(|error| error.within("pages")));
        Ok(Diagram { pages: pages.transpose()?, ..open })
    }
}

impl FromStr for Diagram {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, DiagramFile::VERSION, DiagramFile::check)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&DiagramFile::of(self), if f.alternate() { 0 } else { 3 }))
    }
}
