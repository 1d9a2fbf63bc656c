//! A game that is played for study, and how a try at it is judged.

use std::sync::Arc;

use super::{Activity, MatchConfig, drill::Drill};
use crate::{
    Event, Game, Lock, Placement, Setup, clock,
    study::{Build, Diagram, Opener, Puzzle},
    text::Error,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// What the editor holds, which may be a puzzle.
    Edited(Arc<Diagram>),
    /// A position from the last review.
    Reviewed(Arc<Diagram>),
    /// One of [`Puzzle::all`].
    Puzzle(usize),
    Opener(Arc<Opener>),
    Drill,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    Failed,
    /// A game without a task has ended.
    Ended,
}

pub struct Attempt {
    pub exercise: Exercise,
    pub verdict: Option<Verdict>,
    pub drill: Option<Drill>,
    /// The progress of an opener, or `None` once a piece has missed its place.
    pub build: Option<Build>,
    /// Whether its success has been saved.
    pub is_credited: bool,
    /// Every lock so far, including those that were undone and could be redone.
    locks: Vec<Lock>,
}

impl Exercise {
    /// A built-in puzzle still counts as that puzzle when it is opened from the editor or a link.
    pub fn of(diagram: &Diagram) -> Self {
        let puzzle = Puzzle::all().iter().position(|puzzle| puzzle.diagram == *diagram);
        puzzle.map_or_else(|| Self::Edited(Arc::new(diagram.clone())), Self::Puzzle)
    }

    pub fn diagram(&self) -> Option<&Diagram> {
        match self {
            Self::Edited(diagram) | Self::Reviewed(diagram) => Some(diagram),
            Self::Puzzle(index) => Some(&Puzzle::all()[*index].diagram),
            Self::Opener(_) | Self::Drill => None,
        }
    }

    pub fn setup(&self, seed: u64) -> Result<Setup, Error> {
        match (self, self.diagram()) {
            (_, Some(diagram)) if diagram.task.is_some() && diagram.queue.size() == 0 => {
                Err(Error::new(tr!("puzzle-needs-pieces")))
            }
            (_, Some(diagram)) => diagram.setup(seed),
            (Self::Opener(opener), _) => opener.setup(seed),
            _ => Ok(Drill::new(seed, Vec::new(), true).setup()),
        }
    }

    /// A retry has the same pieces, unless they come from a pattern or the exercise picks them.
    pub fn config(self) -> Result<MatchConfig, Error> {
        let usual = MatchConfig::new(self.setup(clock::fresh_seed())?);
        let keeps_seed = self.diagram().is_some_and(|diagram| diagram.queue.size() <= 1);
        Ok(MatchConfig { keeps_seed, activity: Activity::Exercise(self), ..usual })
    }
}

impl Attempt {
    pub fn new(exercise: Exercise, seed: u64) -> Self {
        Self {
            drill: (exercise == Exercise::Drill).then(|| Drill::new(seed, Vec::new(), true)),
            exercise,
            verdict: None,
            build: Some(Build::default()),
            is_credited: false,
            locks: Vec::new(),
        }
    }

    /// Judges the new events. `keys` counts all presses so far. Returns the drill's next game once
    /// a piece has locked.
    pub fn observe<'a>(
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

    pub fn placements(&self, game: &Game) -> Vec<Placement> {
        self.locks.iter().take(game.statistics().locked as usize).map(Lock::placement).collect()
    }
}
