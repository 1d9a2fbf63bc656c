//! Starting and leaving exercises, and keeping what they achieve.

use egui::Key;

use super::{CoachDialog, Study, StudyDialog, StudyIntent, coach::Tab};
use crate::{
    app::{
        input::egui_key,
        model::{Activity, Exercise, Intent, LocalGame, Model, RoundState, Verdict},
        sound::Effect,
    },
    formats::Change,
    study::{Diagram, Opener, Puzzle, Solution},
    text::Error,
};

impl Study {
    pub fn begin(&mut self, model: &mut Model, exercise: Exercise) -> Result<(), Error> {
        let mut next = LocalGame::new(exercise.config()?);
        next.round.start();
        self.review = None;
        // A search would take the cores that the game needs.
        self.editor.solver.cancel();
        model.send(Intent::Play(Box::new(next)));
        Ok(())
    }

    pub fn leave_exercise(&mut self, model: &mut Model) {
        let was_practice = model.local.config.exercise().is_some_and(Exercise::is_practice);
        match model.local.config.exercise() {
            Some(Exercise::Edited(_) | Exercise::Training(_)) => return self.open_editor(model),
            Some(Exercise::Opener(opener)) if opener.name.is_empty() => {
                return self.open_editor(model);
            }
            _ => model.send(Intent::GoHome),
        }
        let from_coach = std::mem::take(&mut self.is_from_coach);
        let review = self.review.take();
        if was_practice || from_coach {
            let tab = if review.is_some() { Tab::Profile } else { Tab::Drills };
            model.send(Intent::open(move |_| CoachDialog::new(tab)));
        } else if review.is_none() {
            model.send(Intent::open(|_| StudyDialog::default()));
        }
        review.into_iter().for_each(|review| model.send(Intent::open(|_| *review)));
    }

    /// Starts the exercise again, with the outline of its answer.
    pub fn show_answer(model: &mut Model) {
        match &mut model.local.config.activity {
            Activity::Exercise(Exercise::Retry(_, tries)) => tries.shows_answer = true,
            Activity::Exercise(Exercise::Training(training)) => {
                (training.shows_answer, training.streak) = (true, 0)
            }
            _ => return,
        }
        model.send(Intent::NewGame);
    }

    /// Lets the game go on after the verdict on a retry.
    pub fn play_on(model: &mut Model) {
        let round = &mut model.local.round;
        if let Some(attempt) = &mut round.attempt {
            (attempt.plays_on, attempt.verdict, round.state) = (true, None, RoundState::Running);
        }
    }

    pub fn edit_exercise(&mut self, model: &mut Model, shows_solution: bool) -> Result<(), Error> {
        let local = &model.local;
        let diagram = match local.config.exercise().map(|exercise| (exercise, exercise.diagram())) {
            Some((Exercise::Edited(_) | Exercise::Training(_), _)) => None,
            Some((Exercise::Opener(opener), _)) if opener.name.is_empty() => None,
            Some((_, Some(diagram))) => Some(diagram.clone()),
            _ => Some(Diagram::of_game(local.round.game())?),
        };
        diagram.into_iter().for_each(|diagram| self.editor.load(diagram));
        self.editor.solver.steps = None;
        if shows_solution {
            self.editor.solver.step_through(&Solution::of_diagram(self.editor.diagram()))?;
        }
        self.open_editor(model);
        Ok(())
    }

    pub fn edited_opener(&self) -> Result<Opener, Error> {
        let diagram = self.editor.diagram();
        let of_picture = || Opener::of_picture(diagram.position.board(), diagram.mode());
        let page = diagram.page_and_count().0;
        let of_pages = |fumen| Opener::of_pages(&fumen, page, diagram.mode());
        diagram.to_fumen().and_then(of_pages).or_else(|_| of_picture())
    }

    pub fn credit_exercise(&mut self, model: &mut Model) {
        let (LocalGame { round, config, .. }, profile) = (&mut model.local, &mut model.profile);
        let Some(attempt) = round.attempt.as_mut().filter(|_| !config.demo) else { return };
        if let Some(drill) =
            attempt.drill.as_ref().filter(|drill| drill.streak > profile.training.streak)
        {
            profile.train(|training| training.streak = drill.streak);
        }
        let Some(verdict) = attempt.verdict else {
            // An undo has taken the verdict back.
            attempt.is_credited = false;
            return;
        };
        if std::mem::replace(&mut attempt.is_credited, true) {
            return;
        }
        self.coach.count(
            profile,
            &attempt.exercise,
            verdict == Verdict::Solved && !attempt.has_had_hint,
        );
        if verdict != Verdict::Solved {
            match &mut config.activity {
                Activity::Exercise(Exercise::Retry(_, tries)) => tries.failed += 1,
                Activity::Exercise(Exercise::Training(training)) => training.streak = 0,
                _ => {}
            }
            return;
        }
        match &attempt.exercise {
            Exercise::Puzzle(index) => profile
                .train(|training| _ = training.solved.insert(Puzzle::all()[*index].name.clone())),
            Exercise::Opener(opener) if !opener.name.is_empty() => {
                profile.train(|training| _ = training.built.insert(opener.name.clone()))
            }
            Exercise::Edited(diagram) => {
                self.editor.note_solution(diagram, attempt.placements(round.session.game()))
            }
            _ => {}
        }
        model.play_sound(Effect::Best);
    }
}

/// E opens the editor, unless it is bound to something. Escape leaves a finished exercise.
pub fn key_in_exercise(model: &Model, change: Change) -> Option<Intent> {
    let attempt = model.local.round.attempt.as_ref().filter(|_| change.pressed)?;
    let is_bound = model.local.action(change, &model.profile.bindings).is_some();
    match egui_key(change.trigger)? {
        Key::E if !is_bound && attempt.drill.is_none() => {
            Some(StudyIntent::EditExercise { shows_solution: false }.into())
        }
        Key::Escape if attempt.verdict.is_some() => Some(StudyIntent::LeaveExercise.into()),
        _ => None,
    }
}
