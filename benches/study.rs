//! The drills, the solver and the review, on one core.

#![expect(clippy::print_stdout, reason = "it reports")]

use std::{cell::Cell, time::Instant};

use polyfall::{
    Game, Mode, Position, Session, Setup,
    bot::{Bot as _, Choice, SearchBot, View},
    study::{
        Pattern, Review, Solver,
        drill::{DrillKind, LEVELS, generate},
    },
};

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1000.0)
}

fn report(what: &str, mut times: Vec<f64>) {
    if times.is_empty() {
        return;
    }
    times.sort_by(f64::total_cmp);
    let (mean, runs) = (times.iter().sum::<f64>() / times.len() as f64, times.len());
    println!(
        "{what}: mean {mean:.1} ms, median {:.1}, longest {:.1}, of {runs}",
        times[runs / 2],
        times[runs - 1]
    );
}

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
    let mode: Mode = r#"(version: 1, base: "practice", name: "no-flip", commands: [left, right, cw, ccw, fall, drop, hold])"#.parse()?;
    for rows in [
        ".......###/........##/##....####/##.....###",
        ".........#/....#...##/....######/....######",
    ] {
        let rows = rows.replace('/', "\n");
        let position = Position::new(mode.empty_board().with_stack(&rows.parse()?)?);
        let pattern = Pattern::parse("*p7", &mode)?;
        let solve = || Solver::new(&mode, &position, 4, &pattern).map(|mut solver| solver.solve());
        report(
            &format!("*p7, {} solved", solve()?.solved),
            (0..20).map(|_| milliseconds(solve).1).collect(),
        );
    }
    let (mut times, mut solved, empty) = (Vec::new(), 0, Position::new(mode.empty_board()));
    for seed in 0..1000 {
        let pattern = Pattern::parse(&first_pieces(&mode, seed), &mode)?;
        let (chance, ms) = milliseconds(|| {
            Solver::new(&mode, &empty, 4, &pattern).map(|mut solver| solver.solve())
        });
        solved += chance?.solved;
        times.push(ms);
    }
    report(&format!("4 lines from an empty board, {solved} solved"), times);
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

/// Eleven, as the bags deal them.
fn first_pieces(mode: &Mode, seed: u64) -> String {
    let mut game = Game::new(mode, seed);
    let mut pieces = Vec::new();
    for _ in 0..6 {
        pieces.extend(game.position().current());
        game.apply(polyfall::Command::Drop);
    }
    let rest = game.position().current().into_iter().chain(game.previews());
    pieces.into_iter().chain(rest).take(11).filter_map(|shape| shape.letter()).collect()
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
