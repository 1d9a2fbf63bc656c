//! The texture atlas for squares. It is redrawn for each size, so that edges land on whole pixels.
//!
//! Each quarter of a square has one of five looks, depending on which neighbours it is joined to.

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureOptions, Vec2, vec2};

use crate::{Shape, formats::Skin};

/// The rows of the atlas.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// Grey, to be tinted.
    Body,
    /// White, for the lit edges.
    Sheen,
    /// The edge alone, over a faint fill.
    Outline,
    /// A mark for each colour.
    Pattern,
}

pub(super) const LAYERS: usize = 4;
pub(super) const COLUMNS: usize = Shape::COLOURS;
/// How many sizes are cached. The mode menu needs the most at once.
const SIZES_KEPT: usize = 24;
/// The joint of a quarter that has no edge.
pub(super) const INSIDE: usize = 4;

/// The column of the picture for a quarter with these neighbours.
pub(super) fn joint(beside: bool, above_or_below: bool, diagonal: bool) -> usize {
    usize::from(beside)
        + 2 * usize::from(above_or_below)
        + usize::from(beside && above_or_below && diagonal)
}

pub(super) fn texture(ctx: &Context, pixels: usize, skin: Skin) -> TextureHandle {
    type Kept = Vec<((usize, Skin), TextureHandle)>;
    let id = Id::unique("polyfall atlases");
    let known = ctx.data_mut(|data| {
        let kept = data.get_temp_mut_or_default::<Kept>(id);
        let position = kept.iter().position(|(kind, _)| *kind == (pixels, skin))?;
        kept[position..].rotate_left(1);
        kept.last().map(|(_, texture)| texture.clone())
    });
    known.unwrap_or_else(|| {
        let texture =
            ctx.load_texture("polyfall squares", draw(pixels, skin), TextureOptions::NEAREST);
        ctx.data_mut(|data| {
            let kept = data.get_temp_mut_or_default::<Kept>(id);
            kept.drain(..kept.len().saturating_sub(SIZES_KEPT));
            kept.push(((pixels, skin), texture.clone()));
        });
        texture
    })
}

fn draw(pixels: usize, skin: Skin) -> ColorImage {
    let mut image = ColorImage::filled([COLUMNS * pixels, LAYERS * pixels], Color32::TRANSPARENT);
    for (column, x, y) in (0..COLUMNS)
        .flat_map(|column| (0..pixels * pixels).map(move |at| (column, at % pixels, at / pixels)))
    {
        let [body, sheen, outline] = shade(column, x, y, pixels, skin);
        let from_centre =
            (vec2(x as f32, y as f32) + Vec2::splat(0.5)) / pixels as f32 - Vec2::splat(0.5);
        let pattern =
            white((0.5 + inside_pattern(column, from_centre) * pixels as f32).clamp(0.0, 1.0));
        for (layer, colour) in [body, sheen, outline, pattern].into_iter().enumerate() {
            image[(column * pixels + x, layer * pixels + y)] = colour;
        }
    }
    image
}

fn white(alpha: f32) -> Color32 {
    Color32::from_white_alpha((alpha * 255.0) as u8)
}

