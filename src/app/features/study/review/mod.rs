//! The review of a game: a graph, the moves that are worth a look, and the boards and the reason for
//! the one that is chosen.

mod boards;
mod graph;
mod lists;

use std::{sync::Arc, time::Duration};

use boards::Panel;
use egui::{Button, Color32, Context, Key, Label, Modifiers, RichText, Ui, vec2};

use super::StudyIntent;
use crate::{
    Position, Replay, Session,
    app::{
        model::{
            Dialog, Exercise, Intent, Model, Retry, TimeBudget, Tries, ViewContext, coach, format,
        },
        widgets::{DialogFrame, body, caption, focused_by_default, style},
    },
    bot::Choice,
    study::{Diagram, Grade, MistakeKind, Review},
    text::Error,
};

/// How long each piece of the better line shows.
const LINE_STEP_MS: u64 = 900;
const SIDEBAR_WIDTH: f32 = 290.0;

pub struct ReviewDialog {
    review: Review,
    /// The whole match and the player's seat in it, for the opponent's board.
    versus: Option<(Box<Session>, usize)>,
    /// The selected move. Until the player picks one, the turning point or the worst so far shows.
    chosen: Option<usize>,
    line: BetterLine,
    /// Whether it was opened over the coach's dialog.
    pub is_from_coach: bool,
    /// What to do on submitting.
    next: Option<Box<StudyIntent>>,
}

/// What the bot would play from the selected move on.
#[derive(Default)]
struct BetterLine {
    /// The move's index, and whether the review was finished. Only then is a turning point known.
    of: Option<(usize, bool)>,
    moves: Vec<(Position, Choice)>,
    /// When it began to play.
    since_ms: Option<u64>,
}

fn colour_of(view: ViewContext, grade: Grade) -> Color32 {
    match grade {
        Grade::Best | Grade::Good => view.colours.accent,
        Grade::Inaccuracy => view.colours.text,
        Grade::Mistake | Grade::Blunder => view.colours.warning,
    }
}

impl ReviewDialog {
    pub fn new(replay: Replay, seat: usize, chosen: Option<usize>) -> Result<Self, Error> {
        let review = Review::new(replay.alone(seat).as_ref().unwrap_or(&replay))?;
        if review.pieces() == 0 {
            return Err(Error::new(tr!("nothing-to-review")));
        }
        let is_versus = replay.setup().is_versus() && replay.setup().players() > 1;
        let versus = is_versus.then(|| Session::watch(replay)).transpose()?;
        Ok(Self {
            chosen: chosen.filter(|&index| index < review.pieces()),
            review,
            versus: versus.map(|session| (Box::new(session), seat)),
            line: BetterLine::default(),
            is_from_coach: false,
            next: None,
        })
    }

    fn summary(&self, is_done: bool) -> String {
        let (moves, all) = (self.review.moves(), self.review.pieces());
        if !is_done {
            return format!(
                "{} · {}",
                tr!("how-it-stood"),
                tr!("reviewing", count = moves.len(), all = all)
            );
        }
        let accuracy = format::percent(self.review.accuracy());
        let count = moves.iter().filter(|at| at.rank == 1).count();
        format!(
            "{} {accuracy} · {}",
            tr!("accuracy"),
            tr!("moves-agreed", count = count, all = all)
        )
    }

    /// Brings the better line and the opponent's board to this move.
    fn select(&mut self, at: usize, is_done: bool) {
        let Some(reviewed) = self.review.moves().get(at) else { return };
        if self.line.of != Some((at, is_done)) {
            let moves = self.review.better_line(at);
            self.line = BetterLine { of: Some((at, is_done)), moves, since_ms: None };
            self.versus.iter_mut().for_each(|(session, _)| session.seek(reviewed.at_ms));
        }
    }

    /// The name and the position of the last attacker, or else of any opponent.
    fn opponent(&self) -> Option<(String, Position)> {
        let (session, own) = self.versus.as_ref()?;
        let rules = session.replay().setup().match_rules()?;
        let mut seats = session.last_attacker(*own).into_iter().chain(0..session.games().len());
        let seat = seats.find(|&seat| rules.team_of(seat) != rules.team_of(*own))?;
        let name = session.replay().names().get(seat).cloned();
        Some((name.unwrap_or(tr!("opponent").into()), session.games()[seat].position()))
    }

    fn boards(&mut self, ui: &mut Ui, view: ViewContext, at: usize, height: f32) {
        let Some(reviewed) = self.review.moves().get(at) else {
            return ui.add_space(height);
        };
        let (line, position) = (&mut self.line, reviewed.position());
        let step_at = |since_ms: u64| ((view.now_ms - since_ms) / LINE_STEP_MS) as usize;
        line.since_ms.take_if(|since_ms| step_at(*since_ms) > line.moves.len());
        let step = line.since_ms.map_or(0, step_at).min(line.moves.len().saturating_sub(1));
        if line.since_ms.is_some() {
            ui.ctx().request_repaint_after(Duration::from_millis(LINE_STEP_MS / 8));
        }
        let (line, reason) = (&self.line, reviewed.reason.as_ref());
        let played = Panel {
            title: tr!("your-move").into(),
            position: &position,
            choice: Some(reviewed.played),
            marks: reason.map_or(&[], |reason| &reason.played_marks),
        };
        let (before, choice) =
            line.moves.get(step).map_or((&position, None), |at| (&at.0, Some(at.1)));
        let count = line.since_ms.map(|_| format!(" {}/{}", step + 1, line.moves.len()));
        let better = Panel {
            title: format!("{}{}", tr!("bots-move"), count.unwrap_or_default()),
            position: before,
            choice,
            marks: reason.filter(|_| step == 0).map_or(&[], |reason| &reason.best_marks),
        };
        let opponent = self.opponent();
        let opponent = opponent.as_ref().map(|(name, position)| Panel {
            title: name.clone(),
            position,
            choice: None,
            marks: &[],
        });
        boards::show(ui, view, [played, better], opponent, height);
    }

