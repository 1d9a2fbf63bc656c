//! The card with every board that the player has drawn or changed.

use egui::{Button, Stroke, StrokeKind, Ui, vec2};

use crate::{
    app::{
        pages::{self, quiet},
        panels::{Scene, diagram},
        study::{Editor, StudyIntent},
        style::Named as _,
    },
    widget::Grid,
};

pub(super) fn card(ui: &mut Ui, scene: Scene, editor: &mut Editor) -> Option<StudyIntent> {
    pages::card(ui, scene, tr!("your-boards"), |ui| {
        quiet(ui, scene, tr!("boards-are-kept"));
        ui.horizontal_wrapped(|ui| {
            for (number, sketch) in (1..).zip(scene.stored.training.own_sketches()) {
                let name =
                    format!("{} {}", tr!("open-board", number = number), sketch.diagram.comment);
                let button = ui.add(Button::new("").min_size(vec2(62.0, 62.0))).named(name.trim());
                if ui.is_rect_visible(button.rect) {
                    let board = sketch.diagram.position.board();
                    let size = (board.width(), board.stack_height().max(board.width()));
                    let grid =
                        Grid::of_size(size, 0, button.rect.shrink(1.0), ui.pixels_per_point());
                    diagram::board(ui, scene, grid, board, sketch.diagram.piece());
                }
                let is_open = sketch.id == editor.sketch().id;
                if is_open {
                    let pen = Stroke::new(2.0, scene.colours.accent);
                    ui.painter().rect_stroke(button.rect, 7, pen, StrokeKind::Inside);
                }
                if button.on_hover_text(name.trim()).clicked() && !is_open {
                    editor.open(sketch.clone());
                }
            }
        });
        if ui.button(tr!("new-board")).clicked() {
            editor.new_board();
        }
    });
    None
}
