use std::fmt;

use super::{
    DIGITS, Fumen, Page,
    field::{CELLS, Cells, GREY, index_of, number_of},
    over_limit,
};
use crate::text::Error;

const LONGEST_COMMENT: usize = 4095;

#[derive(Default)]
struct Writer {
    digits: Vec<u8>,
    /// The index of the digit that counts unchanged fields, while that count can still grow.
    repeats_at: Option<usize>,
}

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut writer, mut left) = (Writer::default(), (Cells::EMPTY, "".into()));
        for (index, page) in self.pages.iter().enumerate() {
            writer.field(&left.0, &page.cells);
            writer.page(page, index == 0, page.comment != left.1);
            left = page.leaves();
        }
        f.write_str("v115@")?;
        writer.digits.iter().enumerate().try_for_each(|(at, &digit)| {
            let gap = if at % 47 == 42 { "?" } else { "" };
            write!(f, "{gap}{}", char::from(DIGITS[usize::from(digit)]))
        })
    }
}

impl Writer {
    fn number(&mut self, number: usize, length: u32) {
        self.digits.extend((0..length).map(|place| (number >> (6 * place) & 63) as u8));
    }

    fn field(&mut self, old: &Cells, new: &Cells) {
        if let Some(at) = self.repeats_at.filter(|&at| old == new && self.digits[at] < 63) {
            self.digits[at] += 1;
            return;
        }
        let changes: [u8; CELLS] = std::array::from_fn(|at| GREY + new.0[at] - old.0[at]);
        for run in changes.chunk_by(u8::eq) {
            self.number(usize::from(run[0]) * CELLS + run.len() - 1, 2);
        }
        self.repeats_at = (old == new).then_some(self.digits.len());
        self.digits.extend(self.repeats_at.map(|_| 0));
    }

    fn page(&mut self, page: &Page, is_first: bool, has_comment: bool) {
        let piece = page.operation.map_or(0, |at| {
            usize::from(number_of(at.kind)) + 8 * at.rotation as usize + 32 * index_of(at.x, at.y)
        });
        let flags = [page.rises, page.mirrors, is_first, has_comment, !page.locks];
        let flags = flags.iter().rev().fold(0, |flags, &flag| flags * 2 + usize::from(flag));
        self.number(piece + 32 * CELLS * flags, 3);
        if has_comment {
            let mut escaped = escape(&page.comment).into_bytes();
            escaped.truncate(LONGEST_COMMENT);
            self.number(escaped.len(), 2);
            for four in escaped.chunks(4) {
                self.number(
                    four.iter().rev().fold(0, |sum, c| sum * 96 + usize::from(c - b' ')),
                    5,
                );
            }
        }
    }
}

pub(super) fn check_comment(comment: &str) -> Result<(), Error> {
    if escape(comment).len() > LONGEST_COMMENT {
        return Err(over_limit(format_args!("{LONGEST_COMMENT} bytes in an escaped comment")));
    }
    Ok(())
}

/// JavaScript's `escape`.
fn escape(text: &str) -> String {
    let escaped = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok(plain) if plain.is_ascii_alphanumeric() || "@*_+-./".contains(plain) => plain.into(),
        Ok(_) => format!("%{unit:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escaped).collect()
}
