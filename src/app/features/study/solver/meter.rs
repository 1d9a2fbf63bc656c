//! The chance of a perfect clear, in a bar above a practice game. It knows only what the player can:
//! the previews, and what is left in the bag.

use egui::{Align, Align2, Button, FontId, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::card::percent;
use crate::{
    Game, Position,
    app::{
        features::study::StudyIntent,
        model::{Intent, Model, Route, ViewContext},
        platform::JobRunner,
        widgets::style::{self, Named as _},
    },
    bot::Choice,
    formats::Settings,
    jobs::{Job, Outcome, Solve},
    study::{Answer, Diagram, Pattern, Query, Solution, Status},
};

pub const HEIGHT: f32 = 40.0;
/// It looks for clears of up to this many pieces.
const MOST_PIECES: usize = 10;
const SECONDS: u64 = 20;

#[derive(Default)]
pub struct Meter {
    runner: JobRunner,
    /// The position that the figures are for.
    position: Option<Position>,
    /// The heights that are still to try, the lowest last, each with the pieces that it needs.
    heights: Vec<(u32, usize)>,
    /// What is being searched.
    diagram: Option<Diagram>,
    best: Option<Answer>,
    /// Whether a search was cut short, so that the chance may be higher.
    is_partial: bool,
    has_failed: bool,
    /// Whether the best move is outlined, as a hint is.
    pub shows_move: bool,
}

/// Whether the bar shows.
pub fn is_on(view: ViewContext) -> bool {
    view.profile.settings.perfect_clear_chance && view.local.can_show_chance()
}

fn heights(game: &Game) -> Vec<(u32, usize)> {
    let (board, mode) = (game.board(), game.mode());
    let filled: u32 = board.columns().iter().map(|column| column.count_ones()).sum();
    let size = mode.shapes().map(|shape| shape.size()).min().unwrap_or(1);
    let gaps = (board.stack_height().max(1) as u32..)
        .map(|lines| (lines, (lines * board.width() as u32 - filled) as usize));
    let fitting = gaps
        .take_while(|&(_, gaps)| gaps <= MOST_PIECES * size)
        .filter(|(_, gaps)| gaps % size == 0);
    Vec::from_iter(fitting.map(|(lines, gaps)| (lines, gaps / size))).into_iter().rev().collect()
}

impl Meter {
    pub fn update(&mut self, model: &mut Model) {
        let game = model.local.round.game();
        let is_wanted = model.screen.route == Route::Game && is_on(model.view());
        let position =
            is_wanted.then(|| game.position()).filter(|position| position.current().is_some());
        if position != self.position {
            self.runner.cancel();
            let heights = position.iter().flat_map(|_| heights(game)).collect();
            *self = Self {
                runner: std::mem::take(&mut self.runner),
                position,
                heights,
                shows_move: self.shows_move,
                ..Self::default()
            };
        }
        if let Some(outcome) = self.runner.take_outcome() {
            self.take(outcome);
        }
        if !self.runner.is_busy()
            && let Some((lines, pieces)) = self.heights.pop()
        {
            let queue = Pattern::of_game(game, pieces + usize::from(game.held().is_none()));
            self.diagram = Diagram::of_game(game).ok().zip(queue).map(|(mut diagram, queue)| {
                diagram.queue = queue;
                let query = Query::Previews(game.mode().previews());
                let solve = Solve {
                    diagram: diagram.to_string(),
                    query,
                    lines: Some(lines),
                    background_seconds: Some(SECONDS),
                };
                self.runner.start(&model.ctx, Job::Solve(solve));
                diagram
            });
        }
        let best =
            self.best_move().filter(|_| self.shows_move).and_then(|best| best.placements.first());
        if let Some((&placement, falling)) = best.zip(game.piece()) {
            let mut choice = Choice::place(placement);
            choice.hold = !falling.shape().orientations().contains(&placement.shape());
            model.local.round.show_hint(choice);
        }
        model.local.round.assisted |= is_wanted;
    }

    fn take(&mut self, outcome: Outcome) {
        let (found, is_last) = match outcome {
            Outcome::Solving(_, found) => (found, false),
            Outcome::Solved(found) => (Some(found), true),
            _ => return (self.heights, self.has_failed) = (Vec::new(), true),
        };
        let Some(Ok(answer)) =
            found.zip(self.diagram.as_ref()).map(|(found, diagram)| found.read(diagram))
        else {
            return;
        };
        self.is_partial |= is_last && answer.status != Status::Complete;
        if is_last && answer.solved == answer.total {
            self.heights.clear();
        }
        if answer.chance() > self.best.as_ref().map_or(0.0, Answer::chance) {
            self.best = Some(answer);
        }
    }

    fn best_move(&self) -> Option<&Solution> {
        self.best.as_ref()?.solutions.first()
    }

    fn text(&self) -> String {
        let is_exact = !(self.runner.is_busy() || self.is_partial);
        let figure = match &self.best {
            _ if self.has_failed => return tr!("solver-did-not-load").into(),
            Some(best) => {
                let lines = tr!("lines-count", lines = best.lines.unwrap_or(0));
                format!(
                    "{}{} · {lines}",
                    if is_exact { "" } else { "≥ " },
                    percent(best.solved, best.total)
                )
            }
            None if is_exact => tr!("none-within-pieces", count = MOST_PIECES),
            None => "…".into(),
        };
        // Filling an empty hold shows another piece, so there is no place to outline yet.
        let holds =
            self.shows_move && self.best_move().is_some_and(|best| best.placements.is_empty());
        format!("{}: {figure}", if holds { tr!("hold-first") } else { tr!("perfect-clear") })
    }

    pub fn bar(&self, ui: &mut Ui, view: ViewContext, rect: Rect) -> Option<Intent> {
        ui.painter().rect_filled(rect, 0.0, view.colours.panel);
        let inside = rect.shrink2(vec2(((rect.width() - 620.0) / 2.0).max(10.0), 4.0));
        let row = UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center));
        let buttons = ui.scope_builder(row, |ui| {
            // They take no focus, so that Space still drops the piece.
            let mut is_clicked = |button: Button, name: &str| {
                ui.add(button.sense(Sense::CLICK)).named(name).clicked()
            };
            let switch =
                Button::selectable(self.shows_move, tr!("best-move")).frame_when_inactive(true);
            (is_clicked(Button::new("×"), tr!("hide-chance")), is_clicked(switch, tr!("best-move")))
        });
        let (words, text) = (inside.with_max_x(buttons.response.rect.left() - 8.0), self.text());
        style::fitted_text(
            ui.painter(),
            words,
            Align2::LEFT_CENTER,
            &text,
            FontId::proportional(16.0),
            view.colours.text,
        );
        style::describe(ui, words, "chance", || text.clone());
        match buttons.inner {
            (true, _) => Some(Intent::change_settings(Settings {
                perfect_clear_chance: false,
                ..view.profile.settings.clone()
            })),
            (_, true) => Some(StudyIntent::ToggleBestMove.into()),
            _ => None,
        }
    }
}
