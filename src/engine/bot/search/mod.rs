//! The built-in bot: a beam search over the visible pieces, a network's evaluation of the results,
//! and an average over the unseen pieces.

mod beam;
mod node;
mod ranking;
mod review;
mod scratch;
mod situation;
mod style;
mod unseen;

use beam::{Beam, Purpose};
pub(super) use node::{Node, NodeScorer};
pub use ranking::Candidate;
pub(crate) use ranking::MoveValue;
use review::Review;
pub(super) use scratch::Scratch;
pub use situation::Situation;
use style::Style;
use unseen::{Samples, Unseen};

use super::{Bot, Choice, Thought, View, Weights, movegen::MovesCache, think_through};
use crate::rules::Mode;

/// Polyfall's own bot. Its effort is a number of boards and not a time, so it is deterministic.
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
    /// The limit on the effort that it picks by itself.
    node_cap: Option<u64>,
    /// The ranked moves of the last search, if they were asked for.
    ranking: Option<Vec<Candidate>>,
    /// The result of the last search, if it was limited to one first move.
    worth: Option<MoveValue>,
    cache: Option<MovesCache>,
    scratch: Scratch,
    stage: SearchPhase,
}

#[derive(Default)]
enum SearchPhase {
    #[default]
    Idle,
    Seen(Box<Beam>, Option<Samples>),
    Review(Box<Beam>, Review, Option<Samples>),
    Unseen(Box<Beam>, Unseen),
}

impl SearchBot {
    /// More would only risk running out of memory.
    const MAX_NODES: u64 = 100_000_000;

