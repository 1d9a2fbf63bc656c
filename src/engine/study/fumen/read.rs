use std::{str::FromStr, sync::Arc};

use percent_encoding::percent_decode_str;

use super::{
    DIGITS, Fumen, Page,
    field::{CELLS, Cells, GREY, KINDS, Operation, ROWS, WIDTH},
    over_limit,
};
use crate::text::{Error, ErrorKind, quoted};

/// Where the data begins, and the version before it. Links to pictures write `@` as `%40`.
pub(super) fn start_of(text: &str) -> Option<(usize, &str)> {
    text.match_indices(['v', 'm', 'd', 'V', 'M', 'D']).find_map(|(at, _)| {
        let (version, rest) = text[at + 1..].split_at_checked(3)?;
        let data = rest.strip_prefix('@').or(rest.strip_prefix("%40"))?;
        let is_version = version.starts_with('1') && version.parse::<u8>().is_ok();
        is_version.then_some((text.len() - data.len(), version))
    })
}

struct Reader {
    /// Each digit, with its place among the characters after the `@`.
    digits: Vec<(u8, usize)>,
    read: usize,
    page: usize,
    /// How many cells this version has.
    cells: u32,
}

impl FromStr for Fumen {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > Self::MAX_BYTES {
            return Err(over_limit("1 MiB"));
        }
        let not_one = || ErrorKind::Syntax.because("this is no fumen, as it has no `v115@`");
        let (start, version) = start_of(text).ok_or_else(not_one)?;
        let cells = match version {
            "115" => CELLS as u32,
            "110" => CELLS as u32 - 2 * WIDTH as u32,
            _ => {
                let cause = format!("this fumen has version {version}; only 115 and 110 are read");
                return Err(Error::new(cause));
            }
        };
        let data = percent_decode_str(&text[start..]).decode_utf8_lossy();
        let mut reader = Reader { digits: digits_of(&data)?, read: 0, page: 0, cells };
        let (mut pages, mut repeats) = (Vec::<Page>::new(), 0);
        while reader.read < reader.digits.len() || pages.is_empty() {
            if pages.len() == Self::MAX_PAGES {
                return Err(over_limit(format_args!("{} pages", Self::MAX_PAGES)));
            }
            reader.page += 1;
            let (mut cells, comment) = pages.last().map_or((Cells::EMPTY, "".into()), Page::leaves);
            repeats = if repeats > 0 { repeats - 1 } else { reader.field(&mut cells)? };
            pages.push(reader.page(cells, comment)?);
        }
        Ok(Self { pages: pages.into() })
    }
}

fn digits_of(data: &str) -> Result<Vec<(u8, usize)>, Error> {
    // A link may be quoted, or end a sentence.
    let data =
        data.split(['&', '#', ')', ']', '>', '"', '\'', '`', '”', '’']).next().unwrap_or(data);
    let data = data.trim_end_matches(|c: char| c.is_whitespace() || ".,;".contains(c));
    let digit = |(character, place): (char, usize)| {
        let value = DIGITS.iter().position(|&digit| char::from(digit) == character);
        value.map(|value| (value as u8, place)).ok_or_else(|| {
            let character = quoted(&character.to_string());
            ErrorKind::Syntax
                .because(format!("character {place} after the `@`: a fumen has no {character}"))
        })
    };
    data.chars().zip(1..).filter(|(c, _)| *c != '?' && !c.is_whitespace()).map(digit).collect()
}

impl Reader {
    fn fault(&self, cause: &str) -> Error {
        let place = self.digits[..self.read].last().map_or(1, |(_, place)| *place);
        ErrorKind::Syntax
            .because(format!("page {}, character {place} after the `@`: {cause}", self.page))
    }

    fn number(&mut self, length: usize) -> Result<u32, Error> {
        let Some(digits) = self.digits.get(self.read..self.read + length) else {
            self.read = self.digits.len();
            return Err(self.fault("the fumen is cut short"));
        };
        self.read += length;
        Ok(digits.iter().rev().fold(0, |number, (digit, _)| number * 64 + u32::from(*digit)))
    }

    /// Returns how many later pages leave their fields out.
    fn field(&mut self, cells: &mut Cells) -> Result<u32, Error> {
        let mut left = &mut cells.0[CELLS - self.cells as usize..];
        while !left.is_empty() {
            let run = self.number(2)?;
            let (change, length) = (run / self.cells, run % self.cells + 1);
            if (change, length) == (GREY.into(), self.cells) && left.len() == length as usize {
                return self.number(1);
            }
            let run = left.split_off_mut(..length as usize);
            for cell in run.ok_or_else(|| self.fault("the field has too many cells"))? {
                let colour = (*cell + change as u8).checked_sub(GREY).filter(|&new| new <= GREY);
                *cell = colour.ok_or_else(|| self.fault("a cell has no such colour"))?;
            }
        }
        Ok(0)
    }

    fn page(&mut self, cells: Cells, kept_comment: Arc<str>) -> Result<Page, Error> {
        let action = self.number(3)?;
        let (cell, flags) = (action / 32 % self.cells, action / 32 / self.cells);
        let from_top = (cell + CELLS as u32 - self.cells) as i32;
        let operation = (action as usize % 8).checked_sub(1).map(|kind| Operation {
            kind: KINDS[kind],
            rotation: action / 8 % 4,
            x: from_top % WIDTH,
            y: ROWS - 1 - from_top / WIDTH,
        });
        if operation.is_some_and(|operation| !operation.is_inside()) {
            return Err(self.fault("the piece is off the board"));
        }
        let [rises, mirrors, _, has_comment, floats] =
            std::array::from_fn(|at| flags >> at & 1 == 1);
        let comment = if has_comment { self.comment()?.into() } else { kept_comment };
        Ok(Page { cells, operation, comment, locks: !floats, rises, mirrors })
    }

    fn comment(&mut self) -> Result<String, Error> {
        let (length, mut escaped) = (self.number(2)? as usize, Vec::new());
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend((0..4).map(|place| b' ' + (four / 96_u32.pow(place) % 96) as u8));
        }
        Ok(unescape(&escaped[..length]))
    }
}

/// JavaScript's `unescape`: `%XX` and `%uXXXX` are units of UTF-16.
fn unescape(mut escaped: &[u8]) -> String {
    let hex = |digits: &[u8]| {
        digits.iter().try_fold(0, |unit, &digit| Some(unit * 16 + char::from(digit).to_digit(16)?))
    };
    let mut units = Vec::new();
    while let Some(&first) = escaped.first() {
        let digits = if escaped.starts_with(b"%u") { 2..6 } else { 1..3 };
        let unit = escaped.get(digits.clone()).filter(|_| first == b'%').and_then(hex);
        units.push(unit.map_or(first.into(), |unit| unit as u16));
        escaped = &escaped[if unit.is_some() { digits.end } else { 1 }..];
    }
    String::from_utf16_lossy(&units)
}
