//! Reads the text of a pattern.

use std::{collections::HashMap, str::Chars};

use super::{Term, over_limit, too_many_queues};
use crate::{
    piece::{Shape, Tetromino},
    position::Position,
    rules::Mode,
    text::{Error, ErrorKind, check_decoded, quoted},
};

/// The most choices in all terms together. This limits a pattern's memory.
const MAX_CHOICES: usize = 100_000;

struct Parser<'a> {
    /// What is left of the line.
    rest: Chars<'a>,
    /// Whether the line is a fumen's quiz, whose brackets only mark the held and the current piece.
    is_quiz: bool,
    mode: &'a Mode,
    shapes: Vec<Shape>,
    kinds: HashMap<Shape, u16>,
}

/// The pieces that it names, and the terms of each alternative.
pub(super) fn parse(text: &str, mode: &Mode) -> Result<(Vec<Shape>, Vec<Vec<Term>>), Error> {
    let (shapes, kinds) = (Vec::new(), HashMap::new());
    let mut parser = Parser { rest: "".chars(), is_quiz: false, mode, shapes, kinds };
    let (mut alternatives, mut terms, mut choices) = (Vec::new(), Vec::new(), 0);
    for (line, number) in text.lines().zip(1..) {
        (parser.rest, parser.is_quiz) = (line.chars(), false);
        while let Some(character) = parser.next_mark() {
            if character == ';' {
                alternatives.push(std::mem::take(&mut terms));
                continue;
            }
            let read = &line[..line.len() - parser.rest.as_str().len()];
            let term = parser.term(character).map_err(|error| {
                let (place, cause) = (read.chars().count(), error.cause());
                let error =
                    error.kind().because(format!("character {place} of the queue: {cause}"));
                if text.contains('\n') { error.at_line(number) } else { error }
            })?;
            choices += term.kinds.len();
            if choices > MAX_CHOICES {
                return Err(too_many_queues());
            }
            terms.push(term);
        }
        alternatives.push(std::mem::take(&mut terms));
    }
    alternatives.retain(|terms| !terms.is_empty());
    Ok((parser.shapes, alternatives))
}

impl Parser<'_> {
    /// The line's next character, skipping separators and comments.
    fn next_mark(&mut self) -> Option<char> {
        loop {
            let (character, rest) = (self.rest.next()?, self.rest.as_str());
            match character {
                '#' if rest.starts_with("Q=") => {
                    (self.rest, self.is_quiz) = (rest[2..].chars(), true)
                }
                '#' if !rest.starts_with(|next: char| next.is_ascii_digit()) => return None,
                // The quiz's own remark follows.
                ';' if self.is_quiz => return None,
                '[' | ']' | '(' | ')' if self.is_quiz => {}
                _ if character.is_whitespace() || ",\"'“”‘’\u{feff}".contains(character) => {
                }
                _ => return Some(character),
            }
        }
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        self.rest.clone().next().filter(|&next| is_wanted(next)).and_then(|_| self.rest.next())
    }

    fn digits(&mut self) -> String {
        std::iter::from_fn(|| self.take(|character| character.is_ascii_digit())).collect()
    }

    fn term(&mut self, first: char) -> Result<Term, Error> {
        let (shapes, is_listed) = match first {
            '*' => (self.mode.shapes().collect(), false),
            '[' if self.take(|next| next == '^').is_some() => {
                let listed = self.list()?;
                (self.mode.shapes().filter(|shape| !listed.contains(shape)).collect(), false)
            }
            '[' => (self.list()?, true),
            _ => (vec![self.piece(first)?], true),
        };
        let mut kinds = Vec::from_iter(shapes.into_iter().map(|shape| {
            *self.kinds.entry(shape).or_insert_with(|| {
                self.shapes.push(shape);
                (self.shapes.len() - 1) as u16
            })
        }));
        crate::sort::by_key(&mut kinds, |&kind| kind);
        // A mode may list a piece twice to make it more likely.
        kinds.dedup_by(|one, other| one == other && !is_listed);
        let count = match self.take(|character| "pP!".contains(character)) {
            None => 1,
            Some('!') => kinds.len(),
            Some(_) => self.digits().parse().unwrap_or(0),
        };
        match kinds.len() {
            0 => Err(Error::new("no piece is in this set")),
            most if !(1..=most).contains(&count) => {
                Err(Error::new(format!("`p` needs a number from 1 to {most} after it")))
            }
            _ if count > Position::MAX_QUEUE => {
                Err(over_limit(format_args!("{} pieces in a queue", Position::MAX_QUEUE)))
            }
            _ => Ok(Term::new(kinds, count)),
        }
    }

    /// The pieces up to the `]`.
    fn list(&mut self) -> Result<Vec<Shape>, Error> {
        let mut listed = Vec::new();
        loop {
            match self.next_mark() {
                Some(']') => return Ok(listed),
                None | Some(';' | '[') => {
                    return Err(ErrorKind::Syntax.because("this `[` has no `]`"));
                }
                Some(character) => listed.push(self.piece(character)?),
            }
        }
    }

    fn piece(&mut self, first: char) -> Result<Shape, Error> {
        let shape = match (first, Tetromino::from_letter(first)) {
            (_, Some(kind)) => self.mode.dealing(kind.shape()),
            ('0' | '1', _) => format!("{first}{}", self.digits()).parse()?,
            ('#', _) => {
                let (number, most) = (self.digits().parse::<usize>(), self.mode.shapes().len());
                let piece =
                    number.ok().and_then(|number| self.mode.pieces().get(number.checked_sub(1)?));
                let cause = || Error::new(format!("`#` needs a number from 1 to {most} after it"));
                piece.ok_or_else(cause)?.dealt()
            }
            _ => {
                check_decoded(&first.to_string())?;
                return Err(ErrorKind::Syntax.because(format!(
                    "{} is no piece; write letters of IOTSZJL, `*p4`, `[SZ]` or `#12`",
                    quoted(&first.to_string())
                )));
            }
        };
        self.mode.rules().why_unplayable(&shape).map_or(Ok(shape), |cause| Err(Error::new(cause)))
    }
}
