//! What is behind the boards.

use std::sync::LazyLock;

use egui::{Color32, Painter, Rect, vec2};

use crate::{
    Shape,
    app::model::ViewContext,
    polyominoes,
    widget::{Look, Tiles},
};

/// The player's own picture, or else faint, still pieces in the window's margins.
pub fn paint(painter: &Painter, view: ViewContext, window: Rect) {
    const PLACES: [(f32, f32); 10] = [
        (0.02, 0.14),
        (0.13, 0.36),
        (-0.01, 0.55),
        (0.1, 0.78),
        (0.2, 0.1),
        (0.8, 0.74),
        (0.92, 0.12),
        (0.83, 0.33),
        (0.95, 0.55),
        (0.92, 0.87),
    ];
    static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
        polyominoes(7).into_iter().skip(30).step_by(16).map(|shape| shape.turned()).collect()
    });
    let colours = view.colours;
    painter.rect_filled(window, 0.0, colours.background);
    if let Some(picture) = view.media.background() {
        let shown = window.size() / picture.resolution_vec2();
        let part = Rect::from_center_size([0.5, 0.5].into(), shown / shown.max_elem());
        // The picture is dimmed, because some text is drawn directly on it.
        painter.image(picture.id(), window, part, Color32::WHITE.gamma_multiply(0.45));
        return;
    }
    if window.width() < 1000.0 {
        return;
    }
    let mut tiles = Tiles::new(painter, colours, 30.0);
    for (shape, (x, y)) in SHAPES.iter().zip(PLACES) {
        let tint = colours.square(Some(shape.colour())).gamma_multiply(0.055);
        tiles.piece(window.min + window.size() * vec2(x, y), shape.squares(), Look::Flat(tint));
    }
    tiles.paint();
}
