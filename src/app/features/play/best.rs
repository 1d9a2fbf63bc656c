//! Sets a game against the player's best: its score so far, and its splits.

use crate::{
    Game, Ranking,
    app::model::{Model, ScoreCurve, Splits},
    formats::GameRecord,
    profile::Profile,
};

/// Loads the best run's splits. That waits for the first split, since a new best may still be being
/// saved.
pub fn load_best_splits(model: &mut Model) {
    let (round, profile) = (&mut model.local.round, &model.profile);
    if round.splits.best.is_none() && round.splits.passed().next().is_some() {
        let session = best_of(profile, round.game()).and_then(|best| profile.replay(best).ok());
        round.splits.best = Some(session.map_or(Vec::new(), |best| Splits::of(&best).into_times()));
    }
}

/// Loads the best game's score over time, in a mode that is ranked by score. A new best may still be
/// being saved, so a missing replay is waited for until the first piece has locked.
pub fn load_best_curve(model: &mut Model) {
    let (local, profile) = (&mut model.local, &model.profile);
    if local.round.best_curve.is_some() {
        return;
    }
    let game = local.round.game();
    let is_compared = game.mode().ranked_by() == Ranking::Score && !local.config.is_match();
    local.round.best_curve = match best_of(profile, game).filter(|_| is_compared) {
        None => Some(ScoreCurve::default()),
        Some(best) if !best.has_replay && game.statistics().locked == 0 => None,
        Some(best) => Some(
            profile.replay(best).map_or(ScoreCurve::steady(best.ms, best.score), ScoreCurve::of),
        ),
    };
}

/// Whether a game that can set a record is already past the best.
pub fn has_passed_best(model: &Model) -> bool {
    let (round, game) = (&model.local.round, model.local.round.game());
    !round.assisted
        && !game.setup().is_match()
        && game.is_running()
        && game.mode().ranked_by() == Ranking::Score
        && best_of(&model.profile, game).is_some_and(|best| game.statistics().score > best.score)
}

fn best_of<'a>(profile: &'a Profile, game: &Game) -> Option<&'a GameRecord> {
    profile.records.best(&GameRecord::table_name(game.mode()), game.setup().difficulty())
}
