//! The names of Fluent files, which say what language each is in.

use unic_langid::LanguageIdentifier;

use crate::text::Error;

pub fn tag_of(path: &str) -> Result<LanguageIdentifier, Error> {
    let stem = path.rsplit(['/', '\\']).next().and_then(|name| name.split(['.', ' ']).next());
    let tag = stem
        .and_then(|stem| stem.parse::<LanguageIdentifier>().ok())
        .filter(|tag| tag.language.as_str().len() <= 3);
    tag.ok_or_else(|| {
        Error::new("a language file is named after its language, such as `it.ftl` or `pt-PT.ftl`")
    })
}

pub fn file_for(tag: &LanguageIdentifier) -> String {
    format!("languages/{tag}.ftl")
}
