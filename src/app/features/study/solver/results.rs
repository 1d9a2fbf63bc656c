//! The page with a search's solutions or its failing queues.

use egui::{Align, Align2, FontId, Layout, Sense, Ui, vec2};

use super::{Solver, card, failing, gallery, publish};
use crate::{
    app::{
        features::study::{StudyIntent, intent::Published},
        model::ViewContext,
        widgets::{caption, diagram, page, style},
    },
    study::{Answer, Pattern},
};

const WIDEST: f32 = 1400.0;

pub fn show(ui: &mut Ui, view: ViewContext, solver: &mut Solver) -> Option<StudyIntent> {
    let window = ui.ctx().content_rect();
    let (top, rest) = window.split_top_bottom_at_y(window.top() + page::BAR_HEIGHT);
    let asked = page::bar(ui, view, top, |ui| bar(ui, view, solver));
    let answer = solver.answer()?.clone();
    let contents = |ui: &mut Ui| {
        let mut asked = page::card(ui, view, solver.search.as_ref()?.kind.name(), |ui| {
            header(ui, view, solver, &answer)
        });
        let search = solver.search.as_mut()?;
        if search.shows_failing {
            failing::show(ui, view, &answer.failing, &mut search.unfolded);
        } else if let Some(picked) = gallery::show(ui, view, search, &answer) {
            asked = solver.step_through(picked).err().map(StudyIntent::ShowError);
        }
        asked
    };
    ui.push_id("results", |ui| page::column(ui, rest, WIDEST, contents)).inner.or(asked)
}

fn bar(ui: &mut Ui, view: ViewContext, solver: &mut Solver) -> Option<StudyIntent> {
    solver.shows_results &= !ui.button(tr!("back")).clicked();
    let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if solver.is_running() {
            if ui.button(tr!("cancel")).clicked() {
                solver.cancel();
            }
            return None;
        }
        let can_train = solver.answer()?.solutions.first()?.clears_board();
        (can_train && style::primary(ui, view.colours, tr!("train-on-these")).clicked())
            .then_some(StudyIntent::TrainSolutions)
    });
    right.inner
}

fn header(
    ui: &mut Ui,
    view: ViewContext,
    solver: &mut Solver,
    answer: &Answer,
) -> Option<StudyIntent> {
    card::summary(ui, view, solver);
    if answer.total > 1 && answer.saves.iter().any(|&(_, saved)| saved > 0) {
        ui.horizontal_wrapped(|ui| saves(ui, view, answer));
    }
    let search = solver.search.as_mut()?;
    if !answer.solutions.is_empty() && !answer.failing.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for (name, is_failing) in [(tr!("solutions"), false), (tr!("failing-queues"), true)] {
                if style::choice(ui, search.shows_failing == is_failing, name).clicked() {
                    search.shows_failing = is_failing;
                }
            }
        });
    }
    let subject = if search.shows_failing { Published::Failing } else { Published::Solutions };
    publish::controls(ui, view, &mut solver.has_own_colours, subject)
}

/// Each piece, with the chance of a clear that leaves it unused.
fn saves(ui: &mut Ui, view: ViewContext, answer: &Answer) {
    caption(ui, view, tr!("saves"));
    for (piece, saved) in answer.saves.iter().filter(|(_, saved)| *saved > 0) {
        let (rect, figure) = (
            ui.allocate_exact_size(vec2(104.0, 24.0), Sense::hover()).0,
            card::percent(*saved, answer.total),
        );
        let (left, right) = rect.split_left_right_at_x(rect.left() + 38.0);
        diagram::piece(ui.painter(), view, left, piece, 7.5, 1.0);
        let font = FontId::proportional(15.0);
        style::fitted_text(
            ui.painter(),
            right,
            Align2::LEFT_CENTER,
            &figure,
            font,
            view.colours.text,
        );
        let name = Pattern::name_of(*piece, answer.diagram().mode());
        style::describe(ui, rect, ("save", &name), || {
            format!("{}: {figure}", tr!("saves-piece", piece = &name))
        });
    }
}
