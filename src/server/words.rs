//! The server's sentences, from the same language files as the game's.

use std::{collections::HashMap, sync::LazyLock};

/// Each language's primary tag, and its file.
const FILES: [(&str, &str); 8] = [
    ("en", include_str!("../../config/languages/en.ftl")),
    ("de", include_str!("../../config/languages/de.ftl")),
    ("es", include_str!("../../config/languages/es.ftl")),
    ("fr", include_str!("../../config/languages/fr.ftl")),
    ("ja", include_str!("../../config/languages/ja.ftl")),
    ("pt", include_str!("../../config/languages/pt-BR.ftl")),
    ("ru", include_str!("../../config/languages/ru.ftl")),
    ("zh", include_str!("../../config/languages/zh-CN.ftl")),
];

static ALL: LazyLock<[Words; 8]> = LazyLock::new(|| {
    FILES.map(|(tag, file)| Words {
        tag,
        messages: file.lines().filter_map(|line| line.split_once(" = ")).collect(),
    })
});

/// One language's messages. The server uses only those of one line, with at most one argument.
pub(super) struct Words {
    pub tag: &'static str,
    messages: HashMap<&'static str, &'static str>,
}

impl Words {
    pub(super) fn english() -> &'static Self {
        &ALL[0]
    }

    /// The first language of an `Accept-Language` header that there is a file for.
    pub(super) fn accepted(header: &str) -> &'static Self {
        let mut wanted = header.split(',').filter_map(|tag| tag.trim().split(['-', ';']).next());
        let found = wanted.find_map(|tag| ALL.iter().find(|own| own.tag.eq_ignore_ascii_case(tag)));
        found.unwrap_or(Self::english())
    }

    pub(super) fn text(&self, id: &str) -> &'static str {
        self.messages.get(id).expect("a test checks that every language has every message")
    }

    /// The message, with `value` in place of its argument.
    pub(super) fn text_with(&self, id: &str, value: &str) -> String {
        let text = self.text(id);
        match text.split_once("{ $").and_then(|(start, rest)| Some((start, rest.split_once(" }")?)))
        {
            Some((start, (_, end))) => format!("{start}{value}{end}"),
            None => text.into(),
        }
    }
}
