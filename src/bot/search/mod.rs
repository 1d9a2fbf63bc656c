//! Our bot: a beam search over the pieces that it can see, a network's review of where that leads,
//! and an average over the unseen pieces.

mod beam;
mod node;
mod review;
mod scratch;
mod style;
mod unseen;

use beam::Beam;
pub(super) use node::{Node, NodeScorer};
use review::Review;
pub(super) use scratch::Scratch;
pub(crate) use style::Style;
use unseen::{Samples, Unseen};

use super::{Bot, Choice, View, Weights, movegen::MovesCache};

/// Polyfall's own bot. Its effort is a number of boards to judge, so its play always repeats.
///
/// ```
/// use polyfall::{Game, Mode, bot::{SearchBot, play_piece}};
/// let (mut game, mut bot) = (Game::new(&Mode::default(), 1), SearchBot::new());
/// while game.statistics().lines < 10 && play_piece(&mut bot, &mut game) {}
/// assert_eq!(game.ending(), None);
/// ```
#[derive(Default)]
pub struct SearchBot {
    weights: Option<Weights>,
    nodes: Option<u64>,
    cache: Option<MovesCache>,
    scratch: Scratch,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Seen(Box<Beam>, Option<Samples>),
    Review(Box<Beam>, Review, Option<Samples>),
    Unseen(Box<Beam>, Unseen),
}

/// What a slice of thinking came to.
pub(crate) enum Thought {
    Unfinished,
    Done(Option<Choice>),
}

impl SearchBot {
    /// More would only risk running out of memory.
    const MAX_NODES: u64 = 100_000_000;

    /// A bot that picks the built-in weights and the effort that suit each game's pieces.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same with these weights in every game.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// The same, judging at most about this many boards for each piece, up to 100 million.
    ///
    /// Every placement of the falling piece is judged, however few that is.
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.set_nodes(nodes);
        self
    }

    pub(crate) fn set_nodes(&mut self, nodes: u64) {
        self.nodes = Some(nodes.min(Self::MAX_NODES));
    }

    /// Starts on a position, dropping any earlier one. [`Self::think`] does the work.
    pub(crate) fn begin(&mut self, view: &View) {
        self.cache.take_if(|cache| cache.mode() != view.mode());
        let cache = self.cache.get_or_insert_with(|| MovesCache::new(view.mode()));
        let style = Style::for_game(view);
        let nodes = self.nodes.unwrap_or(style.nodes);
        let weights = self.weights.clone().unwrap_or_else(|| style.weights());
        let beam = Beam::new(view, cache, &weights, nodes);
        let samples = Samples::new(view, beam.spare_nodes());
        self.stage = Stage::Seen(Box::new(beam), samples);
    }

    /// Works until it is done or `has_time` says no.
    pub(crate) fn think_while(&mut self, has_time: impl Fn() -> bool) -> Thought {
        while has_time() {
            if let done @ Thought::Done(_) = self.think() {
                return done;
            }
        }
        Thought::Unfinished
    }

    /// Does a slice of the work, small enough to fit many times into a frame.
    pub(crate) fn think(&mut self) -> Thought {
        let Some(cache) = &mut self.cache else { return Thought::Done(None) };
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Idle => return Thought::Done(None),
            Stage::Seen(mut beam, samples) => {
                if beam.advance(&mut self.scratch) {
                    Stage::Seen(beam, samples)
                } else {
                    Stage::Review(beam, Review::default(), samples)
                }
            }
            Stage::Review(mut beam, mut review, samples) => {
                match review.advance(&mut beam, &mut self.scratch.layers) {
                    None => Stage::Review(beam, review, samples),
                    Some(ranking) => match samples.filter(|_| beam.reached_the_end()) {
                        Some(samples) => {
                            let unseen = Unseen::new(&beam, &ranking, samples);
                            Stage::Unseen(beam, unseen)
                        }
                        None => return Thought::Done(beam.choice(beam.nodes[ranking[0]].root)),
                    },
                }
            }
            Stage::Unseen(beam, mut unseen) => {
                match unseen.advance(&beam.scorer, cache, &mut self.scratch) {
                    Some(root) => return Thought::Done(beam.choice(root)),
                    None => Stage::Unseen(beam, unseen),
                }
            }
        };
        Thought::Unfinished
    }
}

impl Bot for SearchBot {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        self.begin(view);
        match self.think_while(|| true) {
            Thought::Done(choice) => choice,
            Thought::Unfinished => None,
        }
    }
}

impl std::fmt::Debug for SearchBot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SearchBot").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
