//! Checks the contrast of the built-in themes. With `--nocapture` it prints the table in
//! `docs/access.md`.

use egui::{Color32, Rgba};

use super::{Theme, contrast};

type Matrix = [[f32; 3]; 3];

/// Machado, Oliveira and Fernandes's simulations at full severity, on linear RGB.
const VISIONS: [(&str, Matrix); 3] = [
    (
        "protanopia",
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ],
    ),
    (
        "tritanopia",
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ],
    ),
];

fn linear(colour: Color32) -> [f32; 3] {
    let colour = Rgba::from(colour);
    [colour.r(), colour.g(), colour.b()]
}

fn times(matrix: &Matrix, vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum())
}

fn oklab(linear: [f32; 3]) -> [f32; 3] {
    let cones = times(
        &[[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]],
        linear.map(|part| part.clamp(0.0, 1.0)),
    );
    times(
        &[[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
        cones.map(f32::cbrt),
    )
}

fn report(theme: &Theme, what: &str, figures: impl Iterator<Item = f32>, least: f32) {
    let lowest = figures.fold(f32::MAX, f32::min);
    println!("{}: {what}: {lowest:.3}", theme.name());
    assert!(lowest >= least, "{}: {what}: {lowest}", theme.name());
}

#[test]
fn every_piece_and_all_text_has_a_contrast_of_four_and_a_half() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    for theme in Theme::built_in() {
        let colours = &theme.0;
        let on_board = |colour| contrast(colour, colours.board);
        report(theme, "pieces", colours.pieces.into_iter().map(on_board), 4.5);
        report(
            theme,
            "colour-blind pieces",
            colours.colour_blind_pieces.into_iter().map(on_board),
            4.5,
        );
        report(theme, "standard pieces", colours.standard_pieces().into_iter().map(on_board), 4.5);
        report(theme, "garbage", [on_board(colours.garbage)].into_iter(), 4.5);
        let surfaces = [colours.background, colours.panel, colours.control, colours.board];
        for (name, ink) in [
            ("text", colours.text),
            ("quiet text", colours.quiet_text),
            ("warnings", colours.warning),
            ("accent", colours.accent),
        ] {
            report(theme, name, surfaces.into_iter().map(|surface| contrast(ink, surface)), 4.5);
        }
        report(
            theme,
            "text on accent",
            [contrast(colours.on_accent, colours.accent)].into_iter(),
            4.5,
        );
    }
}

#[test]
fn the_colour_blind_palette_stays_distinct_under_each_kind_of_colour_blindness() {
    // About four times the smallest difference that can be seen.
    const LEAST_DISTANCE: f32 = 0.08;
    for (theme, (vision, matrix)) in
        Theme::built_in().iter().flat_map(|theme| VISIONS.map(|vision| (theme, vision)))
    {
        let seen = theme.0.colour_blind_pieces.map(|colour| oklab(times(&matrix, linear(colour))));
        let distance = |a: &[f32; 3], b: &[f32; 3]| {
            a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
        };
        report(
            theme,
            vision,
            (0..seen.len()).flat_map(|a| (0..a).map(move |b| distance(&seen[a], &seen[b]))),
            LEAST_DISTANCE,
        );
    }
}
