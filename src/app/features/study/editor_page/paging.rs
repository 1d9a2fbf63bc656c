//! The strip under the board, which steps through a solution or else turns, adds and removes pages.

use egui::{
    Align, Align2, Button, FocusDirection, FontId, Key, Label, Layout, Modifiers, Ui, Vec2, vec2,
};

use super::arrow_button;
use crate::{
    app::{
        features::study::{StudyIntent, editor::Editor},
        model::ViewContext,
        widgets::style::{self, Named as _},
    },
    text::Error,
};

pub fn show(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    if let Some(steps) = &mut editor.solver.steps {
        steps.at = turn(ui, steps.at, steps.count()).unwrap_or(steps.at);
        let room = ui.available_rect_before_wrap();
        let lines = [
            (steps.title(), Align2::LEFT_TOP, view.colours.quiet_text),
            (steps.commands(), Align2::LEFT_BOTTOM, view.colours.text),
        ];
        for (index, (text, anchor, colour)) in lines.into_iter().enumerate() {
            let font = (FontId::proportional(15.0), 7.0);
            let rect = style::shrunk_text(ui.painter(), room, anchor, &text, font, colour);
            style::describe(ui, rect, ("step", index), || text.clone());
        }
        return None;
    }
    pages(ui, view, editor).err().map(StudyIntent::ShowError)
}

fn pages(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Result<(), Error> {
    let (at, count) = editor.diagram().page_and_count();
    let wanted = turn(ui, at, count);
    let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let mut is_clicked = |sign: &str, name: &str, is_enabled| {
            let button = ui.add_enabled(is_enabled, Button::new(sign).min_size(vec2(36.0, 32.0)));
            button.named(name).on_hover_text(name).clicked()
        };
        let clicks = (
            is_clicked("+", tr!("add-page"), true),
            is_clicked("×", tr!("remove-page"), count > 1),
        );
        let title = tr!("page-of", page = at + 1, pages = count);
        caption(ui, view, &title, &editor.diagram().comment);
        clicks
    });
    if right.inner.0 || wanted.is_some() {
        // A queue with a typing error would be lost with the page, so refuse to leave it.
        editor.check_typing()?;
    }
    match (right.inner, wanted) {
        ((true, _), _) => editor.redraw(editor.diagram().with_page_added()?),
        ((_, true), _) => editor.redraw(editor.diagram().without_page()?),
        (_, Some(page)) => editor.turn_to(page)?,
        _ => {}
    }
    Ok(())
}

fn caption(ui: &mut Ui, view: ViewContext, title: &str, note: &str) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add_space(if note.is_empty() { 10.0 } else { 0.0 });
        ui.add(Label::new(egui::RichText::new(title).color(view.colours.quiet_text)).truncate());
        ui.add(Label::new(note).truncate());
    });
}

/// Two arrows, and the keys that go with them. Returns the page or step that is asked for.
fn turn(ui: &mut Ui, at: usize, count: usize) -> Option<usize> {
    let is_free = count > 1
        && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    let pressed = |key| is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let keys = [
        (Key::ArrowLeft, at.saturating_sub(1)),
        (Key::ArrowRight, at + 1),
        (Key::Home, 0),
        (Key::End, count - 1),
    ];
    let by_key = keys.into_iter().find(|(key, _)| pressed(*key)).map(|(_, to)| to.min(count - 1));
    if by_key.is_some() {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    let back = arrow_button(ui, tr!("previous-page"), Vec2::LEFT, at > 0).then(|| at - 1);
    arrow_button(ui, tr!("next-page"), Vec2::RIGHT, at + 1 < count)
        .then_some(at + 1)
        .or(back)
        .or(by_key)
}
