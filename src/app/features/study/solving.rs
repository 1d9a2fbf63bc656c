//! Runs the solver for the editor, a little in each frame.

use crate::{
    Placement,
    app::model::TimeBudget,
    study::{Chance, Diagram, Played, Solver, play_solution},
};

pub enum Solving {
    Running(Box<Solver>),
    /// The chance for a pattern, or the answer for a single queue that has no solution.
    Chance(Chance),
    /// A solution, and the step that shows.
    Steps(Vec<Played>, usize),
    Refused(String),
}

impl Solving {
    pub fn start(diagram: &Diagram, lines: u32) -> Self {
        match Solver::for_setup(diagram.base_setup(), &diagram.position, lines, &diagram.queue) {
            Ok(solver) => Self::Running(Box::new(solver)),
            Err(error) => Self::Refused(error.to_string()),
        }
    }

    pub fn showing(diagram: &Diagram, solution: &[Placement]) -> Self {
        match play_solution(diagram, solution) {
            Ok(steps) => Self::Steps(steps, 0),
            Err(error) => Self::Refused(error.to_string()),
        }
    }

    pub fn work(&mut self, diagram: &Diagram) {
        let Self::Running(solver) = self else { return };
        let time = TimeBudget::for_study();
        if let Some(chance) = solver.work(&|| time.is_left()) {
            let steps = solver.solution().map(|solution| Self::showing(diagram, solution));
            *self = steps.unwrap_or(Self::Chance(chance));
        }
    }
}
