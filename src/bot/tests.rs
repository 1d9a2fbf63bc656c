//! The fast paths, against the plain ones.

use super::{
    Bot as _, SearchBot, View, Weights,
    brood::{Brood, Child},
    judge::Judge,
    lanes::portably,
    perft, play_piece,
    reach::{Moves, Start},
    research::Benchmark,
};
use crate::{
    board::Field,
    game::{Game, Setup},
    piece::Tetromino,
    random::Random,
    rules::Mode,
};

#[test]
fn portable_lanes_give_the_same_answers() {
    let answers = || {
        let benchmarks = [(10, 6), (7, 14), (9, 30)].map(|(width, height)| {
            Benchmark::new(&Weights::named("best").unwrap(), width, height, 40).play(&[1, 2, 3])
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
    assert_eq!(answers(), portably(answers));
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
                Moves::new(mode.rules(), mode.pieces()[random.below(mode.pieces().len())].dealt());
            let (positions, mut together, mut apart): (Vec<u32>, _, _) =
                ((0..19).collect(), Vec::new(), Vec::new());
            moves.find(&fields, &positions, Start::Entrance, &mut together);
            for (field, position) in fields.iter().zip(positions) {
                moves.find(
                    &fields,
                    &[position],
                    Start::At(moves.piece.appear(mode.rules(), field).unwrap()),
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
    let brood = Brood {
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
        let (weights, mut verdicts) =
            (format!("(version: 1, weights: {{{feature}: 1}})").parse().unwrap(), Vec::new());
        Judge::new(&weights, 10).judge(brood, 5, &mut verdicts);
        assert_eq!(
            f64::from(verdicts[0].placement + verdicts[0].board) / 1000.0,
            value,
            "{feature}"
        );
    }
}
