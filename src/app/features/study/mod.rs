//! Study on screen: the editor, reviews, the coach, exercises and sharing. The engine's `study` has the tools.

mod coach;
mod dialog;
mod editor;
mod editor_page;
pub mod exercise_panel;
mod exercises;
mod intent;
mod review;
mod sharing;
mod solver;
mod this_game;
pub mod verdict;

use coach::Coach;
use editor::Editor;
use egui::Ui;
use review::ReviewDialog;
use solver::{meter::Meter, publish::Exporter};

use crate::{
    Position, Replay, Stack,
    app::model::{
        Exercise, Intent, Model, RoundState, Route, Topic, ViewContext, format, mode_menu,
    },
    profile::Profile,
    study::Diagram,
    text::Error,
};

pub use self::{
    coach::{CoachDialog, Tab as CoachTab},
    dialog::StudyDialog,
    exercises::key_in_exercise,
    intent::{SharedGame, StudyIntent},
    solver::meter,
    this_game::ThisGameDialog,
};

pub struct Study {
    editor: Editor,
    /// The review that the editor or an exercise was opened from, to come back to.
    review: Option<Box<ReviewDialog>>,
    coach: Coach,
    exporter: Exporter,
    pub meter: Meter,
    /// Whether the exercise was reached through the coach's dialog.
    is_from_coach: bool,
}

impl Study {
    pub fn new(profile: &Profile) -> Self {
        Self {
            editor: Editor::new(profile.training.open_board().cloned()),
            review: None,
            coach: Coach::default(),
            exporter: Exporter::default(),
            meter: Meter::default(),
            is_from_coach: false,
        }
    }

    pub fn show_editor(
        &mut self,
        ui: &mut Ui,
        view: ViewContext,
        has_keys: bool,
    ) -> Option<Intent> {
        editor_page::show(ui, view, &mut self.editor, has_keys)
    }

    /// What decides which of the solver's controls show.
    pub fn solver_controls(&self) -> [bool; 3] {
        let solver = &self.editor.solver;
        [solver.is_running(), solver.shows_results, solver.steps.is_some()]
    }

    /// Opens the editor on a diagram, as a board beside the player's own.
    pub fn edit(&mut self, model: &mut Model, diagram: Diagram) {
        self.editor.load(diagram);
        self.open_editor(model);
    }

    pub fn edit_position(&mut self, model: &mut Model, position: Position) -> Result<(), Error> {
        self.edit(model, Diagram::of_position(self.editor.diagram().mode(), position)?);
        Ok(())
    }

    /// The queue stays as it is.
    pub fn edit_stack(&mut self, model: &mut Model, stack: &Stack) -> Result<(), Error> {
        let mut diagram = Diagram::new(self.editor.diagram().mode());
        *diagram.position.board_mut() = diagram.mode().empty_board().with_stack(stack)?;
        diagram.queue = self.editor.diagram().queue.clone();
        self.edit(model, diagram);
        Ok(())
    }

    pub fn open_editor(&mut self, model: &mut Model) {
        self.editor.modes = mode_menu::all(&model.profile, self.editor.diagram().mode());
        model.send(Intent::CloseDialog);
        model.send(Intent::Show(Route::Editor));
    }

    fn close_editor(&mut self, model: &mut Model) {
        self.editor.solver.cancel();
        model.send(Intent::Back);
        let was_tried = matches!(
            model.local.config.exercise(),
            Some(Exercise::Edited(_) | Exercise::Training(_))
        );
        if was_tried && model.screen.below == Some(Route::Game) {
            model.send(Intent::GoHome);
        } else if let Some(review) = self.review.take() {
            model.send(Intent::open(|_| *review));
        }
    }

    pub fn forget_review(&mut self) {
        (self.review, self.is_from_coach) = (None, false);
    }

    /// Queues another game's replay file for importing.
    pub fn import(&mut self, model: &mut Model, name: String, text: String) {
        self.coach.importer.add(model, name, text);
    }

    /// Lets the solver and the coach work, and keeps what an exercise has achieved.
    pub fn update(&mut self, model: &mut Model, shows_coach: bool) {
        self.editor.solver.update();
        self.exporter.update(model);
        self.meter.update(model);
        if std::mem::take(&mut self.editor.has_changed) {
            model.notices.clear(Topic::Request);
        }
        self.credit_exercise(model);
        if let Some(exercise) = self.coach.update(model, shows_coach) {
            self.handle(StudyIntent::Begin(exercise), model);
        }
    }

    /// Writes the boards that have changed.
    pub fn save(&mut self, model: &mut Model) {
        if let Some(changed) = self.editor.take_unsaved() {
            model.profile.train(|training| *training = changed);
        }
    }
}

/// Opens the review of one player's game, in place of any dialog.
pub fn review(model: &mut Model, replay: Replay, seat: usize) {
    match ReviewDialog::new(replay, seat, None) {
        Ok(dialog) => {
            note_help(model);
            model.send(Intent::CloseDialog);
            model.send(Intent::open(|_| dialog));
        }
        Err(error) => model.notices.fail(format::capitalised(&error.to_string())),
    }
}

/// Marks an unfinished game as assisted, since studying it half-way is help.
fn note_help(model: &mut Model) {
    let round = &mut model.local.round;
    round.assisted |= model.screen.route == Route::Game && round.state != RoundState::Over;
}
