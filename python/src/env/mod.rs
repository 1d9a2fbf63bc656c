//! The environments. One class steps any number of episodes, each with one agent or several.

mod actions;
mod batch;
mod config;
mod episode;
mod observation;
mod results;
mod reward;
mod sprites;
mod table;
mod threads;

use actions::Actions;
use batch::Batch;
use config::Config;
use episode::{Episode, Record, next_seed};
use numpy::{PyArray3, PyReadonlyArray1};
use observation::PARTS;
use polyfall::{Session, Step};
use pyo3::{exceptions::PyIndexError, prelude::*};
use results::{Results, Transition};
use threads::Threads;

use crate::{
    draw::Picture,
    error::{Error, IllegalMove, in_range},
    game::{self, Game},
    placement::Placement,
    replay::Replay,
};

type Pickled = Vec<(Game, Vec<u16>)>;

/// The native part of the environments. It is not part of the package's interface.
#[pyclass(module = "polyfall._native")]
pub struct Episodes {
    settings: Py<PyAny>,
    config: Config,
    episodes: Vec<Episode>,
    threads: Threads,
    batch: Batch,
    results: Results,
}

impl Episodes {
    fn check_index(&self, index: usize, seat: usize) -> PyResult<()> {
        match self.episodes.get(index) {
            Some(episode) if seat < episode.games().len() => Ok(()),
            Some(_) => Err(PyIndexError::new_err(format!("there is no player {seat}"))),
            None => Err(PyIndexError::new_err(format!("there is no environment {index}"))),
        }
    }

    fn check_action(&self, index: usize, agent: usize, action: i64) -> PyResult<()> {
        let (episode, count) = (&self.episodes[index], self.config.actions.count());
        if !episode.is_over && episode.allows(&self.config, agent, action) {
            return Ok(());
        }
        let cause = match action {
            _ if episode.is_over => "the episode has ended; call reset".into(),
            _ if (0..count as i64).contains(&action) => {
                format!(
                    "action {action} is not legal now; info[\"action_mask\"] marks those that are"
                )
            }
            _ => format!("there is no action {action}; they run from 0 to {}", count - 1),
        };
        Err(IllegalMove::new_err(match (self.episodes.len(), self.config.agents) {
            (1, 1) => cause,
            (1, _) => format!("player_{agent}: {cause}"),
            _ => format!("environment {index}: {cause}"),
        }))
    }

