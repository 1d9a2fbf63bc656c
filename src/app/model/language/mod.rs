//! The interface's words, from Fluent files: English, then the chosen language over it, then the
//! player's own.

/// The message of this name in the current language: a `&'static str`, or with arguments a
/// `String`.
macro_rules! tr {
    ($id:literal) => {
        $crate::app::model::text($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::app::model::Arguments::default()$(.with(stringify!($name), $value))+.format($id)
    };
}

mod bundle;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bundle::Bundle;
use unic_langid::LanguageIdentifier;

use super::{Model, Topic};
use crate::{
    app::platform,
    formats::{Settings, language_file},
    profile::name_aside,
    store::Limit,
    text::Error,
};

pub use bundle::{Arguments, lookup, lookup_with, text};

const ENGLISH: &str = include_str!("../../../../config/languages/en.ftl");
/// Each other built-in language, with its own name for itself.
const OTHERS: [(&str, &str); 7] = [
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-BR", "Português (Brasil)"),
    ("ru", "Русский"),
    ("ja", "日本語"),
    ("zh-CN", "简体中文"),
];

pub struct Languages {
    /// The system's preferred languages, best first.
    locales: Vec<String>,
    /// The tag and the name of each available language.
    known: Vec<(String, String)>,
    current: Arc<Bundle>,
}

/// Finds the first wanted language that is known, in the same region if possible.
fn negotiate<'a>(
    wanted: impl Iterator<Item = &'a String>,
    known: &[LanguageIdentifier],
) -> Option<&LanguageIdentifier> {
    wanted
        .filter_map(|tag| tag.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok())
        .find_map(|wanted| {
            known
                .iter()
                .find(|&tag| *tag == wanted)
                .or_else(|| known.iter().find(|tag| tag.language == wanted.language))
        })
}

impl Languages {
    pub fn new(locales: Vec<String>) -> Self {
        Self { locales, known: Vec::new(), current: Bundle::english() }
    }

    /// Makes `tr!` use this app's language on this thread.
    pub fn enter(&self) {
        bundle::enter(self.current.clone());
    }

    pub fn choices(&self) -> impl Iterator<Item = (String, String)> {
        self.known.iter().cloned()
    }
}

impl Model {
    /// Looks for the player's own files, and switches to the language of the settings or else the
    /// system's.
    pub fn choose_language(&mut self) {
        let (store, languages, mut problems) =
            (&self.profile.store, &mut self.languages, Vec::new());
        languages.known = [("en", "English")]
            .into_iter()
            .chain(OTHERS)
            .map(|(tag, name)| (tag.into(), name.into()))
            .collect();
        let mut own = Vec::new();
        for name in store.list_of("languages", "ftl") {
            match store.load(&name, Limit::Small, |text| {
                Ok((language_file::tag_of(&name)?, text.to_owned()))
            }) {
                Ok(file) => own.extend(file.map(|(tag, text)| (tag, text, store.describe(&name)))),
                Err(error) => problems.push(error),
            }
        }
        for (tag, text, _) in &own {
            if languages.known.iter().all(|(known, _)| tag != &known.as_str()) {
                let name = Bundle::new(tag.clone())
                    .with(text, &mut Vec::new())
                    .message("language-name", None);
                languages.known.push((tag.to_string(), name.unwrap_or(tag.to_string())));
            }
        }
        let tags = Vec::from_iter(languages.known.iter().filter_map(|(tag, _)| tag.parse().ok()));
        let tag = negotiate(
            [&self.profile.settings.language].into_iter().chain(&languages.locales),
            &tags,
        )
        .unwrap_or(&tags[0]);
        let mut bundle = Bundle::new(tag.clone()).with(ENGLISH, &mut problems);
        // Start from our translation for any region, so that a player's `pt-PT.ftl` need hold only
        // the differences.
        let ours = OTHERS
            .into_iter()
            .find(|(other, ..)| other.split('-').next() == Some(tag.language.as_str()));
        let text = self.assets.language(ours.map(|(tag, _)| tag));
        if text.is_none() {
            problems.push(Error::new(tr!("language-did-not-load")));
        }
        bundle = bundle.with(text.unwrap_or(""), &mut problems);
        for (_, text, place) in own.iter().filter(|(own, ..)| own == tag) {
            let mut mistakes = Vec::new();
            bundle = bundle.with(text, &mut mistakes);
            problems.extend(mistakes.into_iter().take(3).map(|error| error.in_file(place)));
        }

        platform::declare_language(&tag.to_string());
        languages.current = Arc::new(bundle);
        languages.enter();
        self.notices.set(Topic::Language, &Vec::from_iter(problems.iter().map(Error::to_string)));
        self.ctx.request_repaint();
    }

    /// Keeps a file that was opened, and switches to it.
    pub fn add_language(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let (store, tag) = (&self.profile.store, language_file::tag_of(name)?);
        let file = language_file::file_for(&tag);
        if store.read(&file, Limit::Small)?.is_some_and(|ours| ours != text) {
            store.rename(&file, &name_aside(store, &file, "unused"))?;
        }
        store.write(&file, text)?;
        self.change_settings(Settings {
            language: tag.to_string(),
            ..self.profile.settings.clone()
        });
        self.choose_language();
        Ok(())
    }
}
