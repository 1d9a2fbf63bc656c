//! The coach: importing games, a profile of them, and drills that follow from it.

mod dialog;
mod drills_tab;
mod games_tab;
mod importer;
mod practice;
mod profile_tab;
mod reviewer;

use importer::Importer;
use practice::Practice;
use reviewer::Reviewer;

use super::review::ReviewDialog;
use crate::{
    app::{
        model::{Exercise, Intent, Model},
        platform::JobRunner,
    },
    jobs::{Job, Outcome},
    profile::Profile,
};

pub use self::{
    dialog::{CoachDialog, Tab},
    practice::Plan,
};

#[derive(Default)]
pub struct Coach {
    pub importer: Importer,
    reviewer: Reviewer,
    practice: Option<Practice>,
    /// It outlasts each practice, so that the site loads its worker once.
    drill_maker: practice::DrillMaker,
}

impl Coach {
    /// Lets the jobs go on. Returns a drill that is ready to begin.
    pub fn update(&mut self, model: &mut Model, shows_coach: bool) -> Option<Exercise> {
        self.importer.update(model);
        // Reviews wait for the dialog, so that they never take a core from a game.
        self.reviewer.update(model, shows_coach);
        let practice = self.practice.as_mut()?;
        let next = practice.update(model, &mut self.drill_maker, shows_coach);
        model.coach.practice = Some(practice.status(model)).filter(|_| !practice.is_over);
        self.practice.take_if(|practice| practice.is_over);
        next
    }

    pub fn practise(&mut self, model: &Model, plan: Plan) {
        self.practice = Some(Practice::new(model, plan));
    }

    pub fn next_drill(&mut self) {
        self.practice.iter_mut().for_each(Practice::ask_for_next);
    }

    /// Takes in the verdict on an exercise.
    pub fn count(&mut self, profile: &mut Profile, exercise: &Exercise, is_solved: bool) {
        self.practice.iter_mut().for_each(|practice| practice.count(profile, exercise, is_solved));
    }
}

/// Opens the review of a stored game over the coach's dialog, at a move if one is given.
fn open_review(game: u64, seat: usize, chosen: Option<usize>) -> Intent {
    Intent::run(move |model| {
        let replay = model.profile.replay_of(game);
        match replay.and_then(|replay| ReviewDialog::new(replay, seat, chosen)) {
            Ok(mut dialog) => {
                dialog.is_from_coach = true;
                model.send(Intent::push(|_| dialog));
            }
            Err(error) => model.notices.fail(error),
        }
    })
}

/// A [`JobRunner`] with what its job is about.
struct Runner<T> {
    jobs: JobRunner,
    subject: Option<T>,
}

impl<T> Default for Runner<T> {
    fn default() -> Self {
        Self { jobs: JobRunner::default(), subject: None }
    }
}

impl<T> Runner<T> {
    fn is_idle(&self) -> bool {
        self.subject.is_none()
    }

    fn start(&mut self, model: &Model, subject: T, job: Job) {
        self.subject = Some(subject);
        self.jobs.start(&model.ctx, job);
    }

    fn take_outcome(&mut self) -> Option<(T, Outcome)> {
        let outcome = self.jobs.take_outcome()?;
        Some((self.subject.take()?, outcome))
    }
}
