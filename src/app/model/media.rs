//! The player's own skin, background and sounds. `platform::media` keeps and decodes their files.

use std::collections::HashMap;

use egui::{TextureFilter, TextureHandle, TextureOptions};

use super::Model;
use crate::{
    app::platform::{self, Decoded, MediaKind},
    formats::{Settings, Skin},
    widget::Picture,
};

#[derive(Default)]
pub struct Media {
    skin: Option<TextureHandle>,
    background: Option<TextureHandle>,
    sounds: HashMap<&'static str, Vec<f32>>,
}

impl Media {
    pub fn skin(&self) -> Option<Picture> {
        self.skin
            .as_ref()
            .map(|texture| Picture { texture: texture.id(), size: texture.resolution() })
    }

    pub fn background(&self) -> Option<&TextureHandle> {
        self.background.as_ref()
    }

    pub fn sound(&self, name: &str) -> Option<&[f32]> {
        self.sounds.get(name).map(Vec::as_slice)
    }

    pub fn has_any(&self) -> bool {
        self.skin.is_some() || self.background.is_some() || !self.sounds.is_empty()
    }
}

impl Model {
    pub fn use_media(&mut self, kind: MediaKind, decoded: Decoded, is_new: bool) {
        match (kind, decoded) {
            (MediaKind::Sound(name), Decoded::Samples(samples)) => {
                _ = self.media.sounds.insert(name, samples)
            }
            (MediaKind::Skin, Decoded::Picture(picture)) => {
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
                self.media.skin = Some(self.ctx.load_texture("skin", picture, options));
            }
            (_, Decoded::Picture(picture)) => {
                self.media.background =
                    Some(self.ctx.load_texture("background", picture, TextureOptions::LINEAR))
            }
            (_, Decoded::Samples(_)) => {}
        }
        self.apply_theme();
        match kind {
            MediaKind::Skin if is_new => {
                self.change_settings(Settings { skin: Skin::Own, ..self.profile.settings.clone() })
            }
            MediaKind::Sound(name) if is_new => {
                self.notices.confirm(tr!("sound-taken", effect = name))
            }
            _ => {}
        }
    }

    pub fn remove_media(&mut self) {
        platform::media::remove_all(&self.profile.store, self.files.sender());
        self.media = Media::default();
        self.apply_theme();
    }
}
