//! Checks the fast paths against the plain ones.

use super::{
    Bot as _, SearchBot, View, Weights,
    eval::Evaluator,
    lanes::{Kind, kinds, with_kind},
    movegen::{Moves, Start},
    perft, play_piece,
    research::Benchmark,
    successors::{Child, Successors},
};
use crate::{
    board::Field,
    game::{Game, Setup},
    piece::Tetromino,
    random::Random,
    rules::Mode,
};

#[test]
fn every_kind_of_lanes_gives_the_same_answers() {
    let answers = || {
        let benchmarks = [(10, 6), (7, 14), (9, 30)].map(|(width, height)| {
            Benchmark::new(width, height)
                .unwrap()
                .with_max_lines(40)
                .play_weights(&Weights::named("best").unwrap(), &[1, 2, 3])
        });
        let choices = ["super", "marathon", "line"].map(|name| {
            let (mut game, mut bot) =
                (Game::new(&Mode::named(name).unwrap(), 4), SearchBot::new().with_nodes(20_000));
            (0..8).for_each(|_| _ = play_piece(&mut bot, &mut game));
            bot.choose(&View::of(&game).unwrap())
        });
        let mut hard =
            Game::start(&Setup::new(&Mode::default(), 4).with_difficulty("hard").unwrap());
        (0..12).for_each(|_| _ = play_piece(&mut SearchBot::new().with_nodes(6000), &mut hard));
        let with_network = hard.board().to_string();
        (perft(&Tetromino::ALL.map(Tetromino::shape)[..4]), benchmarks, choices, with_network)
    };
    let plain = with_kind(Kind::Portable, answers);
    for &kind in kinds().iter().filter(|&&kind| kind != Kind::Portable) {
        assert_eq!(with_kind(kind, answers), plain, "{kind:?}");
    }
}

#[test]
fn flooding_many_boards_from_the_sky_equals_flooding_each_from_where_the_piece_appears() {
    let mut random = Random::new(1);
    for mode in Mode::built_in() {
        let board = mode.rules().board;
        for rows in 1..board.height - 7 {
            let rubble = |_| {
                let mut field = Field::new(board.width, board.height + board.hidden);
                (0..rows).for_each(|_| {
                    _ = field.raise((random.below(1 << 32) & random.below(1 << 32)) as u32)
                });
                field
            };
            let fields: Vec<Field> = (0..19).map(rubble).collect();
            let moves =
                Moves::new(mode, mode.pieces()[random.below(mode.pieces().len())].dealt(), false);
            let (positions, mut together, mut apart): (Vec<u32>, _, _) =
                ((0..19).collect(), Vec::new(), Vec::new());
            moves.find(&fields, &positions, Start::Spawn, &mut together);
            for (field, position) in fields.iter().zip(positions) {
                moves.find(
                    &fields,
                    &[position],
                    Start::At(
                        moves.piece.spawn(mode.rules(), field, None).unwrap(),
                        crate::rules::MAX_UP_KICKS,
                    ),
                    &mut apart,
                );
            }
            assert_eq!(together, apart, "{} with {rows} rows", mode.name());
        }
    }
}

#[test]
fn the_published_features_have_their_values_on_a_drawn_board() {
    // An O lands in the two right columns, and completes the row marked with an arrow.
    let rows = [
        "#.#...", //
        "#.#...", //
        "####..", // <-
        "#.#.##", //
        ".#####",
    ];
    let mut field = Field::new(6, 10);
    rows.iter().for_each(|row| {
        _ = field
            .raise(row.bytes().rev().fold(0, |bits, square| bits << 1 | u32::from(square == b'#')))
    });
    let successors = Successors {
        parents: &[field],
        shapes: &[Tetromino::O.shape()],
        children: &[Child { x: 4, y: 2, ..Child::default() }],
    };
    // Row transitions are counted against an empty board's 2 a row.
    let expected = [
        ("landing_height", 2.5),
        ("eroded_squares", 2.0),
        ("row_transitions", 6.0),
        ("column_transitions", 8.0),
        ("holes", 1.0),
        ("wells", 10.0),
        ("well_runs", 10.0),
        ("hole_depth", 3.0),
        ("rows_with_holes", 1.0),
        ("diversity", 2.0),
    ];
    for (feature, value) in expected {
        assert_eq!(measure(feature, successors, 10), value, "{feature}");
    }
}

#[test]
fn wells_and_gaps_equal_a_count_square_by_square_in_lanes_of_every_size() {
    let mut random = Random::new(2);
    for (width, rows) in [(4, 15), (5, 15), (10, 9), (7, 31), (20, 20), (5, 50)].repeat(300) {
        let mut parent = Field::new(width, rows);
        for column in parent.columns_mut() {
            // Solid and empty columns make long wells.
            let (height, one_in) = (random.below(rows as usize), 1 + random.below(12));
            *column =
                (0..height).fold(0, |bits, y| bits | u64::from(random.below(one_in) > 0) << y);
        }
        let child =
            Child { y: (64 - parent.columns()[0].leading_zeros()) as u8, ..Child::default() };
        let successors =
            Successors { parents: &[parent], shapes: &["1".parse().unwrap()], children: &[child] };
        let field = successors.field_after(child);
        let filled = |x: i32, y: i32| {
            x < 0 || x >= width || y < 0 || field.columns()[x as usize] >> y & 1 == 1
        };
        let [mut wells, mut well_runs, mut depth, mut holes, mut transitions] = [0; 5];
        for x in 0..width {
            let (mut is_in_run, mut is_covered) = (false, false);
            for y in (0..=rows).rev() {
                let empty_run = (0..=y).rev().take_while(|&y| !filled(x, y)).count() as i32;
                let is_well = empty_run > 0 && filled(x - 1, y) && filled(x + 1, y);
                wells += empty_run * i32::from(is_well);
                well_runs += empty_run * (empty_run + 1) / 2 * i32::from(is_well && !is_in_run);
                depth += i32::from(filled(x, y) && (0..y).any(|y| !filled(x, y)));
                holes += i32::from(is_covered && !filled(x, y));
                transitions += i32::from(filled(x, y) != filled(x, y - 1));
                is_in_run = empty_run > 0 && (is_in_run || is_well);
                is_covered |= filled(x, y);
            }
        }
        let features = ["wells", "well_runs", "hole_depth", "holes", "column_transitions"];
        let measured = features.map(|feature| measure(feature, successors, rows) as i32);
        assert_eq!(measured, [wells, well_runs, depth, holes, transitions], "{field:?}");
    }
}

/// One feature of the first child, on a board of this many rows.
fn measure(feature: &str, successors: Successors, rows: i32) -> f64 {
    let (weights, mut evals) =
        (format!("(version: 1, weights: {{{feature}: 1}})").parse().unwrap(), Vec::new());
    Evaluator::new(&weights, rows).evaluate(successors, rows, &mut evals);
    f64::from(evals[0].placement + evals[0].board) / 1000.0
}
