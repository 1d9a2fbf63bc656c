//! Sets of queues, in the notation of solution-finder.

use std::{collections::HashMap, fmt, iter::Peekable};

use super::queues::Queues;
use crate::{
    piece::{Shape, Tetromino},
    position::Position,
    random::Random,
    rules::Mode,
    text::{Error, ErrorKind, quoted},
};

/// One queue, or many.
///
/// | Text | Means |
/// |---|---|
/// | `T`, `#12`, `110011000` | That tetromino; the mode's twelfth piece; a piece in the 0/1 encoding |
/// | `*`, `[SZ]`, `[^TI]` | Any of the mode's pieces; one of these; any but these |
/// | `*p4`, `[SZO]!` | Four different ones, in every order; all of them, in every order |
/// | `,` or nothing; `;` or a new line | Then; or |
///
/// ```
/// let mode = polyfall::Mode::named("practice")?;
/// assert_eq!(polyfall::study::Pattern::parse("T,[^T]p2", &mode)?.queues().count(), 30);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    text: String,
    /// The pieces that it names. The terms have their positions here.
    pub(super) shapes: Vec<Shape>,
    pub(super) alternatives: Vec<Vec<Term>>,
}

/// `count` different pieces of `kinds`, which are in order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub kinds: Vec<u16>,
    pub count: usize,
}

struct Parser<'a> {
    characters: Peekable<std::iter::Zip<std::str::Chars<'a>, std::ops::RangeFrom<usize>>>,
    mode: &'a Mode,
    shapes: Vec<Shape>,
    kinds: HashMap<Shape, u16>,
}

impl Pattern {
    pub(crate) const MAX_BYTES: usize = 1 << 16;
    const MAX_QUEUES: u64 = 10_000_000;
    const MAX_ALTERNATIVES: usize = 100;
    /// Of all its terms together, which bounds its memory.
    const MAX_CHOICES: usize = 100_000;

    /// Reads a pattern of the pieces of `mode`.
    ///
    /// # Errors
    /// On a mistake, with its place; or past 10 million queues, 1,000 pieces or 100 alternatives.
    pub fn parse(text: &str, mode: &Mode) -> Result<Self, Error> {
        if text.len() > Self::MAX_BYTES {
            return Err(over_limit("64 KiB"));
        }
        let characters = text.chars().zip(1..).peekable();
        let mut parser = Parser { characters, mode, shapes: Vec::new(), kinds: HashMap::new() };
        let (mut alternatives, mut choices) = (vec![Vec::new()], 0);
        while let Some((character, place)) = parser.next_mark() {
            if character == ';' || character == '\n' {
                alternatives.push(Vec::new());
                continue;
            }
            let term = parser.term(character).map_err(|error| {
                error.kind().because(format!("character {place} of the queue: {}", error.cause()))
            })?;
            choices += term.kinds.len();
            if choices > Self::MAX_CHOICES {
                return Err(too_many_queues());
            }
            alternatives.last_mut().into_iter().for_each(|terms| terms.push(term.clone()));
        }
        alternatives.retain(|terms| !terms.is_empty());
        let pattern = Self { text: text.into(), shapes: parser.shapes, alternatives };
        pattern.check_size().map(|()| pattern)
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.alternatives.len() > Self::MAX_ALTERNATIVES {
            Err(over_limit(format_args!("{} alternatives", Self::MAX_ALTERNATIVES)))
        } else if self.longest() > Position::MAX_QUEUE {
            Err(over_limit(format_args!("{} pieces in a queue", Position::MAX_QUEUE)))
        } else if self.size() > Self::MAX_QUEUES {
            Err(too_many_queues())
        } else {
            Ok(())
        }
    }

    /// The pattern of one queue, of which it keeps the first 1,000 pieces.
    ///
    /// # Errors
    /// If `mode` cannot play one of them.
    pub fn of(pieces: impl IntoIterator<Item = Shape>, mode: &Mode) -> Result<Self, Error> {
        let names = pieces.into_iter().take(Position::MAX_QUEUE).map(|shape| name(shape, mode));
        Self::parse(&joined(names), mode)
    }

    /// One piece, or none for a text without any.
    pub(crate) fn piece(text: &str, mode: &Mode) -> Result<Option<Shape>, Error> {
        let pattern = Self::parse(text, mode)?;
        if pattern.size() > 1 || pattern.longest() > 1 {
            return Err(Error::new("the hold takes one piece"));
        }
        Ok(pattern.shapes.first().copied())
    }

    /// Each of its queues, once.
    pub fn queues(&self) -> impl Iterator<Item = Vec<Shape>> {
        let mut queues = Queues::default();
        std::iter::from_fn(move || {
            while !queues.advance(self)?.is_new {}
            Some(queues.kinds.iter().map(|&kind| self.shapes[usize::from(kind)]).collect())
        })
    }

    /// How many queues it has, with those of several alternatives counted for each.
    pub(crate) fn size(&self) -> u64 {
        let size = |terms: &Vec<Term>| choices(terms).fold(1, u64::saturating_mul);
        self.alternatives.iter().map(size).fold(0, u64::saturating_add)
    }

    pub(crate) fn longest(&self) -> usize {
        self.alternatives.iter().map(|terms| choices(terms).count()).max().unwrap_or(0)
    }

