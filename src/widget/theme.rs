use std::{str::FromStr, sync::LazyLock};

use egui::Color32;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{Picture, Skin};
use crate::{
    piece::Shape,
    rules::check_text,
    text::{
        Error, quoted,
        ron_file::{self, check_range},
    },
};

/// A set of colours. It parses from a theme file; the default is the dark one.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme(pub(crate) Colours);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Colours {
    version: u32,
    pub name: String,
    #[serde(deserialize_with = "colour")]
    pub background: Color32,
    #[serde(deserialize_with = "colour")]
    pub panel: Color32,
    #[serde(deserialize_with = "colour")]
    pub control: Color32,
    #[serde(deserialize_with = "colour")]
    pub line: Color32,
    #[serde(deserialize_with = "colour")]
    pub text: Color32,
    #[serde(deserialize_with = "colour")]
    pub quiet_text: Color32,
    #[serde(deserialize_with = "colour")]
    pub accent: Color32,
    #[serde(deserialize_with = "colour")]
    pub on_accent: Color32,
    #[serde(deserialize_with = "colour")]
    pub warning: Color32,
    #[serde(deserialize_with = "colour")]
    pub board: Color32,
    #[serde(deserialize_with = "colour")]
    pub garbage: Color32,
    #[serde(deserialize_with = "palette")]
    pub pieces: [Color32; Shape::COLOURS],
    #[serde(deserialize_with = "palette")]
    pub colour_blind_pieces: [Color32; Shape::COLOURS],
    /// Whether each colour also has a mark of its own.
    #[serde(skip)]
    pub patterns: bool,
    #[serde(skip)]
    pub skin: Skin,
    #[serde(skip)]
    pub picture: Option<Picture>,
}

/// A colour, written in hexadecimal in files.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct Hex(#[serde(deserialize_with = "colour")] pub Color32);

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_hex()[..7])
    }
}

fn colour<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color32, D::Error> {
    let text = String::deserialize(deserializer)?;
    let digits = text.trim().strip_prefix('#').filter(|digits| {
        digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    });
    let [_, r, g, b] = digits
        .and_then(|digits| u32::from_str_radix(digits, 16).ok())
        .ok_or_else(|| {
            D::Error::custom(format!("{} is not a colour such as \"#ff7b72\"", quoted(&text)))
        })?
        .to_be_bytes();
    Ok(Color32::from_rgb(r, g, b))
}

fn palette<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<[Color32; Shape::COLOURS], D::Error> {
    let colours: Vec<Color32> =
        Vec::<Hex>::deserialize(deserializer)?.into_iter().map(|Hex(colour)| colour).collect();
    let count = colours.len();
    colours.try_into().map_err(|_| {
        D::Error::custom(format!("there are {count} colours, but pieces need {}", Shape::COLOURS))
    })
}

impl Theme {
    const VERSION: u32 = 1;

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
    pub(crate) fn is_dark(&self) -> bool {
        self.background.intensity() < 0.5
    }

    /// Cyan, yellow, purple, green, red, blue and orange, as light or dark as the board needs.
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
        ron_file::read(text, Self::VERSION, |colours: Colours| {
            check_range("version", colours.version, 1..=Self::VERSION)?;
            check_text("name", &colours.name, 1..=40)?;
            Ok(Self(colours))
        })
    }
}