    /// Every action is checked before any is taken.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[i64],
        resets: bool,
    ) -> PyResult<Transition<'py>> {
        let (agents, rows) = (self.config.agents, self.config.agents * self.config.count);
        if actions.len() != rows {
            return Err(IllegalMove::new_err(format!(
                "a step takes {rows} actions, not {}",
                actions.len()
            )));
        }
        let keys =
            if self.config.actions.are_keys() { self.config.actions.count() as i64 } else { 0 };
        for (index, (episode, actions)) in
            self.episodes.iter().zip(actions.chunks(agents)).enumerate()
        {
            for (agent, &action) in actions.iter().enumerate() {
                // Fast path: a key action can be checked without reading the episode.
                let is_a_key = resets && (0..keys).contains(&action);
                if !(is_a_key || resets && episode.is_over) {
                    self.check_action(index, agent, action)?;
                }
            }
        }
        let actions = Vec::from_iter(actions.iter().map(|&action| action as u16));
        let Self { config, episodes, threads, batch, .. } = self;
        batch.fill(py, &config.layout, |rows| {
            threads.run(config, episodes, rows, |index, episode, worker| {
                if episode.is_over {
                    let seed = next_seed(episode.record.start.seed());
                    episode.reset(config, worker, config.start.clone().with_seed(seed));
                } else {
                    episode.step(config, worker, &actions[index * agents..][..agents]);
                }
            })
        })??;
        self.results.of(py, &self.config.layout, &self.batch)
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(settings: Bound<'_, PyAny>) -> PyResult<Self> {
        let config = Config::new(settings.extract()?)?;
        let flag = |name| settings.getattr(name)?.extract::<bool>();
        let results = Results::new(settings.py(), flag("as_dict")?, flag("batched")?);
        let batch = Batch::new(config.count * config.agents, flag("batched")?, flag("copy")?);
        let mut threads = Threads::new(&config);
        let first = |_| Episode::new(&config, &mut threads.workers[0], config.start.clone());
        let episodes = (0..config.count).map(first).collect();
        Ok(Self { settings: settings.unbind(), config, episodes, threads, batch, results })
    }

    /// Resets the `chosen` episodes, each with its given seed or else the next in its chain.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        chosen: Vec<bool>,
        seeds: Vec<Option<Bound<'py, PyAny>>>,
        start: Option<Game>,
    ) -> PyResult<Transition<'py>> {
        let checked = |seed: &Option<Bound<'py, PyAny>>| {
            seed.as_ref().map(|seed| in_range("the seed", seed, 0..=u64::MAX)).transpose()
        };
        let seeds = seeds.iter().map(checked).collect::<PyResult<Vec<_>>>()?;
        let Self { config, episodes, threads, batch, .. } = self;
        let start = start.as_ref().map_or(&config.start, |start| start.0.game().setup());
        if !start.mode().has_same_rules(config.start.mode()) {
            return Err(Error::new_err("the game to start from is of another mode"));
        }
        batch.fill(py, &config.layout, |rows| {
            threads.run(config, episodes, rows, |index, episode, worker| {
                if chosen.get(index) == Some(&true) {
                    let seed = seeds.get(index).copied().flatten();
                    let seed = seed.unwrap_or(next_seed(episode.record.start.seed()));
                    episode.reset(config, worker, start.clone().with_seed(seed));
                }
            })
        })??;
        self.results.of(py, &self.config.layout, &self.batch)
    }

    fn step_one<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Transition<'py>> {
        let number = action.extract::<i64>().map_err(|_| {
            IllegalMove::new_err(format!("an action is one whole number, and not {action:?}"))
        })?;
        self.step_all(action.py(), &[number], false)
    }

    /// With `resets`, an episode that has ended is reset instead of stepped.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        resets: bool,
    ) -> PyResult<Transition<'py>> {
        self.step_all(actions.py(), &actions.as_array().to_vec(), resets)
    }

    /// The shape of each part that is observed.
    fn shapes(&self) -> Vec<(&'static str, Vec<usize>)> {
        let layout = &self.config.layout;
        layout.wanted.iter().map(|&part| (PARTS[part], layout.shapes[part].clone())).collect()
    }

    fn action_count(&self) -> usize {
        self.config.actions.count()
    }

    fn keys(&self) -> Vec<String> {
        let Actions::Keys(keys) = &self.config.actions else { return Vec::new() };
        keys.iter()
            .map(|key| key.map_or("wait".into(), |key| Step::Command(key).to_string()))
            .collect()
    }

    /// Each legal action with its placement.
    fn placements(&self, index: usize, agent: usize) -> PyResult<Vec<(usize, Placement)>> {
        self.check_index(index, agent)?;
        let choices = self.episodes[index].choices(agent);
        Ok(choices.map(|(action, choice)| (action, choice.into())).collect())
    }

    fn game(&mut self, index: usize, seat: usize) -> PyResult<Game> {
        self.check_index(index, seat)?;
        let (episode, worker) = (&mut self.episodes[index], &mut self.threads.workers[0]);
        match episode.session(&self.config, worker) {
            Some(session) => Ok(Game(session)),
            None => game::running_alone(episode.replay(&self.config, worker), seat),
        }
    }

    fn replay(&mut self, index: usize, previous: bool) -> PyResult<Replay> {
        self.check_index(index, 0)?;
        let (episode, worker) = (&mut self.episodes[index], &mut self.threads.workers[0]);
        if !previous {
            return Ok(Replay::of(episode.replay(&self.config, worker)));
        }
        let record = episode.previous.as_deref().filter(|record| !record.actions.is_empty());
        let record =
            record.ok_or_else(|| Error::new_err("no episode was played before this one"))?;
        Ok(Replay::of(Episode::of(&self.config, worker, record).replay(&self.config, worker)))
    }

    /// Each player's board as text.
    fn texts(&self, index: usize) -> PyResult<Vec<String>> {
        self.check_index(index, 0)?;
        Ok(self.episodes[index].games().iter().map(|game| Picture::of_game(game).text()).collect())
    }

    fn pixels<'py>(
        &self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<Vec<Bound<'py, PyArray3<u8>>>> {
        self.check_index(index, 0)?;
        self.episodes[index].games().iter().map(|game| Picture::of_game(game).pixels(py)).collect()
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Py<PyAny>,) {
        (self.settings.clone_ref(py),)
    }

    fn __getstate__(&self) -> Pickled {
        let pickled =
            |Record { start, actions }: &Record| (Game(Session::new(start)), actions.clone());
        self.episodes.iter().map(|episode| pickled(&episode.record)).collect()
    }

    fn __setstate__(&mut self, pickled: Pickled) {
        for (episode, (start, actions)) in self.episodes.iter_mut().zip(pickled) {
            let record = Record { start: start.0.game().setup().clone(), actions };
            *episode = Episode::of(&self.config, &mut self.threads.workers[0], &record);
        }
    }
}
