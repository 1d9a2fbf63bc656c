//! Fills one RON document in from another, as text, so that errors keep their lines.

use std::ops::Range;

use super::ron_tokens;

/// The first list of fields in a text: where it opens, and where each field's value is.
struct Fields<'a> {
    opened: usize,
    values: Vec<(&'a str, Range<usize>)>,
}

impl<'a> Fields<'a> {
    fn of(source: &'a str) -> Option<Self> {
        let (mut depth, mut previous, mut fields) = (0_usize, "", None::<Self>);
        let mut open_value = None;
        for (token, end) in ron_tokens::with_ends(source) {
            match (&mut fields, token) {
                (None, "(") if depth == 0 => {
                    fields = Some(Self { opened: end, values: Vec::new() })
                }
                (Some(_), ":") if depth == 1 => open_value = Some((previous, end)),
                (Some(found), "," | ")") if depth == 1 => {
                    found
                        .values
                        .extend(open_value.take().map(|(name, start)| (name, start..end - 1)));
                    if token == ")" {
                        return fields;
                    }
                }
                _ => {}
            }
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            previous = token;
        }
        None
    }

    fn value(&self, name: &str) -> Option<Range<usize>> {
        self.values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone())
    }
}

/// `base` is on one line. A source that does not close is left for the parser to complain about.
pub(super) fn filled_in(source: &str, base: &str, left_out: &[&str]) -> String {
    let (Some(own), Some(inherited)) = (Fields::of(source), Fields::of(base)) else {
        return source.into();
    };
    let mut filled = String::from(&source[..own.opened]);
    for (name, value) in &inherited.values {
        if own.value(name).is_none() && !left_out.contains(name) {
            filled.extend([name, ":", &base[value.clone()], ","]);
        }
    }
    let is_plain_list = |value: &str| ron_tokens::meaningful(value).next() == Some("(");
    let mut copied = own.opened;
    for (name, value) in &own.values {
        let (ours, theirs) =
            (&source[value.clone()], inherited.value(name).map(|value| &base[value]));
        if let Some(theirs) = theirs.filter(|theirs| is_plain_list(ours) && is_plain_list(theirs)) {
            filled.extend([&source[copied..value.start], &filled_in(ours, theirs, &[])]);
            copied = value.end;
        }
    }
    filled + &source[copied..]
}
