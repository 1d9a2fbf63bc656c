//! Carries out what is asked for in study.

use std::sync::Arc;

use egui::Context;

use super::{Exercise, Solving, Verdict, picture};
use crate::{
    app::{
        App, Screen, access,
        dialogs::{Dialog, ReviewDialog},
        intent::Intent,
        local::{Local, Stage},
        notices::Topic,
        panels::Effects,
        sound::Effect,
    },
    replay::Replay,
    study::{Diagram, Opener, Puzzle},
    text::Error,
};

pub(in crate::app) enum StudyIntent {
    OpenEditor,
    CloseEditor,
    /// Open the editor on this.
    Edit(Box<Diagram>),
    /// Open the editor on this seat's game, as it shows.
    EditGame(usize),
    /// From an exercise to the editor, with or without the solution.
    EditExercise {
        shows_solution: bool,
    },
    PlayEdited,
    /// Build the editor's picture, or its fumen's pieces, as an opener.
    TrainEdited,
    Begin(Exercise),
    /// Back to where the exercise was chosen.
    LeaveExercise,
    /// This seat's game, or the game of whoever plays here.
    Review(Option<usize>),
    /// A fumen or a link.
    Open(String),
    /// Ask for one, where only the browser can paste by touch.
    #[cfg(target_arch = "wasm32")]
    Paste,
    CopyFumen(Subject),
    CopyLink(Subject),
    SavePicture(Subject),
    SaveDiagram,
    ExportRecords,
    Complain(Error),
}

#[derive(Clone, Copy)]
pub(in crate::app) enum Subject {
    Editor,
    /// A seat of the game or replay that shows.
    Game(usize),
}

impl From<StudyIntent> for Intent {
    fn from(intent: StudyIntent) -> Self {
        Self::Study(intent)
    }
}

impl App {
    /// Whatever fails leaves the screen and any dialog as they are.
    pub(in crate::app) fn carry_out_study(&mut self, ctx: &Context, intent: StudyIntent) {
        access::drop_focus(ctx);
        self.editor.has_changed = false;
        if let Err(error) = self.try_study(ctx, intent) {
            self.notify(crate::app::format::capitalised(&error.to_string()));
        }
    }

    fn try_study(&mut self, ctx: &Context, intent: StudyIntent) -> Result<(), Error> {
        match intent {
            StudyIntent::OpenEditor => {
                // Somebody else's board, which was only looked at, makes way for the player's own.
                if self.editor.sketch().edited_at.is_none()
                    && let Some(&own) = self.stored.training.own_sketches().first()
                {
                    self.editor.open(own.clone());
                }
                self.open_editor();
            }
            StudyIntent::CloseEditor => self.close_editor(),
            StudyIntent::Edit(diagram) => self.edit(*diagram),
            StudyIntent::EditGame(seat) => {
                let diagram = Diagram::of_game(&self.screen.games()[seat])?;
                self.note_help();
                self.edit(diagram);
            }
            StudyIntent::EditExercise { shows_solution } => self.edit_exercise(shows_solution)?,
            StudyIntent::PlayEdited => {
                self.editor.check_typing()?;
                self.begin(Exercise::of(self.editor.diagram()))?;
            }
            StudyIntent::TrainEdited => {
                self.begin(Exercise::Opener(Arc::new(self.edited_opener()?)))?
            }
            StudyIntent::Begin(exercise) => self.begin(exercise)?,
            StudyIntent::LeaveExercise => self.leave_exercise(),
            StudyIntent::Review(seat) => {
                let seat = seat.unwrap_or_else(|| self.screen.featured_seats()[0]);
                self.dialog =
                    Some(Dialog::Review(Box::new(ReviewDialog::new(&self.replay_of(seat))?)));
                self.note_help();
            }
            StudyIntent::Open(text) => self.open_link(&text),
            #[cfg(target_arch = "wasm32")]
            StudyIntent::Paste => {
                crate::app::platform::ask_for_text(tr!("paste-fumen"), self.files.sender(ctx))
            }
            StudyIntent::CopyFumen(subject) => self.copy_fumen(ctx, subject)?,
            StudyIntent::CopyLink(subject) => self.copy_link(ctx, subject)?,
            StudyIntent::SavePicture(subject) => {
                let (position, piece) = match subject {
                    Subject::Editor => self.editor.shown(),
                    Subject::Game(seat) => (self.screen.games()[seat].position(), None),
                };
                self.files.save(
                    ctx,
                    "polyfall-board.png",
                    picture::png(position.board(), piece, &self.theme.0),
                );
            }
            StudyIntent::SaveDiagram => {
                self.editor.check_typing()?;
                self.files.save(ctx, "polyfall-diagram.ron", self.editor.diagram().to_string())
            }
            StudyIntent::ExportRecords => {
                self.files.save(ctx, "polyfall-records.csv", self.stored.records.to_csv())
            }
            StudyIntent::Complain(error) => return Err(error),
        }
        Ok(())
    }

