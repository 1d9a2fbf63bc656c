//! Reviews the player's latest games, ours and imported, for the profile.

use super::Runner;
use crate::{
    app::model::Model,
    formats::{Coaching, GameRecord, GameReview, MatchRecord},
    jobs::{Job, Outcome, Who},
    profile::Profile,
    sort,
};

/// A shorter game says little about habits, and a longer one takes too long.
const PIECES: std::ops::RangeInclusive<u64> = 10..=3000;

#[derive(Default)]
pub struct Reviewer {
    runner: Runner<Candidate>,
    /// The games that could not be reviewed. They are tried again when the dialog next opens.
    failed: Vec<u64>,
}

#[derive(Clone)]
struct Candidate {
    game: u64,
    at: u64,
    name: Option<String>,
    who: Who,
}

impl Reviewer {
    pub fn update(&mut self, model: &mut Model, is_wanted: bool) {
        match self.runner.take_outcome() {
            Some((Candidate { game, at, name, .. }, Outcome::Reviewed(reviewed))) => {
                let review = GameReview { game, at, name, reviewed };
                model.profile.coach(move |coaching| coaching.add_review(review.clone()));
            }
            Some((_, Outcome::NoWorker)) => {
                model.notices.fail(tr!("coach-did-not-load"));
                self.failed.extend(candidates(&model.profile).iter().map(|waiting| waiting.game));
            }
            Some((candidate, _)) => self.failed.push(candidate.game),
            None => {}
        }
        if !is_wanted {
            return self.failed.clear();
        }
        let mut waiting = candidates(&model.profile);
        waiting.retain(|candidate| !self.failed.contains(&candidate.game));
        model.coach.games_to_review = waiting.len();
        // Until every file is in, it is not known whose games they are.
        let is_free = self.runner.is_idle() && model.coach.files_to_import == 0;
        if let Some(latest) = waiting.pop().filter(|_| is_free) {
            match model.profile.replay_text_of(latest.game) {
                Ok(text) => self.runner.start(model, latest.clone(), Job::Review(text, latest.who)),
                Err(_) => {
                    self.failed.push(latest.game);
                    model.ctx.request_repaint();
                }
            }
        }
    }
}

fn is_own_play(record: &GameRecord) -> bool {
    let is_own = match &record.versus {
        Some(versus) => MatchRecord::is_own_result(versus),
        None => !record.is_assisted() && !record.is_versus(),
    };
    is_own && record.has_replay && PIECES.contains(&record.pieces)
}

/// Those of the player's latest games that have no review yet, oldest first.
fn candidates(profile: &Profile) -> Vec<Candidate> {
    let (coaching, kept) = (&profile.coaching, Coaching::REVIEWS_KEPT);
    let own = profile.records.games().iter().rev().filter(|record| is_own_play(record));
    let mut all = Vec::from_iter(own.take(kept).map(|record| Candidate {
        game: record.id,
        at: record.at,
        name: None,
        who: Who::Scored(record.pieces, record.score),
    }));
    let name = coaching.own_name();
    all.extend(coaching.imported.iter().filter_map(|round| {
        let seat = round.seat_of(name)?;
        Some(Candidate {
            game: round.id,
            at: round.at,
            name: name.map(Into::into),
            who: Who::Seat(seat),
        })
    }));
    // A review that is older than all those kept would be dropped as soon as it was made.
    let reviewed = Vec::from_iter(coaching.own_reviews());
    let oldest = reviewed.first().filter(|_| reviewed.len() >= kept).map(|review| review.at);
    all.retain(|game| {
        Some(game.at) > oldest && coaching.review_of(game.game, game.name.as_deref()).is_none()
    });
    sort::by_key(&mut all, |candidate| candidate.at);
    all.drain(..all.len().saturating_sub(kept));
    all.retain(|candidate| profile.replay_name_of(candidate.game).is_some());
    all
}
