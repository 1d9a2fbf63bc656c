//! The player's own pictures and sounds as files: what each is for, and its limits.

use egui::ColorImage;

use crate::{app::sound::Effect, store::Limit, text::Error};

/// A larger picture is scaled down to this, which any graphics card takes.
const MAX_SIDE: u32 = 2048;

const MAX_SECONDS: f64 = 5.0;

/// What a picture or sound replaces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MediaKind {
    Skin,
    Background,
    Sound(&'static str),
}

pub struct MediaFile {
    pub kind: MediaKind,
    /// The name of the file that the player opened.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub enum Decoded {
    Picture(ColorImage),
    /// Mono samples at the game's sample rate.
    Samples(Vec<f32>),
}

impl MediaKind {
    /// `None` unless the name is a picture's or a sound's.
    pub fn of_file(path: &str) -> Option<Result<Self, Error>> {
        let name = path.rsplit(['/', '\\']).next()?.to_lowercase();
        let names = Effect::NAMES.map(|(_, name)| name);
        Some(match name.rsplit_once('.')? {
            (stem, "png" | "jpg" | "jpeg") => {
                Ok(if stem.contains("skin") { Self::Skin } else { Self::Background })
            }
            (stem, "wav") => names
                .into_iter()
                .find(|name| *name == stem)
                .map(Self::Sound)
                .ok_or_else(|| Error::unknown("sound", stem, names)),
            (_, "mp3" | "ogg" | "flac" | "m4a") => Err(Error::new("a sound must be a WAV file")),
            (_, "gif" | "webp" | "bmp" | "heic") => {
                Err(Error::new("a picture must be a PNG or JPEG file"))
            }
            _ => return None,
        })
    }

    /// The size to show a picture at.
    pub fn size_for(self, width: u32, height: u32) -> Result<(u32, u32), Error> {
        let squares = [1, 7, 8].into_iter().find(|squares| squares * height == width);
        let shrunk = |side: u32| {
            (u64::from(side * MAX_SIDE) / u64::from(width.max(height).max(MAX_SIDE))).max(1) as u32
        };
        match (self, squares) {
            _ if width.max(height) > 4 * MAX_SIDE => Err(Error::new(format!(
                "the picture is {width} × {height} pixels, over the limit of {} a side",
                4 * MAX_SIDE
            ))),
            (Self::Skin, Some(squares)) => Ok((squares * height.min(128), height.min(128))),
            (Self::Skin, None) => Err(Error::new(format!(
                "the picture is {width} × {height} pixels, but a skin is a row of 1, 7 or 8 squares"
            ))),
            _ => Ok((shrunk(width), shrunk(height))),
        }
    }
}

pub fn check_seconds(seconds: f64) -> Result<(), Error> {
    let too_long =
        || Error::new(format!("the sound lasts {seconds:.1} s, over the limit of {MAX_SECONDS} s"));
    (seconds <= MAX_SECONDS).then_some(()).ok_or_else(too_long)
}

impl MediaFile {
    pub fn new(kind: MediaKind, name: String, bytes: Vec<u8>) -> Result<Self, Error> {
        Limit::Media.check(bytes.len() as u64).map(|()| Self { kind, name, bytes })
    }

    /// The name under which it is stored. The decoders go by the contents, so the extension need
    /// not match.
    pub fn kept_name(&self) -> String {
        match self.kind {
            MediaKind::Skin => "media/skin.png".into(),
            MediaKind::Background if self.name.to_lowercase().ends_with("png") => {
                "media/background.png".into()
            }
            MediaKind::Background => "media/background.jpg".into(),
            MediaKind::Sound(name) => format!("media/{name}.wav"),
        }
    }
}
