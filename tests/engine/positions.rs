//! Positions as values, and what a program can do with boards, placements and modes.

use std::collections::HashSet;

use polyfall::{
    Board, Command, Ending, ErrorKind, Event, Game, Garbage, Goal, Mode, Phase, Placement,
    Position, RandomizerKind, Replay, RotationSystem, Session, Setup, Shape, Spin, Square, Stack,
    Step,
    bot::{SearchBot, View, play_piece},
};
use proptest::prelude::*;

use crate::{
    floor, play, played,
    seeds::config,
    setup,
    strategies::{Printed, scripts, setups},
};

const SAMPLE: &str = include_str!("../samples/position-1.ron");

fn shape(letter: &str) -> Shape {
    letter.parse().unwrap()
}

fn marathon() -> Mode {
    Mode::named("marathon").unwrap()
}

#[test]
fn two_routes_to_one_board_are_equal_and_other_colours_are_not() {
    let after = |pieces, script| played(&setup("marathon", pieces, &[]), script).position();
    let (left_first, right_first) =
        (after("O T I", "left*4 drop right*4 drop"), after("T O I", "right*4 drop left*4 drop"));
    assert_eq!(left_first, right_first);
    assert_eq!(HashSet::from([left_first, right_first]).len(), 1);

    let of_squares = after("O O T", "left*4 drop left*2 drop");
    let of_bars = after("I I T", "left*3 drop left*3 drop");
    assert_eq!(of_squares.board().columns(), of_bars.board().columns());
    assert_ne!(of_squares, of_bars);
}

#[test]
fn a_stored_position_opens_whole_and_a_game_starts_from_it() {
    let board = marathon().empty_board().with_stack(&"LLL.....SS\n#########.".parse().unwrap());
    let built = Position::new(board.unwrap())
        .with_current(shape("T"))
        .with_held(shape("I"))
        .with_queue(["O", "S", "Z", "J", "L"].map(shape))
        .with_combo(2)
        .with_back_to_back(true)
        .with_waiting(Garbage::with_gaps([1 << 3, 1 << 3, 0b11]));
    assert_eq!(SAMPLE.parse().as_ref(), Ok(&built));
    assert_eq!(serde_json::from_value::<Position>(serde_json::json!(built)).unwrap(), built);

    let mut session =
        Session::new(&Setup::new(&marathon(), 1).with_position(built.clone()).unwrap());
    assert_eq!(session.game().position(), built);
    session.apply(Command::Drop);
    assert_eq!(floor(session.game(), 3), ["###.######", "###.######", "..########"]);
    let copy = Session::watch(session.replay().to_string().parse().unwrap()).unwrap();
    assert_eq!(copy.game(), session.game());
}

#[test]
fn a_position_that_cannot_work_is_refused_with_its_cause() {
    for (from, to, line, cause) in [
        ("width: 10", "width: 40", 3, "must be from 4 to 32"),
        ("LLL.....SS", "LLL....SS", 8, "but those above it are 9"),
        ("\"T\"", "\"Q\"", 10, "is not a piece"),
        ("[0, 1]", "[0, 10]", 16, "all in columns 0 to 9"),
    ] {
        let error = SAMPLE.replace(from, to).parse::<Position>().unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{to}: {error}");
    }
    let position: Position = SAMPLE.parse().unwrap();
    let refusal = |mode: &Mode, position| Setup::new(mode, 0).with_position(position).unwrap_err();
    assert!(refusal(&Mode::default(), position.clone()).cause().contains("this mode's is 20 × 30"));
    let too_large = position.clone().with_held(shape("111101110"));
    assert!(refusal(&marathon(), too_large).cause().contains("only pieces of 4"));
    let too_long = position.with_queue(vec![shape("T"); 1001]);
    assert_eq!(refusal(&marathon(), too_long).kind(), ErrorKind::OverLimit);
}

#[test]
fn the_given_queue_is_played_first_and_outlasts_a_change_of_difficulty() {
    let ascent = Mode::named("ascent").unwrap();
    let position = Position::new(ascent.empty_board()).with_queue(["O"; 4].map(shape));
    let game = played(&Setup::new(&ascent, 1).with_position(position).unwrap(), "difficulty:2");
    let letters = Vec::from_iter(game.previews().map(|shape| shape.letter()));
    assert!(letters.len() == 5 && letters[..3] == [Some('O'); 3], "{letters:?}");
}

