use std::cell::RefCell;

use numpy::{PyArray2, PyArray3};
use polyfall::{
    Command, Ending, Event, Phase, Session, Setup, Step,
    bot::{Generator, View},
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    Reduced,
    draw::Picture,
    error::{Error, OrRaise as _, in_range},
    features,
    mode::Mode,
    piece::{Piece, Pieces},
    placement::{Lock, Placement},
    position::Position,
    reduce,
    replay::Replay,
};

/// One player's game, recorded as it is played. The same seed and commands give the same game.
///
/// `position` is where it starts. `pieces` replaces the random ones: letters, a list, or the
/// `Path` of a piece file. With `versus`, the goal and the rising level do not apply, as in a match.
#[pyclass(module = "polyfall", from_py_object)]
#[derive(Clone)]
pub struct Game(pub Session);

/// The longest game that a replay can hold.
pub const LONGEST_MS: u64 = 100 * 60 * 60 * 1000;

pub fn placements(game: &polyfall::Game) -> Vec<Placement> {
    // Making a generator's tables costs far more than using them.
    thread_local!(static LAST: RefCell<Option<(polyfall::Mode, Generator)>> = const { RefCell::new(None) });
    let Some(view) = View::of(game) else { return Vec::new() };
    LAST.with_borrow_mut(|last| {
        last.take_if(|(mode, _)| !mode.has_same_rules(game.mode()));
        let (_, generator) =
            last.get_or_insert_with(|| (game.mode().clone(), Generator::new(game.mode())));
        generator.choices(&view).iter().copied().map(Placement::from).collect()
    })
}

/// The milliseconds until the next piece spawns, while there is none.
pub fn delay(game: &polyfall::Game) -> Option<u64> {
    matches!(game.phase(), Phase::Spawning | Phase::Clearing).then(|| game.due_in()).flatten()
}

impl Game {
    fn steps_to(&self, placement: Placement) -> PyResult<Vec<Step>> {
        let game = self.0.game();
        if game.piece().is_none() || game.is_paused() {
            return Err(placement.refused("no piece is in play"));
        }
        let choice = placement.on(game.board())?;
        choice.steps(game).ok_or_else(|| match choice.hold && !game.can_hold() {
            true => placement.refused("the hold cannot be used now"),
            false => placement.refused("no commands lock the piece in play there"),
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (
        mode=None, seed=None, *, difficulty=None, level=None, position=None, pieces=None, versus=false
    ))]
    fn new(
        mode: Option<Mode>,
        seed: Option<&Bound<'_, PyAny>>,
        difficulty: Option<&str>,
        level: Option<u32>,
        position: Option<Position>,
        pieces: Option<Pieces>,
        versus: bool,
    ) -> PyResult<Self> {
        let mode = mode.or_else(|| Some(Mode(position.as_ref()?.mode.clone())));
        let seed = seed.map_or(Ok(0), |seed| in_range("the seed", seed, 0..=u64::MAX))?;
        let mut setup = Setup::new(&Mode::or_usual(mode, "marathon")?, seed);
        if let Some(name) = difficulty {
            setup = setup.with_difficulty(name).or_raise()?;
        }
        if let Some(level) = level {
            setup = setup.with_level(level).or_raise()?;
        }
        if let Some(pieces) = pieces {
            setup = setup.with_pieces(pieces.0).or_raise()?;
        }
        if let Some(position) = position {
            setup = setup.with_position(position.position).or_raise()?;
        }
        if versus {
            let two = Session::new(&setup.versus());
            return Replay::of(two.replay().clone()).game(0, None);
        }
        Ok(Self(Session::new(&setup)))
    }

    /// Sends one command, such as `"left"` or `"drop"`. Returns whether it changed anything.
    fn apply(&mut self, command: &str) -> PyResult<bool> {
        match command.parse().or_raise()? {
            Step::Command(command) => Ok(!self.0.apply(command).is_empty()),
            _ => Err(Error::new_err("a wait is not a command; call advance")),
        }
    }

    /// Lets `ms` milliseconds pass, up to a total of 100 hours.
    fn advance(&mut self, ms: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.advance(in_range("ms", ms, 0..=u64::MAX)?);
        Ok(())
    }

    /// Plays a script such as `"left wait:50 drop"`. If it has a mistake, none of it is played.
    fn run(&mut self, script: &str) -> PyResult<()> {
        Step::script(script).or_raise()?.into_iter().for_each(|step| _ = self.0.step(step));
        Ok(())
    }

    /// Every placement that the falling piece can reach, and then those after a hold.
    fn placements(&self) -> Vec<Placement> {
        placements(self.0.game())
    }

    /// The script that `place` would play.
    fn commands(&self, placement: Placement) -> PyResult<String> {
        Ok(Vec::from_iter(self.steps_to(placement)?.iter().map(Step::to_string)).join(" "))
    }

    /// Locks a piece there by ordinary commands, and waits for the next to spawn.
    ///
    /// Raises `IllegalMove`, and changes nothing, if no commands lead there. Returns `None` only
    /// if time ended the game first.
    fn place(&mut self, placement: Placement) -> PyResult<Option<Lock>> {
        let mut locked = None;
        for step in self.steps_to(placement)? {
            for (_, event) in self.0.step(step) {
                if let Event::Locked(lock) = event {
                    locked = Some(Lock::from(lock));
                }
            }
        }
        while let Some(ms) = delay(self.0.game()).filter(|_| self.0.now_ms() < LONGEST_MS) {
            self.0.advance(ms);
        }
        Ok(locked)
    }

    /// What our bots measure on the board, by name.
    fn features<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        features::of(py, self.0.game().board())
    }

