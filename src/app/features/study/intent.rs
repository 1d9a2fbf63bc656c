//! What the user can ask for in study.

use std::{rc::Rc, sync::Arc};

use super::{Study, coach::Plan, note_help, review::ReviewDialog};
use crate::{
    Game, Session,
    app::{
        model::{
            Attempt, Exercise, FeatureIntent, FinessePlan, Intent, Model, Route, Training, format,
        },
        platform,
        widgets::access,
    },
    jobs::Exported,
    protocol::Link,
    render::Format,
    study::Diagram,
    text::Error,
};

pub enum StudyIntent {
    OpenEditor,
    CloseEditor,
    /// Open the editor on this.
    Edit(Box<Diagram>),
    EditGame(SharedGame),
    /// Go from an exercise to the editor, with or without the solution.
    EditExercise {
        shows_solution: bool,
    },
    PlayEdited,
    /// Build the editor's picture, or its fumen's pieces, as an opener.
    TrainEdited,
    /// Play random queues that the solver's solutions serve.
    TrainSolutions,
    /// Open the board that the solution on show leaves.
    EditSolved,
    /// Show or hide the best move for a perfect clear in practice.
    ToggleBestMove,
    Begin(Exercise),
    /// Begin the coach's drills.
    Practise(Plan),
    NextDrill,
    /// Begin a finesse drill from the coach's dialog.
    DrillFinesse,
    ShowAnswer,
    PlayOn,
    /// Go back to where the exercise was chosen.
    LeaveExercise,
    /// Carry out the intent, and come back to the review afterwards.
    FromReview(Box<ReviewDialog>, Box<Self>),
    /// Open a fumen or a link.
    Open(String),
    /// Ask for one in the browser's own prompt, where a finger can paste.
    Paste,
    CopyFumen(Subject),
    CopyLink(Subject),
    SavePicture(Subject),
    SaveDiagram,
    CopyResult(Published),
    /// Save it in this format, under this name.
    SaveResult(Published, Format, &'static str),
    ShowError(Error),
}

impl FeatureIntent for StudyIntent {}

/// What is copied or saved.
#[derive(Clone)]
pub enum Subject {
    Editor,
    Game(SharedGame),
}

/// What is copied or saved of the solver's work.
#[derive(Clone, Copy, PartialEq)]
pub enum Published {
    Solutions,
    Failing,
    Steps,
}

/// One seat of the game or the replay that shows.
#[derive(Clone)]
pub struct SharedGame {
    pub session: Rc<Session>,
    pub seat: usize,
    /// Its address on a server, if it came from one.
    pub link: Option<Link>,
}

impl SharedGame {
    fn game(&self) -> &Game {
        &self.session.games()[self.seat]
    }
}

impl Study {
    /// Whatever fails leaves the screen and any dialog as they were.
    pub fn handle(&mut self, intent: StudyIntent, model: &mut Model) {
        access::drop_focus(&model.ctx);
        self.editor.has_changed = false;
        if let Err(error) = self.try_to(intent, model) {
            model.notices.fail(format::capitalised(&error.to_string()));
        }
    }

    fn try_to(&mut self, intent: StudyIntent, model: &mut Model) -> Result<(), Error> {
        match intent {
            StudyIntent::OpenEditor => {
                // Open the player's own latest board in place of one that they have only looked at.
                if self.editor.board().edited_at.is_none()
                    && let Some(&own) = model.profile.training.own_boards().first()
                {
                    self.editor.open(own.clone());
                }
                self.open_editor(model);
            }
            StudyIntent::CloseEditor => self.close_editor(model),
            StudyIntent::Edit(diagram) => self.edit(model, *diagram),
            StudyIntent::EditGame(shared) => {
                self.edit(model, Diagram::of_game(shared.game())?);
                note_help(model);
            }
            StudyIntent::EditExercise { shows_solution } => {
                self.edit_exercise(model, shows_solution)?
            }
            StudyIntent::PlayEdited => {
                self.editor.check_typing()?;
                self.begin(model, Exercise::of(self.editor.diagram()))?;
            }
            StudyIntent::TrainEdited => {
                self.begin(model, Exercise::Opener(Arc::new(self.edited_opener()?)))?
            }
            StudyIntent::TrainSolutions => {
                let last = model
                    .local
                    .round
                    .attempt
                    .as_ref()
                    .filter(|_| model.screen.route == Route::Game);
                let streak = last.map_or(0, Attempt::streak);
                let training =
                    self.editor.solver.answer().and_then(|answer| Training::new(answer, streak));
                self.begin(
                    model,
                    Exercise::Training(training.ok_or(Error::new(tr!("nothing-found")))?),
                )?
            }
            StudyIntent::EditSolved => {
                if let Some(steps) = &self.editor.solver.steps {
                    self.editor.load(steps.solution.leaves(self.editor.diagram().mode()));
                }
            }
            StudyIntent::CopyResult(subject) => {
                model.copy(&self.editor.solver.fumen_of(subject)?.to_string())
            }
            StudyIntent::SaveResult(subject, format, name) => {
                self.exporter.save_result(model, &self.editor.solver, subject, (format, name))?
            }
            StudyIntent::ToggleBestMove => self.meter.shows_move ^= true,
            StudyIntent::Begin(exercise) => self.begin(model, exercise)?,
            StudyIntent::Practise(plan) => self.coach.practise(model, plan),
            StudyIntent::NextDrill => self.coach.next_drill(),
            StudyIntent::DrillFinesse => {
                self.begin(model, Exercise::Drill(FinessePlan::new(&model.profile, None)))?;
                self.is_from_coach = true;
            }
            StudyIntent::ShowAnswer => Self::show_answer(model),
            StudyIntent::PlayOn => Self::play_on(model),
            StudyIntent::LeaveExercise => self.leave_exercise(model),
            StudyIntent::FromReview(review, intent) => match self.try_to(*intent, model) {
                Ok(()) => {
                    self.is_from_coach = review.is_from_coach;
                    self.review = Some(review);
                }
                Err(error) => {
                    model.send(Intent::open(|_| *review));
                    return Err(error);
                }
            },
            StudyIntent::Open(text) => self.open_link(model, &text),
            StudyIntent::Paste => platform::PASTE_PROMPT
                .into_iter()
                .for_each(|prompt| prompt(tr!("paste-fumen"), model.files.sender())),
            StudyIntent::CopyFumen(subject) => model.copy(&self.fumen_of(subject)?.to_string()),
            StudyIntent::CopyLink(subject) => model.copy(&self.link_to(subject)?),
            StudyIntent::SavePicture(subject) => {
                let solver = &self.editor.solver;
                let (diagram, shown) = match (subject, &solver.steps) {
                    (Subject::Editor, Some(steps)) => {
                        (steps.solution.diagram()?, Exported::Solution)
                    }
                    (Subject::Editor, None) => (self.editor.diagram().clone(), Exported::Page),
                    (Subject::Game(shared), _) => {
                        (Diagram::of_game(shared.game())?, Exported::Page)
                    }
                };
                // A solution has a choice of colours beside it. Anything else looks as it does on screen.
                let has_own_colours = matches!(shown, Exported::Page) || solver.has_own_colours;
                self.exporter.save_picture(model, &diagram, shown, has_own_colours);
            }
            StudyIntent::SaveDiagram => {
                self.editor.check_typing()?;
                model.files.save("polyfall-diagram.ron", self.editor.diagram().to_string())
            }
            StudyIntent::ShowError(error) => return Err(error),
        }
        Ok(())
    }
}