#[test]
fn a_placement_is_checked_and_a_refused_one_changes_nothing() {
    let rows = ["####......", "###...####", "####.#####"];
    let mut game = Game::start(&setup("marathon", "T O", &rows));
    let (before, board, down) = (game.clone(), game.board().clone(), shape("T").turned().turned());
    let at = |shape, column, row| Placement::new(&board, shape, column, row).unwrap();
    for (placement, cause) in [
        (at(shape("O"), 8, 16), "another piece"),
        (at(down, 5, 3), "hang in the air"),
        (at(shape("T"), 7, 16).with_spin(Spin::Full), "no moves"),
    ] {
        let error = game.place(&placement).unwrap_err();
        assert!(error.kind() == ErrorKind::IllegalMove && error.cause().contains(cause), "{error}");
        assert_eq!(game.position().place(&marathon(), &placement), Err(error));
    }
    assert_eq!(game, before);
    assert_eq!(
        (Placement::new(&board, down, 0, 18), Placement::new(&board, down, 8, 0)),
        (None, None)
    );

    let events = game.place(&at(down, 3, 18)).unwrap().to_vec();
    let attack =
        |event: &Event| if let Event::Locked(lock) = event { Some(lock.attack()) } else { None };
    assert_eq!((events.iter().find_map(attack), game.attack().rows()), (Some(4), 4));
}

#[test]
fn a_game_alone_takes_garbage_in_and_reports_attacks_out() {
    let mut game = Game::start(&setup("marathon", "I*4", &["#########."; 9]));
    assert_eq!(game.receive(&Garbage::new(1, 10)).unwrap_err().kind(), ErrorKind::Invalid);
    game.receive(&Garbage::new(3, 2)).unwrap();
    play(&mut game, "cw right*9");
    let Event::Locked(lock) = game.apply(Command::Drop)[0] else { panic!("it did not lock") };
    assert_eq!((lock.attack(), lock.cancelled(), game.attack().rows()), (4, 3, 1));
    game.receive(&Garbage::new(2, 7)).unwrap();
    assert!(game.apply(Command::Drop).contains(&Event::RowsRose(2)));
    assert_eq!((floor(&game, 2), game.attack().rows()), (vec!["#######.##".to_owned(); 2], 0));
}

