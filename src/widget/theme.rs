use std::{str::FromStr, sync::LazyLock};

use egui::Color32;

use super::Picture;
use crate::{
    Shape,
    formats::{Rgb, Skin, ThemeFile},
    text::Error,
};

/// A set of colours. It parses from a theme file; the default is the dark one.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme(pub(crate) Colours);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Colours {
    pub name: String,
    pub background: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub warning: Color32,
    pub board: Color32,
    pub garbage: Color32,
    pub pieces: [Color32; Shape::COLOURS],
    pub colour_blind_pieces: [Color32; Shape::COLOURS],
    /// Whether each colour also has a mark of its own.
    pub patterns: bool,
    pub skin: Skin,
    pub picture: Option<Picture>,
}

fn colour(Rgb(r, g, b): Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

impl Theme {
    pub(crate) fn of(file: ThemeFile) -> Self {
        Self(Colours {
            name: file.name,
            background: colour(file.background),
            panel: colour(file.panel),
            control: colour(file.control),
            line: colour(file.line),
            text: colour(file.text),
            quiet_text: colour(file.quiet_text),
            accent: colour(file.accent),
            on_accent: colour(file.on_accent),
            warning: colour(file.warning),
            board: colour(file.board),
            garbage: colour(file.garbage),
            pieces: file.pieces.map(colour),
            colour_blind_pieces: file.colour_blind_pieces.map(colour),
            patterns: false,
            skin: Skin::default(),
            picture: None,
        })
    }

    /// The themes that come with Polyfall: a dark one and a light one.
    pub fn built_in() -> &'static [Self] {
        static THEMES: LazyLock<[Theme; 2]> = LazyLock::new(|| {
            [
                include_str!("../../config/themes/dark.ron"),
                include_str!("../../config/themes/light.ron"),
            ]
            .map(|text| text.parse().expect("the built-in themes are tested"))
        });
        &*THEMES
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Switches to the colour-blind palette, with a pattern for each colour.
    #[must_use]
    pub fn for_colour_blindness(self) -> Self {
        Self(Colours { pieces: self.0.colour_blind_pieces, patterns: true, ..self.0 })
    }
}

impl Colours {
    #[cfg(feature = "app")]
    pub(crate) fn is_dark(&self) -> bool {
        self.background.intensity() < 0.5
    }

    /// Cyan, yellow, purple, green, red, blue and orange, as light or dark as the board needs.
    #[cfg(feature = "app")]
    pub(crate) fn standard_pieces(&self) -> [Color32; Shape::COLOURS] {
        let palette: [u32; _] = match self.board.intensity() < 0.5 {
            true => [0x2fd4ee, 0xf7d633, 0xb866f5, 0x52d14a, 0xf4524d, 0x4d7dff, 0xff9526],
            false => [0x007b92, 0x837000, 0x9333d1, 0x20811a, 0xd02828, 0x2450e0, 0xb95200],
        };
        palette.map(u32::to_be_bytes).map(|[_, r, g, b]| Color32::from_rgb(r, g, b))
    }

    /// The fill of a square of this [colour](crate::Square::colour).
    pub(crate) fn square(&self, colour: Option<usize>) -> Color32 {
        colour.map_or(self.garbage, |colour| self.pieces[colour % Shape::COLOURS])
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::built_in()[0].clone()
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self::of)
    }
}
