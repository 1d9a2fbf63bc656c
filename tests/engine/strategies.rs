//! Random games, on a fixed seed: every built-in mode, and odd modes that users might write.

use polyfall::{Command, Mode, Setup, Step};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

fn odd_mode() -> impl Strategy<Value = Mode> {
    let board =
        (prop_oneof![4..=12, 4..=32], prop_oneof![4..=14, 4..=40], select(&[0, 0, 3, 8, 20][..]));
    let pieces = select(
        &[
            "every(4)",
            "every(1), every(2), every(3)",
            "every(5), every(4)",
            "every(6)",
            "drawn([[\"#\", \"#\", \"#\", \"##\"]])",
        ][..],
    );
    let turning = (
        select(&["boxed", "pivot", "srs"][..]),
        select(&["", "(1, 0), (0, 1)", "(0, -2), (-2, 1), (2, 2)"][..]),
    );
    let commands = proptest::collection::vec(proptest::bool::weighted(0.8), 9);
    let timing = (
        select(&["off", "modern", "table([1])", "table([130])"][..]),
        select(&["on_fall", "on_drop", "timer(ms: 90, resets: 3)"][..]),
        proptest::bool::weighted(0.4),
    );
    let rest = (
        select(&["centred", "pivot_in(2)", "above"][..]),
        select(&["random", "bag"][..]),
        select(&["", "top_row", "cannot_fall, above_board"][..]),
        0..=3,
        select(&["", "", "", "clear_ms: 40, spawn_ms: 7"][..]),
    );
    (board, pieces, turning, commands, timing, rest).prop_filter_map("a mode that cannot work", |all| {
        let ((width, height, hidden), pieces, (rotation, kicks), has, (gravity, lock, buffered), (appear, deal, top_out, previews, delays)) = all;
        let names = ["left", "right", "cw", "ccw", "flip", "fall", "drop", "hold", "undo"].into_iter().zip(has);
        let commands = names.filter_map(|(name, has)| has.then_some(name)).collect::<Vec<_>>().join(", ");
        let text = format!(
            "(version: 1, name: \"odd\", board: (width: {width}, height: {height}, hidden: {hidden}), pieces: [{pieces}], deal: {deal},
            previews: {previews}, appear: {appear}, rotation: {rotation}, kicks: [{kicks}], commands: [{commands}], buffered: {buffered},
            gravity: {gravity}, lock: {lock}, delays: ({delays}), top_out: [{top_out}], lines_per_level: 2, scoring: (spin: [4], mini: [1]))"
        );
        text.parse().ok()
    })
}

/// Half of them start on rubble, which has overhangs and rows that are nearly full.
pub fn setups() -> impl Strategy<Value = Setup> {
    let modes = prop_oneof![select(Mode::built_in()), odd_mode()];
    let rubble = proptest::collection::vec((any::<u32>(), any::<u32>(), 0..3_usize), 1..24);
    (modes, any::<u64>(), proptest::option::of(rubble)).prop_map(|(mode, seed, rubble)| {
        let setup = Setup::new(&mode, seed);
        let board = polyfall::Game::start(&setup).board().clone();
        let Some(rubble) = rubble else { return setup };
        let row = |(a, b, density): (u32, u32, usize)| {
            let bits = [a & b & a >> 7, a & b, !(1 << (a % board.width() as u32))][density];
            (0..board.width())
                .map(|column| if bits >> column & 1 == 1 { '#' } else { '.' })
                .chain(['\n'])
                .collect::<String>()
        };
        let rows: String = rubble.into_iter().take(board.height() as usize - 2).map(row).collect();
        setup.with_stack(rows.parse().unwrap()).unwrap()
    })
}

pub fn scripts() -> impl Strategy<Value = Vec<Step>> {
    use Command::*;
    let step = prop_oneof![
        30 => select(&[Left, Left, Right, Right, Cw, Ccw, Flip, Fall, Fall, Drop, Hold][..]).prop_map(Step::Command),
        1 => select(&[Pause, Undo, Undo, Redo, Difficulty(0), Difficulty(2)][..]).prop_map(Step::Command),
        8 => (0..1500_u64).prop_map(Step::Wait),
    ];
    proptest::collection::vec(step, 0..250)
}