    /// A row for each placement, with these `features` of the board that it leaves, or all `FEATURES`.
    #[pyo3(signature = (placements, features=None))]
    fn afterstates<'py>(
        &self,
        py: Python<'py>,
        placements: Vec<Placement>,
        features: Option<Vec<String>>,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        features::after(py, self.0.game().board(), &placements, features)
    }

    /// Its recording so far.
    fn replay(&self) -> Replay {
        let mut session = self.0.clone();
        session.discard_future();
        Replay::of(session.replay().clone())
    }

    /// A picture of it, as rows of red, green and blue.
    fn render<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        Picture::of_game(self.0.game()).pixels(py)
    }

    /// An independent copy, which gets the same future pieces.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// Its rules.
    #[getter]
    fn mode(&self) -> Mode {
        Mode(self.0.game().mode().clone())
    }

    /// The seed of its pieces and garbage.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.game().setup().seed()
    }

    /// The name of its difficulty.
    #[getter]
    fn difficulty(&self) -> Option<&str> {
        self.0.game().mode().difficulties().nth(self.0.game().difficulty())
    }

    /// What a player can see of it now. The queue is the previews.
    #[getter]
    fn position(&self) -> Position {
        Position { mode: self.mode().0, position: self.0.game().position() }
    }

    /// The visible rows, top first, with 1 for a fixed square.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        features::squares(py, self.0.game().board())
    }

    /// Where the falling piece is, while there is one.
    #[getter]
    fn piece(&self) -> Option<Placement> {
        self.0.game().piece().map(Placement::from)
    }

    /// The held piece.
    #[getter]
    fn held(&self) -> Option<Piece> {
        self.0.game().held().map(Piece)
    }

    /// The coming pieces that the mode shows.
    #[getter]
    fn previews(&self) -> Vec<Piece> {
        self.0.game().previews().map(Piece).collect()
    }

    /// Points.
    #[getter]
    fn score(&self) -> u64 {
        self.0.game().statistics().score
    }

    /// Rows removed.
    #[getter]
    fn lines(&self) -> u64 {
        self.0.game().statistics().lines
    }

    /// The level, as the mode numbers it.
    #[getter]
    fn level(&self) -> u32 {
        self.0.game().statistics().level
    }

    /// Pieces that have locked.
    #[getter(pieces)]
    fn locked(&self) -> u64 {
        self.0.game().statistics().locked
    }

    /// The rows that its clears were worth in versus.
    #[getter]
    fn attack(&self) -> u64 {
        self.0.game().statistics().rows_sent
    }

    /// Milliseconds of play.
    #[getter]
    fn elapsed_ms(&self) -> u64 {
        self.0.game().statistics().elapsed_ms
    }

    /// `"topped_out"`, `"goal"`, `"out_of_pieces"` or `"forfeited"`, once it has ended.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.game().ending().and_then(|ending: Ending| ron::to_string(&ending).ok())
    }

    fn __eq__(&self, other: PyRef<'_, Self>) -> bool {
        self.0.game() == other.0.game()
    }

    fn __str__(&self) -> String {
        Picture::of_game(self.0.game()).text()
    }

    fn __repr__(&self) -> String {
        let state = self.ending().unwrap_or("playing".into()).replace('_', " ");
        let (mode, lines, score) = (self.0.game().mode().name(), self.lines(), self.score());
        format!("<Game of {mode}, {state}: {lines} lines, {score} points>")
    }

    fn _repr_svg_(&self) -> String {
        Picture::of_game(self.0.game()).svg()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        _ = memo;
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Replay,)> {
        reduce::<Replay, _>(py, "game", (self.replay(),))
    }
}

/// One player's board of a match, unpaused. A replay pauses any game whose clock is behind.
pub fn running_alone(replay: polyfall::Replay, player: usize) -> PyResult<Game> {
    let mut game = Replay::of(replay).game(player, None)?;
    if game.0.game().is_paused() {
        game.0.apply(Command::Pause);
    }
    Ok(game)
}
