//! Random games of every built-in mode, and of unusual modes that users might write.

use std::fmt;

use polyfall::{Command, Mode, Session, Setup, Step};
use proptest::{prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

use crate::seeds::config;

/// The fields that version 2 of the mode file added. A mode takes at most one entry from each list.
/// Some entries are valid only in a mode with a `frame_rate`.
const LATER_FIELDS: [&[&str]; 12] = [
    &["stack: [\"#...\", \"##.#\"]"],
    &[
        "turns: [(pieces: [\"T\", \"I\"], offset: (1, -1), cw: [[(0, 2)]], flip: [[], [(1, 0)], [(0, -1)], []])]",
        "turns: [(states: [[\"##.\", \".##\", \"...\"], [\".#.\", \"##.\", \"#..\"]], ccw: [[(1, 0), (-1, 0)]], centre_column: true)]",
    ],
    &["spins: (immobile: full, immobile_t: mini)", "spins: (immobile: mini, last_kick_down: true)"],
    &[
        "entry: (turn: true, hold: true)",
        "entry: (blocked: rises, head_start_percent: 90)",
        "entry: (blocked: stays, first_fall_frames: 40)",
    ],
    &[
        "handling: (das_frames: 3, arr_frames: 2, fall_frames: (2, 1), charges_in_entry: true,
        charges_at_wall: true, strict_fall: true, shifts_first: true)",
    ],
    &["levels: (first: 0, first_rise: [3, 1])", "levels: (first: 0, section: 5)"],
    &["grades: [(name: \"B\", score: 0), (name: \"A\", score: 3, needs: [(level: 2, seconds: 9, score: 1)])]"],
    &[
        "versus: attacks, attack: (rows: [1, 2], spin: [3], mini: [1], back_to_back: chain, combo: multiplier(percent: 25),
        empty_board: adds(3), empty_board_is_back_to_back: true, surge_from: 1, garbage_bonus: 1, opener_pieces: 4,
        growth: (each_second: 0.5, from_seconds: 2))",
        "versus: attacks, attack: (rows: [2], back_to_back: list([1, 2]), combo: list([0, 3]), empty_board: counts(1))",
    ],
    &[
        "garbage: (delay_ms: 300, cap: 1, cancels: false, held_by_clears: false, messiness_percent: 50)",
        "garbage: (delay_frames: 9, timer: (ms: 2500, percent: 10, least_ms: 700))",
        "garbage: (refill: always)",
        "garbage: (refill: up_to(5))",
    ],
    &["endless: true", "goal: level(9), ranked_by: survival", "ranked_by: combo"],
    &["ghost_below_level: 2"],
    &["fade: (after_ms: 10, over_ms: 10)"],
];

fn later_fields() -> impl Strategy<Value = String> {
    let choices = LATER_FIELDS.map(|choices| proptest::option::weighted(0.3, select(choices)));
    choices.prop_map(|chosen| chosen.into_iter().flatten().collect::<Vec<_>>().join(",\n"))
}

/// The fields `gravity`, `lock` and `delays`, with either `buffered` or `frame_rate`.
fn timing() -> impl Strategy<Value = String> {
    let in_ms = (
        select(&["off", "modern", "table([1])", "table([130])", "instant"][..]),
        select(&["on_fall", "on_drop", "timer(ms: 90, resets: 3)"][..]),
        select(&["", "", "", "clear_ms: 40, spawn_ms: 7"][..]),
        select(&["buffered: false", "buffered: true"][..]),
    );
    let in_frames = (
        select(
            &[
                "modern",
                "frames([9, 1])",
                "fractions(of: 3, from_level: [(0, 1), (2, 7), (4, 60)])",
                "growing(g: 0.1, each_second: 0.4, from_seconds: 1)",
                "instant",
            ][..],
        ),
        select(&["on_fall", "on_drop", "timer(frames: 5, resets: 0, fall_locks: true)"][..]),
        select(&["", "clear_frames: 3, spawn_frames: [1, 2, 5], beat: 4"][..]),
        select(&["frame_rate: 60", "frame_rate: 60.0988", "frame_rate: 7.5"][..]),
    );
    prop_oneof![in_ms, in_frames].prop_map(|(gravity, lock, delays, rest)| {
        format!("gravity: {gravity}, lock: {lock}, delays: ({delays}), {rest}")
    })
}

