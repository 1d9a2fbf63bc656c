//! The review of a game: a graph, the moves that are worth a look, and two boards for the one that
//! is chosen.

mod graph;

use std::sync::Arc;

use egui::{Align2, Button, Context, FontId, Key, Label, Modifiers, RichText, Sense, Ui, vec2};

use super::StudyIntent;
use crate::{
    Replay,
    app::{
        model::{Dialog, Exercise, Intent, Model, TimeBudget, ViewContext, format, names},
        widgets::{DialogFrame, body, caption, diagram, focused_by_default, style},
    },
    bot::Choice,
    control::Press,
    study::{Diagram, Review, ReviewedMove},
    text::Error,
    widget::Grid,
};

const FAULTS_SHOWN: usize = 12;

pub struct ReviewDialog {
    review: Review,
    /// The selected move. Until the player picks one, the worst so far shows.
    chosen: Option<usize>,
    /// What to do on submitting.
    next: Option<Box<StudyIntent>>,
}

impl ReviewDialog {
    pub fn new(replay: &Replay) -> Result<Self, Error> {
        let review = Review::new(replay)?;
        match review.pieces() {
            0 => Err(Error::new(tr!("nothing-to-review"))),
            _ => Ok(Self { review, chosen: None, next: None }),
        }
    }

    fn summary(&self, ui: &mut Ui, view: ViewContext, is_done: bool) {
        let (moves, all) = (self.review.moves(), self.review.pieces());
        let text = match is_done {
            true => tr!(
                "moves-agreed",
                count = moves.iter().filter(|at| at.rank == 1).count(),
                all = all
            ),
            false => tr!("reviewing", count = moves.len(), all = all),
        };
        caption(ui, view, format!("{} · {text}", tr!("how-it-stood")));
    }

    /// Returns how many moves to step by.
    fn comparison(&self, ui: &mut Ui, view: ViewContext, at: usize, height: f32) -> isize {
        let Some(reviewed) = self.review.moves().get(at) else { return 0 };
        let row = ui.horizontal(|ui| {
            let mut is_pressed = |text, name, is_enabled| {
                ui.add_enabled(is_enabled, Button::new(text)).accessible_name(name).clicked()
            };
            let back = is_pressed(tr!("back"), tr!("previous-piece"), at > 0);
            let on = is_pressed(
                tr!("step-forward"),
                tr!("next-piece"),
                at + 1 < self.review.moves().len(),
            );
            ui.add(Label::new(tr!("piece-number", number = at + 1)).truncate());
            isize::from(on) - isize::from(back)
        });
        boards(ui, view, reviewed, height);
        let (text, colour) = match reviewed {
            ReviewedMove { rank: 1, .. } => (tr!("same-as-bot").into(), view.colours.accent),
            ReviewedMove { loss: ReviewedMove::FATAL.., .. } => {
                (tr!("move-is-fatal").into(), view.colours.warning)
            }
            ReviewedMove { rank, loss, .. } => (
                tr!("move-loses", rank = *rank, loss = format::decimal(*loss, 1)),
                view.colours.text,
            ),
        };
        ui.add(Label::new(RichText::new(text).color(colour)).wrap());
        row.inner
    }

    fn lists(&mut self, ui: &mut Ui, view: ViewContext, at: usize, is_done: bool) {
        let moves = self.review.moves();
        let faults = Vec::from_iter((0..moves.len()).filter(|&index| moves[index].fault.is_some()));
        // A long list is shown from around the chosen move on.
        let first = faults
            .partition_point(|&index| index < at)
            .saturating_sub(FAULTS_SHOWN / 2)
            .min(faults.len().saturating_sub(FAULTS_SHOWN));
        let worst = (tr!("worst-moves").into(), self.review.worst(), true);
        let faults = self.review.finesse_faults().map(|count| {
            let shown = faults.into_iter().skip(first).take(FAULTS_SHOWN).collect();
            (format!("{}: {count}", tr!("finesse-faults")), shown, false)
        });
        for (title, list, has_losses) in [worst].into_iter().chain(faults) {
            caption(ui, view, title);
            if list.is_empty() && is_done && has_losses {
                ui.label(tr!("no-mistakes"));
            }
            ui.horizontal_wrapped(|ui| {
                for index in list {
                    let text = match has_losses {
                        true => {
                            format!("#{}  −{}", index + 1, format::decimal(moves[index].loss, 1))
                        }
                        false => format!("#{}", index + 1),
                    };
                    if style::choice(ui, index == at, &text).clicked() {
                        self.chosen = Some(index);
                    }
                }
            });
        }
        if let Some(fault) = moves.get(at).and_then(|reviewed| reviewed.fault.as_ref()) {
            let keys = |presses: &[Press]| {
                let names =
                    presses.iter().take(24).copied().map(names::press).chain([tr!("drop").into()]);
                Vec::from_iter(names).join(", ")
            };
            caption(ui, view, tr!("keys-pressed", keys = keys(&fault.pressed)));
            ui.add(Label::new(tr!("keys-shorter", keys = keys(&fault.shortest))).wrap());
        }
    }

