//! A person's limits: how fast they tap, and how soon they react.

mod controller;
mod measure;
mod search;
mod sweeps;
mod timing;

pub use controller::HandsController;
pub(super) use sweeps::Sweeps;
pub(super) use timing::{HandSpeed, Timing};

use super::{Choice, View};
use crate::{
    command::{Command, Step},
    game::Game,
    key_log::Handling,
    text::Error,
};
use search::Search;

/// Limits a [`View`] to the moves that a person could make under the mode's real gravity.
///
/// The piece is left alone for the reaction time, and then gets one tap at a time. A tap may shift
/// and rotate at once. A direction may be held instead, and then repeats by the mode's DAS.
///
/// ```
/// use polyfall::{Game, Mode, Setup, bot::{Generator, Hands, View}};
/// let game = Game::start(&Setup::new(&Mode::named("retro")?, 1).with_difficulty("level 29")?);
/// let (view, mut generator) = (View::of(&game).unwrap(), Generator::new(game.mode()));
/// let all = generator.choices(&view).len();
/// assert!(generator.choices(&view.with_hands(Hands::new(5.0, 1700)?)).len() < all);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[doc(alias("hz", "tapping"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    /// The time from one tap to the next, in microseconds.
    tap_us: u32,
    reaction_ms: u32,
    handling: Handling,
    /// For how long the piece is not lowered, so that its move can still be changed.
    patience_ms: u32,
    /// Whether a direction may have been held since before the piece spawned.
    may_precharge: bool,
}

impl Hands {
    /// The allowed numbers of taps a second.
    pub const TAPS_RANGE: std::ops::RangeInclusive<f64> = 1.0..=60.0;
    /// The longest reaction time that is allowed.
    pub const SLOWEST_REACTION_MS: u32 = 5000;

    /// Hands with the default [`Handling`].
    ///
    /// # Errors
    /// If a figure is out of its range.
    pub fn new(taps_a_second: f64, reaction_ms: u32) -> Result<Self, Error> {
        if !Self::TAPS_RANGE.contains(&taps_a_second) {
            return Err(Error::new("the taps a second must be from 1 to 60"));
        } else if reaction_ms > Self::SLOWEST_REACTION_MS {
            return Err(Error::new("the reaction time may be at most 5000 ms"));
        }
        let (tap_us, handling) = ((1e6 / taps_a_second) as u32, Handling::default());
        Ok(Self { tap_us, reaction_ms, handling, patience_ms: 0, may_precharge: true })
    }

    /// Sets the DAS, the ARR and the soft drop, for a mode that does not fix them.
    #[must_use]
    pub fn with_handling(self, handling: Handling) -> Self {
        Self { handling, ..self }
    }

    /// How many taps they make in a second.
    pub fn taps_a_second(&self) -> f64 {
        1e6 / f64::from(self.tap_us)
    }

    /// Their reaction time.
    pub fn reaction_ms(&self) -> u32 {
        self.reaction_ms
    }

    /// Whether the piece falls fast enough to get away from these hands. If not, it is quicker to
    /// search without them.
    pub fn matter_in(&self, view: &View) -> bool {
        let Some(row_ms) = view.surrogate().fall_interval() else { return false };
        let crossing_ms = (view.board().width() as u64 / 2 + 3) * u64::from(self.tap_us) / 1000;
        let free_rows = (view.surrogate().pose.y - view.board().stack_height() - 2).max(0) as u64;
        free_rows * row_ms < u64::from(self.reaction_ms) + crossing_ms
    }

    /// The commands and waits with which they carry a move out, or `None` if they cannot.
    pub fn steps(&self, game: &Game, choice: &Choice) -> Option<Vec<Step>> {
        if !choice.hold {
            return Search::new(game, Timing::new(self, game))?.steps_to(&choice.placement);
        }
        let (held, mut steps, timing) = self.hold(game)?;
        steps.extend(Search::new(&held, timing)?.steps_to(&choice.placement)?);
        Some(steps)
    }

    /// Every move that they can make, in no particular order.
    pub(super) fn choices(&self, view: &View) -> Vec<Choice> {
        let placements = |game, timing| Search::new(game, timing).map(Search::placements);
        let own = placements(view.game(), Timing::new(self, view.game())).unwrap_or_default();
        let mut choices = Vec::from_iter(own.into_iter().map(Choice::place));
        if let Some((held, _, timing)) =
            view.piece_after_hold().and_then(|_| self.hold(view.game()))
        {
            let others = placements(&held, timing).unwrap_or_default();
            choices.extend(others.into_iter().map(Choice::hold_and_place));
        }
        choices
    }

    /// The game after a hold, the steps that lead there, and the timing from then on.
    fn hold(&self, game: &Game) -> Option<(Game, Vec<Step>, Timing)> {
        let timing = Timing::new(self, game);
        let wait = Step::Wait(game.surrogate()?.ms_for(timing.wait));
        let mut held = Some(game).filter(|game| game.can_hold())?.clone();
        held.step(wait);
        (held.statistics().locked == game.statistics().locked)
            .then(|| held.apply(Command::Hold))?;
        let timing = Timing { wait: timing.tap, is_charged: false, ..Timing::new(self, &held) };
        Some((held, vec![wait, Step::Command(Command::Hold)], timing))
    }
}
