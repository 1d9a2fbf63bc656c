//! The interface's words, from Fluent files: English, then the chosen language over it, then the player's own.

/// The message of this name in the current language: a `&'static str`, or with arguments a `String`.
macro_rules! tr {
    ($id:literal) => {
        $crate::app::language::text($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::app::language::format($id, vec![$((stringify!($name), $value.into())),+])
    };
}

mod bundle;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bundle::Bundle;
pub(super) use bundle::{format, lookup, text};
use egui::Context;
use unic_langid::LanguageIdentifier;

use super::{
    App,
    notices::Topic,
    stored::{Settings, name_aside},
};
use crate::{store::Limit, text::Error};

/// Each with its own name for itself, and its file unless the site has to fetch that.
macro_rules! built_in {
    ($($tag:literal: $name:literal),*) => {
        [$(($tag, $name, cfg_select! {
            site => None,
            _ => Some(include_str!(concat!("../../../config/languages/", $tag, ".ftl"))),
        })),*]
    };
}

const ENGLISH: &str = include_str!("../../../config/languages/en.ftl");
const OTHERS: [(&str, &str, Option<&str>); 7] = built_in!(
    "de": "Deutsch", "es": "Español", "fr": "Français", "pt-BR": "Português (Brasil)", "ru": "Русский", "ja": "日本語", "zh-CN": "简体中文"
);

pub(super) struct Languages {
    /// The system's, best first.
    locales: Vec<String>,
    /// The tag and the name of each that there is.
    known: Vec<(String, String)>,
    current: Arc<Bundle>,
    #[cfg(site)]
    pub fetched: std::collections::HashMap<String, String>,
}

pub(super) fn tag_of(path: &str) -> Result<LanguageIdentifier, Error> {
    let stem = path.rsplit(['/', '\\']).next().and_then(|name| name.split(['.', ' ']).next());
    let tag = stem
        .and_then(|stem| stem.parse::<LanguageIdentifier>().ok())
        .filter(|tag| tag.language.as_str().len() <= 3);
    tag.ok_or_else(|| {
        Error::new("a language file is named after its language, such as `it.ftl` or `pt-PT.ftl`")
    })
}

pub(super) fn file_for(tag: &LanguageIdentifier) -> String {
    format!("languages/{tag}.ftl")
}

/// The first of `wanted` that is among `known`, for its own region or else for another.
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
    pub(super) fn new(locales: Vec<String>) -> Self {
        Self {
            locales,
            known: Vec::new(),
            current: Bundle::english(),
            #[cfg(site)]
            fetched: Default::default(),
        }
    }

    /// Makes this app's language the one that `tr!` speaks on this thread.
    pub(super) fn enter(&self) {
        bundle::enter(self.current.clone());
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = (String, String)> {
        self.known.iter().cloned()
    }
}

impl App {
    /// Looks for the player's own files, and switches to the language of the settings or else the system's.
    pub(super) fn choose_language(&mut self, ctx: &Context) {
        let (store, languages, mut problems) =
            (&self.stored.store, &mut self.languages, Vec::new());
        languages.known = [("en", "English", None)]
            .into_iter()
            .chain(OTHERS)
            .map(|(tag, name, _)| (tag.into(), name.into()))
            .collect();
        let mut own = Vec::new();
        for name in store.list_of("languages", "ftl") {
            match store.load(&name, Limit::Small, |text| Ok((tag_of(&name)?, text.to_owned()))) {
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
            [&self.stored.settings.language].into_iter().chain(&languages.locales),
            &tags,
        )
        .unwrap_or(&tags[0]);
        let mut bundle = Bundle::new(tag.clone()).with(ENGLISH, &mut problems);
        // `pt-PT.ftl` need hold only what differs from ours.
        let ours = OTHERS
            .into_iter()
            .find(|(other, ..)| other.split('-').next() == Some(tag.language.as_str()));
        let text = ours.and_then(|(_, _, text)| text);
        #[cfg(site)]
        let text = text.or_else(|| Some(languages.fetched.get(ours?.0)?.as_str()));
        #[cfg(site)]
        if self.downloads.want_language(ours.filter(|_| text.is_none()).map(|(tag, ..)| tag)) {
            problems.push(Error::new(tr!("language-did-not-load")));
        }
        bundle = bundle.with(text.unwrap_or(""), &mut problems);
        for (_, text, place) in own.iter().filter(|(own, ..)| own == tag) {
            let mut mistakes = Vec::new();
            bundle = bundle.with(text, &mut mistakes);
            problems.extend(mistakes.into_iter().take(3).map(|error| error.in_file(place)));
        }
        #[cfg(target_arch = "wasm32")]
        super::platform::declare_language(&tag.to_string());
        languages.current = Arc::new(bundle);
        languages.enter();
        self.notices.set(Topic::Language, &Vec::from_iter(problems.iter().map(Error::to_string)));
        ctx.request_repaint();
    }

    /// Keeps a file that was opened, and switches to it.
    pub(super) fn add_language(
        &mut self,
        ctx: &Context,
        name: &str,
        text: &str,
    ) -> Result<(), Error> {
        let (store, tag) = (&self.stored.store, tag_of(name)?);
        let file = file_for(&tag);
        if store.read(&file, Limit::Small)?.is_some_and(|ours| ours != text) {
            store.rename(&file, &name_aside(store, &file, "unused"))?;
        }
        store.write(&file, text)?;
        self.change_settings(
            ctx,
            Settings { language: tag.to_string(), ..self.stored.settings.clone() },
        );
        self.choose_language(ctx);
        Ok(())
    }
}
