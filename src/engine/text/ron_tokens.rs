//! A small RON tokenizer, used to tidy a file and to find a value's line. `ron` does the parsing.

use std::collections::HashSet;

use super::{Error, decode};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Word,
    Text,
    Comment,
    Space,
    Mark,
}

const OPENING_QUOTES: [char; 3] = ['"', '“', '”'];

fn tokens(mut rest: &str) -> impl Iterator<Item = (Kind, &str)> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let until = |end: &str, from: usize| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let run = |keeps: fn(char) -> bool| rest.find(|c| !keeps(c)).unwrap_or(rest.len());
        let (kind, length) = if rest.starts_with("//") {
            (Kind::Comment, until("\n", 2))
        } else if rest.starts_with("/*") {
            (Kind::Comment, block_comment_length(rest))
        } else if let Some(hashes) = raw_text_hashes(rest) {
            (Kind::Text, until(&format!("\"{}", "#".repeat(hashes)), hashes + 2))
        } else if OPENING_QUOTES.contains(&first) {
            (Kind::Text, text_length(rest, first))
        } else if is_word(first) {
            (Kind::Word, run(is_word))
        } else if is_space(first) {
            (Kind::Space, run(is_space))
        } else {
            (Kind::Mark, first.len_utf8())
        };
        let (token, after) = rest.split_at(length);
        rest = after;
        Some((kind, token))
    })
}

/// The tokens, without spaces and comments.
pub(super) fn meaningful(source: &str) -> impl Iterator<Item = &str> {
    tokens(source)
        .filter(|(kind, _)| !matches!(kind, Kind::Space | Kind::Comment))
        .map(|(_, token)| token)
}

/// Fails at the first line with bytes that did not decode, unless they are in a comment.
pub(super) fn check_decoded(source: &str) -> Result<(), Error> {
    if decode::check_decoded(source).is_ok() {
        return Ok(());
    }
    let mut line = 1;
    for (kind, token) in tokens(source) {
        for (part, number) in token.split('\n').zip(line..) {
            line = number;
            if kind != Kind::Comment {
                decode::check_decoded(part).map_err(|error| error.at_line(line))?;
            }
        }
    }
    Ok(())
}

/// Block comments can be nested.
fn block_comment_length(text: &str) -> usize {
    let (bytes, mut depth, mut at) = (text.as_bytes(), 0, 0);
    while let Some(pair) = bytes.get(at..at + 2) {
        let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        (depth, at) = (depth + change, at + if change == 0 { 1 } else { 2 });
        if depth == 0 {
            return at;
        }
    }
    text.len()
}

/// The first repeated key of a map, with its line. `ron` would silently keep the last value.
pub(super) fn repeated_key(source: &str) -> Option<(usize, &str)> {
    let source = &source[..source.rfind('}')?];
    let (mut open, mut line, mut previous) = (Vec::<Option<HashSet<&str>>>::new(), 1, "");
    for (kind, token) in tokens(source) {
        line += token.bytes().filter(|&byte| byte == b'\n').count();
        match token {
            _ if matches!(kind, Kind::Space | Kind::Comment) => continue,
            "(" | "[" | "{" => open.push((token == "{").then(HashSet::new)),
            ")" | "]" | "}" => _ = open.pop(),
            ":" if open
                .last_mut()
                .and_then(Option::as_mut)
                .is_some_and(|keys| !keys.insert(previous)) =>
            {
                return Some((line, previous.trim_matches('"')));
            }
            _ => {}
        }
        previous = token;
    }
    None
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}' || c == '\u{feff}'
}

fn raw_text_hashes(text: &str) -> Option<usize> {
    let after = text.strip_prefix('r')?;
    let hashes = after.bytes().take(8).take_while(|&byte| byte == b'#').count();
    after[hashes..].starts_with('"').then_some(hashes)
}

fn text_length(text: &str, opening: char) -> usize {
    // Replays are mostly strings without escapes, and `find` is much faster than the loop below.
    if opening == '"'
        && let Some(end) = text[1..].find('"')
        && !text[..=end].contains('\\')
    {
        return end + 2;
    }
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == '"' || (opening != '"' && character == '”') {
            return at + character.len_utf8();
        }
    }
    text.len()
}

/// Lower-cases names, and replaces unusual spaces and curly quotes. Line numbers do not change.
pub(super) fn tidy(source: &str) -> String {
    let mut tidy = String::with_capacity(source.len());
    for (kind, token) in tokens(source) {
        match kind {
            Kind::Word if token.eq_ignore_ascii_case("some") => tidy.push_str("Some"),
            Kind::Word if token.eq_ignore_ascii_case("none") => tidy.push_str("None"),
            Kind::Word if token.eq_ignore_ascii_case("nan") => tidy.push_str("NaN"),
            Kind::Word => tidy.extend(token.chars().map(|c| c.to_ascii_lowercase())),
            Kind::Space => tidy.extend(token.chars().map(|c| if c == '\n' { c } else { ' ' })),
            Kind::Text if token.starts_with(['“', '”']) => {
                tidy.extend(["\"", token.trim_matches(OPENING_QUOTES), "\""]);
            }
            _ => tidy.push_str(token),
        }
    }
    tidy
}

/// Finds the value at `path`, such as `pieces.2`: field names and positions joined by dots.
///
/// Returns its line and first token. For a missing value, returns the line of its parent.
pub(super) fn locate<'a>(source: &'a str, path: &str) -> (usize, Option<&'a str>) {
    let path: Vec<&str> = path.split('.').collect();
    let (mut line, mut best_line) = (1, 1);
    // The first `matched` parts of the path have been found. The next is at depth `matched + 1`.
    let (mut depth, mut matched, mut position) = (0_usize, 0, 0_usize);
    let mut previous = "";
    for (kind, token) in tokens(source) {
        if !matches!(kind, Kind::Space | Kind::Comment) {
            if depth == matched + 1 && matched < path.len() {
                let named = previous == ":" && position == usize::MAX;
                let counted =
                    matches!(previous, "(" | "[" | ",") && path[matched].parse() == Ok(position);
                if named || counted {
                    (matched, position, best_line) = (matched + 1, 0, line);
                } else if token == ":"
                    && previous.trim_matches('"').eq_ignore_ascii_case(path[matched])
                {
                    position = usize::MAX;
                } else if token == "," {
                    position = position.saturating_add(1);
                }
            }
            if matched == path.len() {
                return (line, Some(token));
            }
            match token {
                "(" if depth == 0 => (depth, best_line) = (1, line),
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth < matched {
                break;
            }
            previous = token;
        }
        line += token.bytes().filter(|&byte| byte == b'\n').count();
    }
    (best_line, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "( // width: 1\n a: \"width: (\",\n b: [\n  x(1, 2),\n  y([\n   3,\n   4]),\n ],\n width: 7)";

    #[test]
    fn values_are_found_past_comments_and_strings() {
        assert_eq!(locate(SOURCE, "width"), (9, Some("7")));
        assert_eq!(locate(SOURCE, "b.1.0.1"), (7, Some("4")));
    }

    #[test]
    fn a_missing_value_gives_the_line_of_its_holder() {
        assert_eq!(locate(SOURCE, "b.0.missing"), (4, None));
    }

    #[test]
    fn tidying_leaves_strings_alone() {
        assert_eq!(
            tidy("(Name:\u{a0}“Ab”, B: \"C\u{a0}”\", c: NONE)"),
            "(name: \"Ab\", b: \"C\u{a0}”\", c: None)"
        );
    }
}
