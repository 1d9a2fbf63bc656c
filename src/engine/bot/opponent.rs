use std::sync::LazyLock;

use serde::Deserialize;

use super::{Bot, Choice, SearchBot, Thought, View, Weights, think_through};
use crate::{
    board::Placement,
    random::Random,
    text::{Error, ron_file},
};

/// The built-in bot at one of the game's strengths: `easy`, `normal`, `hard` or `best`.
///
/// The weaker ones see fewer previews, think less, and now and then miss by a column.
#[derive(Debug)]
pub struct Opponent {
    /// Its strength.
    pub strength: &'static Strength,
    /// The search that picks its moves.
    pub bot: SearchBot,
    variant: Option<u64>,
    /// The move for the falling piece, if the variant has decided it.
    opening_move: Option<Choice>,
}

/// A variant picks each of its first moves among the best few.
const OPENING_PIECES: u64 = 5;
const OPENING_CHOICES: u64 = 4;

impl Opponent {
    /// The opponent with this name, ignoring case.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest.
    pub fn named(name: &str) -> Result<Self, Error> {
        Strength::built_in(name).map(Self::new)
    }

    /// An opponent of this strength.
    pub fn new(strength: &'static Strength) -> Self {
        Self {
            strength,
            bot: strength.nodes.into_iter().fold(SearchBot::new(), SearchBot::with_nodes),
            variant: None,
            opening_move: None,
        }
    }

    /// An opponent with limited effort, for a thread that has other work while the clock runs.
    pub fn for_real_time(strength: &'static Strength) -> Self {
        let mut opponent = Self::new(strength);
        // The web page's module has no vector instructions, so it gets less.
        opponent.bot.cap_nodes(if cfg!(target_arch = "wasm32") { 6_000 } else { 30_000 });
        opponent
    }

    /// Varies its first moves, so that bots with the same pieces build different stacks.
    /// Give each the game's seed plus its seat.
    pub fn set_variant(&mut self, variant: u64) {
        self.variant = Some(variant);
    }

    /// Whether its variant decides this move, which then needs no search.
    pub fn is_in_opening(&self, view: &View) -> bool {
        self.variant.is_some()
            && view.statistics().locked < OPENING_PIECES
            && 2 * view.board().stack_height() < view.board().height()
    }

    fn pick_opening_move(&self, view: &View) -> Option<Choice> {
        let variant = self.variant.filter(|_| self.is_in_opening(view))?;
        let ranked = SearchBot::new().with_nodes(1).candidates(&view.with_previews(0));
        let choices = ranked.iter().map(|candidate| candidate.choice);
        let usable = choices.filter(|choice| !choice.hold && view.can_carry_out(choice));
        // Sixteen variants in succession differ in their first two moves. Those can lead to one
        // stack in two orders, which the later, random moves make up for.
        let place = match view.statistics().locked {
            locked @ 0..2 => {
                (variant / OPENING_CHOICES.pow(locked as u32) % OPENING_CHOICES) as usize
            }
            locked => Random::new(variant ^ locked << 32).below(OPENING_CHOICES as usize),
        };
        usable.take(1 + place).last()
    }

    /// Sets the weights.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { bot: self.bot.with_weights(weights), ..self }
    }
}

impl Bot for Opponent {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        think_through(self, view)
    }

    fn begin_thinking(&mut self, view: &View) {
        self.opening_move = self.pick_opening_move(view);
        if self.opening_move.is_none() {
            self.bot.begin_thinking(&self.strength.sight(view));
        }
    }

    fn keep_thinking(&mut self, view: &View, has_time: &dyn Fn() -> bool) -> Thought {
        if let Some(choice) = self.opening_move.take() {
            return Thought::Done(Some(choice));
        }
        match self.bot.keep_thinking(view, has_time) {
            Thought::Done(Some(choice)) => Thought::Done(Some(self.strength.fumble(view, choice))),
            other => other,
        }
    }
}

/// How well a built-in opponent plays, from `config/bots/strengths.ron`.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Strength {
    /// The name used on the command line.
    pub name: String,
    previews: Option<usize>,
    /// The most boards that it evaluates for a piece. Without a limit, the bot picks its own.
    pub nodes: Option<u64>,
    slip_every: Option<u64>,
    /// The pause before each piece's first command.
    pub piece_ms: u64,
    /// The pause before each later command.
    pub command_ms: u64,
}

#[derive(Deserialize)]
struct StrengthsFile {
    strengths: Vec<Strength>,
}

impl Strength {
    /// All strengths, weakest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Strength>> = LazyLock::new(|| {
            let text = include_str!("../../../config/bots/strengths.ron");
            ron_file::read(text, 1, |file: StrengthsFile| Ok(file.strengths))
                .expect("the built-in strengths are tested")
        });
        &ALL
    }

    /// The highest strength.
    pub fn best() -> &'static Self {
        &Self::all()[Self::all().len() - 1]
    }

    /// The strength with this name, ignoring case.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        Self::find(name, Some("tbp:COMMAND"))
    }

    /// Like [`Self::named`], but the error does not suggest an external bot.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest.
    pub fn built_in(name: &str) -> Result<&'static Self, Error> {
        Self::find(name, None)
    }

    /// What it is called on screen, such as `Easy bot`.
    pub fn title(&self) -> String {
        format!("{}{} bot", self.name[..1].to_uppercase(), &self.name[1..])
    }

    fn find(name: &str, other_choice: Option<&'static str>) -> Result<&'static Self, Error> {
        let names = Self::all().iter().map(|strength| strength.name.as_str()).chain(other_choice);
        Self::all()
            .iter()
            .find(|strength| strength.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::unknown("bot", name, names))
    }

    /// Limits `view` to the previews that this strength may see.
    pub fn sight<'a>(&self, view: &View<'a>) -> View<'a> {
        view.with_previews(self.previews.unwrap_or(usize::MAX))
    }

    /// The move that it really plays. A weak bot sometimes misses `choice` by a column.
    pub fn fumble(&self, view: &View, choice: Choice) -> Choice {
        if !self.slip_every.is_some_and(|every| view.statistics().pieces.is_multiple_of(every)) {
            return choice;
        }
        let meant = choice.placement;
        let column = if meant.x > 0 { meant.x - 1 } else { 1 };
        let slipped = Placement::dropped(view.board(), meant.shape, column.into());
        Choice { placement: slipped.unwrap_or(meant), ..choice }
    }
}
