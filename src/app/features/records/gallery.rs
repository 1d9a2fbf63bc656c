//! Every piece of Super, with those that the player has found in colour.

use egui::{Context, Sense, Ui, Vec2, vec2};

use crate::{
    Shape,
    app::{
        model::{Dialog, Intent, ViewContext},
        widgets::{DialogFrame, body, caption, close_button, style},
    },
    formats::Gallery,
    widget::{Look, Tiles},
};

pub struct GalleryDialog;

impl Dialog for GalleryDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("gallery"), 1040.0).show(ctx, view, |ui| {
            body(ui, 1, |ui| {
                // Nothing here takes the focus, so let the arrow keys and a gamepad scroll.
                let pressed = |key| f32::from(ui.input(|input| input.key_pressed(key)));
                let pages = pressed(egui::Key::ArrowUp) + pressed(egui::Key::ArrowLeft)
                    - pressed(egui::Key::ArrowDown)
                    - pressed(egui::Key::ArrowRight);
                if pages != 0.0 {
                    ui.scroll_with_delta(vec2(0.0, 160.0 * pages));
                }
                caption(ui, view, tr!("gallery-how"));
                Gallery::pieces()
                    .chunk_by(|a, b| a.size() == b.size())
                    .for_each(|pieces| shelf(ui, view, pieces));
            });
            let footer = ui.horizontal(|ui| {
                let close = close_button(ui);
                caption(
                    ui,
                    view,
                    tr!(
                        "pieces-found",
                        found = view.profile.gallery.len(),
                        all = Gallery::pieces().len()
                    ),
                );
                close
            });
            footer.inner
        })
    }
}

/// The pieces of one size. Those not yet found are faint.
fn shelf(ui: &mut Ui, view: ViewContext, pieces: &[Shape]) {
    let (gallery, colours) = (&view.profile.gallery, view.colours);
    let found = pieces.iter().filter(|piece| gallery.has(piece)).count();
    let title = tr!("gallery-shelf", size = pieces[0].size(), found = found, all = pieces.len());
    ui.label(&title);
    let columns = (ui.available_width() / 48.0) as usize;
    let cell = vec2(ui.available_width() / columns as f32, 40.0);
    let (rect, _) = ui.allocate_exact_size(
        cell * vec2(columns as f32, pieces.len().div_ceil(columns) as f32),
        Sense::hover(),
    );
    let mut tiles = Tiles::new(ui.painter(), colours, if pieces[0].size() < 6 { 9.0 } else { 7.0 });
    for (index, piece) in pieces.iter().enumerate() {
        let centre = rect.min
            + cell * (vec2((index % columns) as f32, (index / columns) as f32) + Vec2::splat(0.5));
        let look = if gallery.has(piece) {
            Look::Solid(Some(piece.colour()), 1.0)
        } else {
            Look::Flat(colours.line)
        };
        tiles.piece(
            centre - vec2(piece.width() as f32, piece.height() as f32) * tiles.side() / 2.0,
            piece.squares(),
            look,
        );
    }
    tiles.paint();
    style::describe(ui, rect, ("shelf", pieces.len()), || title.clone());
}
