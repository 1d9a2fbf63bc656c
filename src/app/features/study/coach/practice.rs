//! Drills that follow one another: which comes next, and what each result changes.

use std::sync::Arc;

use super::{CoachDialog, Runner, Tab, profile_tab::Overview};
use crate::{
    Game,
    app::model::{Exercise, FinessePlan, Intent, Model, PracticeStatus, Retry, Route, Tries},
    clock,
    formats::{Card, Coaching},
    jobs::{Job, Outcome},
    profile::Profile,
    sort,
    study::{
        Diagram, MistakeKind, Review, ReviewedMove,
        drill::{DrillKind, Schedule},
    },
};

/// A drill counts for at most this long, so that a workout does not run while the player is away.
const LONGEST_DRILL_SECONDS: u64 = 120;
const FINESSE_PIECES: u64 = 10;
/// A mistake that is made again comes back after this many other drills.
const REPEAT_AFTER: usize = 3;

/// What is to be practised.
#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    Kind(DrillKind),
    OwnMistakes,
    /// The player's mistakes of this kind, in turn with the drill that suits it.
    Weakness(MistakeKind),
    Workout,
}

#[derive(Clone, Copy)]
enum Item {
    Generated(DrillKind),
    Mistake(Option<MistakeKind>),
    Finesse,
}

#[derive(Default)]
pub struct DrillMaker(Runner<(DrillKind, u8)>);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    WantsNext,
    Generating,
    Playing {
        since_ms: u64,
        is_counted: bool,
    },
    /// The player has asked for the next, and the time of this one is yet to be added.
    Finished {
        since_ms: u64,
    },
}

pub struct Practice {
    plan: Plan,
    /// The items that come round in turn.
    cycle: Vec<Item>,
    begun: usize,
    stage: Stage,
    score: PracticeStatus,
    /// The card of each drill so far, if it had one.
    history: Vec<Option<(u64, usize, usize)>>,
    day: u64,
    /// The seconds of workout on that day at which this one ends.
    goal_seconds: u64,
    pub is_over: bool,
}

/// The drill that trains what a kind of mistake lacks.
fn remedy(kind: MistakeKind, has_big_pieces: bool) -> Item {
    use MistakeKind::{
        BlocksWell, BreaksBackToBack, CoversHole, Misdrop, MissedCancel, MissedClear, MissedDig,
        MissedSpin, NoPlaceForNext, RoughSurface, StacksHigh, TopsOut, WastesT,
    };
    Item::Generated(match kind {
        Misdrop => return Item::Finesse,
        _ if has_big_pieces => DrillKind::BigPiece,
        WastesT | MissedSpin | BreaksBackToBack => DrillKind::Spin,
        CoversHole | BlocksWell | MissedDig | StacksHigh | TopsOut => DrillKind::Dig,
        MissedCancel | MissedClear => DrillKind::Combo,
        NoPlaceForNext | RoughSurface => DrillKind::PerfectClear,
    })
}

impl Practice {
    pub fn new(model: &Model, plan: Plan) -> Self {
        let (coaching, day) = (&model.profile.coaching, clock::today());
        let overview = Overview::of(coaching, None);
        let remedy = |kind| remedy(kind, overview.is_mostly_of_big_pieces(kind));
        let cycle = match plan {
            Plan::Kind(kind) => vec![Item::Generated(kind)],
            Plan::OwnMistakes => vec![Item::Mistake(None)],
            Plan::Weakness(kind) => vec![Item::Mistake(Some(kind)), remedy(kind)],
            Plan::Workout => {
                let mut weaknesses = overview.report.weaknesses.iter().take(3).cycle();
                let rounds = DrillKind::ALL.into_iter().flat_map(|kind| {
                    let remedy = weaknesses.next().map(|weakness| remedy(weakness.kind));
                    [Item::Mistake(None), Item::Generated(kind), Item::Mistake(None)]
                        .into_iter()
                        .chain(remedy)
                });
                [Item::Finesse].into_iter().chain(rounds).collect()
            }
        };
        let done = coaching.workout_seconds(day);
        Self {
            plan,
            cycle,
            begun: 0,
            stage: Stage::WantsNext,
            score: PracticeStatus::default(),
            history: Vec::new(),
            day,
            goal_seconds: Coaching::WORKOUT_SECONDS
                + if done < Coaching::WORKOUT_SECONDS { 0 } else { done },
            is_over: false,
        }
    }

