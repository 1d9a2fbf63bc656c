//! Draws squares as joined shapes.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, emath::GuiRounding as _, pos2, vec2};

use super::{
    atlas::{self, Layer},
    theme::Colours,
};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// How a piece is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Look {
    /// Filled with a [colour](crate::Square::colour) at an opacity.
    Solid(Option<usize>, f32),
    Outline(Color32),
    Flat(Color32),
}

/// Squares of one size, gathered into a single mesh.
pub(crate) struct Tiles<'a> {
    painter: &'a Painter,
    colours: &'a Colours,
    mesh: Mesh,
    /// The squares that use the player's own picture.
    pictured: Mesh,
    is_small: bool,
    /// The side of a square, which is a whole number of pixels, in points.
    side: f32,
    /// Where a square divides into quarters, as a share of its side.
    middle: f32,
}

impl<'a> Tiles<'a> {
    /// Larger squares are stretched, so that the atlas fits any graphics card.
    const MAX_PIXELS: f32 = 256.0;

    /// Below this size a square is drawn as one quad, because no bevel would be visible.
    const SMALL_PIXELS: f32 = 9.0;

    /// Tiles with a side of `side` points, rounded down to whole pixels.
    pub(crate) fn new(painter: &'a Painter, colours: &'a Colours, side: f32) -> Self {
        let pixels = (side * painter.pixels_per_point() + 0.01).floor().max(1.0);
        let drawn = pixels.min(Self::MAX_PIXELS);
        let mesh =
            Mesh::with_texture(atlas::texture(painter.ctx(), drawn as usize, colours.skin).id());
        Self {
            painter,
            colours,
            mesh,
            pictured: Mesh::with_texture(
                colours.picture.map(|picture| picture.texture).unwrap_or_default(),
            ),
            is_small: pixels < Self::SMALL_PIXELS,
            side: pixels / painter.pixels_per_point(),
            middle: (drawn / 2.0).floor() / drawn,
        }
    }

    /// Makes room for about this many squares, so that a large mesh is not copied as it grows.
    pub(crate) fn reserve(&mut self, squares: usize) {
        let quads = squares * if self.is_small { 1 } else { 4 };
        self.mesh.reserve_vertices(4 * quads);
        self.mesh.reserve_triangles(2 * quads);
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
        let joins = self.colours.skin.joins();
        let beside = [-1, 1].map(|dx| joins && is_joined(column + dx, row));
        let upright = [-1, 1].map(|dy| joins && is_joined(column, row + dy));
        let joint = |dx: i32, dy: i32| {
            let (beside, upright) = (beside[usize::from(dx > 0)], upright[usize::from(dy > 0)]);
            atlas::joint(beside, upright, beside && upright && is_joined(column + dx, row + dy))
        };
        if let (Look::Solid(colour, opacity), Some(picture)) = (look, self.colours.picture) {
            let (source, is_coloured) = picture.square(colour);
            let tint = if is_coloured { Color32::WHITE } else { self.colours.square(colour) };
            self.pictured.add_rect_with_uv(
                Rect::from_min_size(corner, Vec2::splat(self.side)),
                source,
                tint.gamma_multiply(opacity),
            );
        } else if self.is_small && !matches!(look, Look::Outline(_)) {
            self.part(corner, WHOLE, look, joint(1, 1));
        } else {
            // Quarters that look alike are drawn as one.
            let (joints, middle) =
                ([joint(-1, -1), joint(1, -1), joint(-1, 1), joint(1, 1)], self.middle);
            let halves = |are_alike: bool| {
                [(0.0, if are_alike { 1.0 } else { middle }), (middle, 1.0)]
                    .into_iter()
                    .enumerate()
                    .take(2 - usize::from(are_alike))
            };
            for (half, (top, bottom)) in halves(joints[..2] == joints[2..]) {
                for (quarter, (left, right)) in halves(joints[2 * half] == joints[2 * half + 1]) {
                    self.part(
                        corner,
                        Rect::from_x_y_ranges(left..=right, top..=bottom),
                        look,
                        joints[2 * half + quarter],
                    );
                }
            }
        }
        if let (Look::Solid(Some(colour), opacity), true) = (look, self.colours.patterns) {
            self.stamp(
                corner,
                WHOLE,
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
    #[cfg(feature = "app")]
    pub(crate) fn centred(&mut self, centre: Pos2, shape: &crate::Shape, opacity: f32) {
        let origin = centre - vec2(shape.width() as f32, shape.height() as f32) * self.side / 2.0;
        self.piece(origin, shape.squares(), Look::Solid(Some(shape.colour()), opacity));
    }

    #[cfg(feature = "app")]
    pub(crate) fn side(&self) -> f32 {
        self.side
    }

    pub(crate) fn paint(self) {
        self.painter.extend(
            [self.pictured, self.mesh]
                .into_iter()
                .filter(|mesh| !mesh.is_empty())
                .map(egui::Shape::mesh),
        );
    }

    fn part(&mut self, corner: Pos2, part: Rect, look: Look, joint: usize) {
        match look {
            Look::Solid(colour, opacity) => {
                let faded = |colour: Color32| {
                    if opacity < 1.0 { colour.gamma_multiply(opacity) } else { colour }
                };
                self.stamp(corner, part, Layer::Body, joint, faded(self.colours.square(colour)));
                // The light comes from the top left.
                if !self.is_small
                    && joint != atlas::INSIDE
                    && (part.top() == 0.0 || (part.left() == 0.0 && joint != 1))
                {
                    self.stamp(corner, part, Layer::Sheen, joint, faded(Color32::WHITE));
                }
            }
            Look::Outline(colour) => self.stamp(corner, part, Layer::Outline, joint, colour),
            Look::Flat(colour) => self.stamp(corner, part, Layer::Body, joint, colour),
        }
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
