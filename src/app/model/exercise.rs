//! A game that is played for study, and how a try at it is judged.

use std::sync::Arc;

use super::{Activity, MatchConfig, Retry, Tries, drill::Drill};
use crate::{
    Event, Game, Lock, Placement, Setup,
    bot::Choice,
    clock,
    formats::{Action, KeyProfile},
    profile::Profile,
    study::{Answer, Build, Diagram, Opener, Puzzle, ReviewedMove, drill::DrillKind},
    text::Error,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// What the editor holds, which may be a puzzle.
    Edited(Arc<Diagram>),
    Retry(Arc<Retry>, Tries),
    /// One of [`Puzzle::all`].
    Puzzle(usize),
    /// A puzzle that was generated at this level.
    Generated(DrillKind, u8, Arc<Diagram>),
    Opener(Arc<Opener>),
    Drill(FinessePlan),
    Training(Training),
}

/// One queue of a training on the solver's solutions.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    puzzle: Arc<Diagram>,
    answer: Arc<Opener>,
    pub shows_answer: bool,
    /// The queues before this one that were solved in a row without the answer.
    pub streak: u32,
}

impl Training {
    pub fn new(solutions: &Answer, streak: u32) -> Option<Self> {
        let puzzle = solutions.exercise(clock::entropy())?;
        let answer = Arc::new(Opener::of_solution(&puzzle));
        Some(Self { puzzle: Arc::new(puzzle), answer, shows_answer: false, streak })
    }
}

/// What a finesse drill deals.
#[derive(Clone, Debug, PartialEq)]
pub struct FinessePlan {
    /// The player's own, which come first.
    faults: Vec<Placement>,
    /// Whether the player has a key for the half turn.
    has_flip: bool,
    /// How many pieces it has, if it ends.
    pub pieces: Option<u64>,
}

impl FinessePlan {
    const FAULTS: usize = 20;

    /// It begins with the faults of the latest games that the coach has reviewed.
    pub fn new(profile: &Profile, pieces: Option<u64>) -> Self {
        let (mode, mut faults) = (Diagram::usual_mode(), Vec::new());
        let reviews = profile.coaching.own_reviews().rev();
        for (shape, column) in reviews.flat_map(|review| &review.reviewed.faults) {
            let dropped = |shape| Placement::dropped(&mode.empty_board(), shape, *column);
            let fault = shape.parse().ok().and_then(dropped);
            faults.extend(fault.filter(|at| faults.len() < Self::FAULTS && !faults.contains(at)));
        }
        let layout = profile.bindings.layout(KeyProfile::Solo, &mode);
        Self { faults, has_flip: !layout.triggers(Action::Flip).is_empty(), pieces }
    }

    fn drill(&self, seed: u64) -> Drill {
        Drill::new(seed, self.faults.clone(), self.has_flip)
    }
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
    /// The judgement of the first piece, in a retry.
    pub judged: Option<ReviewedMove>,
    /// Whether the player has gone on after that judgement.
    pub plays_on: bool,
    pub has_had_hint: bool,
    has_held: bool,
    /// Whether its verdict has been counted.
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
            Self::Edited(diagram) | Self::Generated(.., diagram) => Some(diagram),
            Self::Retry(retry, _) => Some(&retry.diagram),
            Self::Training(training) => Some(&training.puzzle),
            Self::Puzzle(index) => Some(&Puzzle::all()[*index].diagram),
            Self::Opener(_) | Self::Drill(_) => None,
        }
    }

    /// The shape whose outlines show.
    pub fn outlines(&self) -> Option<&Opener> {
        match self {
            Self::Opener(opener) => Some(opener),
            Self::Training(training) if training.shows_answer => Some(&training.answer),
            _ => None,
        }
    }

    /// Whether it is one of the coach's drills, which another follows.
    pub fn is_practice(&self) -> bool {
        match self {
            Self::Generated(..) => true,
            Self::Retry(retry, _) => retry.card.is_some(),
            Self::Drill(plan) => plan.pieces.is_some(),
            _ => false,
        }
    }

    pub fn setup(&self, seed: u64) -> Result<Setup, Error> {
        let diagram = match self {
            Self::Opener(opener) => return opener.setup(seed),
            Self::Drill(plan) => return Ok(plan.drill(seed).setup()),
            _ => self.diagram(),
        };
        let playable = diagram.filter(|diagram| diagram.task.is_none() || diagram.queue.size() > 0);
        playable.ok_or_else(|| Error::new(tr!("puzzle-needs-pieces")))?.setup(seed)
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
            drill: if let Exercise::Drill(plan) = &exercise {
                Some(plan.drill(seed))
            } else {
                None
            },
            exercise,
            verdict: None,
            build: Some(Build::default()),
            judged: None,
            plays_on: false,
            has_had_hint: false,
            has_held: false,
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
                    if matches!(&self.exercise, Exercise::Drill(plan) if plan.pieces == Some(drill.placed))
                    {
                        self.verdict = Some(Verdict::Solved);
                        return None;
                    }
                    return Some(drill.setup());
                }
                (Event::Locked(lock), None) => {
                    self.locks.truncate(locked - 1);
                    self.locks.push(*lock);
                    if let (Exercise::Retry(retry, _), 1) = (&self.exercise, locked) {
                        let mut tried = Choice::place(lock.placement());
                        tried.hold = self.has_held;
                        self.judged = Some(retry.judge(tried));
                    }
                }
                (Event::Held, _) => self.has_held = true,
                (Event::Undone, _) if locked == 0 => (self.has_held, self.judged) = (false, None),
                _ => {}
            }
        }
        let (locks, has_ended) =
            (&self.locks[..locked.min(self.locks.len())], game.ending().is_some());
        let after = |opener: &Opener| {
            locks.iter().try_fold(Build::default(), |build, lock| opener.after(build, lock))
        };
        self.build = self.exercise.outlines().and_then(after);
        self.verdict =
            match (&self.exercise, self.exercise.diagram().and_then(|diagram| diagram.task)) {
                (Exercise::Opener(opener), _) => match self.build {
                    Some(build) if opener.is_finished(build) => Some(Verdict::Solved),
                    build => (build.is_none() || has_ended).then_some(Verdict::Failed),
                },
                (Exercise::Retry(..), _) if !self.plays_on => self.judged.as_ref().map(|judged| {
                    if Retry::is_right(judged) { Verdict::Solved } else { Verdict::Failed }
                }),
                (_, Some(task)) if locks.last().is_some_and(|lock| task.is_met_by(lock, game)) => {
                    Some(Verdict::Solved)
                }
                (_, Some(_)) => has_ended.then_some(Verdict::Failed),
                (_, None) => has_ended.then_some(Verdict::Ended),
            };
        None
    }

    /// In a training, the queues that have been solved in a row, with this one if it is.
    pub fn streak(&self) -> u32 {
        match (&self.exercise, self.verdict) {
            (Exercise::Training(training), None) => training.streak,
            (Exercise::Training(training), Some(Verdict::Solved)) if !training.shows_answer => {
                training.streak + 1
            }
            _ => 0,
        }
    }

    pub fn placements(&self, game: &Game) -> Vec<Placement> {
        self.locks.iter().take(game.statistics().locked as usize).map(Lock::placement).collect()
    }
}
