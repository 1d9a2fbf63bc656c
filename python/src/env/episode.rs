//! One game or match from a reset to its end. Its start and its actions are all that it records.

use polyfall::{
    Game, Match, Replay, Session, Setup, Step,
    bot::{Generator, Opponent, View},
    control::{BotController, Pace},
};

use super::{
    actions::{Actions, Legal},
    config::Config,
    observation::{Rows, Sight},
    reward::Figures,
    table::Table,
};

/// Within what a replay holds, with room for the longest step.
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
    /// Of a game alone.
    pub start: Setup,
    /// For each step, one from each agent.
    pub actions: Vec<u16>,
}

/// What came of the last step for one agent.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub reward: f64,
    pub figures: Figures,
    pub terminated: bool,
    pub truncated: bool,
    pub left_out: bool,
}

#[derive(Default)]
pub struct Agent {
    pub legal: Legal,
    outcome: Outcome,
    sight: Sight,
}

pub struct Episode {
    table: Table,
    pub agents: Vec<Agent>,
    controllers: Vec<BotController>,
    pub is_over: bool,
    pub record: Record,
    pub previous: Option<Record>,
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
            is_over: false,
            record: Record { start, actions: Vec::new() },
            previous: None,
        };
        episode.begin(config, worker);
        episode
    }

    /// Plays a record again, on a table that has a replay.
    pub fn of(config: &Config, worker: &mut Worker, record: &Record) -> Self {
        let table = match table_for(config, &record.start) {
            Table::Alone(_) => Table::Recorded(Session::new(&record.start).into()),
            versus => versus,
        };
        let mut episode = Self::at(table, config, worker, record.start.clone());
        for actions in record.actions.chunks_exact(config.agents) {
            episode.step(config, worker, actions);
        }
        episode
    }

    /// Starts afresh, and keeps its lists' memory.
    pub fn reset(&mut self, config: &Config, worker: &mut Worker, start: Setup) {
        self.table = table_for(config, &start);
        let mut actions = self.previous.take().map_or(Vec::new(), |record| record.actions);
        actions.clear();
        self.previous = Some(std::mem::replace(&mut self.record, Record { start, actions }));
        self.begin(config, worker);
    }

    fn begin(&mut self, config: &Config, worker: &mut Worker) {
        let pace = |opponent| match config.actions {
            Actions::Keys(_) => Pace::of(opponent),
            Actions::Placements { .. } => Pace::new(config.step_ms, 0),
        };
        self.controllers = worker.opponents.iter().map(pace).map(BotController::new).collect();
        for agent in &mut self.agents {
            agent.outcome = Outcome::default();
            agent.sight.forget();
        }
        self.settle(config, worker);
        self.agents.iter_mut().for_each(|agent| agent.outcome.reward = 0.0);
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
                u16::try_from(action).is_ok_and(|action| agent.legal.actions.contains(&action))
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
        self.settle(config, worker);
    }

    /// Each step another player moves first.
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
        } else if let Some(choice) = self.agents[seat].legal.choice(action) {
            self.table.place(seat, choice, config.step_ms);
        }
    }

    /// Brings each agent to its next choice, and works out what the step earned.
    fn settle(&mut self, config: &Config, worker: &mut Worker) {
        if !config.actions.are_keys() {
            self.find_placements(config, worker);
        }
        let games = self.table.games();
        let is_long = self.record.actions.len() >= config.max_steps * config.agents
            || games.iter().map(|game| game.statistics().locked).sum::<u64>() >= MAX_PIECES
            || games.iter().any(|game| game.statistics().elapsed_ms >= MAX_MS);
        self.is_over = true;
        for (agent, game) in self.agents.iter_mut().zip(games) {
            let (before, figures, ending) = (agent.outcome, Figures::of(game), game.ending());
            let reward = config.reward.between(before.figures, figures, ending);
            agent.outcome = Outcome {
                reward: if before.terminated { 0.0 } else { reward },
                figures,
                terminated: ending.is_some(),
                truncated: is_long,
                left_out: agent.legal.left_out > 0,
            };
            self.is_over &= is_long || ending.is_some();
        }
    }

    fn find_placements(&mut self, config: &Config, worker: &mut Worker) {
        for (seat, agent) in self.agents.iter_mut().enumerate() {
            // A piece that appears inside the stack has no placement, and can only lock.
            for _ in 0..2 {
                self.table.wait_for_piece(seat);
                let view = View::of(&self.table.games()[seat]);
                agent.legal.find(&config.actions, &mut worker.generator, view);
                if view.is_none() || !agent.legal.actions.is_empty() {
                    break;
                }
                self.table.let_fall(seat);
            }
        }
        // One player's end can be another's win.
        for (agent, game) in self.agents.iter_mut().zip(self.table.games()) {
            if game.ending().is_some() {
                agent.legal.find(&config.actions, &mut worker.generator, None);
            }
        }
    }

    /// Writes a row for each agent, from `first` on.
    pub fn observe(&mut self, config: &Config, rows: &mut Rows<'_>, first: usize) {
        let games = self.table.games();
        for (seat, agent) in self.agents.iter_mut().enumerate() {
            rows.outcomes[first + seat] = agent.outcome;
            agent.sight.write(&config.layout, (games, seat), &agent.legal, rows, first + seat);
        }
    }

    /// From now on it keeps a replay.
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
