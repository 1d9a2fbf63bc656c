//! A theme file, and the skins that can go with any theme.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de::Error as _};

use crate::{
    Shape,
    text::{
        Error, quoted,
        ron_file::{self, check_range, check_text},
    },
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeFile {
    version: u32,
    pub name: String,
    pub background: Rgb,
    pub panel: Rgb,
    pub control: Rgb,
    pub line: Rgb,
    pub text: Rgb,
    pub quiet_text: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub warning: Rgb,
    pub board: Rgb,
    pub garbage: Rgb,
    #[serde(deserialize_with = "palette")]
    pub pieces: [Rgb; Shape::COLOURS],
    #[serde(deserialize_with = "palette")]
    pub colour_blind_pieces: [Rgb; Shape::COLOURS],
}

/// A colour, written as `"#ff7b72"`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

/// How squares look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skin {
    /// The player's own picture, or without one the same as `Joined`.
    #[default]
    Own,
    Joined,
    Flat,
    Neon,
    Tiles,
    Gems,
    Studs,
    Candy,
    Stripes,
}

impl From<Rgb> for String {
    fn from(Rgb(r, g, b): Rgb) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').filter(|digits| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        });
        let [_, r, g, b] = digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .ok_or_else(|| format!("{} is not a colour such as \"#ff7b72\"", quoted(&text)))?
            .to_be_bytes();
        Ok(Self(r, g, b))
    }
}

fn palette<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[Rgb; Shape::COLOURS], D::Error> {
    let colours = Vec::<Rgb>::deserialize(deserializer)?;
    let count = colours.len();
    colours.try_into().map_err(|_| {
        D::Error::custom(format!("there are {count} colours, but pieces need {}", Shape::COLOURS))
    })
}

impl ThemeFile {
    const VERSION: u32 = 1;
}

impl FromStr for ThemeFile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: Self| {
            check_range("version", file.version, 1..=Self::VERSION)?;
            check_text("name", &file.name, 1..=40)?;
            Ok(file)
        })
    }
}
