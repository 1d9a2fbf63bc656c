//! The drills and the review, on one core.

#![expect(clippy::print_stdout, reason = "it reports")]

mod timing;

use std::cell::Cell;

use polyfall::{
    Mode, Session, Setup,
    bot::{Bot as _, Choice, SearchBot, View},
    study::{
        Review,
        drill::{DrillKind, LEVELS, generate},
    },
};
use timing::{milliseconds, report};

fn drills() {
    for kind in DrillKind::ALL {
        for level in [1, LEVELS / 2, LEVELS] {
            let times = (0..500).map(|seed| milliseconds(|| generate(kind, level, seed)).1);
            report(&format!("a {kind:?} drill of level {level}"), times.collect());
        }
    }
}

fn main() -> Result<(), polyfall::Error> {
    drills();
    for name in ["marathon", "league", "super", "super-plus"] {
        let mode = Mode::named(name)?;
        let sessions = Vec::from_iter((0..5).map(|seed| hundred_pieces(&mode, seed)));
        time_reviews(&format!("100 pieces of {name}"), &sessions)?;
        let lost = Vec::from_iter(sessions.into_iter().map(topped_out));
        time_reviews(&format!("100 pieces of {name} and a top out"), &lost)?;
    }
    Ok(())
}

/// Times whole reviews, and then what the game's screen does within one frame.
fn time_reviews(what: &str, sessions: &[Session]) -> Result<(), polyfall::Error> {
    let (mut wholes, mut slices, mut lines, mut tries) = (vec![], vec![], vec![], vec![]);
    for session in sessions {
        let (review, mut whole) = milliseconds(|| Review::new(session.replay()));
        let mut review = review?;
        while !review.is_finished() {
            let has_time = Cell::new(true);
            let ms = milliseconds(|| review.work(&|| has_time.replace(false))).1;
            slices.push(ms);
            whole += ms;
        }
        wholes.push(whole);
        for index in review.worst() {
            let at = &review.moves()[index];
            lines.push(milliseconds(|| review.better_line(index)).1);
            tries.extend(
                at.game.ghost().map(|ghost| milliseconds(|| at.judge(Choice::place(ghost))).1),
            );
        }
    }
    report(&format!("a review of {what}"), wholes);
    report("  one slice", slices);
    report("  a better line", lines);
    report("  another try", tries);
    Ok(())
}

/// Drops every further piece where it spawns.
fn topped_out(mut session: Session) -> Session {
    while session.game().is_running() {
        session.apply(polyfall::Command::Drop);
    }
    session
}

/// By a bot that does not look ahead, so that the review often differs.
fn hundred_pieces(mode: &Mode, seed: u64) -> Session {
    let (mut session, mut bot) =
        (Session::new(&Setup::new(mode, seed)), SearchBot::new().with_nodes(1));
    for _ in 0..100 {
        let choice = View::of(session.game()).and_then(|view| bot.choose(&view));
        let steps =
            choice.and_then(|choice| choice.steps(session.game())).expect("it lasts 100 pieces");
        steps.into_iter().for_each(|step| _ = session.step(step));
    }
    session
}
