//! A person's keys in a replay, and the finesse faults that a review counts from them.

use polyfall::{
    Command::{self, *},
    Match, Replay, Session,
    control::{Handling, KeyEvent},
    study::Review,
};

use crate::setup;

fn tap(session: &mut Session, keys: &[Command]) {
    for &key in keys {
        session.record_key(0, KeyEvent::Press(key));
        session.apply(key);
        session.record_key(0, KeyEvent::Release(key));
    }
}

/// Whether each move was a finesse fault, once the replay has been written out and read back.
fn faults(replay: &Replay) -> Vec<Option<bool>> {
    let read: Replay = replay.to_string().parse().unwrap();
    assert_eq!(&read, replay);
    let mut review = Review::new(&read).unwrap();
    let faults = Vec::from_iter(review.finish().iter().map(|at| at.finesse_fault));
    let count = faults.iter().filter(|&&fault| fault == Some(true)).count();
    assert_eq!(review.finesse_faults().unwrap_or(0) as usize, count);
    faults
}

#[test]
fn a_held_key_is_one_press_and_taps_are_many_whatever_their_timing() {
    let mut session = Session::new(&setup("practice", "O*3", &[]));
    session.record_key(0, KeyEvent::Handling(Handling::default().with_arr(67).into()));
    session.record_key(0, KeyEvent::Press(Left));
    for ms in [0, 167, 67, 68] {
        session.advance(ms);
        session.apply(Left);
    }
    session.record_key(0, KeyEvent::Release(Left));
    tap(&mut session, &[Drop, Left, Left, Left, Left, Drop]);
    [Left, Right, Drop].into_iter().for_each(|command| _ = session.apply(command));

    assert_eq!(faults(session.replay()), [Some(false), Some(true), None]);
    assert_eq!(session.replay().handling(0).map(|handling| handling.arr_ms), Some(67));
    let bare = session.replay().clone().without_keys();
    assert_eq!(faults(&bare), [None; 3]);
    assert!(bare.to_string().contains("version: 6,") && !bare.to_string().contains("keys: ["));
}

#[test]
fn a_press_that_moves_nothing_counts_for_the_piece_that_it_was_made_for() {
    let mut session = Session::new(&setup("practice", "O*3", &[]));
    tap(&mut session, &[Drop]);
    session.record_key(0, KeyEvent::Press(Cw));
    tap(&mut session, &[Drop, Drop]);
    assert_eq!(faults(session.replay()), [Some(false), Some(true), Some(false)]);
}

#[test]
fn keys_go_with_the_pieces_that_are_undone_or_wound_back() {
    let mut session = Session::new(&setup("practice", "O*4", &[]));
    tap(&mut session, &[Left, Right, Drop, Undo, Drop, Left, Right, Drop]);
    assert_eq!(faults(session.replay()), [Some(false), Some(true)]);
    session.previous_piece();
    tap(&mut session, &[Left, Drop]);
    assert_eq!(faults(session.replay()), [Some(false); 2]);
}

#[test]
fn each_player_of_a_match_has_their_own_keys() {
    let mut played = Match::new(&setup("marathon", "O*3", &[]).versus());
    for key in [Drop, Left, Right, Drop] {
        played.apply(0, Cw);
        played.record_key(1, KeyEvent::Press(key));
        played.apply(1, key);
    }
    played.apply(0, Drop);
    let replay: Replay = Replay::of(&played).to_string().parse().unwrap();
    assert_eq!(faults(&replay.alone(0).unwrap()), [None]);
    assert_eq!(faults(&replay.alone(1).unwrap()), [Some(false), Some(true)]);
}

#[test]
fn a_mistake_in_the_keys_is_refused_at_its_line() {
    let mut session = Session::new(&setup("practice", "O", &[]));
    tap(&mut session, &[Drop]);
    let text = session.replay().to_string();
    let line = text.lines().position(|line| line.contains("\"+d.-d\"")).unwrap() + 1;
    for (log, cause) in [
        ("+d+é", "does not start with a key"),
        ("+d5-d", "after the game"),
        ("99999999999", "after the game"),
        ("!", "needs an entry in `handling`"),
    ] {
        let error = text.replace("+d.-d", log).parse::<Replay>().unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{error}");
    }
}