    fn footer(&mut self, ui: &mut Ui, view: ViewContext, at: usize) -> Option<Intent> {
        let retries =
            focused_by_default(style::primary(ui, view.colours, tr!("try-from-here"))).clicked();
        let edits = ui.button(tr!("open-in-editor")).clicked();
        let closes = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
        let Some(reviewed) = self.review.moves().get(at) else { return closes };
        let intent = match (retries, edits) {
            (true, _) => self
                .review
                .diagram_at(at)
                .map(|diagram| StudyIntent::Begin(Exercise::Reviewed(Arc::new(diagram)))),
            (_, true) => {
                Diagram::of_game(&reviewed.game).map(|diagram| StudyIntent::Edit(Box::new(diagram)))
            }
            _ => return closes,
        };
        self.next = Some(Box::new(intent.unwrap_or_else(StudyIntent::ShowError)));
        Some(Intent::Submit)
    }
}

impl Dialog for ReviewDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let time = TimeBudget::for_study();
        let is_done = self.review.work(&|| time.is_left());
        if !is_done {
            ctx.request_repaint();
        }
        let at = self.chosen.or(self.review.worst().first().copied()).unwrap_or(0);
        let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut step = isize::from(pressed(Key::ArrowRight)) - isize::from(pressed(Key::ArrowLeft));
        if step != 0 {
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let window = ctx.content_rect();
        let asked = DialogFrame::new(tr!("review"), 900.0).show(ctx, view, |ui| {
            let is_wide = ui.available_width() > 620.0;
            body(ui, if is_wide { 1 } else { 2 }, |ui| {
                self.summary(ui, view, is_done);
                let pointed = graph::show(
                    ui,
                    view,
                    &self.review,
                    at,
                    if window.height() < 500.0 { 56.0 } else { 96.0 },
                );
                self.chosen = pointed.or(self.chosen);
                let mut parts = |ui: &mut Ui, part: usize| match part {
                    0 => {
                        step += self.comparison(
                            ui,
                            view,
                            at,
                            (window.height() - 440.0).clamp(150.0, 260.0),
                        )
                    }
                    _ => self.lists(ui, view, at, is_done),
                };
                match is_wide {
                    true => ui.columns(2, |columns| {
                        (0..)
                            .zip(columns)
                            .for_each(|(part, ui)| _ = ui.vertical(|ui| parts(ui, part)))
                    }),
                    false => (0..2).for_each(|part| parts(ui, part)),
                }
            });
            ui.horizontal_wrapped(|ui| self.footer(ui, view, at)).inner
        });
        if step != 0 {
            self.chosen = at
                .checked_add_signed(step)
                .filter(|&at| at < self.review.moves().len())
                .or(Some(at));
            ctx.request_repaint();
        }
        asked
    }

    fn submit(mut self: Box<Self>, model: &mut Model) {
        if let Some(next) = self.next.take() {
            model.send(StudyIntent::FromReview(self, next));
        }
    }
}

/// The player's move and the bot's, on as many rows as either needs.
fn boards(ui: &mut Ui, view: ViewContext, reviewed: &ReviewedMove, height: f32) {
    let (board, best) = (reviewed.game.board(), reviewed.best.unwrap_or(reviewed.played));
    let tops = [reviewed.played, best].into_iter().flat_map(|choice| choice.placement.squares());
    let rows =
        tops.map(|(_, row)| board.height() - row).fold(board.stack_height(), i32::max).max(9) + 1;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let halves = rect.split_left_right_at_fraction(0.5);
    let sides: [(_, _, Choice); 2] =
        [(halves.0, tr!("your-move"), reviewed.played), (halves.1, tr!("bots-move"), best)];
    for (half, name, choice) in sides {
        let grid = Grid::of_size(
            (board.width(), rows),
            0,
            half.with_max_y(half.bottom() - 20.0).shrink2(vec2(3.0, 0.0)),
            ui.pixels_per_point(),
        );
        diagram::board(ui, view, grid, board, Some(choice.placement));
        let name = if choice.hold { format!("{name} ({})", tr!("hold")) } else { name.into() };
        style::fitted_text(
            ui.painter(),
            half.with_min_y(grid.outer.bottom() + 2.0),
            Align2::CENTER_TOP,
            &name,
            FontId::proportional(14.0),
            view.colours.quiet_text,
        );
        let column = choice.placement.squares().map(|(column, _)| column).min().unwrap_or(0);
        style::describe(ui, grid.outer, &name, || {
            format!("{name}: {}", tr!("target-column", column = column + 1))
        });
    }
}
