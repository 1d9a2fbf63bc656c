use std::{
    fmt,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use super::{Group, ModeFile, Piece, Presentation, Rules, built_in::read_mode_file};
use crate::{
    piece::Shape,
    random::Random,
    text::{
        Error, ErrorKind,
        ron_file::{self, FieldError, check_range},
    },
};

/// A checked set of rules. It parses from a mode file, displays as one, and is cheap to clone.
///
/// The default is Super.
#[derive(Clone, Debug)]
pub struct Mode(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    presentation: Presentation,
    rules: Rules,
    /// The pieces of all groups, in order.
    pieces: Vec<Piece>,
    /// Where each shape is in `pieces`, by [`Shape::digest`].
    by_shape: Vec<(u64, usize)>,
    group_sizes: Vec<u32>,
    fingerprint: OnceLock<u64>,
    tallest_piece: i32,
    has_size: [bool; Shape::MAX_SQUARES + 1],
}

impl Mode {
    /// The most characters in a name or a title.
    pub const LONGEST_NAME: usize = 40;

    /// Finds a mode by name. If two match, the later one wins, because that is the player's own.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest.
    pub fn among(modes: &[Self], name: &str) -> Result<Self, Error> {
        let found = modes.iter().rfind(|mode| mode.name().eq_ignore_ascii_case(name));
        found.cloned().ok_or_else(|| Error::unknown("mode", name, modes.iter().map(Self::name)))
    }

    /// Parses an untrusted mode. One with over `max_pieces` pieces is refused before any are built.
    ///
    /// # Errors
    /// If the mode is invalid, or has too many pieces.
    pub fn parse_within(text: &str, max_pieces: usize) -> Result<Self, Error> {
        /// How many one-sided pieces there are of each size.
        const COUNTS: [usize; Shape::MAX_SQUARES + 1] =
            [0, 1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189];
        read_mode_file(text, |file| {
            let (presentation, rules) = file.split();
            let count = |group: &Group| match group {
                Group::Every(size) => COUNTS.get(*size).copied().unwrap_or(0),
                Group::Drawn(drawings) => drawings.len(),
            };
            if rules.pieces.iter().map(count).sum::<usize>() > max_pieces {
                let cause = format!("a mode for online play may have at most {max_pieces} pieces");
                return Err(FieldError::at("pieces", ErrorKind::OverLimit.because(cause)));
            }
            Self::new(ModeFile::join(presentation, rules))
        })
    }

    /// Checks a mode that was read as part of another file.
    ///
    /// # Errors
    /// If the rules cannot work, or the file names a `base`.
    pub fn new(file: ModeFile) -> Result<Self, FieldError> {
        check_range("version", file.version, 1..=ModeFile::VERSION)?;
        if file.base.is_some() {
            return Err(FieldError::new(
                "base",
                "a mode inside another file must be written in full",
            ));
        }
        let (presentation, mut rules) = file.split();
        for difficulty in &mut rules.difficulties {
            difficulty.level.get_or_insert(rules.levels.first);
        }
        presentation.check()?;
        let groups = rules.check()?;
        let pieces =
            Vec::from_iter(groups.iter().flatten().map(|shape| Piece::new(*shape, &rules)));
        let mut by_shape =
            Vec::from_iter(pieces.iter().map(|piece| piece.dealt().digest()).zip(0..));
        crate::sort::by_key(&mut by_shape, |&entry| entry);
        let group_sizes = groups.iter().map(|group| group.len() as u32).collect();
        let (mut tallest_piece, mut has_size) = (0, [false; _]);
        for shape in pieces.iter().map(Piece::dealt) {
            (tallest_piece, has_size[shape.size()]) = (shape.height().max(tallest_piece), true);
        }
        Ok(Self(Arc::new(Checked {
            presentation,
            rules,
            pieces,
            by_shape,
            group_sizes,
            fingerprint: OnceLock::new(),
            tallest_piece,
            has_size,
        })))
    }

    /// The name used on the command line.
    pub fn name(&self) -> &str {
        &self.0.presentation.name
    }

    /// The name shown on screen.
    pub fn title(&self) -> &str {
        self.0.presentation.title.as_deref().unwrap_or(self.name())
    }

    /// A one-line description.
    pub fn summary(&self) -> &str {
        &self.0.presentation.summary
    }

    /// The name of its key layout.
    pub fn keys(&self) -> &str {
        &self.0.presentation.keys
    }

    /// Whether both play alike, whatever their names, summaries and keys.
    pub fn has_same_rules(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }

    /// Whether both have the same name and rules. Titles, summaries and keys may differ.
    pub fn is_same_game_as(&self, other: &Self) -> bool {
        self.name() == other.name() && self.has_same_rules(other)
    }

    /// Every piece that it can deal, in its spawn orientation.
    pub fn shapes(&self) -> impl ExactSizeIterator<Item = Shape> {
        self.pieces().iter().map(Piece::dealt)
    }

    /// Each piece that a difficulty deals at a level, with its probability.
    ///
    /// `difficulty` is an index into [`Self::difficulties`]. The result is empty if it is out of
    /// range.
    pub fn distribution(&self, difficulty: usize, level: u32) -> Vec<(Shape, f64)> {
        if difficulty >= self.difficulties().len() {
            return Vec::new();
        }
        let groups = self
            .groups(difficulty, level.max(self.rules().levels.first))
            .filter(|(weight, _)| *weight > 0);
        let total: f64 = groups.clone().map(|(weight, _)| f64::from(weight)).sum();
        let shares = |(weight, group): (u32, std::ops::Range<usize>)| {
            let share = f64::from(weight) / total / group.len() as f64;
            self.pieces()[group].iter().map(move |piece| (piece.dealt(), share))
        };
        groups.flat_map(shares).collect()
    }

    /// The height of the tallest piece in its spawn orientation.
    pub fn tallest_piece(&self) -> i32 {
        self.0.tallest_piece
    }

    /// Whether it deals any piece with this many squares, which must be at most 10.
    pub fn has_pieces_of(&self, squares: usize) -> bool {
        self.0.has_size[squares]
    }

    /// These modes, each followed by its unbuffered variant unless that name is taken.
    pub fn with_variants(modes: &[Self]) -> Vec<Self> {
        let is_free = |variant: &Self| Self::among(modes, variant.name()).is_err();
        modes
            .iter()
            .flat_map(|mode| [Some(mode.clone()), mode.unbuffered().filter(is_free)])
            .flatten()
            .collect()
    }

    /// A variant whose moves act at once, if this mode buffers them.
    fn unbuffered(&self) -> Option<Self> {
        let rules = Some(self.rules()).filter(|rules| rules.buffered)?;
        let presentation = Presentation {
            name: format!("{}-unbuffered", self.name()),
            title: Some(format!("{}, unbuffered", self.title())),
            summary: format!("{}, but moves and turns act at once.", self.title()),
            keys: self.keys().into(),
        };
        Self::new(ModeFile::join(presentation, Rules { buffered: false, ..rules.clone() })).ok()
    }

    /// A hash of the rules, without the name or wording. It is the same in every release.
    pub fn fingerprint(&self) -> u64 {
        *self.0.fingerprint.get_or_init(|| super::fingerprint::of(self.rules()))
    }

    /// A copy with another name and title.
    ///
    /// # Errors
    /// If either is empty, too long, or not one line.
    pub fn renamed(&self, name: &str, title: &str) -> Result<Self, FieldError> {
        let title = (title != name).then(|| title.into());
        let presentation = Presentation { name: name.into(), title, ..self.0.presentation.clone() };
        Self::new(ModeFile::join(presentation, self.rules().clone()))
    }

    /// A copy with other rules.
    pub(crate) fn with_rules(&self, rules: Rules) -> Result<Self, FieldError> {
        Self::new(ModeFile::join(self.0.presentation.clone(), rules))
    }

    pub(crate) fn to_file(&self) -> ModeFile {
        ModeFile::join(self.0.presentation.clone(), self.rules().clone())
    }

    /// A shape with its rotation tables. Those of the mode's own pieces are precomputed.
    pub(crate) fn piece(&self, shape: Shape) -> Piece {
        self.own_piece(shape).cloned().unwrap_or_else(|| Piece::new(shape, self.rules()))
    }

    /// The orientation in which the mode deals this shape. An unknown shape is returned unchanged.
    pub fn dealing(&self, shape: Shape) -> Shape {
        let mut orientations = shape.orientations().into_iter();
        orientations.find(|&turned| self.own_piece(turned).is_some()).unwrap_or(shape)
    }

    /// A piece after 0 to 3 clockwise quarter turns. For the mode's own pieces, this is quicker than
    /// [`Shape::turned`].
    pub fn turnings(&self, dealt: Shape) -> [Shape; 4] {
        let Some(piece) = self.own_piece(dealt) else { return dealt.orientations() };
        std::array::from_fn(|turns| {
            piece.shapes[(usize::from(piece.first_orientation) + turns) % 4]
        })
    }

    fn own_piece(&self, shape: Shape) -> Option<&Piece> {
        let found = self.0.by_shape.binary_search_by_key(&shape.digest(), |(digest, _)| *digest);
        Some(&self.pieces()[self.0.by_shape[found.ok()?].1]).filter(|piece| piece.dealt() == shape)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.0.pieces
    }

    /// Each group's weight, and where its pieces are in [`Self::pieces`].
    ///
    /// Where the mode gives no weights, every piece is equally likely.
    pub(crate) fn groups(
        &self,
        difficulty: usize,
        level: u32,
    ) -> impl Iterator<Item = (u32, std::ops::Range<usize>)> + Clone {
        let weights = self.rules().weights(difficulty, level).unwrap_or(&self.0.group_sizes);
        weights.iter().zip(&self.0.group_sizes).scan(0, |end, (&weight, &size)| {
            *end += size as usize;
            Some((weight, *end - size as usize..*end))
        })
    }

    /// Draws a random index into [`Self::pieces`], using the groups' weights.
    pub(crate) fn draw(&self, difficulty: usize, level: u32, random: &mut Random) -> usize {
        let groups = self.groups(difficulty, level);
        let mut lot = random.below(groups.clone().map(|(weight, _)| weight as usize).sum());
        for (weight, group) in groups {
            match lot.checked_sub(weight as usize) {
                Some(rest) => lot = rest,
                None => return group.start + random.below(group.len()),
            }
        }
        unreachable!("the lot is below the sum of the weights")
    }
}

impl Default for Mode {
    fn default() -> Self {
        Self::built_in()[0].clone()
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_rules(other) && self.0.presentation == other.0.presentation
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&self.to_file(), 1))
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_mode_file(text, Self::new)
    }
}
