use std::sync::Arc;

use crate::{
    board::Stack,
    piece::PieceList,
    position::Position,
    rules::{Goal, MatchRules, Mode, Rules},
    text::{Error, ron_file::check_range},
};

/// Everything that decides how a game begins.
///
/// ```
/// use polyfall::{Game, Mode, Setup};
/// let setup = Setup::new(&Mode::default(), 7).with_difficulty("chaos")?.with_pieces("T\nI".parse()?)?;
/// assert_eq!(Game::start(&setup).previews().len(), 1);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub(crate) mode: Mode,
    pub(crate) seed: u64,
    pub(crate) difficulty: usize,
    /// Overrides the starting difficulty's level.
    pub(crate) level: Option<u32>,
    pub(crate) pieces: Option<PieceList>,
    pub(crate) start: Start,
    pub(crate) match_rules: Option<MatchRules>,
}

/// The board that a game starts with.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// An empty board, or the mode's garbage.
    Usual,
    /// These rows on the floor.
    Stack(Stack),
    /// This position.
    Position(Arc<Position>),
}

impl Setup {
    /// `mode` with random pieces and an empty board, on `normal` or else its first difficulty.
    pub fn new(mode: &Mode, seed: u64) -> Self {
        let difficulty =
            mode.difficulties().position(|name| name == Rules::DEFAULT_DIFFICULTY).unwrap_or(0);
        Self {
            mode: mode.clone(),
            seed,
            difficulty,
            level: None,
            pieces: None,
            start: Start::Usual,
            match_rules: None,
        }
    }

    /// Sets the seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Picks a difficulty by name, ignoring case.
    ///
    /// # Errors
    /// If the mode has no such difficulty.
    pub fn with_difficulty(self, name: &str) -> Result<Self, Error> {
        let found = self.mode.difficulties().position(|known| known.eq_ignore_ascii_case(name));
        let difficulty =
            found.ok_or_else(|| Error::unknown("difficulty", name, self.mode.difficulties()))?;
        Ok(Self { difficulty, ..self })
    }

    /// Picks a difficulty by its index in [`Mode::difficulties`], and drops any starting level.
    /// An index that is out of range changes nothing.
    pub fn set_difficulty_index(&mut self, index: usize) {
        if index < self.mode.difficulties().len() {
            (self.difficulty, self.level) = (index, None);
        }
    }

    /// Sets the starting level, as the mode numbers them.
    ///
    /// If a difficulty with the same pieces starts at that level, this picks that difficulty.
    ///
    /// # Errors
    /// If the mode has no such level.
    pub fn with_level(self, level: u32) -> Result<Self, Error> {
        let rules = self.mode.rules();
        check_range("level", level, rules.starting_levels())?;
        let weights = |difficulty: usize| &rules.difficulties[difficulty].weights;
        let mut alike = [self.difficulty].into_iter().chain(0..rules.difficulties.len());
        let found = alike.find(|&other| {
            rules.starting_level(other) == level && weights(other) == weights(self.difficulty)
        });
        Ok(match found {
            Some(difficulty) => Self { difficulty, level: None, ..self },
            None => Self { level: Some(level), ..self },
        })
    }

    /// Uses these pieces in place of random ones.
    ///
    /// # Errors
    /// If the mode cannot play one of them.
    pub fn with_pieces(self, pieces: PieceList) -> Result<Self, Error> {
        for (index, shape) in pieces.shapes().iter().enumerate() {
            if let Some(cause) = self.mode.rules().why_unplayable(shape) {
                return Err(Error::new(cause).at_line(pieces.line_of(index)));
            }
        }
        Ok(Self { pieces: Some(pieces), ..self })
    }

    /// Starts with these rows on the floor, in place of any position or starting garbage.
    ///
    /// # Errors
    /// If they do not fit the mode's board.
    pub fn with_stack(self, stack: Stack) -> Result<Self, Error> {
        let board = &self.mode.rules().board;
        stack.check_fits(board.width, board.height + board.hidden)?;
        Ok(Self { start: Start::Stack(stack), ..self })
    }

    /// Starts from this position. The random pieces, or those of a file, follow its queue.
    ///
    /// # Errors
    /// If its board is not of the mode's size, the mode cannot play one of its pieces, or its
    /// queue has over 1,000.
    pub fn with_position(self, position: Position) -> Result<Self, Error> {
        position.check(&self.mode)?;
        Ok(Self { start: Start::Position(Arc::new(position)), ..self })
    }

    /// Makes it a match of one against one. This is short for the default [`MatchRules`].
    ///
    /// See [`Self::with_match_rules`].
    #[must_use]
    pub fn versus(self) -> Self {
        self.with_match_rules(MatchRules::default())
    }

    /// Makes it a match. All players get the same pieces, and cannot undo. Except in a race, the
    /// mode's goal and rising level do not apply.
    #[must_use]
    pub fn with_match_rules(self, rules: MatchRules) -> Self {
        Self { match_rules: Some(rules), ..self }
    }

    /// Goes back to random pieces and the usual starting board.
    pub fn reset_start(&mut self) {
        (self.pieces, self.start) = (None, Start::Usual);
    }

    /// Whether the two are equal apart from their modes.
    pub fn starts_like(&self, other: &Self) -> bool {
        Self { mode: other.mode.clone(), ..self.clone() } == *other
    }

    /// The index of the starting difficulty in [`Mode::difficulties`].
    pub fn difficulty_index(&self) -> usize {
        self.difficulty
    }

    /// The starting level, if it is not the difficulty's own.
    pub fn custom_level(&self) -> Option<u32> {
        self.level
    }

    /// The pieces that replace the random ones, if there are any.
    pub fn pieces(&self) -> Option<&PieceList> {
        self.pieces.as_ref()
    }

    /// The board that a game starts with.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Who plays against whom, or `None` for a single-player game.
    pub fn match_rules(&self) -> Option<&MatchRules> {
        self.match_rules.as_ref()
    }

    /// The rules.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The seed of the random pieces and garbage.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The name of the starting difficulty.
    pub fn difficulty(&self) -> &str {
        &self.mode.rules().difficulties[self.difficulty].name
    }

    /// How many games it starts.
    pub fn players(&self) -> usize {
        self.match_rules().map_or(1, MatchRules::players)
    }

    /// Whether it is a match or a race, and not a single-player game.
    pub fn is_match(&self) -> bool {
        self.match_rules.is_some()
    }

    /// Whether it is a match with attacks, and not a race.
    pub fn is_versus(&self) -> bool {
        self.match_rules().is_some_and(|rules| !rules.is_race())
    }

    /// Whether topping out empties the board and play goes on.
    pub fn is_endless(&self) -> bool {
        self.mode.rules().endless && !self.is_versus()
    }

    /// The goal that applies. A versus match ignores the mode's.
    pub fn goal(&self) -> Option<Goal> {
        self.mode.rules().goal.filter(|_| !self.is_versus())
    }
}
