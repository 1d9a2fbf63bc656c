//! What is drawn around an exercise: its task and its target outlines.

use egui::{Align, Align2, FontId, Layout, Rect, Ui, UiBuilder, vec2};

use super::StudyIntent;
use crate::{
    app::{
        model::{Attempt, Exercise, Intent, Tries, ViewContext, coach, format, names},
        widgets::{banner, style},
    },
    formats::Action,
    widget::{Grid, Look, Tiles},
};

pub const BAR_HEIGHT: f32 = 48.0;

/// Its name, and what there is to do.
fn heading(attempt: &Attempt) -> (String, String) {
    let exercise = &attempt.exercise;
    let diagram = exercise.diagram();
    let task = diagram.and_then(|diagram| diagram.task).map(names::task);
    let comment =
        diagram.map(|diagram| diagram.comment.replace('\n', " ")).filter(|text| !text.is_empty());
    match exercise {
        Exercise::Puzzle(index) => (names::puzzle(*index), task.unwrap_or_default()),
        Exercise::Opener(opener) if opener.name.is_empty() => {
            (tr!("opener").into(), tr!("opener-task").into())
        }
        Exercise::Opener(opener) => (opener.name.clone(), tr!("opener-task").into()),
        Exercise::Generated(kind, level, _) => {
            (coach::drill(*kind, *level), task.unwrap_or_default())
        }
        Exercise::Training(training) => {
            let task = if training.shows_answer {
                tr!("opener-task").into()
            } else {
                task.unwrap_or_default()
            };
            (format!("{}: {}", tr!("streak"), attempt.streak()), task)
        }
        Exercise::Drill(_) => (tr!("finesse-drill").into(), tr!("drill-task").into()),
        Exercise::Retry(retry, tries) => {
            let name = if retry.card.is_some() { tr!("your-mistakes") } else { tr!("review") };
            let task = match (tries.shows_answer, retry.answer.hold) {
                _ if attempt.plays_on => tr!("play-from-position"),
                (false, _) => tr!("find-better-move"),
                (true, false) => tr!("answer-is-outline"),
                (true, true) => tr!("answer-is-hold"),
            };
            (name.into(), task.into())
        }
        Exercise::Edited(_) => match task {
            Some(task) => (comment.unwrap_or(tr!("puzzle").into()), task),
            None => (tr!("editor").into(), comment.unwrap_or(tr!("play-from-position").into())),
        },
    }
}

fn with_key(text: &str, key: Option<String>) -> String {
    key.map_or(text.into(), |key| format!("{text} ({key})"))
}

fn way_out(exercise: &Exercise) -> &'static str {
    match exercise {
        Exercise::Edited(_) => tr!("edit"),
        _ if exercise.is_practice() => tr!("coach"),
        Exercise::Retry(..) => tr!("review"),
        _ => tr!("back"),
    }
}

pub fn bar(ui: &mut Ui, view: ViewContext, attempt: &Attempt, rect: Rect) -> Option<Intent> {
    ui.painter().rect_filled(rect, 0.0, view.colours.panel);
    let inside = rect.shrink2(vec2(((rect.width() - 900.0) / 2.0).max(10.0), 5.0));
    let has_keys = !view.has_touch && rect.width() > 560.0;
    let row = UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center));
    let buttons = ui.scope_builder(row, |ui| {
        let edit_key =
            (has_keys && matches!(attempt.exercise, Exercise::Edited(_))).then(|| "E".into());
        let leaves = ui.button(with_key(way_out(&attempt.exercise), edit_key)).clicked();
        let retry =
            with_key(tr!("retry"), banner::key_for(view, Action::NewGame).filter(|_| has_keys));
        let retries = attempt.drill.is_none() && ui.button(retry).clicked();
        let skips = attempt.drill.is_some()
            && attempt.exercise.is_practice()
            && attempt.verdict.is_none()
            && ui.button(tr!("next-drill")).clicked();
        let is_training =
            matches!(&attempt.exercise, Exercise::Training(training) if !training.shows_answer);
        let asks = is_training && attempt.verdict.is_none() && ui.button(tr!("hint")).clicked();
        let asked = leaves
            .then_some(StudyIntent::LeaveExercise)
            .or(skips.then_some(StudyIntent::NextDrill))
            .or(asks.then_some(StudyIntent::ShowAnswer));
        asked.map(Intent::from).or(retries.then_some(Intent::NewGame))
    });
    let (words, (mut name, task)) =
        (inside.with_max_x(buttons.response.rect.left() - 8.0), heading(attempt));
    let seconds_left = view.coach.practice.and_then(|practice| practice.seconds_left);
    name.extend(seconds_left.map(|seconds| format!(" · {}", format::clock(seconds * 1000))));
    style::fitted_text(
        ui.painter(),
        words,
        Align2::LEFT_TOP,
        &name,
        FontId::proportional(13.0),
        view.colours.quiet_text,
    );
    style::fitted_text(
        ui.painter(),
        words,
        Align2::LEFT_BOTTOM,
        &task,
        FontId::proportional(17.0),
        view.colours.text,
    );
    style::describe(ui, words, "task", || format!("{name}: {task}"));
    buttons.inner
}

/// Draws the outlines that pieces must go into, and after a finesse fault the shortest keys.
pub fn targets(ui: &Ui, view: ViewContext, attempt: &Attempt, grid: Grid) {
    let mut outlines = Vec::from_iter(attempt.drill.iter().map(|drill| {
        (drill.target().shape().colour(), Vec::from_iter(drill.target().squares()), true)
    }));
    if let Some((opener, build)) = attempt.exercise.outlines().zip(attempt.build) {
        outlines.extend(opener.outlines(build));
    }
    if let Exercise::Retry(retry, Tries { shows_answer: true, .. }) = &attempt.exercise {
        let answer = retry.answer.placement;
        let outline = (answer.shape().colour(), Vec::from_iter(answer.squares()), true);
        outlines.extend(attempt.judged.is_none().then_some(outline));
    }
    let mut tiles = Tiles::new(ui.painter(), view.colours, grid.side);
    let falling = view.local.round.game().piece().map(|piece| piece.shape().colour());
    for (colour, squares, is_ready) in &outlines {
        let is_due = *is_ready && falling == Some(*colour);
        tiles.piece(
            grid.board.min,
            squares.iter().copied(),
            Look::Solid(Some(*colour), if is_due { 0.45 } else { 0.22 }),
        );
        if is_due {
            tiles.piece(grid.board.min, squares.iter().copied(), Look::Outline(view.colours.text));
            let (column, row) = squares.iter().copied().min().unwrap_or_default();
            let square = Rect::from_min_size(grid.corner(column, row), vec2(grid.side, grid.side));
            style::describe(ui, square, ("target", column, row), || {
                tr!("target-column", column = column + 1)
            });
        }
    }
    tiles.paint();
    let Some(advice) = attempt.drill.as_ref().and_then(|drill| drill.advice.as_ref()) else {
        return;
    };
    let steps = advice.iter().copied().map(names::press).chain([tr!("drop").into()]);
    for (index, text) in [tr!("drill-again").into()].into_iter().chain(steps).enumerate() {
        let at = grid.board.lerp_inside([0.5, 0.25]) + vec2(0.0, 29.0 * index as f32);
        let rect = style::pill(ui, view.colours, at, &text, index == 0);
        style::describe(ui, rect, ("advice", index), || text.clone());
    }
}
