//! The card with every board that the player has drawn or changed.

use egui::{Button, Stroke, StrokeKind, Ui, vec2};

use crate::{
    app::{
        features::study::{StudyIntent, editor::Editor},
        model::ViewContext,
        widgets::{caption, diagram, page, style::Named as _},
    },
    widget::Grid,
};

pub fn card(ui: &mut Ui, view: ViewContext, editor: &mut Editor) -> Option<StudyIntent> {
    page::card(ui, view, tr!("your-boards"), |ui| {
        caption(ui, view, tr!("boards-are-kept"));
        ui.horizontal_wrapped(|ui| {
            for (number, saved) in (1..).zip(view.profile.training.own_boards()) {
                let name =
                    format!("{} {}", tr!("open-board", number = number), saved.diagram.comment);
                let button = ui.add(Button::new("").min_size(vec2(62.0, 62.0))).named(name.trim());
                if ui.is_rect_visible(button.rect) {
                    let board = saved.diagram.position.board();
                    let size = (board.width(), board.stack_height().max(board.width()));
                    let grid =
                        Grid::of_size(size, 0, button.rect.shrink(1.0), ui.pixels_per_point());
                    diagram::board(ui, view, grid, board, saved.diagram.piece());
                }
                let is_open = saved.id == editor.board().id;
                if is_open {
                    let pen = Stroke::new(2.0, view.colours.accent);
                    ui.painter().rect_stroke(button.rect, 7, pen, StrokeKind::Inside);
                }
                if button.on_hover_text(name.trim()).clicked() && !is_open {
                    editor.open(saved.clone());
                }
            }
        });
        if ui.button(tr!("new-board")).clicked() {
            editor.new_board();
        }
    });
    None
}
