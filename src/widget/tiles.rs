//! Draws squares as joined shapes.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, emath::GuiRounding as _, pos2, vec2};

use super::{
    atlas::{self, Layer},
    theme::Colours,
};
use crate::piece::Shape;

/// How a piece is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Look {
    /// In its [colour](crate::Square::colour), this opaque.
    Solid(Option<usize>, f32),
    Outline(Color32),
    Flat(Color32),
}

/// Squares of one size, gathered into a single mesh.
pub(crate) struct Tiles<'a> {
    painter: &'a Painter,
    colours: &'a Colours,
    mesh: Mesh,
    /// The side of a square, which is a whole number of pixels, in points.
    side: f32,
    /// Where a square divides into quarters, as a share of its side.
    middle: f32,
}

impl<'a> Tiles<'a> {
    /// Larger squares are stretched, so that the atlas fits any graphics card.
    const MAX_PIXELS: f32 = 256.0;

    /// For squares of `side` points, or the next whole pixel below.
    pub(crate) fn new(painter: &'a Painter, colours: &'a Colours, side: f32) -> Self {
        let pixels = (side * painter.pixels_per_point() + 0.01).floor().max(1.0);
        let drawn = pixels.min(Self::MAX_PIXELS);
        let mesh = Mesh::with_texture(atlas::texture(painter.ctx(), drawn as usize).id());
        Self {
            painter,
            colours,
            mesh,
            side: pixels / painter.pixels_per_point(),
            middle: (drawn / 2.0).floor() / drawn,
        }
    }

    /// Adds the square at a column and row from `origin`, joined to the neighbours that `is_joined` accepts.
    pub(crate) fn square(
        &mut self,
        origin: Pos2,
        (column, row): (i32, i32),
        look: Look,
        is_joined: impl Fn(i32, i32) -> bool,
    ) {
        let corner = origin + vec2(column as f32, row as f32) * self.side;
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let joint = atlas::joint(
                is_joined(column + dx, row),
                is_joined(column, row + dy),
                is_joined(column + dx, row + dy),
            );
            let half =
                |towards: i32| if towards < 0 { 0.0..=self.middle } else { self.middle..=1.0 };
            let quarter = Rect::from_x_y_ranges(half(dx), half(dy));
            match look {
                Look::Solid(colour, opacity) => {
                    self.stamp(
                        corner,
                        quarter,
                        Layer::Body,
                        joint,
                        self.colours.square(colour).gamma_multiply(opacity),
                    );
                    self.stamp(
                        corner,
                        quarter,
                        Layer::Sheen,
                        joint,
                        Color32::WHITE.gamma_multiply(opacity),
                    );
                }
                Look::Outline(colour) => self.stamp(corner, quarter, Layer::Outline, joint, colour),
                Look::Flat(colour) => self.stamp(corner, quarter, Layer::Body, joint, colour),
            }
        }
        if let (Look::Solid(Some(colour), opacity), true) = (look, self.colours.patterns) {
            let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
            self.stamp(
                corner,
                whole,
                Layer::Pattern,
                colour,
                self.colours.board.gamma_multiply(0.85 * opacity),
            );
        }
    }

    /// Adds squares that are all joined to each other.
    pub(crate) fn piece(
        &mut self,
        origin: Pos2,
        squares: impl Iterator<Item = (i32, i32)>,
        look: Look,
    ) {
        let (origin, squares) =
            (origin.round_to_pixels(self.painter.pixels_per_point()), squares.collect::<Vec<_>>());
        for &square in &squares {
            self.square(origin, square, look, |column, row| squares.contains(&(column, row)));
        }
    }

    /// Adds a shape in its own colour, around `centre`.
    pub(crate) fn centred(&mut self, centre: Pos2, shape: &Shape, opacity: f32) {
        let origin = centre - vec2(shape.width() as f32, shape.height() as f32) * self.side / 2.0;
        self.piece(origin, shape.squares(), Look::Solid(Some(shape.colour()), opacity));
    }

    pub(crate) fn side(&self) -> f32 {
        self.side
    }

    pub(crate) fn paint(self) {
        self.painter.add(self.mesh);
    }

    /// `part` is a share of the square whose top left is `corner`.
    fn stamp(&mut self, corner: Pos2, part: Rect, layer: Layer, column: usize, tint: Color32) {
        let in_atlas = |at: Pos2| {
            pos2(
                (column as f32 + at.x) / atlas::COLUMNS as f32,
                (layer as u8 as f32 + at.y) / atlas::LAYERS as f32,
            )
        };
        let on_screen = |at: Pos2| corner + at.to_vec2() * self.side;
        let (screen, source) = (
            Rect::from_min_max(on_screen(part.min), on_screen(part.max)),
            Rect::from_min_max(in_atlas(part.min), in_atlas(part.max)),
        );
        self.mesh.add_rect_with_uv(screen, source, tint);
    }
}
