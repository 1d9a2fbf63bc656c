use std::sync::LazyLock;

use egui::{Painter, Rect, vec2};

use crate::{
    piece::{Shape, polyominoes},
    widget::{Colours, Look, Tiles},
};

/// Faint, still pieces in the window's margins.
pub(in crate::app) fn backdrop(painter: &Painter, colours: &Colours, window: Rect) {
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
    painter.rect_filled(window, 0.0, colours.background);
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
