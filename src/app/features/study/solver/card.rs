//! The card that asks the solver, and tells what it has found.

use egui::{Label, ProgressBar, Ui, Vec2};

use super::{Kind, Search, Solver, publish};
use crate::{
    app::{
        features::study::{
            StudyIntent, editor::Editor, editor_page::arrow_button, intent::Published,
        },
        model::{ViewContext, format},
        widgets::{self, caption, page, style},
    },
    study::{Answer, Pattern, Status},
};

pub fn show(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("solver"), |ui| {
        let mut question = editor.solver.question.clone();
        question.edit(ui, view, editor.diagram());
        let (lines, is_running) = (editor.lines(), editor.solver.is_running());
        ui.horizontal_wrapped(|ui| {
            // Solve and Cancel are one button, so that it keeps the keyboard focus.
            let text = if is_running { tr!("cancel") } else { tr!("solve") };
            match ui.button(text).clicked() {
                true if is_running => editor.solver.cancel(),
                true => {
                    let problem = editor.check_typing().map(|()| editor.problem());
                    editor.solver.start(ui.ctx(), view.now_ms, problem);
                }
                false => {}
            }
            if question.kind.has_lines() {
                let most = editor.diagram().mode().height() as u32 - 1;
                let fewer = arrow_button(ui, tr!("fewer-lines"), Vec2::DOWN, lines > 1);
                let more = arrow_button(ui, tr!("more-lines"), Vec2::UP, lines < most);
                if fewer || more {
                    question.lines = Some(if more { lines + 1 } else { lines - 1 });
                }
                ui.label(tr!("lines-count", lines = lines));
            }
        });
        if question != editor.solver.question {
            editor.solver.clear();
            editor.solver.question = question;
            ui.ctx().request_repaint();
        }
        outcome(ui, view, &mut editor.solver)
    })
}

fn outcome(ui: &mut Ui, view: ViewContext, solver: &mut Solver) -> Option<StudyIntent> {
    if let Some(problem) = &solver.problem {
        widgets::problem(ui, view, &format::capitalised(problem));
        return None;
    }
    summary(ui, view, solver);
    if let Some(search) = &mut solver.search
        && let Some(answer) = &search.answer
    {
        let has_failing = !answer.failing.is_empty() && answer.total > 1;
        let has_gallery = search.has_gallery();
        ui.horizontal_wrapped(|ui| {
            let shows =
                has_gallery && style::primary(ui, view.colours, tr!("show-results")).clicked();
            let shows_failing = has_failing && ui.button(tr!("failing-queues")).clicked();
            if shows || shows_failing {
                (solver.shows_results, solver.steps, search.shows_failing) =
                    (true, None, shows_failing);
            }
        });
    }
    solver.steps.as_ref()?;
    ui.add(Label::new(tr!("solution-found")).wrap());
    let published = publish::controls(ui, view, &mut solver.has_own_colours, Published::Steps);
    ui.button(tr!("go-on-from-solution")).clicked().then_some(StudyIntent::EditSolved).or(published)
}

/// How far the search is, and its figures.
pub(super) fn summary(ui: &mut Ui, view: ViewContext, solver: &Solver) {
    let Some(search) = &solver.search else { return };
    let answer = search.answer.as_deref();
    let is_proving = answer.is_some_and(|answer| answer.at_least.is_some());
    if solver.is_running() {
        ui.add(ProgressBar::new(search.fraction).desired_height(8.0));
        ui.horizontal_wrapped(|ui| {
            caption(ui, view, if is_proving { tr!("proving") } else { tr!("searching") });
            caption(ui, view, format::clock(view.now_ms.saturating_sub(search.started_ms)));
        });
    }
    let Some(answer) = answer else { return };
    for line in figures(search, answer) {
        ui.add(Label::new(line).wrap());
    }
    match answer.status {
        Status::OverLimit => widgets::problem(ui, view, tr!("search-over-limit")),
        Status::Cancelled if !solver.is_running() => _ = caption(ui, view, tr!("search-cancelled")),
        _ => {}
    }
}

/// A share that is too small for a percentage is a fraction.
pub(super) fn percent(count: u64, total: u64) -> String {
    if count > 0 && count < total / 1000 {
        return format!("{}/{}", format::number(count), format::number(total));
    }
    tr!("percent", percent = format::decimal(100.0 * count as f64 / total as f64, 2))
}

fn figures(search: &Search, answer: &Answer) -> Vec<String> {
    let (mut lines, is_complete) = (Vec::new(), answer.status == Status::Complete);
    let (found, listed) = (answer.found as u64, answer.solutions.len() as u64);
    let share = |count: u64| {
        let (solved, all) = (format::number(count), format::number(answer.total));
        let percent = format::decimal(100.0 * count as f64 / answer.total as f64, 2);
        let share = tr!("chance", percent = percent, solved = solved, all = all);
        if is_complete { share } else { tr!("at-least", figure = share) }
    };
    match (answer.total, answer.solutions.first()) {
        (2.., _) => lines.push(share(answer.solved)),
        (_, None) if is_complete && answer.lines.is_some() => lines.push(tr!("no-solution").into()),
        (_, None) if is_complete => lines.push(tr!("nothing-found").into()),
        (_, Some(longest)) if search.kind == Kind::Combo => {
            lines.push(tr!("clears-in-a-row", count = longest.placements.len()))
        }
        _ => {}
    }
    if let (Kind::Previews, [best]) = (search.kind, &answer.solutions[..]) {
        lines.extend(best.placements.is_empty().then(|| tr!("hold-first").into()));
    }
    let saved = answer
        .saves
        .iter()
        .find(|(piece, _)| search.keep == Some(Pattern::name_of(*piece, answer.diagram().mode())));
    if let Some((piece, (_, saved))) = search.keep.as_ref().zip(saved) {
        lines.push(format!("{}: {}", tr!("saves-piece", piece = piece), share(*saved)));
    }
    let [all, count] = [found, listed].map(format::number);
    lines.extend(match answer.at_least {
        _ if found == 0
            || !matches!(
                search.kind,
                Kind::Solutions | Kind::Minimal | Kind::Setups | Kind::Spins
            ) =>
        {
            None
        }
        Some(_) if answer.is_proved() => Some(tr!("minimal-proved", count = count, all = all)),
        Some(least) => Some(tr!("minimal-not-proved", count = count, all = all, least = least)),
        None if listed < found => Some(tr!("solutions-shown", count = count, all = all)),
        None => Some(tr!("solutions-found", all = all)),
    });
    lines
}
