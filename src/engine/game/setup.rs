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
    pub mode: Mode,
    pub seed: u64,
    pub difficulty: usize,
    /// In place of the starting difficulty's own.
    pub level: Option<u32>,
    pub pieces: Option<PieceList>,
    pub start: Start,
    pub match_rules: Option<MatchRules>,
}

/// What a game has before its first piece.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// An empty board, or the mode's garbage.
    Usual,
    Stack(Stack),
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

    /// The same with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same at the difficulty of this name, in either case.
    ///
    /// # Errors
    /// If the mode has none such.
    pub fn with_difficulty(self, name: &str) -> Result<Self, Error> {
        let found = self.mode.difficulties().position(|known| known.eq_ignore_ascii_case(name));
        let difficulty =
            found.ok_or_else(|| Error::unknown("difficulty", name, self.mode.difficulties()))?;
        Ok(Self { difficulty, ..self })
    }

    /// The same from this level, as the mode numbers them.
    ///
    /// If another difficulty differs only in starting there, this picks it.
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

    /// The same with these pieces in place of random ones.
    ///
    /// # Errors
    /// If the mode cannot play one of them.
    pub fn with_pieces(self, pieces: PieceList) -> Result<Self, Error> {
        for (index, shape) in pieces.shapes().iter().enumerate() {
            if let Some(cause) = self.mode.rules().objection_to(shape) {
                return Err(Error::new(cause).at_line(pieces.line_of(index)));
            }
        }
        Ok(Self { pieces: Some(pieces), ..self })
    }

    /// The same with these rows on the floor, in place of any position or starting garbage.
    ///
    /// # Errors
    /// If they do not fit the mode's board.
    pub fn with_stack(self, stack: Stack) -> Result<Self, Error> {
        let board = &self.mode.rules().board;
        stack.check_fits(board.width, board.height + board.hidden)?;
        Ok(Self { start: Start::Stack(stack), ..self })
    }

    /// The same from this position. The random pieces, or those of a file, follow its queue.
    ///
    /// # Errors
    /// If its board is not of the mode's size, the mode cannot play one of its pieces, or its
    /// queue has over 1,000.
    pub fn with_position(self, position: Position) -> Result<Self, Error> {
        position.check(&self.mode)?;
        Ok(Self { start: Start::Position(Arc::new(position)), ..self })
    }

    /// The same for two players, whom a [`Session`](crate::Session) sets against each other.
    ///
    /// Both get the same pieces. The mode's goal, undo and rising level do not apply.
    #[must_use]
    pub fn versus(self) -> Self {
        self.with_match_rules(MatchRules::default())
    }

    /// The same for any number of players, as [`Self::versus`] is for two.
    #[must_use]
    pub fn with_match_rules(self, rules: MatchRules) -> Self {
        Self { match_rules: Some(rules), ..self }
    }

    /// Who plays against whom, unless it is a game alone.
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

    pub fn is_match(&self) -> bool {
        self.match_rules.is_some()
    }

    /// Whether it is a match that is won by attacks, which a race is not.
    pub fn is_versus(&self) -> bool {
        self.match_rules().is_some_and(|rules| !rules.is_race())
    }

    pub fn is_endless(&self) -> bool {
        self.mode.rules().endless && !self.is_versus()
    }

    pub fn goal(&self) -> Option<Goal> {
        self.mode.rules().goal.filter(|_| !self.is_versus())
    }
}