#[test]
fn a_board_is_built_and_read_square_by_square() {
    let mut board = Board::new(4, 5, 2).unwrap();
    assert!(
        board.set_square(1, 4, Some(Square::new(Some(2))))
            && board.set_square(3, -2, Some(Square::new(None)))
    );
    assert!(!board.set_square(4, 0, None) && !board.set_square(0, -3, None));
    assert_eq!(
        (Vec::from_iter(board.heights()), board.columns()),
        (vec![0, 1, 0, 7], &[0, 1, 0, 64][..])
    );
    board.set_square(3, -2, None);
    assert_eq!(board.stack().to_string(), ".T..\n");
    assert_eq!(board.with_stack(&board.stack()), Ok(board));
    assert_eq!(Board::new(3, 5, 0).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn a_mode_tells_its_size_rules_and_distribution() {
    let mode = marathon();
    assert_eq!((mode.width(), mode.height(), mode.hidden_rows(), mode.previews()), (10, 20, 20, 5));
    assert_eq!(
        (mode.rotation_system(), mode.randomizer()),
        (RotationSystem::Srs, RandomizerKind::Bag)
    );
    assert_eq!(
        (mode.fall_interval(5), mode.lock_delay(), mode.goal()),
        (Some(355), Some(500), Some(Goal::Lines(150)))
    );
    assert!(Mode::built_in().iter().all(|mode| mode.to_string().parse().as_ref() == Ok(mode)));
    assert_eq!(
        String::from_iter(
            "IOTSZJL".chars().filter_map(|c| shape(&c.to_string()).turned().letter())
        ),
        "IOTSZJL"
    );

    let game = Game::new(&Mode::default(), 1);
    let shares = View::of(&game).unwrap().distribution();
    let of_size = |size| {
        shares.iter().filter(|(shape, _)| shape.size() == size).map(|(_, share)| share).sum::<f64>()
    };
    assert_eq!(
        (shares.len(), [4, 5, 6, 7].map(|size| (of_size(size) * 15.0).round())),
        (281, [8.0, 4.0, 2.0, 1.0])
    );
}

#[test]
fn rewording_a_mode_leaves_its_rules_the_same() {
    let edited = |from, to| marathon().to_string().replace(from, to).parse::<Mode>().unwrap();
    assert!(edited("The modern game", "Ours").has_same_rules(&marathon()));
    assert!(!edited("previews: 5", "previews: 4").has_same_rules(&marathon()));
}

#[test]
fn errors_are_told_apart_by_kind() {
    let kinds = [
        ("(version: 1".parse::<Mode>().unwrap_err(), ErrorKind::Syntax),
        ("Q".parse::<Shape>().unwrap_err(), ErrorKind::Syntax),
        ("(version: 1, nme: 1)".parse::<Mode>().unwrap_err(), ErrorKind::UnknownName),
        ("dorp".parse::<Step>().unwrap_err(), ErrorKind::UnknownName),
        ("(version: 9)".parse::<Replay>().unwrap_err(), ErrorKind::NewerVersion),
        ("#".repeat(33).parse::<Stack>().unwrap_err(), ErrorKind::OverLimit),
        (
            marathon().to_string().replace("width: 10", "width: 3").parse::<Mode>().unwrap_err(),
            ErrorKind::Invalid,
        ),
    ];
    kinds.iter().for_each(|(error, kind)| assert_eq!(error.kind(), *kind, "{error}"));
}

#[test]
fn delays_are_phases_without_a_piece() {
    let text =
        marathon().to_string().replace("lock:", "delays: (clear_ms: 300, spawn_ms: 100), lock:");
    let mode: Mode = text.parse().unwrap();
    let start = Setup::new(&mode, 0).with_pieces("I\nO\nT".parse().unwrap()).unwrap();
    let mut game = played(&start.with_stack("###....###".parse().unwrap()).unwrap(), "drop");
    assert!(
        game.piece().is_none() && game.ending().is_none() && game.apply(Command::Hold).is_empty()
    );
    assert_eq!(game.position().current(), None);
    let phases = [299, 1, 99, 1].map(|ms| (game.advance(ms).to_vec(), game.phase()));
    let expected = [Phase::Clearing, Phase::Spawning, Phase::Spawning].map(|phase| (vec![], phase));
    assert_eq!(
        (&phases[..3], &phases[3]),
        (&expected[..], &(vec![Event::Appeared], Phase::Falling))
    );
    game.apply(Command::Drop);
    assert_eq!((game.phase(), game.due_in()), (Phase::Spawning, Some(100)));

    let (mut game, mut bot) = (Game::new(&mode, 1), SearchBot::new().with_nodes(500));
    while play_piece(&mut bot, &mut game) {}
    assert_eq!((game.phase(), game.ending()), (Phase::Ended, Some(Ending::Goal)));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_moment_gives_a_position_that_is_stored_and_starts_a_game(Printed(setup) in setups(), script in scripts()) {
        let mut game = Game::start(&setup);
        for step in script {
            game.step(step);
        }
        let position = game.position();
        prop_assert_eq!(position.to_string().parse(), Ok(position.clone()));

        // Between two pieces a position has no current one, so the new game takes the next.
        let again = Game::start(&setup.clone().with_position(position.clone()).unwrap()).position();
        let known = Vec::from_iter(position.current().into_iter().chain(position.queue()));
        let dealt = Vec::from_iter(again.current().into_iter().chain(again.queue()));
        prop_assert!(dealt.starts_with(&known) && dealt.len() == 1 + setup.mode().previews());
        let mut expected = position.with_current(again.current()).with_queue(again.queue());

        // If the stack is in the way of that piece, an endless game empties the board.
        if setup.mode().to_string().contains("endless: true") && !expected.can_spawn(setup.mode()) {
            expected = expected.with_board(setup.mode().empty_board());
        }
        prop_assert_eq!(again, expected);
    }
}
