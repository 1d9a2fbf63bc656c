use std::{
    str::FromStr,
    sync::{Arc, LazyLock},
};

use super::{Piece, Rules};
use crate::{
    command::Command,
    piece::Shape,
    random::Random,
    text::{
        Error,
        ron_file::{self, FieldError},
        unknown,
    },
};

/// In the order of the menu. The first is the default.
const BUILT_IN: [&str; 11] = [
    include_str!("../../config/modes/super.ron"),
    include_str!("../../config/modes/ascent.ron"),
    include_str!("../../config/modes/marathon.ron"),
    include_str!("../../config/modes/sprint.ron"),
    include_str!("../../config/modes/ultra.ron"),
    include_str!("../../config/modes/dig.ron"),
    include_str!("../../config/modes/practice.ron"),
    include_str!("../../config/modes/classic.ron"),
    include_str!("../../config/modes/homerow.ron"),
    include_str!("../../config/modes/basic.ron"),
    include_str!("../../config/modes/line.ron"),
];

/// A checked set of rules. It parses from a mode file, and is cheap to clone.
///
/// The default is Super.
#[derive(Clone, Debug)]
pub struct Mode(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    rules: Rules,
    /// The pieces of all groups, one after the other.
    pieces: Vec<Piece>,
    group_sizes: Vec<u32>,
    tallest_piece: i32,
    has_size: [bool; Shape::MAX_SQUARES + 1],
}

impl Mode {
    /// The modes that come with Polyfall.
    pub fn built_in() -> &'static [Self] {
        static MODES: LazyLock<[Mode; BUILT_IN.len()]> = LazyLock::new(|| {
            BUILT_IN.map(|text| text.parse().expect("the built-in modes are tested"))
        });
        &*MODES
    }

    /// The built-in mode of this name, in either case.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest.
    pub fn named(name: &str) -> Result<Self, Error> {
        Self::among(Self::built_in(), name)
    }

    pub(crate) fn among(modes: &[Self], name: &str) -> Result<Self, Error> {
        let found = modes.iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
        found
            .cloned()
            .ok_or_else(|| Error::new(unknown("mode", name, modes.iter().map(Self::name))))
    }

    pub(crate) fn new(rules: Rules) -> Result<Self, FieldError> {
        let groups = rules.check()?;
        let pieces =
            groups.iter().flatten().map(|shape| Piece::new(*shape, rules.rotation)).collect();
        let group_sizes = groups.iter().map(|group| group.len() as u32).collect();
        let (mut tallest_piece, mut has_size) = (0, [false; _]);
        for shape in groups.iter().flatten() {
            (tallest_piece, has_size[shape.size()]) = (shape.height().max(tallest_piece), true);
        }
        Ok(Self(Arc::new(Checked { rules, pieces, group_sizes, tallest_piece, has_size })))
    }

    /// What it is called on the command line.
    pub fn name(&self) -> &str {
        &self.rules().name
    }

    /// What it is called on screen.
    pub fn title(&self) -> &str {
        self.rules().title.as_deref().unwrap_or(self.name())
    }

    /// What it is, in a line.
    pub fn summary(&self) -> &str {
        &self.rules().summary
    }

    /// The names of its difficulties.
    pub fn difficulties(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rules().difficulties.iter().map(|difficulty| difficulty.name.as_str())
    }

    /// Whether the mode has this command.
    pub fn allows(&self, command: Command) -> bool {
        self.rules().allows(command)
    }

    /// Every piece that it can deal, as each appears.
    pub fn shapes(&self) -> impl ExactSizeIterator<Item = Shape> {
        self.pieces().iter().map(Piece::dealt)
    }

    /// The most rows that a piece takes as it appears.
    pub(crate) fn tallest_piece(&self) -> i32 {
        self.0.tallest_piece
    }

    pub(crate) fn has_pieces_of(&self, squares: usize) -> bool {
        self.0.has_size[squares]
    }

    /// The same mode with moves that act at once, if this one buffers them.
    pub(crate) fn unbuffered(&self) -> Option<Self> {
        let rules = Some(self.rules()).filter(|rules| rules.buffered)?;
        let rules = Rules {
            name: format!("{}-unbuffered", rules.name),
            title: Some(format!("{}, unbuffered", self.title())),
            summary: format!("{}, but moves and turns act at once.", self.title()),
            buffered: false,
            ..rules.clone()
        };
        Self::new(rules).ok()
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

    /// A position in [`Self::pieces`], drawn from the mix.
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
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Rules::VERSION, Self::new)
    }
}
