//! One move of a game, played again without a clock and judged.

use crate::{
    Game, MatchRules,
    bot::Choice,
    formats::Card,
    study::{Diagram, Grade, ReviewedMove},
    text::Error,
};

#[derive(Debug)]
pub struct Retry {
    /// A move from this position under the game's own rules, by which each try is judged.
    original: ReviewedMove,
    /// The position in a mode without a clock.
    pub diagram: Diagram,
    pub answer: Choice,
    /// Its card, if it has come back as a drill.
    pub card: Option<Card>,
}

/// How the player has fared at a [`Retry`] so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tries {
    pub failed: u32,
    pub shows_answer: bool,
}

impl PartialEq for Retry {
    fn eq(&self, other: &Self) -> bool {
        (&self.diagram, self.answer) == (&other.diagram, other.answer)
    }
}

impl Retry {
    /// `diagram` is the position of `original`, with any pieces that came later.
    pub fn new(original: ReviewedMove, diagram: &Diagram, answer: Choice) -> Result<Self, Error> {
        let mode = diagram.mode().edit().without_clock().build()?;
        let diagram = Diagram::of_position(&mode, diagram.deal(0))?;
        Ok(Self { original, diagram, answer, card: None })
    }

    /// `None` if its position cannot be read, or has no move that goes on.
    pub fn of_card(card: Card) -> Option<Self> {
        let diagram: Diagram = card.diagram.parse().ok()?;
        let setup = diagram.setup(0).ok()?;
        let setup =
            if card.is_versus { setup.with_match_rules(MatchRules::alone()) } else { setup };
        let game = Game::start(&setup);
        let original = ReviewedMove::of_move(&game, Choice::place(game.ghost()?))?;
        let answer = original.best?;
        Some(Self { card: Some(card), ..Self::new(original, &diagram, answer).ok()? })
    }

    pub fn judge(&self, tried: Choice) -> ReviewedMove {
        self.original.judge(tried)
    }

    pub fn is_right(judged: &ReviewedMove) -> bool {
        judged.grade <= Grade::Good
    }
}
