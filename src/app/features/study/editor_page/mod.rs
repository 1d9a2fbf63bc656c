//! The editor: a board to paint, and the cards around it.

mod boards;
mod canvas;
mod paging;
mod position;
mod sharing;

use egui::{Align, Button, Key, Layout, Modifiers, Rect, Response, Stroke, Ui, Vec2, vec2};

use super::{StudyIntent, editor::Editor, solver};
use crate::app::{
    model::{Intent, ViewContext},
    widgets::{
        page,
        style::{self, Named as _},
    },
};

type Card = fn(&mut Ui, ViewContext, &mut Editor) -> Option<StudyIntent>;

const ONE_COLUMN: [&[Card]; 1] = [&[
    position::pieces,
    position::board,
    solver::card::show,
    sharing::card,
    sharing::puzzle,
    boards::card,
]];
const TWO_COLUMNS: [&[Card]; 2] = [
    &[position::pieces, position::board, boards::card],
    &[solver::card::show, sharing::card, sharing::puzzle],
];
const CARD_WIDTH: f32 = 330.0;

pub fn show(ui: &mut Ui, view: ViewContext, editor: &mut Editor, has_keys: bool) -> Option<Intent> {
    if editor.solver.shows_results {
        if has_keys
            && !editor.had_focus
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            editor.solver.go_back();
        }
        let asked = solver::results::show(ui, view, &mut editor.solver);
        editor.had_focus = egui::Popup::is_any_open(ui.ctx());
        return asked.map(Intent::from);
    }
    let window = ui.ctx().content_rect();
    let (top, rest) = window.split_top_bottom_at_y(window.top() + page::BAR_HEIGHT);
    let mut asked = has_keys.then(|| shortcuts(ui, editor)).flatten();
    asked = page::bar(ui, view, top, |ui| buttons(ui, view, editor)).or(asked);
    let (board_area, columns) = arrange(rest);
    asked = canvas::show(ui, view, editor, board_area).or(asked);
    let shares = if columns.len() == 2 { &TWO_COLUMNS[..] } else { &ONE_COLUMN };
    for (index, (rect, cards)) in columns.into_iter().zip(shares).enumerate() {
        let contents = |ui: &mut Ui| cards.iter().filter_map(|card| card(ui, view, editor)).last();
        asked = ui.push_id(index, |ui| page::column(ui, rect, 460.0, contents)).inner.or(asked);
    }
    editor.had_focus =
        ui.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(ui.ctx());
    asked.map(Intent::from)
}

/// The room for the board, and that for one column of cards or two.
fn arrange(room: Rect) -> (Rect, Vec<Rect>) {
    if room.width() >= 1040.0 {
        let room = room
            .shrink2(vec2(((room.width() - 2.0 * CARD_WIDTH - room.height()) / 2.0).max(0.0), 0.0));
        let (left, rest) = room.split_left_right_at_x(room.left() + CARD_WIDTH);
        let (board_area, right) = rest.split_left_right_at_x(room.right() - CARD_WIDTH);
        return (board_area, vec![left, right]);
    }
    let (board_area, cards) = match room.width() > room.height() {
        true => room.split_left_right_at_x(room.right() - CARD_WIDTH.min(room.width() * 0.55)),
        false => room.split_top_bottom_at_fraction(0.62),
    };
    (board_area, vec![cards])
}

fn buttons(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    let is_stepping = editor.solver.steps.is_some() && editor.solver.has_gallery();
    let closes = ui.button(if is_stepping { tr!("back") } else { tr!("close") }).clicked();
    let closes = closes && !(is_stepping && editor.solver.go_back());
    if ui.available_width() > 380.0 {
        ui.heading(tr!("editor"));
    }
    let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let has_key = !view.has_touch && ui.available_width() > 300.0;
        let text = if has_key { format!("{} (R)", tr!("play")) } else { tr!("play").into() };
        let plays = style::primary(ui, view.colours, &text)
            .accessible_name(tr!("play-from-position"))
            .clicked();
        for (name, is_redo) in [(tr!("redo"), true), (tr!("undo"), false)] {
            let button = ui
                .add_enabled(editor.can_undo(is_redo), Button::new("").min_size(vec2(40.0, 30.0)));
            bent_arrow(ui, &button, if is_redo { 1.0 } else { -1.0 });
            if button.named(name).on_hover_text(name).clicked() {
                editor.undo(is_redo);
            }
        }
        plays.then_some(StudyIntent::PlayEdited)
    });
    closes.then_some(StudyIntent::CloseEditor).or(right.inner)
}

fn pen(ui: &Ui, button: &Response) -> Stroke {
    Stroke::new(
        1.6,
        ui.visuals().text_color().gamma_multiply(if button.enabled() { 1.0 } else { 0.35 }),
    )
}

fn bent_arrow(ui: &Ui, button: &Response, towards: f32) {
    let (centre, pen) = (button.rect.center(), pen(ui, button));
    let bend = (0..=8).map(|step| {
        centre
            + vec2(-2.0 * towards, 2.0)
            + Vec2::angled((step as f32 / 8.0 - 0.5) * std::f32::consts::PI)
                * vec2(-5.0 * towards, 5.0)
    });
    ui.painter().line(bend.chain([centre + vec2(3.0 * towards, 7.0)]).collect(), pen);
    style::arrow(ui.painter(), centre + vec2(2.5 * towards, -3.0), vec2(5.0 * towards, 0.0), pen);
}

/// Returns whether it was pressed.
pub(super) fn arrow_button(ui: &mut Ui, name: &str, towards: Vec2, is_enabled: bool) -> bool {
    let button = ui.add_enabled(is_enabled, Button::new("").min_size(vec2(40.0, 32.0)));
    style::arrow(ui.painter(), button.rect.center(), towards * 6.0, pen(ui, &button));
    button.named(name).on_hover_text(name).clicked()
}

fn shortcuts(ui: &Ui, editor: &mut Editor) -> Option<StudyIntent> {
    if ui.ctx().text_edit_focused() {
        return None;
    }
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y)
    {
        editor.undo(true);
    } else if pressed(Modifiers::COMMAND, Key::Z) {
        editor.undo(false);
    } else if pressed(Modifiers::NONE, Key::R) {
        return Some(StudyIntent::PlayEdited);
    } else if !editor.had_focus && pressed(Modifiers::NONE, Key::Escape) {
        // Escape first closes the solver's search or solution, and then the editor.
        return (!editor.solver.go_back()).then_some(StudyIntent::CloseEditor);
    }
    None
}
