//! The player's own skin, background and sounds. `platform::media` keeps and decodes their files.

use std::collections::HashMap;

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};

use super::{App, platform, sound::Effect, stored::Settings};
use crate::{
    store::Limit,
    text::Error,
    widget::{Picture, Skin},
};

/// A larger picture is scaled down to this, which any graphics card takes.
pub(super) const MAX_SIDE: u32 = 2048;
const MAX_SECONDS: f64 = 5.0;

/// What a file stands in for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Skin,
    Background,
    Sound(&'static str),
}

pub(super) struct MediaFile {
    pub part: Part,
    /// As the player knows it.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(super) enum Decoded {
    Picture(ColorImage),
    /// In one channel, at our rate.
    Samples(Vec<f32>),
}

#[derive(Default)]
pub(super) struct Media {
    skin: Option<TextureHandle>,
    background: Option<TextureHandle>,
    sounds: HashMap<&'static str, Vec<f32>>,
}

impl Part {
    /// `None` unless the name is a picture's or a sound's.
    pub(super) fn of_file(path: &str) -> Option<Result<Self, Error>> {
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
    pub(super) fn size_for(self, width: u32, height: u32) -> Result<(u32, u32), Error> {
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

pub(super) fn check_seconds(seconds: f64) -> Result<(), Error> {
    let too_long =
        || Error::new(format!("the sound lasts {seconds:.1} s, over the limit of {MAX_SECONDS} s"));
    (seconds <= MAX_SECONDS).then_some(()).ok_or_else(too_long)
}

impl MediaFile {
    pub(super) fn new(part: Part, name: String, bytes: Vec<u8>) -> Result<Self, Error> {
        Limit::Media.check(bytes.len() as u64).map(|()| Self { part, name, bytes })
    }

    /// What to keep it as. Decoders go by the contents, whatever the extension.
    pub(super) fn kept_name(&self) -> String {
        match self.part {
            Part::Skin => "media/skin.png".into(),
            Part::Background if self.name.to_lowercase().ends_with("png") => {
                "media/background.png".into()
            }
            Part::Background => "media/background.jpg".into(),
            Part::Sound(name) => format!("media/{name}.wav"),
        }
    }
}

impl Media {
    pub(super) fn skin(&self) -> Option<Picture> {
        self.skin
            .as_ref()
            .map(|texture| Picture { texture: texture.id(), size: texture.resolution() })
    }

    pub(super) fn background(&self) -> Option<&TextureHandle> {
        self.background.as_ref()
    }

    pub(super) fn sound(&self, name: &str) -> Option<&[f32]> {
        self.sounds.get(name).map(Vec::as_slice)
    }

    pub(super) fn has_any(&self) -> bool {
        self.skin.is_some() || self.background.is_some() || !self.sounds.is_empty()
    }
}

impl App {
    pub(super) fn use_media(&mut self, ctx: &Context, part: Part, decoded: Decoded, is_new: bool) {
        match (part, decoded) {
            (Part::Sound(name), Decoded::Samples(samples)) => {
                _ = self.media.sounds.insert(name, samples)
            }
            (Part::Skin, Decoded::Picture(picture)) => {
                // Pixel art stays sharp.
                let magnification = if picture.height() <= 16 {
                    TextureFilter::Nearest
                } else {
                    TextureFilter::Linear
                };
                let options = TextureOptions {
                    magnification,
                    mipmap_mode: Some(TextureFilter::Linear),
                    ..TextureOptions::LINEAR
                };
                self.media.skin = Some(ctx.load_texture("skin", picture, options));
            }
            (_, Decoded::Picture(picture)) => {
                self.media.background =
                    Some(ctx.load_texture("background", picture, TextureOptions::LINEAR))
            }
            (_, Decoded::Samples(_)) => {}
        }
        self.restyle(ctx);
        match part {
            Part::Skin if is_new => self
                .change_settings(ctx, Settings { skin: Skin::Own, ..self.stored.settings.clone() }),
            Part::Sound(name) if is_new => self.inform(tr!("sound-taken", effect = name)),
            _ => {}
        }
    }

    pub(super) fn remove_media(&mut self, ctx: &Context) {
        platform::media::remove_all(&self.stored.store, self.files.sender(ctx));
        self.media = Media::default();
        self.restyle(ctx);
    }
}