fn shade(joint: usize, x: usize, y: usize, pixels: usize, skin: Skin) -> [Color32; 3] {
    let (size, is_left, is_top) = (pixels as f32, x < pixels / 2, y < pixels / 2);
    // The gap between pieces lies wholly on each square's right and bottom when it is one pixel wide.
    let gap = (size / 14.0).round().max(1.0);
    let (near_gap, far_gap) = ((gap / 2.0).floor(), (gap / 2.0).ceil());
    let u = if is_left { x as f32 + 0.5 - near_gap } else { size - x as f32 - 0.5 - far_gap };
    let v = if is_top { y as f32 + 0.5 - near_gap } else { size - y as f32 - 0.5 - far_gap };
    // The corners' radius, the bevel's width, and how much it is shaded and lit.
    let (radius, bevel, shadow, shine) = match skin {
        Skin::Own | Skin::Joined => (0.24, 0.11, 0.3, 0.36),
        Skin::Flat => (0.0, 0.0, 0.0, 0.0),
        Skin::Neon => (0.3, 0.14, 0.0, 0.0),
        Skin::Tiles => (0.18, 0.1, 0.28, 0.4),
        Skin::Gems => (0.0, 0.24, 0.45, 0.5),
        Skin::Studs | Skin::Stripes => (0.12, 0.08, 0.3, 0.36),
        Skin::Candy => (0.48, 0.2, 0.25, 0.65),
    };
    let radius = size * radius;
    // How far inside the piece's edge, and how much that edge faces sideways and up or down.
    let (depth, facing) = match joint {
        0 if u < radius && v < radius => {
            (radius - vec2(radius - u, radius - v).length(), vec2(radius - u, radius - v))
        }
        0 if u < v => (u, Vec2::X),
        0 | 1 => (v, Vec2::Y),
        2 => (u, Vec2::X),
        3 if u < 0.0 && v < 0.0 => (u.max(v), Vec2::ZERO),
        3 => (vec2(u, v).max(Vec2::ZERO).length(), vec2(u, v).max(Vec2::ZERO)),
        _ => (size, Vec2::ZERO),
    };
    let facing = facing.normalized();
    let light =
        facing.x * if is_left { 0.45 } else { -0.45 } + facing.y * if is_top { 1.0 } else { -1.0 };
    let within = |width: f32| (width - depth + 0.5).clamp(0.0, 1.0);
    let (coverage, bevel) = (1.0 - within(0.0), within((size * bevel).max(1.0)));
    // A faint seam lets the squares of a piece be counted.
    let is_seam = pixels >= 10
        && skin != Skin::Flat
        && (x as f32 >= size - (gap / 2.0).ceil() || y as f32 >= size - (gap / 2.0).ceil());
    // The board shows through a neon piece, which would be murky on a light one if it were shaded.
    let fill = if skin == Skin::Neon { 0.4 + 0.6 * bevel } else { 1.0 };
    let marking = if is_seam { 0.9 } else { marking(skin, x, y, size) };
    let brightness = fill * (1.0 + shadow * bevel * light.min(0.0)) * marking;
    let (grey, alpha) = ((brightness * coverage * 255.0) as u8, (fill * coverage * 255.0) as u8);
    [
        Color32::from_rgba_premultiplied(grey, grey, grey, alpha),
        white(coverage * bevel * shine * light.clamp(0.0, 1.0)),
        white(coverage * (0.13 + 0.87 * within((size * 0.075).max(1.0)))),
    ]
}

/// How bright a pixel of a square's face is, in a skin that has a stud or stripes there.
fn marking(skin: Skin, x: usize, y: usize, size: f32) -> f32 {
    let at = vec2(x as f32 + 0.5, y as f32 + 0.5) / size - Vec2::splat(0.5);
    let covered = |depth: f32| (0.5 + depth * size).clamp(0.0, 1.0);
    match skin {
        Skin::Studs => 1.0 - covered(0.045 - (at.length() - 0.25).abs()) * (0.24 + 0.6 * at.y),
        Skin::Stripes => 1.0 - 0.18 * covered(0.25 - ((at.x + at.y + 1.0).fract() - 0.5).abs()),
        _ => 1.0,
    }
}

/// How far inside its mark a point is, in sides of a square; negative outside.
fn inside_pattern(colour: usize, at: Vec2) -> f32 {
    let bar = |along: f32, across: f32| (0.25 - along.abs()).min(0.065 - across.abs());
    let slanted = vec2(at.x + at.y, at.x - at.y) * std::f32::consts::FRAC_1_SQRT_2;
    match colour {
        0 => bar(at.x, at.y),
        1 => 0.055 - (at.length() - 0.19).abs(),
        2 => bar(at.x, at.y).max(bar(at.y, at.x)),
        3 => bar(slanted.y, slanted.x),
        4 => 0.13 - at.length(),
        5 => bar(at.y, at.x),
        _ => (0.17 - at.y).min((at.y + 0.22) * 0.5 - at.x.abs() * 0.87),
    }
}
