//! The eight scenes. Each is a function of the scenery alone, and a few hundred vertices at most.

use std::sync::LazyLock;

use egui::{Color32, Mesh, Rect, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::{
    Shape,
    app::{model::Scenery, widgets::effects::scatter},
    formats::{Backdrop, Gallery},
    widget::Colours,
};

const CLEAR: Color32 = Color32::TRANSPARENT;

pub fn draw(colours: &Colours, scenery: &Scenery, window: Rect) -> Mesh {
    let (hues, scene): (_, fn(&mut Canvas, &Scenery)) = match scenery.backdrop {
        Backdrop::Plain => ([0; 3], |canvas, _| canvas.sky([canvas.tone(0, 0.0); 2])),
        Backdrop::Changing | Backdrop::Drift => ([0x4a4dff, 0xb04bff, 0x18b8e0], drift),
        Backdrop::Skyline => ([0xff2e9a, 0x6a3dff, 0x40c0ff], skyline),
        Backdrop::Waves => ([0x00b8d9, 0x1060ff, 0x10d0a0], waves),
        Backdrop::Stars => ([0x8090ff, 0xb030ff, 0x1080ff], stars),
        Backdrop::Aurora => ([0x10e090, 0x20a0ff, 0xb040ff], aurora),
        Backdrop::Horizon => ([0xff3080, 0x7030ff, 0xff4038], horizon),
        Backdrop::Embers => ([0xff5010, 0xff9a10, 0xd01060], embers),
        Backdrop::Equaliser => ([0x10c8c8, 0x5060ff, 0xe030d0], equaliser),
    };
    let mut canvas = Canvas::new(colours, scenery, window, hues);
    scene(&mut canvas, scenery);
    canvas.mesh
}

/// Pieces of seven sink past, the larger ones faster.
fn drift(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    static SHAPES: LazyLock<[Shape; 14]> =
        LazyLock::new(|| std::array::from_fn(|index| Gallery::example(7, index + 3).turned()));
    canvas.sky([canvas.tone(0, 0.05), canvas.tone(1, 0.45 + 0.3 * energy)]);
    for (index, shape) in (0..).zip(&*SHAPES) {
        let depth = index as f32 / 14.0;
        let side = 0.022 + 0.03 * depth;
        let x = canvas.width * (index as f32 * 0.382).fract() - side;
        let y = 1.5 * (index as f32 * 0.23 + seconds * side * 0.2).fract() - 0.4;
        let colour = canvas.tone(index as usize, 0.5 + 0.3 * depth + 0.3 * energy);
        for (column, row) in shape.squares() {
            let centre = pos2(x, y) + vec2(column as f32, row as f32) * side;
            canvas.square(centre, side * (0.86 + 0.07 * pulse), colour);
        }
    }
}

/// A city at dusk, where clears light the windows.
fn skyline(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    canvas.sky([canvas.tone(1, 0.15), canvas.tone(0, 1.0)]);
    canvas.disc(pos2(0.09 * canvas.width, 0.42), 0.3 + 0.03 * pulse, [canvas.tone(0, 1.0), CLEAR]);
    for (layer, width, lowest) in [(0, 0.085, 0.3), (1, 0.14, 0.12)] {
        let passed = seconds * 0.035 * (1 + layer) as f32;
        let colour = if layer == 0 { canvas.tone(1, 0.45) } else { canvas.shadow() };
        for place in 0..=(canvas.width / width) as i32 + 1 {
            let house = 2 * (place + passed as i32) + layer;
            let height = lowest + 0.24 * scatter(house + 3);
            let corner = pos2((place as f32 - passed.fract()) * width, 1.0 - height);
            canvas.rect(corner, vec2(width * 0.94, height), [colour; 2]);
            for window in 0..3 * layer * (height / 0.045) as i32 {
                let light = 0.25 + 0.75 * energy - scatter(house % 500 * 31 + window);
                if light > 0.0 {
                    let at = vec2(
                        0.03 + 0.036 * (window % 3) as f32,
                        0.03 + 0.045 * (window / 3) as f32,
                    );
                    // The middle stays dark, because the figures stand there.
                    let aside = 3.5 * (corner.x / canvas.width - 0.5).abs() - 0.75;
                    let lit = canvas.tone(2, 0.4 + 6.0 * light);
                    canvas.square(
                        corner + at,
                        0.016,
                        colour.lerp_to_gamma(lit, aside.clamp(0.15, 1.0)),
                    );
                }
            }
        }
    }
}

/// A sea whose swell grows with each clear.
fn waves(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    canvas.sky([canvas.tone(1, 0.0), canvas.tone(1, 0.9)]);
    for layer in 0..4 {
        let near = layer as f32;
        let swell = (0.014 + 0.008 * near) * (1.0 + 1.6 * energy + 0.15 * pulse);
        let colours = [canvas.tone(layer % 2 * 2, 0.55 + 0.15 * near), canvas.tone(1, 0.3)];
        canvas.band(colours, &|x| {
            let long = (x * (5.5 - near) + seconds * (0.35 + 0.1 * near) + 2.0 * near).sin();
            let short = (x * 9.0 - seconds * 0.5 + near).sin();
            let crest = 0.42 + 0.15 * near;
            [crest + swell * (long + 0.35 * short), crest + 0.28]
        });
    }
}

/// A flight through stars, which stretch into streaks after a clear.
fn stars(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    canvas.sky([canvas.shadow(); 2]);
    for (hue, x, y) in [(1, 0.08, 0.2), (2, 0.94, 0.85)] {
        canvas.disc(pos2(x * canvas.width, y), 0.75 + 0.04 * pulse, [canvas.tone(hue, 0.9), CLEAR]);
    }
    let (centre, reach) = (pos2(canvas.width / 2.0, 0.5), vec2(canvas.width, 1.0).length() / 2.0);
    for star in 0..90 {
        let near = (scatter(star + 7) + seconds * 0.03).fract();
        let along = Vec2::angled(star as f32 * 2.4);
        let (head, side) =
            (centre + along * reach * (0.2 + 0.8 * near * near), 0.001 + 0.003 * near);
        let (tail, across) = (head - along * near * (0.03 + 0.2 * energy), along.rot90() * side);
        let colours = [canvas.tone(0, 0.3 + 2.0 * near), CLEAR];
        canvas.quad([head - across, head + across, tail + across, tail - across], colours);
    }
}

/// Curtains of light over mountains.
fn aurora(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    canvas.sky([canvas.tone(1, 0.0), canvas.tone(1, 0.55)]);
    for hue in [2, 1, 0] {
        let (far, colour) = (hue as f32, canvas.tone(hue, 0.8 + 0.2 * energy));
        let hem = |x: f32| {
            let fold = (x * 2.6 + seconds * 0.16 + 2.1 * far).sin()
                + 0.4 * (x * 7.0 - seconds * 0.27).sin();
            0.58 - 0.16 * far + 0.07 * fold
        };
        let height = 0.26 + 0.22 * energy + 0.03 * pulse;
        canvas.band([CLEAR, colour], &|x| [hem(x) - height, hem(x)]);
        canvas.band([colour, CLEAR], &|x| [hem(x), hem(x) + 0.03]);
    }
    for (range, colour) in [(0.0, canvas.tone(1, 0.15)), (1.0, canvas.shadow())] {
        let peaks = |x: f32, count: f32| ((x * count + 0.4 * range).fract() - 0.5).abs();
        canvas.band([colour; 2], &|x| {
            [0.68 + 0.1 * range + 0.25 * peaks(x, 1.7) + 0.08 * peaks(x, 4.3), 1.0]
        });
    }
}

/// A grid that runs to the horizon, under a setting sun.
fn horizon(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    const LEVEL: f32 = 0.62;
    let (width, middle) = (canvas.width, canvas.width / 2.0);
    canvas.rect(pos2(0.0, 0.0), vec2(width, LEVEL), [canvas.tone(1, 0.2), canvas.tone(0, 0.7)]);
    let sun = [canvas.tone(2, 1.0); 2];
    canvas.disc(pos2(0.1 * width, LEVEL - 0.06), 0.2 + 0.05 * energy + 0.008 * pulse, sun);
    canvas.rect(pos2(0.0, LEVEL), vec2(width, 1.0 - LEVEL), [canvas.tone(1, 0.6), canvas.shadow()]);
    let line = canvas.tone(0, 0.75 + 0.25 * energy);
    for rail in -14..=14 {
        let [far, near] = [0.07, 0.3].map(|gap| middle + gap * rail as f32);
        let corners =
            [pos2(far, LEVEL), pos2(far, LEVEL), pos2(near + 0.005, 1.0), pos2(near - 0.005, 1.0)];
        canvas.quad(corners, [CLEAR, line]);
    }
    for sleeper in 0..8 {
        let near = ((sleeper as f32 + (seconds * 0.3).fract()) / 8.0).powi(2);
        let corner = pos2(0.0, LEVEL + (1.0 - LEVEL) * near);
        canvas.rect(corner, vec2(width, 0.0015 + 0.005 * near), [line; 2]);
    }
}

/// Sparks rise from a fire that clears stoke.
fn embers(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    canvas.sky([canvas.shadow(), canvas.tone(2, 0.6)]);
    let flames = 0.36 + 0.3 * energy + 0.03 * pulse;
    canvas.band([CLEAR, canvas.tone(0, 1.0)], &|x| {
        [1.0 - flames + 0.06 * ((x * 8.0 + seconds * 0.6).sin() + (x * 13.0 - seconds).sin()), 1.0]
    });
    for spark in 0..60 {
        let risen = (scatter(spark + 5) + seconds * (0.03 + 0.04 * scatter(spark + 90))).fract();
        let x = canvas.width * (spark as f32 * 0.618).fract()
            + 0.03 * (7.0 * risen + spark as f32).sin();
        let (centre, arm) =
            (pos2(x, 1.03 - 1.06 * risen), Vec2::angled(5.0 * risen + spark as f32));
        let arm = arm * (0.006 + 0.016 * scatter(spark + 40)) * (1.0 - risen);
        let corners = [arm, arm.rot90(), -arm, -arm.rot90()].map(|offset| centre + offset);
        canvas.quad(corners, [canvas.tone(1, 1.0), canvas.tone(0, 1.0)]);
    }
}

/// Columns of blocks that jump to the beat.
fn equaliser(canvas: &mut Canvas, &Scenery { seconds, energy, pulse, .. }: &Scenery) {
    const SIDE: f32 = 0.075;
    canvas.sky([canvas.tone(1, 0.3), canvas.tone(1, 0.0)]);
    for column in 0..=(canvas.width / SIDE) as i32 {
        let (x, chance) = (column as f32 * SIDE, scatter(column + 2));
        let from_middle = (2.0 * x / canvas.width - 1.0).abs();
        let sway = (seconds * (0.6 + chance) + 9.0 * chance).sin();
        let blocks = 1.5
            + 4.5 * from_middle * from_middle
            + 1.5 * sway
            + (0.4 + chance) * pulse
            + 3.0 * energy;
        for block in 0..blocks.ceil() as usize {
            let colour = canvas.tone((block / 3).min(2), 0.6 * (blocks - block as f32).min(1.0));
            canvas.square(pos2(x, 1.0 - SIDE * (block as f32 + 0.5)), SIDE * 0.86, colour);
        }
    }
}