    pub fn ask_for_next(&mut self) {
        if let Stage::Playing { since_ms, .. } = self.stage {
            self.stage = Stage::Finished { since_ms };
        }
    }

    fn seconds_since(model: &Model, since_ms: u64) -> u64 {
        ((model.now_ms() - since_ms + 500) / 1000).min(LONGEST_DRILL_SECONDS)
    }

    pub fn status(&self, model: &Model) -> PracticeStatus {
        let running = match self.stage {
            Stage::Playing { since_ms, .. } => Self::seconds_since(model, since_ms),
            _ => 0,
        };
        let done = model.profile.coaching.workout_seconds(self.day) + running;
        let left = (self.plan == Plan::Workout).then(|| self.goal_seconds.saturating_sub(done));
        PracticeStatus { seconds_left: left, ..self.score }
    }

    /// Only the first verdict on a drill counts.
    pub fn count(&mut self, profile: &mut Profile, exercise: &Exercise, is_solved: bool) {
        let Stage::Playing { is_counted: is_counted @ false, .. } = &mut self.stage else { return };
        *is_counted = true;
        self.score.tried += 1;
        self.score.solved += u32::from(is_solved);
        match exercise {
            &Exercise::Generated(kind, ..) => profile.coach(move |coaching| {
                let mut skill = coaching.skill(kind);
                skill.record(is_solved);
                coaching.set_skill(kind, skill);
            }),
            Exercise::Retry(retry, _) => {
                let Some(mut card) = retry.card.clone() else { return };
                card.schedule.record(clock::today() as u32, is_solved);
                profile.coach(move |coaching| coaching.put_card(card.clone()));
            }
            _ => {}
        }
    }

    /// Returns a drill that is ready to begin.
    pub fn update(
        &mut self,
        model: &mut Model,
        maker: &mut DrillMaker,
        shows_coach: bool,
    ) -> Option<Exercise> {
        let is_drilling = model.local.config.exercise().is_some_and(Exercise::is_practice);
        if let Stage::Playing { since_ms, .. } | Stage::Finished { since_ms } = self.stage {
            if is_drilling && matches!(self.stage, Stage::Playing { .. }) {
                return None;
            }
            self.add_time(model, since_ms);
            self.stage = Stage::WantsNext;
            self.is_over = !is_drilling;
        }
        // A drill that is slow to come must not replace whatever the player has gone on to.
        self.is_over |= !(shows_coach || (is_drilling && model.screen.route == Route::Game));
        let made = maker.0.take_outcome().filter(|_| self.stage == Stage::Generating);
        let next = match made {
            _ if self.is_over => None,
            Some(((kind, level), Outcome::Drill(text))) => {
                let diagram =
                    text.parse().map(|diagram| Exercise::Generated(kind, level, Arc::new(diagram)));
                diagram.map_err(|error| self.end(model, Err(error.to_string()))).ok()
            }
            Some(_) => {
                self.end(model, Err(tr!("coach-did-not-load").into()));
                None
            }
            None if self.stage == Stage::WantsNext && maker.0.is_idle() => self.pick(model, maker),
            None => None,
        }?;
        self.history.push(match &next {
            Exercise::Retry(retry, _) => retry.card.as_ref().map(|card| card.source),
            _ => None,
        });
        self.stage = Stage::Playing { since_ms: model.now_ms(), is_counted: false };
        Some(next)
    }

    fn add_time(&self, model: &mut Model, since_ms: u64) {
        let (day, seconds) = (self.day, Self::seconds_since(model, since_ms));
        if self.plan == Plan::Workout {
            model
                .profile
                .coach(move |coaching| *coaching.workouts.entry(day).or_default() += seconds);
        }
    }

    /// Goes back to the coach, with a confirmation or an error.
    fn end(&mut self, model: &mut Model, news: Result<String, String>) {
        self.is_over = true;
        if model.local.config.exercise().is_some_and(Exercise::is_practice) {
            model.send(Intent::GoHome);
            model.send(Intent::open(|_| CoachDialog::new(Tab::Drills)));
        }
        match news {
            Ok(text) => model.notices.confirm(text),
            Err(text) => model.notices.fail(text),
        }
    }

