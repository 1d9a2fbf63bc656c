//! Verifies a ranked game by replaying it from its ticket. Only the moves come from the client.

use super::{
    database::{Issued, Verified},
    hub::check_pace,
};
use crate::{
    Command, MoveKind, Replay, Session, Setup, Step,
    protocol::{ApiError, ApiResult, Cause},
};

mod human_limits;

/// How much longer a game may last than its ticket's age, since clocks drift.
fn tolerance_ms(age_ms: u64) -> u64 {
    1000 + age_ms / 200
}

pub(super) fn verify(issued: &Issued, replay: &Replay) -> ApiResult<Verified> {
    let setup = issued.ticket.setup()?;
    check_setup(&setup, replay.setup())?;
    if replay.duration_ms() > issued.age_ms + tolerance_ms(issued.age_ms) {
        let (length, age) = (replay.duration_ms() as f64 / 1000.0, issued.age_ms as f64 / 1000.0);
        return Err(Cause::Ahead
            .because(format!("the game lasts {length:.1} s, but was handed out {age:.1} s ago")));
    }
    let (session, drops_ms) = play(&setup, replay)?;
    let game = session.game();
    let why = match game.ending() {
        None => "the game has not ended",
        Some(_) => "the game did not reach its goal, so it has no time",
    };
    let value = game.ranked_figure().ok_or_else(|| Cause::Unfinished.because(why))?;
    if !issued.ticket.bot {
        human_limits::check_speed(game, &drops_ms)?;
        human_limits::check_not_abandoned(issued, replay.duration_ms())?;
    }
    Ok(Verified { value, replay: session.replay().clone(), is_daily: issued.ticket.daily })
}

fn check_setup(issued: &Setup, played: &Setup) -> ApiResult<()> {
    let other = if !played.mode().has_same_rules(issued.mode()) {
        "rules"
    } else if played.seed() != issued.seed() {
        "seed"
    } else if played.difficulty() != issued.difficulty() {
        "difficulty"
    } else if !played.starts_like(issued) {
        "start"
    } else {
        return Ok(());
    };
    Err(Cause::Tampered
        .because(format!("the game does not have the {other} that the server handed out")))
}

/// Replays the moves, and also returns when each piece was locked by a command. A real recording
/// holds only moves that changed the game, so every move must change it again.
fn play(setup: &Setup, replay: &Replay) -> ApiResult<(Session, Vec<u64>)> {
    let (mut session, mut drops_ms) = (Session::new(setup), Vec::new());
    let too_long = |error| Cause::Oversized.because(error);
    for (made, number) in replay.moves().zip(1..) {
        let tampered = |why: &str| {
            Cause::Tampered.because(format!("move {number}, at {} ms, {why}", made.at_ms))
        };
        session.step_within_limits(Step::Wait(made.at_ms - session.now_ms())).map_err(too_long)?;
        let locked = session.game().statistics().locked;
        check_pace(number, drops_ms.len() as u64, made.at_ms)
            .map_err(|why| Cause::TooFast.because(why))?;
        match made.kind {
            MoveKind::Command(Command::Undo | Command::Redo) => return Err(undone(number)),
            MoveKind::Command(Command::Difficulty(_)) => {
                return Err(tampered("changes the difficulty"));
            }
            MoveKind::Command(command) => _ = session.apply(command),
            MoveKind::Forfeit => _ = session.forfeit(0),
            _ => return Err(tampered("belongs in a match")),
        }
        if session.entries_played() as u64 != number || session.now_ms() != made.at_ms {
            return Err(tampered("could not have been played"));
        }
        drops_ms.extend((locked..session.game().statistics().locked).map(|_| made.at_ms));
    }
    session
        .step_within_limits(Step::Wait(replay.duration_ms() - session.now_ms()))
        .map_err(too_long)?;
    if session.now_ms() != replay.duration_ms() {
        return Err(Cause::Tampered.because("the replay goes on after the game has stopped"));
    }
    Ok((session, drops_ms))
}

fn undone(number: u64) -> ApiError {
    Cause::Undone.because(format!("move {number} is an undo, which a ranked game may not have"))
}
