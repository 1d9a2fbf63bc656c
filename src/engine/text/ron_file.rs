//! Versioned RON documents.

use std::marker::PhantomData;

use ron::extensions::Extensions;
use serde::{
    Serialize,
    de::{DeserializeOwned, DeserializeSeed},
};

use super::{Error, ErrorKind, erased, printable, quoted, ron_tokens, unknown};

const DEEPEST_NESTING: usize = 32;

/// A value that parsed but cannot work, with its path, such as `board.width`.
#[derive(Debug)]
pub struct FieldError {
    path: String,
    error: Error,
}

impl FieldError {
    /// An error of kind [`ErrorKind::Invalid`] at `path`.
    pub fn new(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Self::at(path, Error::new(cause))
    }

    /// Puts an existing error at `path`.
    pub fn at(path: impl Into<String>, error: Error) -> Self {
        Self { path: path.into(), error }
    }

    /// Converts an error from parsing a list of strings as lines: the line number gives the list
    /// index.
    pub(crate) fn in_list(path: &str) -> impl Fn(Error) -> Self {
        move |error| Self::at(format!("{path}.{}", error.line().unwrap_or(1) - 1), error)
    }

    /// Puts `parent` in front of the path, for a document that is nested in another.
    pub fn within(self, parent: &str) -> Self {
        Self { path: format!("{parent}.{}", self.path), ..self }
    }

    /// The error with the line of its field in `source`.
    pub(crate) fn located_in(self, source: &str) -> Error {
        self.error.at_line(ron_tokens::locate(source, &self.path).0)
    }
}

impl From<FieldError> for Error {
    fn from(FieldError { error, .. }: FieldError) -> Self {
        error.kind().because(error.cause())
    }
}

/// Checks that `value` is within `limits`.
///
/// # Errors
/// If it is not.
pub fn check_range<T: PartialOrd + std::fmt::Display>(
    path: &str,
    value: T,
    limits: std::ops::RangeInclusive<T>,
) -> Result<(), FieldError> {
    if limits.contains(&value) {
        return Ok(());
    }
    let name = path.rsplit('.').find(|part| part.parse::<usize>().is_err()).unwrap_or(path);
    Err(FieldError::new(
        path,
        format!("`{name}` is {value}, but must be from {} to {}", limits.start(), limits.end()),
    ))
}

/// Checks that `text` is one line with a length within `limits`.
///
/// # Errors
/// If it is not.
pub fn check_text(
    path: &str,
    text: &str,
    limits: std::ops::RangeInclusive<usize>,
) -> Result<(), FieldError> {
    if limits.contains(&text.chars().count()) && !text.contains(char::is_control) {
        return Ok(());
    }
    Err(FieldError::new(
        path,
        format!(
            "{} must be one line of {} to {} characters",
            quoted(text),
            limits.start(),
            limits.end()
        ),
    ))
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST_NESTING)
}

/// Parses a document of at most `version`, and passes it through `check`.
///
/// # Errors
/// If the text does not parse, has a newer version, or fails `check`. The error has the line.
pub fn read<Raw: DeserializeOwned, Checked>(
    source: &str,
    version: u32,
    check: impl FnOnce(Raw) -> Result<Checked, FieldError>,
) -> Result<Checked, Error> {
    let (raw, source) = parse(source, version, PhantomData)?;
    check(raw).map_err(|error| error.located_in(&source))
}

/// Parses a document with `seed`. Also returns the tidied text, in which to locate a later error.
pub(crate) fn parse<T>(
    source: &str,
    version: u32,
    seed: impl for<'de> DeserializeSeed<'de, Value = T>,
) -> Result<(T, String), Error> {
    let source = ron_tokens::tidy(source);
    let raw = erased::read(seed, |seed| parse_tidied(&source, version, seed))?;
    Ok((raw, source))
}

