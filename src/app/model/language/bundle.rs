//! One language's messages, and the current language of this thread.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use crate::text::{Error, ErrorKind, check_decoded, printable};

pub struct Bundle(FluentBundle<FluentResource>);

thread_local! {
    /// The current language, and a cache of its messages, since every frame asks for the same ones.
    static CURRENT: RefCell<(Arc<Bundle>, HashMap<&'static str, &'static str>)> = RefCell::new((Bundle::english(), HashMap::new()));
}

impl Bundle {
    pub fn new(tag: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Leave out direction marks: no language here runs from right to left, and the font lacks
        // them.
        bundle.set_use_isolating(false);
        _ = bundle.add_builtins();
        Self(bundle)
    }

    pub fn english() -> Arc<Self> {
        static ENGLISH: LazyLock<Arc<Bundle>> = LazyLock::new(|| {
            Arc::new(
                Bundle::new("en".parse().unwrap_or_default()).with(super::ENGLISH, &mut Vec::new()),
            )
        });
        ENGLISH.clone()
    }

    /// Adds a file's messages over the existing ones. A message with an error is left out, and
    /// added to `mistakes`.
    pub fn with(mut self, text: &str, mistakes: &mut Vec<Error>) -> Self {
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
    pub fn message(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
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

pub fn enter(bundle: Arc<Bundle>) {
    if CURRENT.with_borrow(|(current, _)| !Arc::ptr_eq(current, &bundle)) {
        CURRENT.set((bundle, HashMap::new()));
    }
}

/// Leaks each distinct text once, so that messages can be `&'static str`.
fn intern(text: String) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = texts.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    texts.insert(kept);
    kept
}

pub fn text(id: &'static str) -> &'static str {
    CURRENT.with_borrow_mut(|(bundle, known)| {
        *known.entry(id).or_insert_with(|| intern(bundle.message_or_english(id, None)))
    })
}

/// The arguments of a `tr!`.
#[derive(Default)]
pub struct Arguments<'a>(FluentArgs<'a>);

impl<'a> Arguments<'a> {
    /// Hundreds of copies of this would lengthen the site's download.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<FluentValue<'a>>) -> Self {
        self.0.set(name, value.into());
        self
    }

    pub fn format(self, id: &str) -> String {
        CURRENT.with_borrow(|(bundle, _)| bundle.message_or_english(id, Some(&self.0)))
    }
}

/// Looks up a message that may not exist, such as the name of something in a data file.
pub fn lookup(id: &str) -> Option<String> {
    CURRENT.with_borrow(|(bundle, _)| bundle.message(id, None))
}

/// The same for a message with arguments.
pub fn lookup_with(id: &str, arguments: &Arguments) -> Option<String> {
    CURRENT.with_borrow(|(bundle, _)| bundle.message(id, Some(&arguments.0)))
}