    /// Returns the next drill, unless it has to be generated first or there is none.
    fn pick(&mut self, model: &mut Model, maker: &mut DrillMaker) -> Option<Exercise> {
        let PracticeStatus { solved, tried, seconds_left } = self.status(model);
        if seconds_left == Some(0) {
            self.end(model, Ok(tr!("workout-done", count = solved, all = tried)));
            return None;
        }
        for _ in 0..self.cycle.len() {
            self.begun += 1;
            match self.cycle[(self.begun - 1) % self.cycle.len()] {
                Item::Finesse => {
                    let plan = FinessePlan::new(&model.profile, Some(FINESSE_PIECES));
                    return Some(Exercise::Drill(plan));
                }
                Item::Generated(kind) => {
                    let level = model.profile.coaching.skill(kind).level();
                    maker.0.start(model, (kind, level), Job::Drill(kind, level, clock::entropy()));
                    self.stage = Stage::Generating;
                    return None;
                }
                Item::Mistake(kind) => {
                    if let Some(retry) = self.own_mistake(&model.profile, kind) {
                        return Some(Exercise::Retry(Arc::new(retry), Tries::default()));
                    }
                }
            }
        }
        self.end(model, Ok(tr!("no-mistakes-due").into()));
        None
    }

    /// A card that is due, or else the costliest mistake that has no card yet.
    fn own_mistake(&self, profile: &Profile, kind: Option<MistakeKind>) -> Option<Retry> {
        // Each attempt reads a replay, and a frame can afford only a few.
        const ATTEMPTS: usize = 12;
        let (coaching, today) = (&profile.coaching, clock::today() as u32);
        let is_wanted = |other| kind.is_none_or(|kind| kind == other);
        let recent = &self.history[self.history.len().saturating_sub(REPEAT_AFTER)..];
        let due = coaching
            .cards
            .iter()
            .filter(|card| card.schedule.is_due(today) && is_wanted(card.kind));
        let (just_seen, rested): (Vec<_>, Vec<_>) =
            due.cloned().partition(|card| recent.contains(&Some(card.source)));
        let mut fresh = undrilled_mistakes(profile);
        fresh.retain(|&(source, other)| is_wanted(other) && !self.history.contains(&Some(source)));
        let fresh = fresh
            .into_iter()
            .take(ATTEMPTS)
            .filter_map(|(source, kind)| first_retry(profile, source, kind));
        let retries = |cards: Vec<Card>| cards.into_iter().filter_map(Retry::of_card);
        retries(rested).chain(fresh).chain(retries(just_seen)).next()
    }
}

/// The player's mistakes that have a replay and no card, the costliest first.
pub fn undrilled_mistakes(profile: &Profile) -> Vec<((u64, usize, usize), MistakeKind)> {
    let (coaching, mut found) = (&profile.coaching, Vec::new());
    let own = coaching.own_reviews().rev();
    for review in own.filter(|review| profile.replay_name_of(review.game).is_some()) {
        for mistake in &review.reviewed.summary.mistakes {
            let source = (review.game, review.reviewed.seat, mistake.piece as usize);
            // A fatal move is mostly made where little can be learnt, or is fatal only under the
            // garbage that came later.
            let is_fatal = f64::from(mistake.loss) >= ReviewedMove::FATAL;
            let is_new = !is_fatal && coaching.card(source).is_none();
            found.extend(is_new.then_some((source, mistake)));
        }
    }
    sort::by_key(&mut found, |(_, mistake)| u64::MAX - (mistake.loss * 100.0) as u64);
    found.into_iter().map(|(source, mistake)| (source, mistake.kind)).collect()
}

/// `None` unless the move is still a mistake in the position alone, without what came later.
fn first_retry(profile: &Profile, source: (u64, usize, usize), kind: MistakeKind) -> Option<Retry> {
    let (game, seat, index) = source;
    let review = Review::new(&profile.replay_of(game).ok()?.alone(seat)?).ok()?;
    let is_in_view = |(game, _): &(&Game, _)| game.board().stack_height() < game.board().height();
    let (game, played) = review.turn_at(index).filter(is_in_view)?;
    let (diagram, is_versus) = (Diagram::of_game(game).ok()?.to_string(), game.setup().is_versus());
    let card = Card { source, kind, diagram, is_versus, schedule: Schedule::default() };
    Retry::of_card(card).filter(|retry| !Retry::is_right(&retry.judge(played)))
}
