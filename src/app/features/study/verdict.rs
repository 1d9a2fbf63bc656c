//! The card that ends an exercise.

use egui::{Label, Rect, RichText, Ui};

use super::StudyIntent;
use crate::{
    Command,
    app::{
        model::{Attempt, Exercise, Intent, Verdict, ViewContext, coach},
        widgets::{banner, focused_by_default, style},
    },
    study::Puzzle,
};

pub fn show(ui: &Ui, view: ViewContext, attempt: &Attempt, board: Rect) -> Option<Intent> {
    let (verdict, judged) =
        (attempt.verdict?, attempt.judged.as_ref().filter(|_| !attempt.plays_on));
    let title = match (verdict, &attempt.exercise, judged) {
        (.., Some(judged)) => coach::grade(judged.grade),
        (Verdict::Solved, Exercise::Opener(_), _) => tr!("opener-built"),
        (Verdict::Solved, ..) => tr!("puzzle-solved"),
        (Verdict::Failed, ..) => tr!("not-quite"),
        (Verdict::Ended, ..) => tr!("game-over"),
    };
    // It goes beside the board, or else keeps away from the top of the stack, where the last piece lies.
    let (stack, width) =
        (view.local.round.game().board(), (board.width() - 60.0).clamp(170.0, 220.0));
    let beside = board.with_min_x(board.right()).with_max_x(board.right() + width + 60.0);
    let over = match 2 * stack.stack_height() > stack.height() {
        _ if beside.right() <= ui.ctx().content_rect().right() => beside,
        true => board.with_min_y(board.lerp_inside([0.0, 0.55]).y),
        false => board.with_max_y(board.lerp_inside([0.0, 0.55]).y),
    };
    banner::card(ui, view, over, width, |ui| {
        let colour =
            if verdict == Verdict::Solved { view.colours.accent } else { view.colours.text };
        ui.label(RichText::new(title).heading().color(colour));
        judged.inspect(|judged| _ = ui.add(Label::new(coach::explanation(judged)).wrap()));
        style::fade_while_taps_are_ignored(ui, view.ignores_taps);
        let mut buttons = buttons(view, attempt, verdict).into_iter();
        let first = buttons.next().filter(|(text, _)| {
            focused_by_default(style::primary(ui, view.colours, text)).clicked()
        });
        buttons
            .filter(|(text, _)| ui.button(*text).clicked())
            .last()
            .or(first)
            .map(|(_, intent)| intent)
    })
}

/// The first is the main one.
fn buttons(view: ViewContext, attempt: &Attempt, verdict: Verdict) -> Vec<(&'static str, Intent)> {
    let (exercise, game) = (&attempt.exercise, view.local.round.game());
    let next = exercise.is_practice().then(|| (tr!("next-drill"), StudyIntent::NextDrill.into()));
    let again = (tr!("try-again"), Intent::NewGame);
    let answer = (tr!("show-answer"), StudyIntent::ShowAnswer.into());
    let next_queue = (tr!("next-queue"), StudyIntent::TrainSolutions.into());
    let mut buttons = match (verdict, exercise) {
        (Verdict::Solved, _) if next.is_some() => Vec::new(),
        (Verdict::Solved, Exercise::Training(_)) => vec![next_queue],
        (_, Exercise::Training(training)) if training.shows_answer => vec![again, next_queue],
        (_, Exercise::Training(_)) => vec![answer, again, next_queue],
        (Verdict::Solved, Exercise::Retry(..)) => {
            let mut buttons = vec![(tr!("back-to-review"), StudyIntent::LeaveExercise.into())];
            let plays_on = (tr!("play-on-from-here"), StudyIntent::PlayOn.into());
            buttons.extend(game.ending().is_none().then_some(plays_on));
            buttons
        }
        (Verdict::Solved, Exercise::Puzzle(index)) if index + 1 < Puzzle::all().len() => {
            vec![(tr!("next-puzzle"), StudyIntent::Begin(Exercise::Puzzle(index + 1)).into())]
        }
        (Verdict::Solved, _) => vec![(tr!("play-again"), Intent::NewGame)],
        (Verdict::Failed, Exercise::Retry(_, tries)) if tries.shows_answer => vec![again],
        (Verdict::Failed, Exercise::Retry(_, tries)) if tries.failed == 0 => vec![again, answer],
        (Verdict::Failed, Exercise::Retry(..)) => vec![answer, again],
        _ => {
            let mut buttons = vec![again];
            let can_undo = game.mode().allows(Command::Undo) && game.statistics().locked > 0;
            buttons.extend(can_undo.then_some((tr!("undo"), Intent::Undo)));
            let is_known = exercise.diagram().is_some_and(|diagram| !diagram.solution.is_empty());
            let shows = StudyIntent::EditExercise { shows_solution: true };
            buttons.extend(is_known.then(|| (tr!("show-solution"), shows.into())));
            buttons
        }
    };
    buttons.extend(next);
    buttons
}
