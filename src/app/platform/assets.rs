//! The font and the languages, built into the program. The site has `downloads.rs` in its place.

pub const FONT: &[u8] = epaint_default_fonts::UBUNTU_LIGHT;

macro_rules! languages {
    ($($tag:literal),*) => {
        [$(($tag, include_str!(concat!("../../../config/languages/", $tag, ".ftl")))),*]
    };
}

const LANGUAGES: [(&str, &str); 7] = languages!("de", "es", "fr", "pt-BR", "ru", "ja", "zh-CN");

pub struct Assets;

impl Assets {
    pub fn new() -> Self {
        Self
    }

    /// The text of a built-in language other than English, which is empty for any other.
    pub fn language(&mut self, tag: Option<&str>) -> Option<&str> {
        Some(LANGUAGES.iter().find(|(own, _)| Some(*own) == tag).map_or("", |(_, text)| text))
    }

    pub fn poll(&mut self, _ctx: &egui::Context, _now_ms: u64) -> super::DownloadEvents {
        super::DownloadEvents::default()
    }
}
