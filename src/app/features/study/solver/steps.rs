//! A solution that is being stepped through.

use crate::{
    Command, Placement, Position, Step,
    app::model::names,
    formats::Action,
    study::{Played, Solution},
    text::Error,
};

pub struct Steps {
    pub solution: Solution,
    played: Vec<Played>,
    /// Each piece has one place, or for a tuck or a spin several.
    places: Vec<Place>,
    /// The place that shows.
    pub at: usize,
}

struct Place {
    piece: usize,
    /// The piece's steps that lead here from the place before.
    steps: std::ops::Range<usize>,
    placement: Placement,
}

impl Steps {
    pub fn new(solution: Solution) -> Result<Self, Error> {
        let (played, mut places) = (solution.play()?, Vec::new());
        for (piece, played) in played.iter().enumerate() {
            let mut start = 0;
            for (end, placement) in played.places() {
                places.push(Place {
                    piece,
                    steps: std::mem::replace(&mut start, end)..end,
                    placement,
                });
            }
        }
        if places.is_empty() {
            return Err(Error::new(tr!("hold-first")));
        }
        Ok(Self { solution, played, places, at: 0 })
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// The position before the piece, and where the piece is.
    pub fn shown(&self) -> (Position, Placement) {
        let place = &self.places[self.at];
        (self.played[place.piece].before.clone(), place.placement)
    }

    pub fn title(&self) -> String {
        tr!("lesson-step", step = self.places[self.at].piece + 1, steps = self.played.len())
    }

    /// The commands that lead to the place that shows, such as "Turn right, Move left ×3".
    pub fn commands(&self) -> String {
        let place = &self.places[self.at];
        let runs = self.played[place.piece].steps[place.steps.clone()].chunk_by(Step::eq);
        let name = |run: &[Step]| {
            let Step::Command(command) = run[0] else { return None };
            let name =
                names::action(Action::ALL.into_iter().find(|it| it.command() == Some(command))?);
            Some(match run.len() {
                times @ 2.. if command != Command::Fall => format!("{name} ×{times}"),
                _ => name.into(),
            })
        };
        Vec::from_iter(runs.filter_map(name)).join(", ")
    }
}
