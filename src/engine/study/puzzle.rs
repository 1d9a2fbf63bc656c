//! Tasks, and the puzzles of `config/puzzles.ron`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    Diagram, Pattern,
    diagram_file::{WrittenPlacement, read_solution},
};
use crate::{
    game::Game,
    position::Lock,
    rules::{Mode, ModeFile},
    text::{
        Error,
        ron_file::{self, FieldError, check_range},
    },
};

/// The goal of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The board is left empty.
    PerfectClear,
    /// One spin that clears at least this many rows.
    Spin(u32),
    /// No garbage is left.
    Dig,
    /// This many rows are cleared.
    Lines(u32),
    /// This many pieces in a row each clear a row.
    Combo(u32),
}

/// A group of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Clearing rows with a spin.
    Spins,
    /// Emptying the board.
    PerfectClears,
    /// Clearing garbage.
    Digging,
    /// Pieces of five squares or more.
    BigPieces,
}

/// A built-in puzzle.
#[derive(Debug)]
pub struct Puzzle {
    /// The key under which progress is stored, so it must never change.
    pub name: String,
    /// Its group.
    pub theme: Theme,
    /// The difficulty, from 1 to 4.
    pub grade: usize,
    /// Its position, queue, task and solution.
    pub diagram: Diagram,
}

#[derive(Deserialize)]
struct PuzzlesFile {
    big_pieces: ModeFile,
    puzzles: Vec<WrittenPuzzle>,
}

#[derive(Deserialize)]
struct WrittenPuzzle {
    name: String,
    theme: Theme,
    grade: usize,
    task: Task,
    queue: String,
    board: Vec<String>,
    solution: Vec<WrittenPlacement>,
}

impl Task {
    /// The most rows, or clears in a row, that a task may ask for.
    pub const MOST_ROWS: u32 = 40;

    pub(super) fn check(self) -> Result<(), FieldError> {
        match self {
            Self::Spin(count) | Self::Lines(count) | Self::Combo(count) => {
                check_range("task", count, 1..=Self::MOST_ROWS)
            }
            Self::PerfectClear | Self::Dig => Ok(()),
        }
    }

    /// Whether this lock solves the puzzle. `game` is the state after the lock.
    pub fn is_met_by(self, lock: &Lock, game: &Game) -> bool {
        match self {
            Self::PerfectClear => lock.is_perfect_clear(),
            Self::Spin(rows) => lock.placement().spin().is_some() && lock.clear.rows >= rows,
            Self::Dig => lock.clear.rows > 0 && game.board().garbage_rows() == 0,
            Self::Lines(rows) => game.statistics().lines >= rows.into(),
            Self::Combo(clears) => lock.clear.rows > 0 && lock.combo() + 1 >= clears,
        }
    }
}

impl Theme {
    /// All themes, in the order of the menu.
    pub const ALL: [Self; 4] = [Self::Spins, Self::PerfectClears, Self::Digging, Self::BigPieces];
}

impl Puzzle {
    /// Whether `mode` is the special mode of the big-piece puzzles.
    pub fn has_mode(mode: &Mode) -> bool {
        mode.name() == "big-puzzles" && Self::all().iter().any(|at| at.diagram.mode() == mode)
    }

    /// The special mode of the big-piece puzzles.
    pub(super) fn big_mode() -> Mode {
        let puzzle = Self::all().iter().find(|puzzle| puzzle.theme == Theme::BigPieces);
        puzzle.expect("each theme has puzzles").diagram.mode().clone()
    }

    /// All puzzles, sorted by theme and then from the easiest.
    pub fn all() -> &'static [Self] {
        static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let check = |file: PuzzlesFile| {
                let (big, usual) = (Mode::new(file.big_pieces)?, Diagram::usual_mode());
                let read = |puzzle: WrittenPuzzle| {
                    let mode = if puzzle.theme == Theme::BigPieces { &big } else { &usual };
                    puzzle.check(mode).map_err(|error| FieldError::at("puzzles", error))
                };
                file.puzzles.into_iter().map(read).collect()
            };
            ron_file::read(include_str!("../../../config/puzzles.ron"), 1, check)
                .expect("the puzzles are tested")
        });
        &PUZZLES
    }
}

impl WrittenPuzzle {
    fn check(self, mode: &Mode) -> Result<Puzzle, Error> {
        let mut diagram = Diagram::new(mode);
        diagram.position.board = mode.empty_board().with_stack(&self.board.join("\n").parse()?)?;
        diagram.queue = Pattern::parse(&self.queue, mode)?;
        (diagram.task, diagram.solution) = (Some(self.task), read_solution(&self.solution, mode)?);
        Ok(Puzzle { name: self.name, theme: self.theme, grade: self.grade, diagram })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::played::play_out;

    #[test]
    fn every_puzzle_is_solved_by_its_last_piece_and_not_by_dropping_each_where_it_appears() {
        for Puzzle { name, diagram, .. } in Puzzle::all() {
            let start = Game::start(&diagram.setup(0).unwrap());
            let (mut game, task) = (start.clone(), diagram.task.unwrap());
            let met = Vec::from_iter(diagram.solution.chunks(1).map(|placement| {
                let lock = play_out(&mut game, placement).unwrap()[0].lock;
                task.is_met_by(&lock, &game)
            }));
            assert_eq!(met.iter().position(|&is_met| is_met), Some(met.len() - 1), "{name}");

            let mut game = start;
            while let Some(&crate::Event::Locked(lock)) = game.apply(crate::Command::Drop).first() {
                assert!(!task.is_met_by(&lock, &game), "{name}");
            }
            assert!(game.statistics().locked > 0, "{name}");
        }
    }

    #[test]
    fn each_theme_has_puzzles_of_every_grade_in_order_and_no_two_are_alike() {
        let all = Puzzle::all();
        assert!(all.len() >= 60);
        for theme in Theme::ALL {
            let mut grades =
                Vec::from_iter(all.iter().filter(|at| at.theme == theme).map(|at| at.grade));
            grades.dedup();
            assert_eq!(grades, Vec::from_iter(1..=4), "{theme:?}");
        }
        for (index, puzzle) in all.iter().enumerate() {
            let is_alike = |other: &Puzzle| {
                other.name == puzzle.name || other.diagram.position == puzzle.diagram.position
            };
            assert!(!all[..index].iter().any(is_alike), "{}", puzzle.name);
        }
    }
}