fn parse_tidied(source: &str, version: u32, seed: erased::Seed<'_>) -> Result<(), Error> {
    if let (line, Some(found)) = ron_tokens::locate(source, "version")
        && let Ok(found) = found.parse::<u64>()
        && found > u64::from(version)
    {
        return Err(Error::newer(found, version).at_line(line));
    }
    ron_tokens::check_decoded(source)?;
    options().from_str_seed(source, seed).map_err(|error| explain(error, source))?;
    if let Some((line, key)) = ron_tokens::repeated_key(source) {
        return Err(Error::new(format!("{} is given twice", quoted(key))).at_line(line));
    }
    Ok(())
}

/// Whether the text starts as a RON document does.
pub fn is_ron(source: &str) -> bool {
    let is_name = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric());
    match Vec::from_iter(ron_tokens::meaningful(source).take(3))[..] {
        ["(", ..] | ["#", "!", "["] => true,
        [name, "(", ..] => is_name(name),
        _ => false,
    }
}

/// The names of the top-level fields, in lower case. Only the start of a long file is read.
pub fn top_fields(source: &str) -> Vec<String> {
    let (mut depth, mut previous) = (0, "");
    let name_before_colon = |token| {
        depth += i64::from(matches!(token, "(" | "[" | "{"))
            - i64::from(matches!(token, ")" | "]" | "}"));
        let name = std::mem::replace(&mut previous, token);
        (depth == 1 && token == ":").then(|| name.to_lowercase())
    };
    ron_tokens::meaningful(source).take(100_000).filter_map(name_before_colon).collect()
}

/// The first token of the value at `path`.
pub fn first_token_of(source: &str, path: &str) -> Option<String> {
    ron_tokens::locate(source, path).1.map(String::from)
}

/// The string at `path`, with its line.
pub(crate) fn text_at(source: &str, path: &str) -> Option<(usize, String)> {
    let source = ron_tokens::tidy(source);
    let (line, token) = ron_tokens::locate(&source, path);
    Some((line, options().from_str(token?).ok()?))
}

/// Writes a document, with a line for each value down to `depth`.
pub fn write(value: &impl Serialize, depth: usize) -> String {
    write_copy(&erased::copy(value), depth)
}

fn write_copy(value: &erased::Tree, depth: usize) -> String {
    let layout = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    let text = options().to_string_pretty(value, layout);
    text.expect("our documents hold only plain values, nested less deeply than the limit") + "\n"
}

/// The name that a file uses for an enum variant.
pub fn word(choice: &impl Serialize) -> String {
    write(choice, 0).trim_end().into()
}

fn explain(error: ron::error::SpannedError, source: &str) -> Error {
    let ron::error::Position { line, col } = error.span.end;
    let rest = source.lines().nth(line - 1).unwrap_or_default().chars().skip(col.saturating_sub(2));
    let is_at_a_fraction = matches!(Vec::from_iter(rest.take(2))[..], ['0'..='9', '.']);
    let cause = match &error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            unknown("field", found, expected.iter().copied())
        }
        ron::Error::NoSuchEnumVariant { expected, found, .. } => {
            unknown("choice", found, expected.iter().copied())
        }
        ron::Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        ron::Error::DuplicateStructField { field, .. } => {
            format!("the field `{field}` is given twice")
        }
        ron::Error::ExpectedComma if is_at_a_fraction => "this must be a whole number".into(),
        ron::Error::ExceededRecursionLimit => "the brackets are nested too deeply".into(),
        ron::Error::ExpectedNamedStructLike(_) | ron::Error::ExpectedDifferentStructName { .. } => {
            "expected `(`, to open a list of fields".into()
        }
        other => printable(&other.to_string().chars().take(200).collect::<String>()),
    };
    let kind = match error.code {
        ron::Error::NoSuchStructField { .. } | ron::Error::NoSuchEnumVariant { .. } => {
            ErrorKind::UnknownName
        }
        ron::Error::ExceededRecursionLimit => ErrorKind::OverLimit,
        _ => ErrorKind::Syntax,
    };
    kind.because(cause).at_line(error.span.end.line)
}
