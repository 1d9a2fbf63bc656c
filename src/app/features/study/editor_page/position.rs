//! The cards for the pieces and for the board as a whole.

use egui::{Button, Label, RichText, ScrollArea, Ui, Vec2, vec2};

use super::arrow_button;
use crate::{
    Command, Shape,
    app::{
        features::study::{
            StudyIntent,
            editor::{Editor, Typed},
        },
        model::{ViewContext, format, names},
        widgets::{
            caption, diagram, page,
            style::{self, Named as _},
        },
    },
    study::Pattern,
};

pub fn pieces(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("pieces"), |ui| {
        if field(ui, view, tr!("queue-or-pattern"), &mut editor.queue) {
            editor.read_queue();
        }
        let mode = editor.diagram().mode().clone();
        let shapes = Vec::from_iter(mode.shapes());
        let is_few = shapes.len() <= 7;
        if !is_few && style::choice(ui, editor.shows_palette, tr!("pick-pieces")).clicked() {
            editor.shows_palette ^= true;
        }
        if is_few || editor.shows_palette {
            palette(ui, view, editor, &shapes);
        }
        caption(ui, view, tr!("pattern-help"));
        if mode.allows(Command::Hold) && field(ui, view, tr!("held-piece"), &mut editor.hold) {
            editor.read_hold();
        }
    });
    None
}

/// Returns whether its text has changed.
fn field(ui: &mut Ui, view: ViewContext, name: &str, typed: &mut Typed) -> bool {
    let label = caption(ui, view, name);
    ui.add_space(-4.0);
    let edit =
        |ui: &mut Ui| style::field(ui, "", &mut typed.text, Pattern::MAX_BYTES, f32::INFINITY);
    let (field, _) = ui.push_id(name, edit).inner;
    let field = field.accessible_name(name).labelled_by(label.id);
    if let Some(problem) = &typed.problem {
        ui.add(
            Label::new(RichText::new(format::capitalised(problem)).color(view.colours.warning))
                .wrap(),
        );
    }
    field.changed()
}

fn palette(ui: &mut Ui, view: ViewContext, editor: &mut Editor, shapes: &[Shape]) {
    let columns = if shapes.len() <= 7 { 7 } else { 5 };
    let rows = Vec::from_iter(shapes.chunks(columns));
    let height = if rows.len() == 1 { 34.0 } else { 46.0 };
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
            (Vec2::splat(3.0), Vec2::ZERO);
        let area =
            ScrollArea::vertical().id_salt("palette").max_height(196.0).min_scrolled_height(196.0);
        area.show_rows(ui, height, rows.len(), |ui, shown| {
            let size = vec2((ui.available_width() + 3.0) / columns as f32 - 3.1, height);
            for &row in &rows[shown] {
                ui.horizontal(|ui| {
                    for shape in row {
                        let name = tr!(
                            "add-piece",
                            piece = Pattern::name_of(*shape, editor.diagram().mode())
                        );
                        let button = ui.add(Button::new("").min_size(size)).named(&name);
                        diagram::piece(
                            ui.painter(),
                            view,
                            button.rect.shrink(3.0),
                            shape,
                            9.0,
                            1.0,
                        );
                        if button.on_hover_text(name).clicked() {
                            editor.add_to_queue(*shape);
                        }
                    }
                });
            }
        });
    });
}

pub fn board(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("board"), |ui| {
        let mode = editor.diagram().mode();
        if !editor.modes.contains(mode) {
            editor.modes.push(mode.clone());
        }
        let current = editor.modes.iter().position(|known| known == editor.diagram().mode());
        ui.spacing_mut().combo_width = ui.available_width();
        let titles = Vec::from_iter(editor.modes.iter().map(names::mode));
        if let Some(picked) = style::picker(ui, tr!("mode"), &titles, current.unwrap_or(0)) {
            editor.redraw(editor.diagram().in_mode(&editor.modes[picked]));
        }
        ui.horizontal(|ui| {
            let shifts = [
                (tr!("shift-left"), Vec2::LEFT),
                (tr!("shift-right"), Vec2::RIGHT),
                (tr!("shift-up"), Vec2::UP),
                (tr!("shift-down"), Vec2::DOWN),
            ];
            for (name, towards) in shifts {
                if arrow_button(ui, name, towards, true) {
                    editor.change(|diagram| diagram.shift(towards.x as i32, -towards.y as i32));
                }
            }
        });
        let row = ui.horizontal_wrapped(|ui| {
            let mirrored = ui.button(tr!("mirror")).clicked().then(|| editor.diagram().mirrored());
            let has_pages = editor.diagram().page_and_count().1 > 1;
            if ui.button(if has_pages { tr!("clear-page") } else { tr!("clear-all") }).clicked() {
                editor.redraw(editor.diagram().cleared());
            }
            mirrored?.map(|mirrored| editor.change(|diagram| *diagram = mirrored)).err()
        });
        row.inner.map(StudyIntent::ShowError)
    })
}
