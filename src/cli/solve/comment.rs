//! The search options in a solution-finder field. Our own flags take precedence.

use crate::cli::{output::print_note, shared::Source};

#[derive(Default)]
pub(super) struct CommentOptions {
    pub lines: Option<u32>,
    pub pattern: Option<String>,
    pub avoids_hold: bool,
}

impl CommentOptions {
    /// `page` counts from 0.
    pub(super) fn of(source: &Source, page: usize) -> Self {
        match source {
            Source::Board(stack) => Self { lines: stack.lines_to_clear(), ..Self::default() },
            Source::Fumen(fumen) => fumen
                .pages()
                .get(page)
                .and_then(|page| Self::of_comment(page.comment()))
                .unwrap_or_default(),
            Source::Diagram(_) | Source::Position(_) => Self::default(),
        }
    }

    /// Parses a comment such as `4 -p *p7 -H avoid`. Returns `None` for ordinary text.
    fn of_comment(comment: &str) -> Option<Self> {
        let spaced = format!(" {comment}");
        let (mut parts, mut options) = (spaced.split(" -"), Self::default());
        if let Some(lines) = parts.next().map(str::trim).filter(|first| !first.is_empty()) {
            options.lines = Some(lines.parse().ok()?);
        }
        for option in parts {
            let (name, value) = option.split_once([' ', '=']).unwrap_or((option, ""));
            match (name, value.trim()) {
                ("", _) => return None,
                ("c" | "-clear-line", lines) if let Ok(lines) = lines.parse() => {
                    options.lines = Some(lines)
                }
                ("p" | "-patterns", pattern) => options.pattern = Some(pattern.into()),
                ("H" | "-hold", "avoid" | "no" | "false") => options.avoids_hold = true,
                ("H" | "-hold", "use" | "yes" | "true") => {}
                _ => print_note(format_args!(
                    "warning: {} in the fumen's comment is left out",
                    crate::text::quoted(&format!("-{}", option.trim_end()))
                )),
            }
        }
        Some(options)
    }
}
