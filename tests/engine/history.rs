use polyfall::{
    Command, Game, Garbage, Mode, Replay, Session, Setup,
    bot::{SearchBot, play_piece},
};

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

/// A mode in which every bar that is dropped clears the board.
fn narrow() -> Mode {
    include_str!("../../config/modes/basic.ron")
        .replace("width: 10", "width: 4")
        .replace("pivot_in(4)", "centred")
        .parse()
        .unwrap()
}

#[test]
fn a_long_history_can_be_dropped() {
    let game = played(
        &Setup::new(&narrow(), 0).with_pieces("I\n".repeat(200_000).parse().unwrap()).unwrap(),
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

#[test]
fn undo_and_redo_pass_through_every_turn_of_a_long_game_with_garbage_and_long_waits() {
    let (mut game, mut bot) =
        (Game::start(&setup("practice", "", &[])), SearchBot::new().with_nodes(200));
    let mut turns = vec![game.clone()];
    for turn in 0..300 {
        match turn % 50 {
            7 => game.receive(&Garbage::new(1, 4)).unwrap(),
            20 => play(&mut game, "wait:70000"),
            33 => play(&mut game, &"left right wait:1 ".repeat(150)),
            _ => play(&mut game, "wait:3 wait:4"),
        }
        assert!(play_piece(&mut bot, &mut game));
        turns.push(game.clone());
    }
    for earlier in turns.iter().rev().skip(1) {
        game.apply(Command::Undo);
        assert_eq!(&game, earlier);
    }
    for later in &turns[1..] {
        play(&mut game, "left redo");
        assert_eq!(&game, later);
    }
}

#[test]
fn undo_keeps_little_for_each_piece() {
    let (mut game, mut bot) =
        (Game::start(&setup("basic", "", &[])), SearchBot::new().with_nodes(1));
    let kept = allocation_counter::measure(|| {
        (0..5000).for_each(|_| assert!(play_piece(&mut bot, &mut game)))
    });
    assert!(kept.bytes_current < 5000 * 150, "{kept:?}");
}

#[test]
fn a_long_wait_returns_every_event() {
    let start = Setup::new(&narrow(), 0).with_pieces("I\n".repeat(5000).parse().unwrap()).unwrap();
    let (mut session, expected) =
        (Session::new(&start), Game::start(&start).advance(u64::MAX).to_vec());
    assert!(
        expected.len() == 10_000
            && session.advance(u64::MAX).iter().map(|(_, event)| event).eq(&expected)
    );
    session.rewind();
    assert_eq!(session.play_back(u64::MAX).len(), expected.len());
}

#[test]
fn a_replay_is_written_in_the_current_version_and_hashed_as_it_was() {
    for (sample, hash) in [
        (include_str!("../samples/replay-1-super.ron"), 0x7249_e2d9_eef2_7492),
        (include_str!("../samples/long/ascent.ron"), 0x0769_d337_70ca_5b17),
        (include_str!("../samples/replay-1-versus.ron"), 0x843c_410b_20d0_8552),
        (include_str!("../samples/replay-2-match.ron"), 0x02f6_f1a3_6462_0585),
        (include_str!("../samples/replay-2-position.ron"), 0xb70a_fb2e_2661_e05f),
        (include_str!("../samples/replay-3-race.ron"), 0xd78d_1b08_5405_b171),
        (include_str!("../samples/replay-4.ron"), 0xb4ed_2fe5_0d2f_9467),
        (include_str!("../samples/replay-6.ron"), 0xf651_4196_f3c3_8b14),
    ] {
        let replay: Replay = sample.parse().unwrap();
        assert_eq!(polyfall::text::checksum(&replay.text_to_hash()), hash);
        let written = replay.to_string();
        assert!(written.contains("\n    version: 6,") && written.contains("\n        version: 2,"));
        assert_eq!(written.parse(), Ok(replay));
    }
}

#[test]
fn every_command_serialises() {
    for command in [Command::Left, Command::Redo, Command::Difficulty(2)] {
        assert_eq!(serde_json::from_value::<Command>(serde_json::json!(command)).unwrap(), command);
    }
    let listed = include_str!("../../config/modes/basic.ron").replace("undo]", "difficulty(1)]");
    assert!(listed.parse::<Mode>().unwrap_err().cause().contains("does not list that"));
}
