//! What the drawn cases leave out: goals, difficulties, Ascent, and users' own modes.

use polyfall::{
    Command, Ending, Game, Mode, Setup,
    bot::{SearchBot, play_piece},
};

use crate::{floor, play, played, setup};

const EXAMPLE: &str = include_str!("../../examples/pentominoes.ron");

#[test]
fn ultra_ends_at_two_minutes_exactly() {
    let mut game = played(&setup("ultra", "", &[]), "left*4 wait:60000 right*4 wait:59999");
    assert_eq!(game.ending(), None);
    game.advance(5000);
    assert_eq!((game.ending(), game.statistics().elapsed_ms), (Some(Ending::Goal), 120_000));
}

#[test]
fn dig_starts_with_ten_rows_whose_gaps_never_line_up_and_ends_when_they_are_gone() {
    for seed in 0..20 {
        let mut game = Game::new(&Mode::named("dig").unwrap(), seed);
        let rows = floor(&game, 10);
        assert!(
            rows.iter().all(|row| row.matches('.').count() == 1)
                && rows.windows(2).all(|pair| pair[0] != pair[1]),
            "{rows:?}"
        );
        while play_piece(&mut SearchBot::new(), &mut game) {}
        assert_eq!(game.ending(), Some(Ending::Goal));
        assert!(
            (0..200)
                .filter_map(|at| game.board().square(at % 10, at / 10))
                .all(|square| square.colour().is_some())
        );
    }
}

#[test]
fn practice_has_neither_gravity_nor_a_lock_timer() {
    let start = setup("practice", "T I", &[]);
    assert_eq!(played(&start, "wait:3600000").piece(), Game::start(&start).piece());
    assert_eq!(played(&start, "fall*30 wait:3600000").statistics().locked, 0);
}

#[test]
fn the_held_piece_is_played_last_and_is_not_counted_again() {
    let mut game = played(&setup("classic", "T I", &[]), "hold drop");
    assert_eq!(
        (game.surrogate().unwrap().dealt(), game.held(), game.statistics().pieces),
        ("T".parse().unwrap(), None, 2)
    );
    assert!(game.apply(Command::Hold).is_empty());
    game.apply(Command::Drop);
    assert_eq!(game.ending(), Some(Ending::OutOfPieces));
}

#[test]
fn a_change_of_difficulty_applies_from_the_next_piece_on() {
    let mut game = played(&setup("classic", "", &[]), "difficulty:1");
    assert_eq!(
        (game.statistics().level, game.surrogate().unwrap().fall_interval()),
        (1, Some(500))
    );
    game.apply(Command::Drop);
    assert_eq!(
        (game.statistics().level, game.surrogate().unwrap().fall_interval()),
        (5, Some(261))
    );

    let only_small: Mode = EXAMPLE.replace("[6, 1]", "[0, 1]").parse().unwrap();
    let game = played(&Setup::new(&only_small, 1), "difficulty:1");
    assert!(
        game.piece().unwrap().shape().size() < 4 && game.previews().all(|shape| shape.size() == 5)
    );
}

#[test]
fn a_change_of_difficulty_and_back_deals_the_first_ones_pieces_again() {
    for seed in 0..20 {
        let game = played(&setup("ascent", "", &[]).with_seed(seed), "difficulty:2 difficulty:0");
        assert!(game.previews().all(|shape| shape.size() == 4), "seed {seed}");
    }
}

#[test]
fn with_very_slow_gravity_the_lock_timer_still_runs_from_touchdown() {
    let mode: Mode = EXAMPLE.replace("ms: 800", "ms: 600000").parse().unwrap();
    let mut game = played(&Setup::new(&mode, 1), "fall*30 wait:499");
    assert_eq!(game.statistics().locked, 0);
    game.advance(1);
    assert_eq!(game.statistics().locked, 1);
}

#[test]
fn turning_against_a_wall_does_not_stop_gravity() {
    for mode in Mode::built_in().iter().filter(|mode| Game::new(mode, 0).due_in().is_some()) {
        let game = played(&Setup::new(mode, 3), &"left cw ccw cw wait:50 ".repeat(900));
        assert!(game.statistics().locked > 0, "{}", mode.name());
    }
}

