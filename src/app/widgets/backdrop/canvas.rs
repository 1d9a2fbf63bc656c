//! The mesh of a scene. Its colours come from here, and each leaves text on it readable.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    app::model::Scenery,
    widget::{Colours, contrast},
};

/// A little over WCAG's 4.5, which leaves room for the blends between two colours.
const LEAST_CONTRAST: f32 = 4.65;
const DANGER: Color32 = Color32::from_rgb(0xff, 0x1e, 0x32);
const BAND_STEPS: u32 = 40;

/// Positions are in heights of the window, from its top left.
pub struct Canvas {
    pub mesh: Mesh,
    /// The window's width.
    pub width: f32,
    window: Rect,
    background: Color32,
    board: Color32,
    /// The scene's hues, each as strong as the text allows.
    strongest: [Color32; 3],
    opacity: f32,
}

/// The furthest that the background can go towards `hue`.
fn strongest(colours: &Colours, hue: Color32) -> Color32 {
    let inks = [colours.text, colours.quiet_text, colours.accent, colours.warning];
    let on_background = |ink: &Color32| contrast(*ink, colours.background);
    let weakest = inks.into_iter().min_by(|a, b| on_background(a).total_cmp(&on_background(b)));
    let weakest = weakest.unwrap_or(colours.text);
    // A player's own theme may have less contrast to begin with.
    let least = LEAST_CONTRAST.min(0.85 * on_background(&weakest));
    let mix = |share: f32| colours.background.lerp_to_gamma(hue, share);
    let further = |share: f32, step: f32| match contrast(weakest, mix(share + step)) >= least {
        true => share + step,
        false => share,
    };
    mix([0.25, 0.125, 0.063, 0.031, 0.016].into_iter().fold(0.0, further))
}

impl Canvas {
    pub fn new(colours: &Colours, scenery: &Scenery, window: Rect, hues: [u32; 3]) -> Self {
        let strongest = hues.map(u32::to_be_bytes).map(|[_, r, g, b]| {
            let hue = Color32::from_rgb(r, g, b).lerp_to_gamma(DANGER, 0.6 * scenery.danger);
            strongest(colours, hue)
        });
        let mut mesh = Mesh::default();
        mesh.reserve_vertices(1024);
        mesh.reserve_triangles(512);
        Self {
            mesh,
            width: window.aspect_ratio().clamp(0.1, 8.0),
            window,
            background: colours.background,
            board: colours.board,
            strongest,
            opacity: scenery.opacity,
        }
    }

    /// One of the scene's hues, from none of it at 0 to all of it at 1.
    pub fn tone(&self, hue: usize, amount: f32) -> Color32 {
        let amount = amount.clamp(0.0, 1.0) * self.opacity;
        self.background.lerp_to_gamma(self.strongest[hue % 3], amount)
    }

    /// The colour of a silhouette.
    pub fn shadow(&self) -> Color32 {
        self.background.lerp_to_gamma(self.board, self.opacity)
    }

    /// Adds a vertex, and returns its index.
    fn vertex(&mut self, at: Pos2, colour: Color32) -> u32 {
        self.mesh.colored_vertex(self.window.min + at.to_vec2() * self.window.height(), colour);
        self.mesh.vertices.len() as u32 - 1
    }

    /// The first two corners have the first colour, and the corners go round.
    pub fn quad(&mut self, corners: [Pos2; 4], colours: [Color32; 2]) {
        let first = self.mesh.vertices.len() as u32;
        for (index, corner) in corners.into_iter().enumerate() {
            self.vertex(corner, colours[index / 2]);
        }
        self.mesh.add_triangle(first, first + 1, first + 2);
        self.mesh.add_triangle(first, first + 2, first + 3);
    }

    /// A rectangle that blends from the first colour at its top to the second.
    pub fn rect(&mut self, corner: Pos2, size: Vec2, colours: [Color32; 2]) {
        let corners = [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)];
        self.quad(corners.map(|offset| corner + offset), colours);
    }

    pub fn square(&mut self, centre: Pos2, side: f32, colour: Color32) {
        self.rect(centre - Vec2::splat(side / 2.0), Vec2::splat(side), [colour; 2]);
    }

    pub fn sky(&mut self, colours: [Color32; 2]) {
        self.rect(Pos2::ZERO, self.window.size() / self.window.height(), colours);
    }

    /// A disc that blends from the first colour at its centre to the second.
    pub fn disc(&mut self, centre: Pos2, radius: f32, colours: [Color32; 2]) {
        const SIDES: u32 = 36;
        let middle = self.vertex(centre, colours[0]);
        for side in 0..SIDES {
            let angle = TAU * side as f32 / SIDES as f32;
            let corner = self.vertex(centre + Vec2::angled(angle) * radius, colours[1]);
            self.mesh.add_triangle(middle, corner, middle + 1 + (side + 1) % SIDES);
        }
    }

    /// A band across the window. `edges` gives its top and its bottom at each x.
    pub fn band(&mut self, colours: [Color32; 2], edges: &dyn Fn(f32) -> [f32; 2]) {
        for step in 0..=BAND_STEPS {
            let x = self.width * step as f32 / BAND_STEPS as f32;
            let [top, bottom] = edges(x);
            let upper = self.vertex(pos2(x, top), colours[0]);
            let lower = self.vertex(pos2(x, bottom), colours[1]);
            if step > 0 {
                self.mesh.add_triangle(upper - 2, upper, lower);
                self.mesh.add_triangle(upper - 2, lower, lower - 2);
            }
        }
    }
}
