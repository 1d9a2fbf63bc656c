//! What all the episodes of an environment share.

use std::collections::HashMap;

use polyfall::{MatchRules, Setup, bot::Opponent};
use pyo3::prelude::*;

use super::{actions::Actions, observation::Layout, reward::Reward};
use crate::{
    error::{Error, OrRaise as _, in_range},
    game::Game,
};

/// The fields of `Settings` in `_settings.py`.
#[derive(FromPyObject)]
pub struct Settings<'py> {
    start: Game,
    by_keys: bool,
    step_ms: Bound<'py, PyAny>,
    spare_actions: Option<Bound<'py, PyAny>>,
    parts: Vec<String>,
    features: Option<Vec<String>>,
    reward: HashMap<String, f64>,
    agents: Bound<'py, PyAny>,
    opponents: Vec<String>,
    teams: Option<Vec<usize>>,
    max_steps: Option<Bound<'py, PyAny>>,
    count: Bound<'py, PyAny>,
    threads: Bound<'py, PyAny>,
}

pub struct Config {
    /// The single-player setup. Each episode replaces its seed.
    pub start: Setup,
    pub match_rules: Option<MatchRules>,
    pub actions: Actions,
    pub step_ms: u64,
    pub layout: Layout,
    pub reward: Reward,
    /// Agents take the first seats, and opponents the rest.
    pub agents: usize,
    pub opponents: Vec<String>,
    pub max_steps: usize,
    pub count: usize,
    pub threads: usize,
}

impl Config {
    const MAX_PLAYERS: usize = 16;
    /// This keeps an episode within the command limit of a replay.
    const MAX_STEPS: usize = 10_000_000;

    pub fn new(settings: Settings<'_>) -> PyResult<Self> {
        let start = settings.start.0.game().setup().clone();
        let agents = in_range("players", &settings.agents, 1..=Self::MAX_PLAYERS)?;
        let players = agents + settings.opponents.len();
        if players > Self::MAX_PLAYERS {
            return Err(Error::new_err(format!("at most {} can play", Self::MAX_PLAYERS)));
        }
        for name in &settings.opponents {
            Opponent::named(name).or_raise()?;
        }
        let match_rules = match &settings.teams {
            Some(teams) if teams.len() != players => {
                return Err(Error::new_err(format!("teams needs a number for each of {players}")));
            }
            Some(teams) => Some(MatchRules::teams(teams).or_raise()?),
            None => {
                (players > 1).then(|| MatchRules::free_for_all(players)).transpose().or_raise()?
            }
        };
        let optional = |what, given: &Option<_>, range| {
            given.as_ref().map(|number| in_range(what, number, range)).transpose()
        };
        let actions = match settings.by_keys {
            true => Actions::keys(start.mode()),
            false => {
                let spare = optional("spare_actions", &settings.spare_actions, 0..=10_000)?;
                Actions::placements(start.mode(), spare)
            }
        };
        let max_steps = optional("max_episode_steps", &settings.max_steps, 1..=usize::MAX)?;
        Ok(Self {
            layout: Layout::new(
                start.mode(),
                &actions,
                players,
                &settings.parts,
                settings.features,
            )?,
            step_ms: in_range("step_ms", &settings.step_ms, 0..=10_000)?,
            reward: Reward::new(&settings.reward)?,
            max_steps: max_steps.unwrap_or(usize::MAX).min(Self::MAX_STEPS),
            count: in_range("num_envs", &settings.count, 1..=1 << 20)?,
            threads: in_range("threads", &settings.threads, 1..=1024)?,
            opponents: settings.opponents,
            start,
            match_rules,
            actions,
            agents,
        })
    }
}
