//! TETR.IO's replays.

mod attack;
mod bag;
mod board;
mod file;
mod garbage;
mod mode;
mod options;
mod recording;
mod rules;
mod shifting;
mod simulation;

use self::{
    mode::Pace,
    recording::Recording,
    rules::Rules,
    simulation::{Outcome, simulate},
};
use super::{Import, Problem, Round, transcribe::transcribe, verify::verify};
use crate::{Error, Match, Replay};

pub(super) fn read(text: &str) -> Result<Import, Error> {
    let (played_at_ms, rounds) = file::read(text)?;
    let import_round = |players: Vec<Recording>| Round {
        replay: import(&players, played_at_ms),
        players: players.into_iter().map(|player| player.name).collect(),
    };
    Ok(Import { played_at_ms, rounds: rounds.into_iter().map(import_round).collect() })
}

fn import(players: &[Recording], played_at_ms: Option<u64>) -> Result<Replay, Problem> {
    let rules = Rules::of_round(players, played_at_ms)?;
    replay_of(players, &rules).map_err(|problem| {
        // An option that we do not know may be harmless, so it is blamed only for a difference.
        match (&problem, players.iter().find_map(|player| player.options.first_unknown())) {
            (Problem::Differs { .. }, Some(option)) => Problem::UnsupportedRule(option.into()),
            _ => problem,
        }
    })
}

fn replay_of(players: &[Recording], rules: &Rules) -> Result<Replay, Problem> {
    let mut outcomes = Vec::new();
    for (seat, player) in players.iter().enumerate() {
        let outcome = simulate(rules, players, seat)?;
        outcome.totals.check(&player.totals, &player.name)?;
        outcomes.push(outcome);
    }
    let replay = play(players, rules, &outcomes, Pace::Real)
        .or_else(|_| play(players, rules, &outcomes, Pace::SlowLock))
        .or_else(|_| play(players, rules, &outcomes, Pace::Lenient))?;
    verify(&replay, players.iter().map(|player| &player.totals[..]))?;
    Ok(replay)
}

fn play(
    players: &[Recording],
    rules: &Rules,
    outcomes: &[Outcome],
    pace: Pace,
) -> Result<Replay, Problem> {
    let setup = mode::setup(rules, outcomes, pace)
        .map_err(|error| Problem::UnsupportedRule(error.cause().into()))?;
    let mut played = Match::new(&setup);
    for (seat, outcome) in outcomes.iter().enumerate() {
        let differs = |piece| Problem::Differs {
            player: players[seat].name.clone(),
            detail: format!("Polyfall's rules cannot play piece {piece} in the same way"),
        };
        transcribe(&mut played, seat, &outcome.trace, rules.garbage.delay_frames)
            .map_err(differs)?;
    }
    Ok(Replay::of_online(&played, players.iter().map(|player| player.name.clone()).collect()))
}
