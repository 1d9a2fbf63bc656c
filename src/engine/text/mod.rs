//! Helpers for reading and writing text files: decoding, lines, versioned RON, and errors with a
//! line.

mod decode;
mod error;

#[doc(hidden)]
pub mod erased;
pub mod ron_file;
mod ron_tokens;

pub use decode::{check_decoded, decode};
pub use error::{Error, ErrorKind};

/// The non-empty lines, numbered from 1, without the spaces, quotes and commas that spreadsheets
/// add.
///
/// `comment` is the mark that starts a comment.
pub fn content_lines<'a>(
    text: &'a str,
    comment: &'a str,
) -> impl Iterator<Item = (usize, &'a str)> {
    let dressing = |c: char| c.is_whitespace() || "\"'“”‘’,;=\u{feff}\u{200b}".contains(c);
    text.lines().zip(1..).filter_map(move |(line, number)| {
        let content = line.split(comment).next().unwrap_or(line).trim_matches(dressing);
        (!content.is_empty()).then_some((number, content))
    })
}

/// Removes the text of `#` comments, so that a fumen or a link inside one is not found.
///
/// A `#` inside a word is part of a URL. `#position1` and `#replay1` start our own links.
pub fn without_comments(text: &str) -> String {
    let uncommented = |line: &'_ str| {
        let starts_comment = |&at: &usize| {
            let is_link = |kind| {
                let version = line[at + 1..].strip_prefix(kind);
                version.is_some_and(|rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()))
            };
            line[..at].chars().next_back().is_none_or(char::is_whitespace)
                && !["position", "replay"].into_iter().any(is_link)
        };
        let comment = line.match_indices('#').map(|(at, _)| at).find(starts_comment);
        comment.map_or(line, |at| &line[..=at]).to_owned()
    };
    Vec::from_iter(text.lines().map(uncommented)).join("\n")
}

/// Splits a line at spaces, and at the quotes, commas and semicolons of a spreadsheet.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || "\",;".contains(c)).filter(|word| !word.is_empty())
}

/// Quotes untrusted text for an error message, shortened and without control codes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(&text.chars().take(LONGEST).collect::<String>()))
}

/// Replaces control codes, which a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Says that `found` is no known `kind`, and suggests the nearest of `known` or lists them.
pub fn unknown<'a>(kind: &str, found: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    let typed: String = found.chars().take(64).flat_map(char::to_lowercase).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, name)| *distance <= name.len().div_ceil(3));
    let advice = match nearest {
        Some((_, name)) => format!("; did you mean `{name}`?"),
        None if known.is_empty() || known.len() > MAX_LISTED => String::new(),
        None => format!("; the choices are {}", known.join(", ")),
    };
    format!("unknown {kind} {}{advice}", quoted(found))
}

/// The FNV-1a hash of the text. Stored names depend on it, so it must never change.
pub fn checksum(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