    /// Opens the editor on a diagram, as a board beside the player's own.
    pub(in crate::app) fn edit(&mut self, diagram: Diagram) {
        self.editor.load(diagram);
        self.open_editor();
    }

    pub(super) fn open_editor(&mut self) {
        self.editor.modes = self.stored.menu(self.editor.diagram().mode());
        self.put_review_aside();
        self.screen.open_editor();
        self.effects = Effects::default();
    }

    fn close_editor(&mut self) {
        self.screen.close_editor();
        match &self.screen {
            Screen::Local(local) if matches!(local.config.exercise, Some(Exercise::Edited(_))) => {
                self.go_home()
            }
            _ if self.review.is_some() => self.dialog = self.review.take().map(Dialog::Review),
            _ => self.show_any_result(),
        }
    }

    /// Closes any dialog. A review waits to be come back to.
    fn put_review_aside(&mut self) {
        if let Some(Dialog::Review(review)) = self.dialog.take() {
            self.review = Some(review);
        }
    }

    pub(super) fn begin(&mut self, exercise: Exercise) -> Result<(), Error> {
        let is_from_review = matches!(exercise, Exercise::Reviewed(_));
        let mut next = Local::new(exercise.config()?);
        next.round.start();
        self.put_review_aside();
        self.review.take_if(|_| !is_from_review);
        self.change_game(next);
        Ok(())
    }

    fn leave_exercise(&mut self) {
        match &self.screen.local().config.exercise {
            Some(Exercise::Edited(_)) => return self.open_editor(),
            Some(Exercise::Opener(opener)) if opener.name.is_empty() => return self.open_editor(),
            _ => {}
        }
        let review = self.review.take().map(Dialog::Review);
        self.go_home();
        self.dialog = review.or(Some(Dialog::Study(Default::default())));
    }

    fn edit_exercise(&mut self, shows_solution: bool) -> Result<(), Error> {
        let local = self.screen.local();
        let diagram =
            match local.config.exercise.as_ref().map(|exercise| (exercise, exercise.diagram())) {
                Some((Exercise::Edited(_), _)) => None,
                Some((Exercise::Opener(opener), _)) if opener.name.is_empty() => None,
                Some((_, Some(diagram))) => Some(diagram.clone()),
                _ => Some(Diagram::of_game(local.round.game())?),
            };
        diagram.into_iter().for_each(|diagram| self.editor.load(diagram));
        let diagram = self.editor.diagram();
        self.editor.solving = shows_solution.then(|| Solving::showing(diagram, &diagram.solution));
        self.open_editor();
        Ok(())
    }

    fn edited_opener(&self) -> Result<Opener, Error> {
        let diagram = self.editor.diagram();
        let of_picture = || Opener::of_picture(diagram.position.board(), diagram.mode());
        let page = diagram.page_and_count().0;
        let of_pages = |fumen| Opener::of_pages(&fumen, page, diagram.mode());
        diagram.to_fumen().and_then(of_pages).or_else(|_| of_picture())
    }

    /// One player's game, of those that show.
    pub(super) fn replay_of(&self, seat: usize) -> Replay {
        let replay = match &self.screen {
            Screen::Online(online, _) if let Some(play) = online.play() => play.replay(),
            screen => screen.session().replay().clone(),
        };
        replay.alone(seat).unwrap_or(replay)
    }

    /// A game that has been studied half-way sets no record.
    fn note_help(&mut self) {
        if let Screen::Local(local) = &mut self.screen {
            local.round.assisted |= local.round.stage != Stage::Over;
        }
    }

    /// Lets the solver work, and keeps what an exercise has achieved.
    pub(in crate::app) fn follow_study(&mut self, ctx: &Context) {
        if matches!(self.screen, Screen::Editor(_)) && self.editor.work() {
            ctx.request_repaint();
        }
        if std::mem::take(&mut self.editor.has_changed) {
            self.notices.clear(Topic::Request);
        }
        let Local { round, config, .. } = self.screen.local_mut();
        let Some(attempt) = round.attempt.as_mut().filter(|_| !config.demo) else { return };
        if let Some(drill) =
            attempt.drill.as_ref().filter(|drill| drill.streak > self.stored.training.streak)
        {
            self.stored.train(|training| training.streak = drill.streak);
        }
        if attempt.verdict != Some(Verdict::Solved)
            || std::mem::replace(&mut attempt.is_credited, true)
        {
            return;
        }
        match &attempt.exercise {
            Exercise::Puzzle(index) => self
                .stored
                .train(|training| _ = training.solved.insert(Puzzle::all()[*index].name.clone())),
            Exercise::Opener(opener) if !opener.name.is_empty() => {
                self.stored.train(|training| _ = training.built.insert(opener.name.clone()))
            }
            Exercise::Edited(diagram) => {
                self.editor.note_solution(diagram, attempt.placements(round.session.game()))
            }
            _ => {}
        }
        self.sound.play(Effect::Best, &self.stored.settings, &self.media);
    }
}