    /// One of its queues, at random.
    pub(crate) fn deal(&self, seed: u64) -> Vec<Shape> {
        let (mut random, mut queue) = (Random::new(seed), Vec::new());
        if !self.alternatives.is_empty() {
            for term in &self.alternatives[random.below(self.alternatives.len())] {
                let mut left = term.kinds.clone();
                queue.extend(
                    (0..term.count).map(|_| self.shapes[usize::from(random.take(&mut left))]),
                );
            }
        }
        queue
    }

    /// The same with each piece's mirror image.
    pub(crate) fn mirrored(&self, mode: &Mode) -> Result<Self, Error> {
        let mirrored = |&kind: &u16| mode.dealing(self.shapes[usize::from(kind)].mirrored());
        let term = |term: &Term| {
            let mut shapes = Vec::from_iter(term.kinds.iter().map(mirrored));
            shapes.sort_unstable();
            let others =
                Vec::from_iter(mode.shapes().filter(|of| shapes.binary_search(of).is_err()));
            let is_most =
                others.len() < shapes.len() && others.len() + shapes.len() == mode.shapes().len();
            let names = |shapes: &[Shape]| joined(shapes.iter().map(|&shape| name(shape, mode)));
            let set = match shapes.len() {
                1 => names(&shapes),
                _ if is_most && others.is_empty() => "*".into(),
                _ if is_most => format!("[^{}]", names(&others)),
                _ => format!("[{}]", names(&shapes)),
            };
            if term.count > 1 { format!("{set}p{}", term.count) } else { set }
        };
        let alternatives = self.alternatives.iter().map(|terms| joined(terms.iter().map(term)));
        Self::parse(&Vec::from_iter(alternatives).join("; "), mode)
    }

    /// How a piece is written in one.
    pub(crate) fn name_of(shape: Shape, mode: &Mode) -> String {
        name(shape, mode)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// How many pieces may stand in each place of a queue.
pub(super) fn choices(terms: &[Term]) -> impl Iterator<Item = u64> {
    terms.iter().flat_map(|term| (0..term.count).map(|taken| (term.kinds.len() - taken) as u64))
}

fn name(shape: Shape, mode: &Mode) -> String {
    let letter = shape.letter().filter(|_| mode.dealing(shape.flat()) == shape);
    let number = || mode.shapes().position(|known| known == shape).map(|at| format!("#{}", at + 1));
    letter.map(String::from).or_else(number).unwrap_or_else(|| shape.to_string())
}

/// Only letters can do without a comma between them.
fn joined(names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(names);
    names.join(if names.iter().all(|name| name.len() == 1) { "" } else { "," })
}

fn over_limit(what: impl fmt::Display) -> Error {
    ErrorKind::OverLimit.because(format!("a pattern may have at most {what}"))
}

fn too_many_queues() -> Error {
    over_limit("10 million queues")
}

impl Parser<'_> {
    /// The next character that is not there only to part others.
    fn next_mark(&mut self) -> Option<(char, usize)> {
        let is_gap = |c: char| c != '\n' && (c.is_whitespace() || ",\"'“”‘’\u{feff}".contains(c));
        self.characters.find(|&(character, _)| !is_gap(character))
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        self.characters.next_if(|&(character, _)| is_wanted(character)).map(|found| found.0)
    }

    fn digits(&mut self) -> String {
        std::iter::from_fn(|| self.take(|character| character.is_ascii_digit())).collect()
    }

    fn term(&mut self, first: char) -> Result<Term, Error> {
        let shapes = match first {
            '*' => self.mode.shapes().collect(),
            '[' => self.set()?,
            _ => vec![self.piece(first)?],
        };
        let mut kinds = Vec::from_iter(shapes.into_iter().map(|shape| {
            *self.kinds.entry(shape).or_insert_with(|| {
                self.shapes.push(shape);
                (self.shapes.len() - 1) as u16
            })
        }));
        kinds.sort_unstable();
        kinds.dedup();
        let count = match self.take(|character| "pP!".contains(character)) {
            None => 1,
            Some('!') => kinds.len(),
            Some(_) => self.digits().parse().unwrap_or(0),
        };
        match kinds.len() {
            0 => Err(Error::new("no piece is in this set")),
            most if (1..=most).contains(&count) => Ok(Term { kinds, count }),
            most => Err(Error::new(format!("`p` needs a number from 1 to {most} after it"))),
        }
    }

    fn set(&mut self) -> Result<Vec<Shape>, Error> {
        let (is_inverted, mut listed) = (self.take(|c| c == '^').is_some(), Vec::new());
        loop {
            match self.next_mark() {
                Some((']', _)) if is_inverted => {
                    return Ok(self
                        .mode
                        .shapes()
                        .filter(|shape| !listed.contains(shape))
                        .collect());
                }
                Some((']', _)) => return Ok(listed),
                None | Some((';' | '\n' | '[', _)) => {
                    return Err(ErrorKind::Syntax.because("this `[` has no `]`"));
                }
                Some((character, _)) => {
                    let piece = self.piece(character)?;
                    listed.extend((!listed.contains(&piece)).then_some(piece));
                }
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
                return Err(ErrorKind::Syntax.because(format!(
                    "{} is no piece; write letters of IOTSZJL, `*p4`, `[SZ]` or `#12`",
                    quoted(&first.to_string())
                )));
            }
        };
        self.mode.rules().objection_to(&shape).map_or(Ok(shape), |cause| Err(Error::new(cause)))
    }
}
