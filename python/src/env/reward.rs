use std::collections::HashMap;

use polyfall::{Ending, Game};
use pyo3::prelude::*;

use crate::error::{Error, index_among};

const TERMS: [&str; 7] = ["score", "lines", "pieces", "attack", "step", "goal", "top_out"];

/// The figures of a game that `info` reports, in the order of [`TERMS`].
#[derive(Clone, Copy, Default)]
pub struct Figures(pub [u64; 4]);

impl Figures {
    pub fn names() -> impl Iterator<Item = &'static str> {
        TERMS.into_iter().take(4)
    }

    pub fn of(game: &Game) -> Self {
        let figures = game.statistics();
        Self([figures.score, figures.lines, figures.locked, figures.rows_sent])
    }
}

/// A weight for each of [`TERMS`].
pub struct Reward([f64; TERMS.len()]);

impl Reward {
    pub fn new(named: &HashMap<String, f64>) -> PyResult<Self> {
        let mut weights = [0.0; TERMS.len()];
        for (name, &weight) in named {
            if !weight.is_finite() {
                return Err(Error::new_err(format!("the reward for {name:?} is {weight}")));
            }
            weights[index_among("reward", name, TERMS.into_iter())?] = weight;
        }
        Ok(Self(weights))
    }

    /// The reward for one step of a game that was still running before it.
    pub fn between(&self, before: Figures, after: Figures, ending: Option<Ending>) -> f64 {
        let [.., step, goal, top_out] = self.0;
        let gained =
            (0..4).map(|term| self.0[term] * (after.0[term] - before.0[term]) as i64 as f64);
        let for_ending = match ending {
            Some(Ending::Goal) => goal,
            Some(Ending::ToppedOut) => top_out,
            _ => 0.0,
        };
        gained.sum::<f64>() + step + for_ending
    }
}