#[test]
fn a_piece_shifted_off_a_ledge_does_not_lock_in_mid_air() {
    let game =
        played(&setup("marathon", "O T", &["...####..."; 8]), "fall*30 wait:499 left*3 wait:900");
    assert_eq!(game.statistics().locked, 0);
    assert!(!game.surrogate().unwrap().is_resting());
}

#[test]
fn in_ascent_every_piece_turns_against_either_wall_and_on_the_floor() {
    let mode = Mode::named("ascent").unwrap();
    for shape in mode.shapes() {
        let start = Setup::new(&mode, 0).with_pieces([shape].into_iter().collect()).unwrap();
        for (turns, place) in (0..4).flat_map(|turns| {
            ["left*14", "right*14", "fall*30", "left*14 fall*30"].map(|place| (turns, place))
        }) {
            let before = played(&start, &format!("fall*8 cw*{turns} {place}"));
            for turn in [Command::Cw, Command::Ccw] {
                assert!(
                    !before.clone().apply(turn).is_empty(),
                    "{shape} after {turns} turns and {place}: {turn:?}"
                );
            }
        }
    }
}

#[test]
fn in_ascent_a_piece_turns_out_of_a_notch_but_never_through_a_wall() {
    const STANDING_BAR: &str = "1000010000100001000010000";
    let shallow = played(&setup("ascent", STANDING_BAR, &["######.#######"; 2]), "fall*30 cw");
    assert!(shallow.piece().unwrap().squares().all(|(_, row)| row == 21));

    let mut deep = played(&setup("ascent", STANDING_BAR, &[".....#.#......"; 7]), "fall*30");
    let before = deep.piece();
    play(&mut deep, "cw ccw");
    assert_eq!(deep.piece(), before);
}

#[test]
fn in_ascent_larger_pieces_join_as_the_level_rises() {
    let (mut game, mut first_seen) = (Game::new(&Mode::named("ascent").unwrap(), 5), [0; 8]);
    let mut bot = SearchBot::new().with_nodes(2000);
    while game.statistics().level < 8 && play_piece(&mut bot, &mut game) {
        let size = game.piece().unwrap().shape().size();
        first_seen[size] =
            if first_seen[size] == 0 { game.statistics().level } else { first_seen[size] };
    }
    assert_eq!(first_seen[4..], [1, 2, 4, 6]);
}

#[test]
fn a_mode_that_cannot_work_is_refused_with_its_line_and_cause() {
    for (from, to, line, cause) in [
        ("width: 12", "width: 4", 9, "the piece is 5 wide, but the board is only 4"),
        ("[\"##\"]", "[\"#.#\"]", 11, "two or more parts"),
        ("[1, 0]", "[0, 0]", 18, "the weights are all zero"),
        ("[6, 1]", "[6]", 17, "1 weights for 2 groups"),
        ("previews", "preveiws", 20, "unknown field `preveiws`; did you mean `previews`?"),
        ("boxed", "boxd", 21, "did you mean `boxed`?"),
        ("width: 12", "width: 1000000000", 7, "must be from 4 to 32"),
        ("percent: 10", "percent: 100", 24, "`percent` is 100"),
        ("version: 1", "version: 3, novelty: 3", 3, "newer Polyfall"),
        ("\"Pentominoes\"", "\"two\\nlines\"", 5, "must be one line"),
        ("previews: 3", "previews: 3, appear: above", 9, "fewer rows for it to appear in"),
    ] {
        let error = EXAMPLE.replace(from, to).parse::<Mode>().unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_modern_mode_refuses_other_sizes_in_a_piece_file() {
    let error =
        setup("sprint", "", &[]).with_pieces("T\n\n110000000".parse().unwrap()).unwrap_err();
    assert!(error.line() == Some(3) && error.cause().contains("only pieces of 4"), "{error}");
}

#[test]
fn without_its_clock_every_mode_waits_for_the_player_and_can_lock_a_piece() {
    use polyfall::{Command, Game, Mode};
    for mode in Mode::all_built_in() {
        let mut game = Game::new(&mode.edit().without_clock().build().unwrap(), 1);
        let (piece, board) = (game.piece(), game.board().clone());
        game.advance(600_000);
        assert_eq!((game.piece(), game.board()), (piece, &board), "{}", mode.name());
        let down = if mode.allows(Command::Drop) { Command::Drop } else { Command::Fall };
        let locks = (0..60).any(|_| {
            game.apply(down);
            game.statistics().locked == 1
        });
        assert!(locks, "{}", mode.name());
    }
}
