//! One language's messages, and the one that this thread speaks.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use crate::text::{Error, ErrorKind, check_decoded, printable};

pub(super) struct Bundle(FluentBundle<FluentResource>);

thread_local! {
    /// With the messages that have been asked for, which every frame asks for again.
    static CURRENT: RefCell<(Arc<Bundle>, HashMap<&'static str, &'static str>)> = RefCell::new((Bundle::english(), HashMap::new()));
}

impl Bundle {
    pub(super) fn new(tag: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // No language here runs from right to left, and the font has no such marks.
        bundle.set_use_isolating(false);
        _ = bundle.add_builtins();
        Self(bundle)
    }

    pub(super) fn english() -> Arc<Self> {
        static ENGLISH: LazyLock<Arc<Bundle>> = LazyLock::new(|| {
            Arc::new(
                Bundle::new("en".parse().unwrap_or_default()).with(super::ENGLISH, &mut Vec::new()),
            )
        });
        ENGLISH.clone()
    }

    /// The same with a file's messages over its own. One that cannot be read is left out, and told in `mistakes`.
    pub(super) fn with(mut self, text: &str, mistakes: &mut Vec<Error>) -> Self {
        let readable = text.lines().zip(1..).map(|(line, number)| match check_decoded(line) {
            Err(error) if !line.starts_with('#') => {
                mistakes.push(error.at_line(number));
                ""
            }
            _ => line,
        });
        let text = Vec::from_iter(readable).join("\n");
        let resource =
            FluentResource::try_new(text.clone()).unwrap_or_else(|(resource, errors)| {
                mistakes.extend(errors.iter().map(|error| {
                    let line = 1 + text
                        .bytes()
                        .take(error.slice.as_ref().unwrap_or(&error.pos).start)
                        .filter(|&byte| byte == b'\n')
                        .count();
                    ErrorKind::Syntax.because(printable(&error.to_string())).at_line(line)
                }));
                resource
            });
        self.0.add_resource_overriding(resource);
        self
    }

    /// `None` if it is missing, or asks for an argument that it is not given.
    pub(super) fn message(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into())
    }

    fn message_or_english(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let message =
            self.message(id, arguments).or_else(|| Self::english().message(id, arguments));
        debug_assert!(message.is_some(), "{id} is missing, or lacks an argument");
        message.unwrap_or_else(|| id.into())
    }
}

pub(super) fn enter(bundle: Arc<Bundle>) {
    if CURRENT.with_borrow(|(current, _)| !Arc::ptr_eq(current, &bundle)) {
        CURRENT.set((bundle, HashMap::new()));
    }
}

/// Keeps each text for good, but only once however often the language changes.
fn intern(text: String) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = texts.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    texts.insert(kept);
    kept
}

pub(in crate::app) fn text(id: &'static str) -> &'static str {
    CURRENT.with_borrow_mut(|(bundle, known)| {
        *known.entry(id).or_insert_with(|| intern(bundle.message_or_english(id, None)))
    })
}

pub(in crate::app) fn format(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    CURRENT.with_borrow(|(bundle, _)| {
        bundle.message_or_english(id, Some(&FluentArgs::from_iter(arguments)))
    })
}

/// For a name from a data file, which may have no message.
pub(in crate::app) fn lookup(id: &str) -> Option<String> {
    CURRENT.with_borrow(|(bundle, _)| bundle.message(id, None))
}