    /// A bot that picks the built-in weights and the effort that suit each game's pieces.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses these weights in every game.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Evaluates at most about this many boards for each piece, up to 100 million.
    ///
    /// Every placement of the falling piece is evaluated, however low the limit is.
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.set_nodes(nodes);
        self
    }

    /// Like [`Self::with_nodes`], for a bot that is in use.
    pub fn set_nodes(&mut self, nodes: u64) {
        self.nodes = Some(nodes.min(Self::MAX_NODES));
    }

    /// Limits the effort that the bot picks by itself.
    pub fn cap_nodes(&mut self, nodes: u64) {
        self.node_cap = Some(nodes);
    }

    /// Every move that does not lose at once, best first. The first is what it would choose.
    ///
    /// ```
    /// use polyfall::{Game, Mode, bot::{Bot, SearchBot, View}};
    /// let (game, mut bot) = (Game::new(&Mode::named("marathon")?, 1), SearchBot::new());
    /// let view = View::of(&game).unwrap();
    /// assert_eq!(Some(bot.candidates(&view)[0].choice), bot.choose(&view));
    /// # Ok::<(), polyfall::Error>(())
    /// ```
    pub fn candidates(&mut self, view: &View) -> Vec<Candidate> {
        self.begin_ranking(view);
        self.keep_thinking(view, &|| true);
        self.take_ranking()
    }

    /// Starts a search that keeps all first moves for [`Self::take_ranking`].
    pub fn begin_ranking(&mut self, view: &View) {
        self.begin(view, Purpose::Rank);
    }

    /// The ranked moves of the search that [`Self::begin_ranking`] started, once it has finished.
    pub fn take_ranking(&mut self) -> Vec<Candidate> {
        self.ranking.take().unwrap_or_default()
    }

    /// Starts a search of one first move, through all the visible pieces, for [`Self::take_value`].
    pub(crate) fn begin_evaluating(&mut self, view: &View, choice: Choice) {
        self.begin(view, Purpose::Weigh(choice));
    }

    /// The value of that move, or `None` if the search did not find the move.
    pub(crate) fn take_value(&mut self) -> Option<MoveValue> {
        self.worth.take()
    }

    /// Starts a search from a [`Situation`], for a caller that has no game.
    pub fn begin_in(&mut self, mode: &Mode, situation: &Situation) {
        self.begin_for(mode, situation, Purpose::Choose);
    }

    /// The most boards that it would evaluate in this situation.
    pub fn effort(&self, mode: &Mode, situation: &Situation) -> u64 {
        let style = self.style(mode, situation);
        // Asking for the weights makes the site start to download their network.
        #[cfg(all(feature = "site", target_arch = "wasm32"))]
        style.weights();
        self.nodes.unwrap_or(style.nodes.min(self.node_cap.unwrap_or(u64::MAX)))
    }

    /// Whether it plays for attack in this game, and so values spins and back to back.
    pub(crate) fn fights(view: &View) -> bool {
        Style::for_game(view.mode(), &Situation::of(view), 0).fights
    }

    /// A bot with a cap keeps to the styles that suit any effort, so that a review's searches agree.
    fn style(&self, mode: &Mode, situation: &Situation) -> &'static Style {
        let nodes = if self.node_cap.is_some() { 0 } else { self.nodes.unwrap_or(u64::MAX) };
        Style::for_game(mode, situation, nodes)
    }

    fn begin(&mut self, view: &View, purpose: Purpose) {
        self.begin_for(view.mode(), &Situation::of(view), purpose);
    }

    fn begin_for(&mut self, mode: &Mode, situation: &Situation, purpose: Purpose) {
        let (nodes, style) = (self.effort(mode, situation), self.style(mode, situation));
        self.cache.take_if(|cache| !cache.mode().has_same_rules(mode));
        let cache = self.cache.get_or_insert_with(|| MovesCache::new(mode));
        let weights = self.weights.clone().unwrap_or_else(|| style.weights());
        let beam = Beam::new(situation, cache, &weights, nodes, purpose);
        let looks_further = !matches!(purpose, Purpose::Weigh(_));
        let samples =
            looks_further.then(|| Samples::new(mode, situation, beam.spare_nodes())).flatten();
        self.stage = SearchPhase::Seen(Box::new(beam), samples);
    }

    /// Makes the search finish soon, with what it has found so far.
    pub fn hurry(&mut self) {
        match &mut self.stage {
            SearchPhase::Idle => {}
            SearchPhase::Seen(beam, samples) | SearchPhase::Review(beam, _, samples) => {
                beam.hurry();
                *samples = None;
            }
            SearchPhase::Unseen(_, unseen) => unseen.hurry(),
        }
    }

    /// How many boards it has evaluated since it was made.
    pub fn boards(&self) -> u64 {
        self.scratch.boards
    }

    /// Does a slice of the work, small enough to fit many times into a frame.
    pub fn think(&mut self) -> Thought {
        let Some(cache) = &mut self.cache else { return Thought::Done(None) };
        self.stage = match std::mem::take(&mut self.stage) {
            SearchPhase::Idle => return Thought::Done(None),
            SearchPhase::Seen(mut beam, samples) => {
                if beam.advance(&mut self.scratch) {
                    SearchPhase::Seen(beam, samples)
                } else {
                    SearchPhase::Review(beam, Review::default(), samples)
                }
            }
            SearchPhase::Review(mut beam, mut review, samples) => {
                match review.advance(&mut beam, &mut self.scratch.layers) {
                    None => SearchPhase::Review(beam, review, samples),
                    Some(ranking) => match samples.filter(|_| beam.reached_the_end()) {
                        Some(samples) => {
                            let unseen = Unseen::new(&beam, &ranking, samples);
                            SearchPhase::Unseen(beam, unseen)
                        }
                        None => return self.finish(&beam, beam.nodes[ranking[0]].root),
                    },
                }
            }
            SearchPhase::Unseen(beam, mut unseen) => {
                match unseen.advance(&beam.scorer, cache, &mut self.scratch) {
                    Some(root) => return self.finish(&beam, root),
                    None => SearchPhase::Unseen(beam, unseen),
                }
            }
        };
        Thought::Unfinished
    }

    /// Finishes the current search, and returns its move.
    pub fn think_to_the_end(&mut self) -> Option<Choice> {
        loop {
            if let Thought::Done(choice) = self.think() {
                return choice;
            }
        }
    }

    fn finish(&mut self, beam: &Beam, root: u32) -> Thought {
        (self.ranking, self.worth) = (beam.ranking(root), beam.worth());
        Thought::Done(beam.choice(root))
    }
}

impl Bot for SearchBot {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        think_through(self, view)
    }

    fn begin_thinking(&mut self, view: &View) {
        // Where the best move may be out of reach, the others are needed too.
        self.begin(view, if view.may_skip_rows() { Purpose::Rank } else { Purpose::Choose });
    }

    fn keep_thinking(&mut self, view: &View, has_time: &dyn Fn() -> bool) -> Thought {
        while has_time() {
            let done @ Thought::Done(_) = self.think() else { continue };
            let Some(ranked) = self.ranking.as_mut().filter(|_| view.may_skip_rows()) else {
                return done;
            };
            ranked.retain(|candidate| view.can_carry_out(&candidate.choice));
            return Thought::Done(ranked.first().map(|candidate| candidate.choice));
        }
        Thought::Unfinished
    }
}

impl std::fmt::Debug for SearchBot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SearchBot").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
