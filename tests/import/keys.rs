//! Short games of a few keys, for TETR.IO's timing and its less common options.

use polyfall::{Command, Event, Lock, MoveKind, Replay, Session, Tetromino, control::KeyCount};
use serde_json::{Value, json};

use crate::{first_round, tetrio_files::pieces};

fn seed_starting_with(kinds: &[Tetromino]) -> u64 {
    (1..).find(|&seed| pieces(seed).take(kinds.len()).eq(kinds.iter().copied())).unwrap()
}

/// A game that starts with a T and a J, and locks this many pieces without clearing a line.
/// `keys` is like `0+moveLeft 2.5-moveLeft 9!hardDrop`: a frame, and a press, a release or both.
fn game(options: Value, keys: &str, last_frame: u64, locked: u64) -> Replay {
    let mut all =
        json!({ "version": 19, "seed": seed_starting_with(&[Tetromino::T, Tetromino::J]) });
    all.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    let mut events = Vec::new();
    for word in keys.split_whitespace() {
        let (time, key) = word.split_once(['+', '-', '!']).unwrap();
        let time: f64 = time.parse().unwrap();
        for (kind, signs) in [("keydown", ['+', '!']), ("keyup", ['-', '!'])] {
            let data = json!({ "key": key, "subframe": time.fract() });
            let event = json!({ "frame": time as u64, "type": kind, "data": data });
            events.extend(word.contains(signs).then_some(event));
        }
    }
    events.push(json!({ "frame": last_frame, "type": "end" }));
    let stats =
        json!({ "piecesplaced": locked, "lines": 0, "garbage": { "attack": 0, "cleared": 0 } });
    let replay = json!({ "options": all, "events": events, "results": { "stats": stats } });
    first_round(&json!({ "replay": replay })).unwrap()
}

fn locks(replay: &Replay) -> Vec<Lock> {
    let mut session = Session::watch(replay.clone()).unwrap();
    session.rewind();
    let events = session.play_back(u64::MAX).iter();
    events
        .filter_map(|(_, event)| if let Event::Locked(lock) = event { Some(*lock) } else { None })
        .collect()
}

fn times_of(replay: &Replay, command: Command) -> Vec<u64> {
    let moves = replay.moves().filter(|entry| entry.kind == MoveKind::Command(command));
    moves.map(|entry| entry.at_ms).collect()
}

#[test]
fn a_held_direction_repeats_by_das_and_arr() {
    let column = |arr: f64, release: f64| {
        let options = json!({ "handling": { "das": 6, "arr": arr } });
        let keys = format!("0+moveRight {release}-moveRight 20!hardDrop");
        locks(&game(options, &keys, 21, 1))[0].placement().column()
    };
    assert_eq!([5.9, 6.0, 7.9, 8.0, 10.0].map(|release| column(2.0, release)), [4, 5, 5, 6, 7]);
    assert_eq!([5.9, 6.0].map(|release| column(0.0, release)), [4, 7]);
}

#[test]
fn das_cut_pauses_a_direction_that_was_held_at_the_wall() {
    let second_column = |dcd: u32| {
        let options = json!({ "handling": { "das": 6, "arr": 0, "dcd": dcd } });
        let replay = game(options, "0+moveLeft 10!hardDrop 12!hardDrop", 13, 2);
        locks(&replay)[1].placement().column()
    };
    assert_eq!([0, 3].map(second_column), [0, 3]);
}

#[test]
fn a_held_key_turns_or_holds_the_next_piece_if_the_player_chose_that() {
    let second = |handling: Value, key: &str| {
        let replay =
            game(json!({ "handling": handling }), &format!("1+{key} 2!hardDrop 3!hardDrop"), 4, 2);
        let shape = locks(&replay)[1].placement().shape();
        (shape.width(), shape.colour() == Tetromino::T.shape().colour())
    };
    assert_eq!(second(json!({ "irs": "hold" }), "rotateCW").0, 2);
    assert_eq!(second(json!({ "irs": "tap" }), "rotateCW").0, 3);
    assert!(second(json!({ "ihs": "hold" }), "hold").1 && !second(json!({}), "hold").1);
}

#[test]
fn a_piece_locks_by_itself_and_a_drop_just_afterwards_may_be_ignored() {
    let keys = "0+softDrop 1-softDrop 33!hardDrop";
    let handling = |safelock: bool| json!({ "handling": { "sdf": 41, "safelock": safelock } });
    assert_eq!(times_of(&game(handling(true), keys, 40, 1), Command::Drop), [515]);
    let unguarded = game(handling(false), keys, 40, 2);
    assert_eq!(times_of(&unguarded, Command::Drop), [515, 550]);
    assert_eq!(KeyCount::of(&unguarded, 0).presses(), Some(2));
}

#[test]
fn a_wasted_press_is_a_finesse_fault() {
    let faults = |keys| KeyCount::of(&game(json!({}), keys, 60, 1), 0).faults();
    assert_eq!(faults("1!moveLeft 50!hardDrop"), 0);
    assert_eq!(faults("1!moveLeft 9!moveLeft 20!moveRight 50!hardDrop"), 1);
}

#[test]
fn a_piece_that_is_stalled_on_the_floor_locks_when_its_resets_run_out() {
    let taps = (1..=15).map(|tap| format!("{}!move{}", 20 * tap, ["Left", "Right"][tap % 2]));
    let replay = game(json!({ "g": 20 }), &Vec::from_iter(taps).join(" "), 305, 1);
    assert_eq!(times_of(&replay, Command::Drop), [5015]);
    assert_eq!(locks(&replay)[0].placement().column(), 4);
}

#[test]
fn a_board_that_is_taller_than_ours_has_its_top_in_the_hidden_rows() {
    let replay = game(json!({ "boardheight": 50, "boardwidth": 7 }), "1!hardDrop", 2, 1);
    let mut session = Session::watch(replay).unwrap();
    session.rewind();
    assert_eq!((session.game().board().width(), session.game().board().height()), (7, 40));
    assert_eq!(session.game().piece().unwrap().bottom(), 51);
}

#[test]
fn garbage_on_a_timer_is_on_the_board_when_the_next_piece_locks() {
    let options = json!({
        "version": 15, "survivalmode": "timer", "survival_timer_itv": 20,
        "survival_messiness": 100, "survival_layer_non": true,
    });
    let replay = game(options, "5!hardDrop 65!hardDrop", 66, 2);
    let bottoms = Vec::from_iter(locks(&replay).iter().map(|lock| lock.placement().bottom()));
    assert_eq!(bottoms, [1, 6]);
    assert_eq!(Session::watch(replay).unwrap().game().garbage_left(), 4);
}

#[test]
fn a_game_may_be_kept_from_starting_with_an_s_a_z_or_an_o() {
    let seed = seed_starting_with(&[Tetromino::S, Tetromino::O, Tetromino::L]);
    let replay = game(json!({ "seed": seed, "no_szo": true }), "", 1, 0);
    let dealt = replay.setup().pieces().unwrap().shapes().iter().filter_map(|shape| shape.letter());
    let first_bag = String::from_iter(dealt.take(7));
    assert!(first_bag.starts_with('L') && first_bag.ends_with("SO"), "{first_bag}");
}
