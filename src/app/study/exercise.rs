//! A game that is played for study, and how a try at it is judged.

use std::sync::Arc;

use super::Drill;
use crate::{
    app::{clock, local::MatchConfig},
    board::Placement,
    game::{Event, Game, Setup},
    position::Lock,
    study::{Build, Diagram, Opener, Puzzle},
    text::Error,
};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Exercise {
    /// What the editor holds, which may be a puzzle.
    Edited(Arc<Diagram>),
    /// A moment of the last review.
    Reviewed(Arc<Diagram>),
    /// One of [`Puzzle::all`].
    Puzzle(usize),
    Opener(Arc<Opener>),
    Drill,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Verdict {
    Solved,
    Failed,
    /// A game without a task has ended.
    Ended,
}

pub(in crate::app) struct Attempt {
    pub exercise: Exercise,
    pub verdict: Option<Verdict>,
    pub drill: Option<Drill>,
    /// How far an opener has come, unless a piece has missed.
    pub build: Option<Build>,
    /// Whether the app has seen to its success.
    pub is_credited: bool,
    /// With those that have been taken back and could be played again.
    locks: Vec<Lock>,
}

impl Exercise {
    /// One of our puzzles is still that puzzle when it comes by way of the editor or a link.
    pub(super) fn of(diagram: &Diagram) -> Self {
        let puzzle = Puzzle::all().iter().position(|puzzle| puzzle.diagram == *diagram);
        puzzle.map_or_else(|| Self::Edited(Arc::new(diagram.clone())), Self::Puzzle)
    }

    pub(in crate::app) fn diagram(&self) -> Option<&Diagram> {
        match self {
            Self::Edited(diagram) | Self::Reviewed(diagram) => Some(diagram),
            Self::Puzzle(index) => Some(&Puzzle::all()[*index].diagram),
            Self::Opener(_) | Self::Drill => None,
        }
    }

    pub(in crate::app) fn setup(&self, seed: u64) -> Result<Setup, Error> {
        match (self, self.diagram()) {
            (_, Some(diagram)) if diagram.task.is_some() && diagram.queue.size() == 0 => {
                Err(Error::new(tr!("puzzle-needs-pieces")))
            }
            (_, Some(diagram)) => diagram.setup(seed),
            (Self::Opener(opener), _) => opener.setup(seed),
            _ => Ok(Drill::new(seed).setup()),
        }
    }

    /// A retry has the same pieces, unless they come from a pattern or are the exercise's to choose.
    pub(super) fn config(self) -> Result<MatchConfig, Error> {
        let usual = MatchConfig::new(self.setup(clock::fresh_seed())?);
        let keeps_seed = self.diagram().is_some_and(|diagram| diagram.queue.size() <= 1);
        Ok(MatchConfig { keeps_seed, exercise: Some(self), ..usual })
    }
}

impl Attempt {
    pub(in crate::app) fn new(exercise: Exercise, seed: u64) -> Self {
        Self {
            drill: (exercise == Exercise::Drill).then(|| Drill::new(seed)),
            exercise,
            verdict: None,
            build: Some(Build::default()),
            is_credited: false,
            locks: Vec::new(),
        }
    }

    /// `keys` counts all presses so far. Returns the game that is to follow this one at once, if any.
    pub(in crate::app) fn observe<'a>(
        &mut self,
        events: impl Iterator<Item = &'a Event>,
        game: &Game,
        keys: u32,
    ) -> Option<Setup> {
        let locked = game.statistics().locked as usize;
        for event in events {
            match (event, &mut self.drill) {
                (Event::Locked(lock), Some(drill)) => {
                    drill.judge(lock, keys);
                    return Some(drill.setup());
                }
                (Event::Locked(lock), None) => {
                    self.locks.truncate(locked - 1);
                    self.locks.push(*lock);
                }
                _ => {}
            }
        }
        let (locks, has_ended) =
            (&self.locks[..locked.min(self.locks.len())], game.ending().is_some());
        self.verdict =
            match (&self.exercise, self.exercise.diagram().and_then(|diagram| diagram.task)) {
                (Exercise::Opener(opener), _) => {
                    let after = |build, lock: &Lock| opener.after(build, lock);
                    self.build = locks.iter().try_fold(Build::default(), after);
                    match self.build {
                        Some(build) if opener.is_finished(build) => Some(Verdict::Solved),
                        build => (build.is_none() || has_ended).then_some(Verdict::Failed),
                    }
                }
                (_, Some(task)) if locks.last().is_some_and(|lock| task.is_met_by(lock, game)) => {
                    Some(Verdict::Solved)
                }
                (_, Some(_)) => has_ended.then_some(Verdict::Failed),
                (_, None) => has_ended.then_some(Verdict::Ended),
            };
        None
    }

    pub(super) fn placements(&self, game: &Game) -> Vec<Placement> {
        self.locks.iter().take(game.statistics().locked as usize).map(Lock::placement).collect()
    }
}
