//! Sets of queues, in the notation of solution-finder.

mod parser;
mod term;

use std::fmt;

pub(super) use term::Term;

use super::queues::Queues;
use crate::{
    game::Game,
    piece::Shape,
    position::Position,
    random::Random,
    rules::Mode,
    text::{Error, ErrorKind},
};

/// One queue, or many.
///
/// | Text | Means |
/// |---|---|
/// | `T`, `#12`, `110011000` | That tetromino; the mode's twelfth piece; a piece in the 0/1 encoding |
/// | `*`, `[SZ]`, `[^TI]` | Any of the mode's pieces; one of these; any but these |
/// | `*p4`, `[SZO]!` | Four different ones, in every order; all of them, in every order |
/// | `[TTI]!` | A piece comes as often as it is listed: TTI, TIT and ITT |
/// | `,` or nothing; `;` or a new line | Then; or |
/// | `#Q=[T](I)OS` | The pieces of a fumen's quiz: TIOS |
/// | `#`, before anything else | A comment, to the end of the line |
///
/// ```
/// let mode = polyfall::Mode::named("practice")?;
/// assert_eq!(polyfall::study::Pattern::parse("T,[^T]p2", &mode)?.queues().count(), 30);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    text: String,
    /// The pieces that it names. Terms hold indices into this list.
    pub(super) shapes: Vec<Shape>,
    pub(super) alternatives: Vec<Vec<Term>>,
}

impl Pattern {
    /// The most bytes in a pattern's text.
    pub const MAX_BYTES: usize = 1 << 16;
    const MAX_QUEUES: u64 = 10_000_000;
    const MAX_ALTERNATIVES: usize = 100;

    /// Reads a pattern of the pieces of `mode`.
    ///
    /// # Errors
    /// On a mistake, with its place; or past 10 million queues, 1,000 pieces or 100 alternatives.
    pub fn parse(text: &str, mode: &Mode) -> Result<Self, Error> {
        if text.len() > Self::MAX_BYTES {
            return Err(over_limit("64 KiB"));
        }
        let (shapes, alternatives) = parser::parse(text, mode)?;
        let pattern = Self { text: text.into(), shapes, alternatives };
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

    /// The queues of `length` pieces that a game may deal from its falling piece on, as far as its
    /// player can tell. `None` unless its pieces come in bags of one of each.
    pub fn of_game(game: &Game, length: usize) -> Option<Self> {
        let (mode, rest) = (game.mode(), game.rest_of_bag()?);
        let seen = game.position().current().into_iter().chain(game.previews());
        let mut terms = Vec::from_iter(seen.map(|shape| name(shape, mode)));
        let mut unseen = length.saturating_sub(terms.len());
        for bag in [rest].into_iter().chain(std::iter::repeat_with(|| mode.shapes().collect())) {
            let count = bag.len().min(unseen);
            let names = joined(bag.iter().map(|&shape| name(shape, mode)));
            terms.extend((count > 0).then(|| format!("[{names}]p{count}")));
            unseen -= count;
            if unseen == 0 {
                break;
            }
        }
        Self::parse(&terms.join(","), mode).ok()
    }

    /// One piece, or none for a text without any.
    ///
    /// # Errors
    /// If the text is anything else.
    pub fn piece(text: &str, mode: &Mode) -> Result<Option<Shape>, Error> {
        let pattern = Self::parse(text, mode)?;
        if pattern.size() > 1 || pattern.longest() > 1 {
            return Err(Error::new("the hold takes one piece"));
        }
        Ok(pattern.shapes.first().copied())
    }

    /// The different pieces that it names.
    pub fn pieces(&self) -> &[Shape] {
        &self.shapes
    }

    /// Each of its queues, once.
    pub fn queues(&self) -> impl Iterator<Item = Vec<Shape>> {
        let mut queues = Queues::default();
        std::iter::from_fn(move || {
            while !queues.advance(self)?.is_new {}
            Some(queues.kinds.iter().map(|&kind| self.shapes[usize::from(kind)]).collect())
        })
    }

    /// The number of queues. One that several alternatives match is counted for each.
    pub fn size(&self) -> u64 {
        let size =
            |terms: &Vec<Term>| terms.iter().map(|term| term.size).fold(1, u64::saturating_mul);
        self.alternatives.iter().map(size).fold(0, u64::saturating_add)
    }

    pub(crate) fn longest(&self) -> usize {
        self.alternatives
            .iter()
            .map(|terms| terms.iter().map(|term| term.count).sum())
            .max()
            .unwrap_or(0)
    }

    /// The most pieces of a kind that one of its queues has.
    pub(super) fn most_of(&self, kind: u16) -> usize {
        let in_term =
            |term: &Term| term.kinds.iter().filter(|&&other| other == kind).count().min(term.count);
        self.alternatives.iter().map(|terms| terms.iter().map(in_term).sum()).max().unwrap_or(0)
    }

    /// The most squares that the pieces of one of its queues have.
    pub(super) fn most_squares(&self) -> usize {
        let in_term = |term: &Term| {
            let mut sizes = Vec::from_iter(
                term.kinds.iter().map(|&kind| self.shapes[usize::from(kind)].size()),
            );
            crate::sort::by_key(&mut sizes, |&size| size);
            sizes.iter().rev().take(term.count).sum::<usize>()
        };
        self.alternatives.iter().map(|terms| terms.iter().map(in_term).sum()).max().unwrap_or(0)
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

    /// The pattern with each piece mirrored.
    pub(crate) fn mirrored(&self, mode: &Mode) -> Result<Self, Error> {
        let mirrored = |&kind: &u16| mode.dealing(self.shapes[usize::from(kind)].mirrored());
        let term = |term: &Term| {
            let mut shapes = Vec::from_iter(term.kinds.iter().map(mirrored));
            crate::sort::by_key(&mut shapes, |&shape| shape);
            let others =
                Vec::from_iter(mode.shapes().filter(|of| shapes.binary_search(of).is_err()));
            let is_most = !term.has_repeats()
                && others.len() < shapes.len()
                && others.len() + shapes.len() == mode.shapes().len();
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

    /// How a piece is written in a pattern.
    pub fn name_of(shape: Shape, mode: &Mode) -> String {
        name(shape, mode)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The most pieces that may stand in each place of a queue.
pub(super) fn choices(terms: &[Term]) -> impl Iterator<Item = u64> {
    terms.iter().flat_map(Term::choices)
}

fn name(shape: Shape, mode: &Mode) -> String {
    let letter = shape.letter().filter(|_| mode.dealing(shape.flat()) == shape);
    let number = || mode.shapes().position(|known| known == shape).map(|at| format!("#{}", at + 1));
    letter.map(String::from).or_else(number).unwrap_or_else(|| shape.to_string())
}

/// Joins names with commas, which only letters can do without.
pub(super) fn joined(names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(names);
    names.join(if names.iter().all(|name| name.len() == 1) { "" } else { "," })
}

fn over_limit(what: impl fmt::Display) -> Error {
    ErrorKind::OverLimit.because(format!("a pattern may have at most {what}"))
}

fn too_many_queues() -> Error {
    over_limit("10 million queues")
}
