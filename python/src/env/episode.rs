//! One game or match, from a reset to its end. It records only its start and its actions.

use polyfall::{
    Game, Match, Replay, Session, Setup, Step,
    bot::{Choice, Generator, Opponent, View},
    control::{BotController, Pace},
};

use smallvec::SmallVec;

use super::{
    actions::{Actions, Legal},
    batch::Rows,
    config::Config,
    observation::ObservationCache,
    reward::Figures,
    table::Table,
    threads::prefetch,
};

/// Just under the limits of a replay, with room for one more step.
const MAX_PIECES: u64 = 500_000;
const MAX_MS: u64 = crate::game::LONGEST_MS / 100 * 99;

/// What a thread needs to step any episode.
pub struct Worker {
    generator: Generator,
    opponents: Vec<Opponent>,
}

impl Worker {
    pub fn new(config: &Config) -> Self {
        let opponents = config.opponents.iter().filter_map(|name| Opponent::named(name).ok());
        Self { generator: Generator::new(config.start.mode()), opponents: opponents.collect() }
    }
}

#[derive(Clone)]
pub struct Record {
    /// The single-player setup, without the match rules.
    pub start: Setup,
    /// For each step, one from each agent.
    pub actions: Vec<u16>,
}

/// The result of the last step for one agent.
#[derive(Clone, Copy, Default)]
pub struct StepResult {
    pub reward: f64,
    pub figures: Figures,
    pub terminated: bool,
    pub truncated: bool,
    pub left_out: bool,
}

#[derive(Default)]
pub struct Agent {
    legal: Legal,
    outcome: StepResult,
    sight: ObservationCache,
}

pub struct Episode {
    table: Table,
    agents: SmallVec<[Agent; 1]>,
    controllers: Vec<BotController>,
    /// Whether it has moved or been reset since [`Self::settle`].
    is_unsettled: bool,
    pub is_over: bool,
    pub record: Record,
    pub previous: Option<Box<Record>>,
}

