use polyfall::{Command, Game, Mode, Session, Setup};

use crate::{play, played, setup, steps};

fn recorded(setup: &Setup, script: &str) -> Session {
    let mut session = Session::new(setup);
    steps(script).into_iter().for_each(|step| _ = session.step(step));
    session
}

#[test]
fn undo_goes_back_to_the_first_piece_even_from_the_end_but_not_while_paused() {
    let start = setup("basic", "", &[]);
    let mut game = played(&start, "drop*40");
    assert!(game.ending().is_some());
    play(&mut game, "undo*40");
    assert_eq!(game, Game::start(&start));
    assert!(played(&start, "drop pause").apply(Command::Undo).is_empty());
}

#[test]
fn redo_is_gone_once_another_piece_locks() {
    assert!(
        played(&setup("practice", "", &[]), "drop undo left drop").apply(Command::Redo).is_empty()
    );
}

#[test]
fn a_long_history_can_be_dropped() {
    let narrow: Mode = include_str!("../../config/modes/basic.ron")
        .replace("width: 10", "width: 4")
        .replace("pivot_in(4)", "centred")
        .parse()
        .unwrap();
    let game = played(
        &Setup::new(&narrow, 0).with_pieces("I\n".repeat(200_000).parse().unwrap()).unwrap(),
        "drop*200000",
    );
    assert_eq!(game.statistics().lines, 200_000);
}

#[test]
fn a_session_steps_by_command_and_by_piece() {
    let start = setup("super", "", &[]);
    let mut session = recorded(&start, "left wait:600 cw drop wait:20000 right");
    assert!(session.undo_command() && session.undo_command());
    assert_eq!(session.game(), &played(&start, "left wait:600 cw"));
    assert!(session.redo_command());
    assert_eq!(session.game().statistics().locked, 1);
    session.next_piece();
    assert_eq!((session.game().statistics().locked, session.now_ms() % 500), (2, 100));
    session.previous_piece();
    assert_eq!(session.game(), &played(&start, "left wait:600 cw drop"));
}

#[test]
fn playing_on_from_the_middle_replaces_the_rest() {
    let start = setup("super", "", &[]);
    let mut session = recorded(&start, "left wait:600 drop wait:5000 drop");
    session.seek(300);
    session.apply(Command::Right);
    assert_eq!(session.replay(), recorded(&start, "left wait:300 right").replay());
}

#[test]
fn seeking_far_into_a_long_game_gives_the_state_that_playing_gave() {
    let (mut session, mut seen) = (Session::new(&setup("practice", "", &[])), Vec::new());
    for round in 0..3000 {
        steps(if round % 7 == 6 { "undo*6 wait:9" } else { "wait:7 left cw right*2 drop wait:2" })
            .into_iter()
            .for_each(|step| _ = session.step(step));
        seen.push((session.now_ms() - 1, session.game().board().clone()));
    }
    for (ms, board) in seen.iter().rev().step_by(97).chain(seen.iter().step_by(311)) {
        session.seek(*ms);
        assert_eq!(session.game().board(), board, "at {ms} ms");
    }
}
