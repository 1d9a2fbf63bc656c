//! The lesson of `config/lesson.ron`. Each step is a board on which one piece clears a row.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Activity, MatchConfig};
use crate::{
    Mode, ModeFile, Setup,
    formats::Action,
    text::{Error, ron_file},
};

#[derive(Deserialize)]
pub struct Step {
    /// The actions that it teaches. The first one selects its instructions.
    pub actions: Vec<Action>,
    pieces: Vec<String>,
    /// The board's rows, with a `?` where the piece should go.
    board: Vec<String>,
}

#[derive(Deserialize)]
struct LessonFile {
    mode: ModeFile,
    steps: Vec<Step>,
}

static LESSON: LazyLock<(Mode, Vec<Step>)> = LazyLock::new(|| {
    let check = |file: LessonFile| Ok((Mode::new(file.mode)?, file.steps));
    ron_file::read(include_str!("../../../config/lesson.ron"), 1, check)
        .expect("the lesson is tested")
});

pub fn is_its_mode(mode: &Mode) -> bool {
    mode.name() == "lesson" && mode.has_same_rules(&LESSON.0)
}

pub fn config(index: usize) -> MatchConfig {
    let step = Step::at(index);
    let setup = || -> Result<Setup, Error> {
        // Repeat the pieces, so that the game does not run out of them.
        let pieces = (step.pieces.join("\n") + "\n").repeat(20).parse()?;
        Setup::new(&LESSON.0, 0)
            .with_pieces(pieces)?
            .with_stack(step.board.join("\n").replace('?', ".").parse()?)
    };
    MatchConfig {
        activity: Activity::Lesson(index),
        ..MatchConfig::new(setup().expect("the lesson is tested"))
    }
}

impl Step {
    pub fn all() -> &'static [Self] {
        &LESSON.1
    }

    pub fn at(index: usize) -> &'static Self {
        &Self::all()[index]
    }

    /// The columns and rows where the piece should go.
    pub fn target(&self) -> Vec<(i32, i32)> {
        let rows = self.board.iter().zip(LESSON.0.height() - self.board.len() as i32..);
        rows.flat_map(|(line, row)| {
            line.match_indices('?').map(move |(column, _)| (column as i32, row))
        })
        .collect()
    }
}