    /// Draws the grade and its reason. Returns how many moves to step by.
    fn verdict(&mut self, ui: &mut Ui, view: ViewContext, at: usize) -> isize {
        let Some(reviewed) = self.review.moves().get(at) else { return 0 };
        let row = ui.horizontal_wrapped(|ui| {
            let mut is_pressed = |text, name, is_enabled| {
                ui.add_enabled(is_enabled, Button::new(text)).accessible_name(name).clicked()
            };
            let back = is_pressed(tr!("back"), tr!("previous-piece"), at > 0);
            let has_next = at + 1 < self.review.moves().len();
            let on = is_pressed(tr!("step-forward"), tr!("next-piece"), has_next);
            ui.label(tr!("piece-number", number = at + 1));
            isize::from(on) - isize::from(back)
        });
        let grade = RichText::new(coach::grade(reviewed.grade)).size(24.0);
        ui.label(grade.color(colour_of(view, reviewed.grade)));
        let is_turning_point = self.review.turning_point() == Some(at);
        let kind = reviewed.reason.as_ref().map(|reason| reason.kind);
        // At the turning point, the sentence below says that it tops out.
        if !(is_turning_point && kind == Some(MistakeKind::TopsOut)) {
            ui.add(Label::new(coach::explanation(reviewed)).wrap());
        }
        if is_turning_point {
            ui.add(Label::new(RichText::new(tr!("lost-here")).color(view.colours.warning)).wrap());
        }
        row.inner
    }

    fn retry(&self, at: usize) -> Result<StudyIntent, Error> {
        let reviewed = self.review.moves()[at].clone();
        let answer = self.line.moves.first().map_or(reviewed.played, |&(_, choice)| choice);
        let retry = Retry::new(reviewed, &self.review.diagram_at(at)?, answer)?;
        Ok(StudyIntent::Begin(Exercise::Retry(Arc::new(retry), Tries::default())))
    }

    fn footer(&mut self, ui: &mut Ui, view: ViewContext, at: usize) -> Option<Intent> {
        let retries =
            focused_by_default(style::primary(ui, view.colours, tr!("try-from-here"))).clicked();
        if ui.add_enabled(self.line.moves.len() > 1, Button::new(tr!("play-the-line"))).clicked() {
            self.line.since_ms = Some(view.now_ms);
            ui.ctx().request_repaint();
        }
        let edits = ui.button(tr!("open-in-editor")).clicked();
        let closes = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
        let Some(reviewed) = self.review.moves().get(at) else { return closes };
        let intent = match (retries, edits) {
            (true, _) => self.retry(at),
            (_, true) => {
                Diagram::of_game(&reviewed.game).map(|diagram| StudyIntent::Edit(Box::new(diagram)))
            }
            _ => return closes,
        };
        self.chosen = Some(at);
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
        let worst = self.review.turning_point().or(self.review.worst().first().copied());
        let at = self.chosen.or(worst).unwrap_or(0);
        self.select(at, is_done);
        let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut step = isize::from(pressed(Key::ArrowRight)) - isize::from(pressed(Key::ArrowLeft));
        if step != 0 {
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let (window, mut picked) = (ctx.content_rect(), None);
        let is_low = window.height() < 500.0;
        let asked = DialogFrame::new(tr!("review"), 1140.0).show(ctx, view, |ui| {
            let is_wide = ui.available_width() > 620.0;
            body(
                ui,
                if ui.available_width() > 760.0 { 1 } else { 3 - usize::from(is_wide) },
                |ui| {
                    caption(ui, view, self.summary(is_done));
                    picked =
                        graph::show(ui, view, &self.review, at, if is_low { 36.0 } else { 64.0 });
                    let height =
                        (window.height() - if is_low { 205.0 } else { 272.0 }).clamp(150.0, 620.0);
                    if !is_wide {
                        self.boards(ui, view, at, height);
                        step += self.verdict(ui, view, at);
                        return picked =
                            lists::show(ui, view, &self.review, at, is_done).or(picked);
                    }
                    ui.horizontal_top(|ui| {
                        let size = vec2(ui.available_width() - SIDEBAR_WIDTH, height);
                        ui.vertical(|ui| {
                            ui.set_width(size.x);
                            ui.set_min_height(size.y);
                            self.boards(ui, view, at, height);
                        });
                        ui.vertical(|ui| {
                            step += self.verdict(ui, view, at);
                            picked = lists::show(ui, view, &self.review, at, is_done).or(picked);
                        });
                    });
                },
            );
            ui.horizontal_wrapped(|ui| self.footer(ui, view, at)).inner
        });
        let stepped =
            at.checked_add_signed(step).filter(|&to| to != at && to < self.review.moves().len());
        if let Some(index) = stepped.or(picked) {
            self.chosen = Some(index);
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