/// The seed of the episode after one with this seed, by SplitMix64.
pub fn next_seed(seed: u64) -> u64 {
    let mut mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn table_for(config: &Config, start: &Setup) -> Table {
    match &config.match_rules {
        Some(rules) => {
            Table::Versus(Match::new(&start.clone().with_match_rules(rules.clone())).into())
        }
        None => Table::Alone(Game::start(start)),
    }
}

impl Episode {
    pub fn new(config: &Config, worker: &mut Worker, start: Setup) -> Self {
        Self::at(table_for(config, &start), config, worker, start)
    }

    fn at(table: Table, config: &Config, worker: &mut Worker, start: Setup) -> Self {
        let mut episode = Self {
            table,
            agents: (0..config.agents).map(|_| Agent::default()).collect(),
            controllers: Vec::new(),
            is_unsettled: false,
            is_over: false,
            record: Record { start, actions: Vec::new() },
            previous: None,
        };
        episode.begin(config, worker);
        Self::settle(std::slice::from_mut(&mut episode), config, worker);
        episode
    }

    /// Replays a record on a table that keeps a replay.
    pub fn of(config: &Config, worker: &mut Worker, record: &Record) -> Self {
        let table = match table_for(config, &record.start) {
            Table::Alone(_) => Table::Recorded(Session::new(&record.start).into()),
            versus => versus,
        };
        let mut episode = Self::at(table, config, worker, record.start.clone());
        for actions in record.actions.chunks_exact(config.agents) {
            episode.step(config, worker, actions);
            Self::settle(std::slice::from_mut(&mut episode), config, worker);
        }
        episode
    }

    /// Restarts the episode, and reuses its allocations.
    pub fn reset(&mut self, config: &Config, worker: &mut Worker, start: Setup) {
        self.table = table_for(config, &start);
        let previous = self.previous.get_or_insert_with(|| self.record.clone().into());
        std::mem::swap(&mut self.record, previous);
        self.record.start = start;
        self.record.actions.clear();
        self.begin(config, worker);
    }

    fn begin(&mut self, config: &Config, worker: &mut Worker) {
        let pace = |opponent| match config.actions {
            Actions::Keys(_) => Pace::of(opponent),
            Actions::Placements { .. } => Pace::new(config.step_ms, 0),
        };
        self.controllers = worker.opponents.iter().map(pace).map(BotController::new).collect();
        for agent in &mut self.agents {
            agent.outcome = StepResult::default();
            agent.sight.forget();
        }
        self.is_unsettled = true;
    }

    pub fn games(&self) -> &[Game] {
        self.table.games()
    }

    /// Whether an agent may take this action now. One whose game has ended may take any.
    pub fn allows(&self, config: &Config, agent: usize, action: i64) -> bool {
        let agent = &self.agents[agent];
        match config.actions {
            Actions::Keys(ref keys) if (0..keys.len() as i64).contains(&action) => true,
            _ => {
                usize::try_from(action).is_ok_and(|action| agent.legal.has(action))
                    || agent.outcome.terminated
            }
        }
    }

    pub fn step(&mut self, config: &Config, worker: &mut Worker, actions: &[u16]) {
        if config.match_rules.is_none() {
            self.act(config, 0, actions[0]);
        } else {
            self.play_round(config, worker, actions);
        }
        actions.iter().for_each(|&action| self.record.actions.push(action));
        self.is_unsettled = true;
    }

    /// Plays one step for every player. The player who moves first rotates from step to step.
    fn play_round(&mut self, config: &Config, worker: &mut Worker, actions: &[u16]) {
        let (players, first) = (self.games().len(), self.record.actions.len() / config.agents);
        for seat in (first..first + players).map(|seat| seat % players) {
            let Some(opponent) = seat.checked_sub(config.agents) else {
                self.act(config, seat, actions[seat]);
                continue;
            };
            let bot = (&mut worker.opponents[opponent], &mut self.controllers[opponent]);
            if config.actions.are_keys() {
                let left_ms = self.table.play_bot(seat, bot, config.step_ms);
                self.table.step(seat, Step::Wait(left_ms));
            } else {
                self.table.play_bot(seat, bot, MAX_MS);
            }
        }
    }

    #[inline]
    fn act(&mut self, config: &Config, seat: usize, action: u16) {
        if let Actions::Keys(keys) = &config.actions {
            if let Some(&Some(command)) = keys.get(usize::from(action)) {
                self.table.step(seat, Step::Command(command));
            }
            self.table.step(seat, Step::Wait(config.step_ms));
        } else if let Some(view) = View::of(&self.games()[seat])
            && let Some(choice) = self.agents[seat].legal.choice(&view, action.into())
        {
            self.table.place(seat, choice, config.step_ms);
        }
    }

    /// Advances the episodes that have moved to their next choice, and computes their rewards.
    ///
    /// It takes many episodes because placements are found faster in batches.
    pub fn settle(episodes: &mut [Self], config: &Config, worker: &mut Worker) {
        if !config.actions.are_keys() {
            Self::find_placements(episodes, config, worker);
        }
        for episode in episodes {
            if std::mem::take(&mut episode.is_unsettled) {
                episode.judge(config);
            }
        }
    }

    fn judge(&mut self, config: &Config) {
        let games = self.table.games();
        let is_long = self.record.actions.len() >= config.max_steps * config.agents
            || games.iter().map(|game| game.statistics().locked).sum::<u64>() >= MAX_PIECES
            || games.iter().any(|game| game.statistics().elapsed_ms >= MAX_MS);
        self.is_over = true;
        for (agent, game) in self.agents.iter_mut().zip(games) {
            let (before, figures, ending) = (agent.outcome, Figures::of(game), game.ending());
            let reward = config.reward.between(before.figures, figures, ending);
            agent.outcome = StepResult {
                reward: if before.terminated || self.record.actions.is_empty() {
                    0.0
                } else {
                    reward
                },
                figures,
                terminated: ending.is_some(),
                truncated: is_long,
                left_out: agent.legal.left_out,
            };
            self.is_over &= is_long || ending.is_some();
        }
    }

    fn find_placements(episodes: &mut [Self], config: &Config, worker: &mut Worker) {
        let (mut views, mut lists) = (Vec::new(), Vec::new());
        for episode in episodes.iter_mut().filter(|episode| episode.is_unsettled) {
            (0..config.agents).for_each(|seat| episode.table.wait_for_piece(seat));
            for (agent, game) in episode.agents.iter_mut().zip(episode.table.games()) {
                agent.legal.clear();
                if let Some(view) = View::of(game) {
                    views.push(view);
                    lists.push(&mut agent.legal);
                }
            }
        }
        worker.generator.choices_of_each(views.iter().copied(), |at, choices| {
            lists[at].set(&config.actions, &views[at], choices);
        });
        // A piece that spawns inside the stack has no placement, and can only lock.
        for episode in episodes.iter_mut().filter(|episode| episode.is_unsettled) {
            let is_stuck =
                |(agent, game): (&Agent, &Game)| agent.legal.is_empty() && game.piece().is_some();
            if let Some(seat) = episode.agents.iter().zip(episode.games()).position(is_stuck)
                && (episode.table.let_fall(seat) || episode.games()[seat].piece().is_none())
            {
                Self::find_placements(std::slice::from_mut(episode), config, worker);
            }
        }
    }

    /// Each legal action of an agent, with its move.
    pub fn choices(&self, agent: usize) -> impl Iterator<Item = (usize, Choice)> {
        let both = self.agents.get(agent).zip(self.games().get(agent).and_then(View::of));
        both.into_iter().flat_map(|(agent, view)| agent.legal.choices(view))
    }

    /// Prefetches the lists that a step reads into the cache.
    pub fn prefetch_lists(&self) {
        for agent in &self.agents {
            prefetch(agent.legal.memory());
            prefetch(agent.sight.memory());
        }
        prefetch(self.record.actions.last().map_or(&[], std::slice::from_ref));
    }

    /// Writes a row for each agent, from `first` on.
    pub fn observe(&mut self, config: &Config, rows: &mut Rows<'_>, first: usize) {
        let games = self.table.games();
        for (seat, agent) in self.agents.iter_mut().enumerate() {
            rows.results[first + seat] = agent.outcome;
            agent.sight.write(&config.layout, (games, seat), &agent.legal, rows, first + seat);
        }
    }

    /// Switches to a table that keeps a replay.
    fn keep_replay(&mut self, config: &Config, worker: &mut Worker) {
        if let Table::Alone(_) = self.table {
            self.table = Self::of(config, worker, &self.record).table;
        }
    }

    pub fn replay(&mut self, config: &Config, worker: &mut Worker) -> Replay {
        self.keep_replay(config, worker);
        match &self.table {
            Table::Versus(played) => Replay::of(played),
            Table::Recorded(session) => session.replay().clone(),
            Table::Alone(_) => unreachable!("it has just been recorded"),
        }
    }

    /// The game with its recording, unless it is a match.
    pub fn session(&mut self, config: &Config, worker: &mut Worker) -> Option<Session> {
        self.keep_replay(config, worker);
        if let Table::Recorded(session) = &self.table {
            Some(Session::clone(session))
        } else {
            None
        }
    }
}
