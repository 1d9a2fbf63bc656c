use polyfall::{Command, Ending, Session, Step};

use crate::{floor, setup, steps};

const WELL: &str = "#########.";
const INTO_THE_WELL: &str = "cw right*9 drop";

fn versus(mode: &str, pieces: &str, rows: &[&str]) -> Session {
    Session::new(&setup(mode, pieces, rows).versus())
}

fn play(session: &mut Session, player: usize, script: &str) {
    for step in steps(script) {
        let Step::Command(command) = step else { panic!("both sides share the clock") };
        session.apply((player, command));
    }
}

#[test]
fn clears_send_their_rows() {
    for (rows, sent) in [(1, 0), (2, 1), (3, 2), (4, 4)] {
        let mut session =
            versus("marathon", "I*3", &[vec![WELL; rows], vec![".#########"]].concat());
        play(&mut session, 0, INTO_THE_WELL);
        assert_eq!(session.games()[1].waiting_rows(), sent, "{rows} rows");
    }
}

#[test]
fn back_to_back_a_combo_and_an_empty_board_add_up() {
    let mut session = versus("marathon", "I*4", &[WELL; 12]);
    let waiting = [0; 3].map(|_| {
        play(&mut session, 0, INTO_THE_WELL);
        session.games()[1].waiting_rows()
    });
    assert_eq!(waiting, [4, 4 + 5, 4 + 5 + (10 + 1 + 1)]);
}

#[test]
fn an_attack_cancels_waiting_rows_and_the_rest_rise_with_one_gap_when_a_piece_clears_nothing() {
    let mut session = versus("marathon", "I*4", &[WELL; 9]);
    play(&mut session, 0, &format!("{INTO_THE_WELL} {INTO_THE_WELL}"));
    play(&mut session, 1, INTO_THE_WELL);
    assert_eq!(
        (
            session.games()[0].waiting_rows(),
            session.games()[1].waiting_rows(),
            session.games()[1].board().stack_height()
        ),
        (0, 5, 5)
    );
    play(&mut session, 1, "drop");
    let risen = floor(&session.games()[1], 5);
    assert!(risen.iter().all(|row| *row == risen[0] && row.matches('.').count() == 1), "{risen:?}");
    assert_eq!(
        (session.games()[1].waiting_rows(), session.games()[1].board().stack_height()),
        (0, 11)
    );
}

#[test]
fn in_super_a_row_passes_over_less_its_last_piece_and_never_comes_back() {
    let mut session = versus("super", "I*9", &[]);
    play(&mut session, 0, "left*8 drop left*4 drop right*4 drop right*8 drop drop");
    assert_eq!(session.games()[1].waiting_rows(), 1);
    play(&mut session, 1, "left*8 drop");
    assert_eq!(floor(&session.games()[1], 2), ["####................", "########....########"]);
    play(&mut session, 1, "drop");
    assert_eq!((session.games()[1].statistics().lines, session.games()[0].waiting_rows()), (1, 0));
}

#[test]
fn the_first_to_top_out_loses_and_pause_stops_both() {
    let mut session = versus("sprint", "", &[]);
    assert!(session.games()[0].previews().eq(session.games()[1].previews()));
    session.apply((1, Command::Pause));
    assert!(session.games().iter().all(|game| game.is_paused()));
    play(&mut session, 1, "pause drop*30");
    assert_eq!(
        [0, 1].map(|side| session.games()[side].ending()),
        [Some(Ending::Goal), Some(Ending::ToppedOut)]
    );
}
