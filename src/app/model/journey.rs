//! The stages of `config/journey.ron`. Each is a mode with a seed, and its stars follow from the
//! records.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::MatchConfig;
use crate::{
    Exchange, Goal, Mode, Ranking, Setup,
    formats::{Records, fingerprint_in},
    text::ron_file,
};

const PREFIX: &str = "stage-";
/// This many stages beyond the last one won are open, so that one hard stage does not block the
/// journey.
const OPEN_AHEAD: usize = 3;
pub const STAGES_A_CHAPTER: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    board: (i32, i32),
    /// Each size of piece, and how many of it a bag has.
    bag: Vec<(usize, u32)>,
    #[serde(default)]
    garbage: i32,
    /// The rows to clear, or `None` if the goal is to clear the garbage.
    pub lines: Option<u32>,
    fall_ms: u32,
    seed: u64,
    par_seconds: u64,
    #[serde(skip)]
    pub index: usize,
    #[serde(skip)]
    mode: OnceLock<Mode>,
}

#[derive(Deserialize)]
struct JourneyFile {
    stages: Vec<Stage>,
}

impl Stage {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Stage>> = LazyLock::new(|| {
            let numbered = |file: JourneyFile| {
                Ok(file
                    .stages
                    .into_iter()
                    .zip(0..)
                    .map(|(stage, index)| Stage { index, ..stage })
                    .collect())
            };
            ron_file::read(include_str!("../../../config/journey.ron"), 1, numbered)
                .expect("the stages are tested")
        });
        &ALL
    }

    /// The stage whose mode has this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().get(name.strip_prefix(PREFIX)?.parse::<usize>().ok()?.checked_sub(1)?)
    }

    pub fn of(mode: &Mode) -> Option<&'static Self> {
        Self::named(mode.name()).filter(|stage| stage.mode().has_same_rules(mode))
    }

    /// Ascent's handling and scoring, on this stage's board and at one speed.
    pub fn mode(&self) -> &Mode {
        self.mode.get_or_init(|| {
            let ((width, height), number) = (self.board, self.index + 1);
            let ascent = Mode::named("ascent").expect("it is built in");
            ascent
                .edit()
                .name(&format!("{PREFIX}{number}"), &format!("Stage {number}"))
                .size(width, height)
                .garbage(self.garbage)
                .bag(&self.bag)
                .previews(3)
                .steady_gravity(self.fall_ms)
                .goal(self.lines.map_or(Goal::Garbage, Goal::Lines), Ranking::Time)
                .exchange(Exchange::Rows)
                .build()
                .expect("the stages are tested")
        })
    }

    pub fn config(&self) -> MatchConfig {
        MatchConfig { keeps_seed: true, ..MatchConfig::new(Setup::new(self.mode(), self.seed)) }
    }

    pub fn next(&self) -> Option<usize> {
        Some(self.index + 1).filter(|&next| next < Self::all().len())
    }

    /// The sizes of its smallest and its largest pieces.
    pub fn sizes(&self) -> (usize, usize) {
        (self.bag[0].0, self.bag[self.bag.len() - 1].0)
    }

    /// The longest times for three stars and for two.
    pub fn times_ms(&self) -> [u64; 2] {
        [1000, 2000].map(|ms| self.par_seconds * ms)
    }

    /// The stars for finishing in this time.
    pub fn stars_for(&self, ms: u64) -> usize {
        1 + self.times_ms().into_iter().filter(|&limit| ms <= limit).count()
    }

    /// The most stars that can still be earned at this time, and their deadline. It is `None` once
    /// only one can.
    pub fn next_star(&self, ms: u64) -> Option<(usize, u64)> {
        [3, 2].into_iter().zip(self.times_ms()).find(|&(_, limit)| ms <= limit)
    }
}

/// Each stage's stars.
pub fn stars(records: &Records) -> Vec<usize> {
    let mut stars = vec![0; Stage::all().len()];
    for game in records.games().iter().filter(|game| game.counts && game.mode.starts_with(PREFIX)) {
        // Ignore the fingerprint of the rules, so that a stage keeps its stars when it is
        // rebalanced.
        if let Some(stage) = fingerprint_in(&game.mode).and_then(|(name, _)| Stage::named(name)) {
            stars[stage.index] = stars[stage.index].max(stage.stars_for(game.ms));
        }
    }
    stars
}

/// How many stages can be played.
pub fn open_stages(stars: &[usize]) -> usize {
    stars.iter().rposition(|&stars| stars > 0).map_or(0, |last| last + 1) + OPEN_AHEAD
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Ending, Game,
        bot::Opponent,
        control::{BotAction, BotController, Pace},
    };

    /// The `normal` opponent places under one piece a second, sees one preview, and slips once in
    /// 25 pieces.
    #[test]
    fn a_bot_at_a_persons_pace_wins_three_stars_in_every_stage() {
        for stage in Stage::all() {
            let (mut game, mut bot) =
                (Game::start(&stage.config().setup), Opponent::named("normal").unwrap());
            let mut controller = BotController::new(Pace::of(&bot));
            while let BotAction::Step(step) = controller.poll(&mut bot, &game, &|| true) {
                game.step(step);
            }
            let (ms, pieces) = (game.statistics().elapsed_ms, game.statistics().locked);
            let case = format!("stage {}: {pieces} pieces in {ms} ms", stage.index + 1);
            assert_eq!((game.ending(), stage.stars_for(ms)), (Some(Ending::Goal), 3), "{case}");
            assert!(pieces * 800 < ms && ms < 150_000, "{case}");
        }
        let last = &Stage::all()[Stage::all().len() - 1];
        assert_eq!((Stage::all().len(), last.mode().shapes().len()), (5 * STAGES_A_CHAPTER, 281));
    }
}