fn odd_mode_files() -> impl Strategy<Value = String> {
    let board =
        (prop_oneof![4..=12, 4..=32], prop_oneof![4..=14, 4..=40], select(&[0, 0, 3, 8, 20][..]));
    let pieces = select(
        &[
            "every(4)",
            "every(4)",
            "every(1), every(2), every(3)",
            "every(5), every(4)",
            "every(6)",
            "drawn([[\"#\", \"#\", \"#\", \"##\"]])",
        ][..],
    );
    let turning = (
        select(&["boxed", "pivot", "srs", "srs_plus", "jstris", "ars", "nrs", "own"][..]),
        select(&["", "(1, 0), (0, 1)", "(0, -2), (-2, 1), (2, 2)"][..]),
    );
    let commands = proptest::collection::vec(proptest::bool::weighted(0.8), 9);
    let history = "history(remembers: 2, rolls: 3, at_first: [\"S\"], opens_with: [\"T\"])";
    let rest = (
        select(&["centred", "pivot_in(2)", "above", "in_row(-1)", "in_row(2)"][..]),
        select(vec!["random", "bag", history, "reroll()"]),
        select(&["", "top_row", "cannot_fall, above_board"][..]),
        0..=3,
        select(
            &[
                "spin: [4], mini: [1]",
                "spin: [4], fall: 1, level_after_clear: true, most: 150",
                "arcade: (levels_a_point: 2, empty_board_times: 3)",
            ][..],
        ),
    );
    (board, pieces, turning, commands, timing(), rest, later_fields()).prop_map(|all| {
        let ((width, height, hidden), pieces, (rotation, kicks), has, timing, (appear, deal, top_out, previews, scoring), later) = all;
        let names = ["left", "right", "cw", "ccw", "flip", "fall", "drop", "hold", "undo"].into_iter().zip(has);
        let commands = names.filter_map(|(name, has)| has.then_some(name)).collect::<Vec<_>>().join(", ");
        let (width, garbage) = (if later.contains("stack") { 4 } else { width }, 2 * u8::from(later.contains("refill")));
        let rise = if later.contains("section") { "None" } else { "2" };
        format!(
            "(version: 2, name: \"odd\", board: (width: {width}, height: {height}, hidden: {hidden}, garbage: {garbage}), pieces: [{pieces}],
            deal: {deal}, previews: {previews}, appear: {appear}, rotation: {rotation}, kicks: [{kicks}], commands: [{commands}], {timing},
            top_out: [{top_out}], lines_per_level: {rise}, scoring: ({scoring}), {later})"
        )
    })
}

fn odd_mode() -> impl Strategy<Value = Mode> {
    odd_mode_files().prop_filter_map("a mode that cannot work", |text| text.parse().ok())
}

#[test]
fn every_later_field_is_in_some_mode_that_works() {
    let (files, mut runner) = (odd_mode_files(), TestRunner::new(config(0)));
    let texts = (0..1500).map(|_| files.new_tree(&mut runner).unwrap().current());
    let working: Vec<String> = texts.filter(|text| text.parse::<Mode>().is_ok()).collect();
    let variants = [
        "instant",
        "frames([",
        "fractions",
        "growing",
        "beat",
        "history",
        "reroll",
        "in_row",
        "arcade",
        "ars",
        "own",
    ];
    for part in LATER_FIELDS.iter().copied().flatten().chain(&variants) {
        assert!(working.iter().any(|text| text.contains(part)), "{part}");
    }
}

/// A setup that a failed test prints as a replay file, which is short and can be opened.
#[derive(Clone)]
pub struct Printed(pub Setup);

impl fmt::Debug for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Session::new(&self.0).replay())
    }
}

/// Each setup has a seed of its own. Half of them start on a random stack, which has overhangs
/// and rows that are nearly full.
pub fn setups() -> impl Strategy<Value = Printed> {
    let modes = prop_oneof![1 => select(Mode::built_in()), 2 => odd_mode()];
    let rubble = proptest::collection::vec((any::<u32>(), any::<u32>(), 0..3_usize), 1..24);
    (modes, any::<u64>(), proptest::option::of(rubble)).prop_map(|(mode, seed, rubble)| {
        let setup = Setup::new(&mode, seed);
        let board = mode.empty_board();
        let Some(rubble) = rubble else { return Printed(setup) };
        let row = |(a, b, density): (u32, u32, usize)| {
            let bits = [a & b & a >> 7, a & b, !(1 << (a % board.width() as u32))][density];
            (0..board.width())
                .map(|column| if bits >> column & 1 == 1 { '#' } else { '.' })
                .chain(['\n'])
                .collect::<String>()
        };
        let rows: String = rubble.into_iter().take(board.height() as usize - 2).map(row).collect();
        Printed(setup.with_stack(rows.parse().unwrap()).unwrap())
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
