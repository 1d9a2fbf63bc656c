//! Play on this machine: starting, pausing and ending a game, its result, and resuming one.

mod autosave;
mod best;
pub mod cards;
pub mod demo_bar;
mod first_start;
mod keys;
mod lesson;
mod result;
mod resume;

use autosave::LastSave;
use result::ResultDialog;

use crate::{
    Mode,
    app::model::{
        Dialog, DialogRole, FeatureIntent, Intent, LocalGame, MatchConfig, Model, Question,
        RoundState, Route, Topic,
    },
    clock,
    profile::Unfinished,
    protocol::GameRequest,
};

pub use self::{
    autosave::{file_unless_resumable, mark_as_copy},
    best::has_passed_best,
    keys::{key_in_game, key_on_result},
    resume::ResumeDialog,
};

#[derive(Default)]
pub struct Play {
    last_result: Option<ResultDialog>,
    last_save: Option<LastSave>,
}

pub enum PlayIntent {
    Start,
    TogglePause,
    /// Set up the next game of a series, or else the same kind again, and wait for a key.
    Reset,
    /// The same, but start at once.
    NextRound,
    /// Set up the same match with no score, and wait for a key.
    EndSeries,
    /// End a game that would not end by itself.
    EndRound,
    /// Go on with the game that waits, or else start Super.
    PlayNow,
    /// Start this step of the lesson.
    Lesson(usize),
    ToggleDemo,
    Difficulty(usize),
    Hint,
    ToggleHints,
    WatchLastGame,
    Resume(Box<Unfinished>),
}

impl FeatureIntent for PlayIntent {
    fn closes_dialog(&self) -> bool {
        true
    }
}

/// The same kind of game again, for a person.
fn again(local: &LocalGame) -> LocalGame {
    LocalGame::new(MatchConfig { demo: false, ..local.config.clone() }.again())
}

fn started(mut local: LocalGame) -> LocalGame {
    local.round.start();
    local
}

/// Asks before the score of a series is thrown away.
pub fn question(intent: &Intent, local: &LocalGame) -> Option<Question> {
    let ends_series = matches!(intent, Intent::NewGame)
        || matches!(intent.as_feature(), Some(PlayIntent::EndSeries));
    (ends_series && local.has_score_at_stake()).then(|| {
        let detail = tr!("series-stands", score = local.score(), needed = local.config.first_to);
        Question::new(
            tr!("give-up-the-series"),
            detail,
            [tr!("keep-the-series"), tr!("give-it-up")],
        )
    })
}

impl Play {
    pub fn handle(&mut self, intent: PlayIntent, model: &mut Model) {
        let local = &mut model.local;
        match intent {
            PlayIntent::Start => {
                local.round.start();
                // Otherwise the board would change its size when the confirmation went.
                model.notices.clear(Topic::Confirmation);
            }
            PlayIntent::TogglePause => local.round.toggle_pause(),
            PlayIntent::NextRound if local.config.ranked().is_some() => self.new_game(model),
            PlayIntent::Reset | PlayIntent::NextRound => {
                let next = local.next_round().unwrap_or_else(|| again(local));
                let waits = matches!(intent, PlayIntent::Reset);
                self.replace(model, if waits { next } else { started(next) });
            }
            PlayIntent::EndSeries => self.replace(model, again(&model.local)),
            PlayIntent::EndRound => {
                local.end();
                if local.config.is_recorded() {
                    self.conclude(model)
                } else {
                    model.send(Intent::GoHome)
                }
            }
            PlayIntent::PlayNow => self.play_now(model),
            PlayIntent::Lesson(step) => {
                let config = crate::app::model::lesson::config(step);
                model.send(Intent::Play(Box::new(started(LocalGame::new(config)))));
            }
            PlayIntent::ToggleDemo => local.toggle_demo(),
            PlayIntent::Difficulty(difficulty) => local.change_difficulty(difficulty),
            PlayIntent::Hint => {
                local.round.resume();
                local.round.ask_for_hint();
            }
            PlayIntent::ToggleHints => {
                local.round.resume();
                local.round.toggle_hints();
            }
            PlayIntent::WatchLastGame => {
                model.send(Intent::Watch(Box::new(model.local.round.session.clone()), None))
            }
            PlayIntent::Resume(game) => self.resume(model, *game),
        }
    }

    /// After a ranked game, this asks the server for another like it.
    pub fn new_game(&mut self, model: &mut Model) {
        let Some(ticket) = model.local.config.ranked().map(|game| &game.ticket) else {
            return self.new_unranked_game(model);
        };
        let unless_daily = |text: &String| (!ticket.daily).then(|| text.clone());
        model.send(Intent::RankedGame(GameRequest {
            mode: unless_daily(&ticket.mode),
            difficulty: unless_daily(&ticket.difficulty),
            daily: ticket.daily,
            bot: false,
        }));
    }

    pub fn new_unranked_game(&mut self, model: &mut Model) {
        self.replace(model, started(again(&model.local)));
    }

    /// A lesson or an exercise does not wait behind the home screen.
    pub fn go_home(&mut self, model: &mut Model) {
        if !model.local.config.is_recorded() {
            self.replace(model, LocalGame::new(MatchConfig::of_super()));
        }
        model.send(Intent::Show(Route::Home));
    }

    fn play_now(&mut self, model: &mut Model) {
        let (local, config) = (&model.local, &model.local.config);
        let is_super = config.setup.mode().is_same_game_as(&Mode::default())
            && !config.is_match()
            && !config.demo;
        if local.is_under_way() || (is_super && local.round.state == RoundState::Ready) {
            model.send(Intent::Show(Route::Game));
        } else {
            let setup = config.setup_for(&Mode::default(), clock::fresh_seed());
            self.replace(model, LocalGame::new(MatchConfig::new(setup)));
        }
        // A newcomer with a touch screen learns the gestures from the start card.
        if !(model.has_touch && model.profile.records.games().is_empty()) {
            model.local.round.start();
        }
        model.local.round.resume();
    }

    /// Notices the end of a game, or of a step of the lesson.
    pub fn update(&mut self, model: &mut Model) {
        best::load_best_splits(model);
        best::load_best_curve(model);
        if model.screen.route != Route::Game {
            return;
        }
        let local = &model.local;
        if local.round.state == RoundState::Running {
            if local.round.has_ended() && local.config.is_recorded() {
                self.conclude(model);
            } else if model.screen.dialog == Some(DialogRole::Result) {
                // An undo has reversed the end of the game.
                model.send(Intent::CloseDialog);
            }
        }
        lesson::update(model);
    }

    /// The dialog that a finished game shows whenever no other is open.
    pub fn result_dialog(&self, local: &LocalGame) -> Option<Box<dyn Dialog>> {
        let is_over = local.round.state == RoundState::Over && local.config.is_recorded();
        Some(Box::new(self.last_result.as_ref().filter(|_| is_over)?.clone()))
    }
}
