use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use polyfall::{
    bot::{Opponent, SearchBot, View, Weights},
    control::{BotAction, BotController, Pace},
};
use pyo3::prelude::*;

use crate::{
    Reduced,
    error::{Error, OrRaise as _},
    file,
    game::{Game, LONGEST_MS, delay},
    placement::Placement,
    reduce,
};

/// The built-in bot, at strength `"easy"`, `"normal"`, `"hard"` or `"best"`. It is deterministic.
///
/// `weights` is a built-in name or a weights file. `nodes` is the most boards that `"best"` judges
/// for a piece. It thinks without the GIL.
#[pyclass(module = "polyfall", frozen)]
pub struct Bot {
    strength: String,
    nodes: Option<u64>,
    weights: Option<Weights>,
    player: Mutex<Player>,
}

enum Player {
    Best(SearchBot),
    Weaker(Opponent),
}

impl Player {
    fn as_bot(&mut self) -> &mut dyn polyfall::bot::Bot {
        match self {
            Self::Best(bot) => bot,
            Self::Weaker(opponent) => opponent,
        }
    }
}

impl Bot {
    fn with(strength: &str, nodes: Option<u64>, weights: Option<Weights>) -> PyResult<Self> {
        let (opponent, own) = (Opponent::named(strength).or_raise()?, weights.iter().cloned());
        let player = match nodes {
            _ if strength.eq_ignore_ascii_case("best") => {
                let bot = nodes.into_iter().fold(SearchBot::new(), SearchBot::with_nodes);
                Player::Best(own.fold(bot, SearchBot::with_weights))
            }
            None => Player::Weaker(own.fold(opponent, Opponent::with_weights)),
            Some(_) => return Err(Error::new_err("only the strength \"best\" takes nodes")),
        };
        Ok(Self { strength: strength.into(), nodes, weights, player: Mutex::new(player) })
    }

    fn player(&self) -> MutexGuard<'_, Player> {
        self.player.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (strength="best", *, nodes=None, weights=None))]
    fn new(strength: &str, nodes: Option<u64>, weights: Option<PathBuf>) -> PyResult<Self> {
        let weights = weights.map(|wanted| file::by_name_or_file(&wanted, Weights::named));
        Self::with(strength, nodes, weights.transpose()?)
    }

    /// Its move for the falling piece, or `None` if there is no piece or it sees no move.
    fn choose(&self, py: Python<'_>, game: PyRef<'_, Game>) -> Option<Placement> {
        let game = game.0.game();
        py.detach(|| self.player().as_bot().choose(&View::of(game)?)).map(Placement::from)
    }

    /// Every move that does not lose at once, best first. Only `"best"` ranks moves.
    fn rank(&self, py: Python<'_>, game: PyRef<'_, Game>) -> PyResult<Vec<Placement>> {
        let game = game.0.game();
        py.detach(|| match &mut *self.player() {
            Player::Best(bot) => {
                let ranked = View::of(game).map(|view| bot.candidates(&view));
                Ok(ranked.iter().flatten().map(|candidate| candidate.choice.into()).collect())
            }
            Player::Weaker(_) => Err(Error::new_err("only the strength \"best\" ranks moves")),
        })
    }

    /// Plays up to `pieces` pieces, taking `piece_ms` for each where gravity allows. Returns how
    /// many it played, which is fewer if the game ended.
    #[pyo3(signature = (game, pieces=1, *, piece_ms=200))]
    fn play(&self, mut game: PyRefMut<'_, Game>, pieces: u64, piece_ms: u32) -> PyResult<u64> {
        let (py, session) = (game.py(), &mut game.0);
        let mut controller = BotController::new(Pace::new(piece_ms.into(), 0));
        for played in 0..pieces {
            let before = session.game().statistics().locked;
            py.detach(|| {
                let mut player = self.player();
                while (session.game().statistics().locked == before
                    || delay(session.game()).is_some())
                    && session.now_ms() < LONGEST_MS
                    && let BotAction::Step(step) =
                        controller.poll(player.as_bot(), session.game(), &|| true)
                {
                    session.step(step);
                }
            });
            if session.game().statistics().locked == before {
                return Ok(played);
            }
            py.check_signals()?;
        }
        Ok(pieces)
    }

    #[staticmethod]
    fn _unpickle(strength: &str, nodes: Option<u64>, weights: Option<&str>) -> PyResult<Self> {
        Self::with(strength, nodes, weights.map(str::parse).transpose().or_raise()?)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> Reduced<'py, (String, Option<u64>, Option<String>)> {
        let weights = self.weights.as_ref().map(Weights::to_string);
        reduce::<Self, _>(py, "_unpickle", (self.strength.clone(), self.nodes, weights))
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}')", self.strength)
    }
}
