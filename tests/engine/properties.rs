use polyfall::{Command, Event, Game, Replay, Session, Step};
use proptest::prelude::*;

use crate::seeds::config;
use crate::strategies::{Printed, lets_blocked_pieces_on, scripts, setups};

fn fixed_squares(game: &Game) -> i64 {
    let board = game.board();
    (-20..board.height())
        .flat_map(|row| (0..board.width()).filter_map(move |column| board.square(column, row)))
        .count() as i64
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn squares_are_conserved_and_the_piece_never_overlaps(Printed(setup) in setups(), script in scripts()) {
        let mut game = Game::start(&setup);
        let (width, may_overlap) = (game.board().width(), lets_blocked_pieces_on(&setup));
        for step in script {
            let (before, events) = (fixed_squares(&game), game.step(step).to_vec());
            let gained = |event: &Event| match event {
                Event::Locked(lock) => lock.placement().shape().size() as i64 - lock.rows().count() as i64 * i64::from(width),
                Event::RowsRose(rows) => i64::from(*rows) * i64::from(width - 1),
                _ => 0,
            };
            // Rising rows can push squares out at the top, which ends the game or wipes the board.
            let has_spilt = game.ending().is_some() && events.iter().any(|event| matches!(event, Event::RowsRose(_)));
            if !has_spilt && !events.iter().any(|event| matches!(event, Event::Undone | Event::Redone | Event::Wiped)) {
                prop_assert_eq!(fixed_squares(&game), before + events.iter().map(gained).sum::<i64>());
            }
            for (column, row) in game.piece().into_iter().chain(game.ghost()).flat_map(|piece| piece.squares()) {
                prop_assert!((0..width).contains(&column) && row < game.board().height());
                prop_assert!(may_overlap || game.board().square(column, row).is_none());
            }
            let statistics = game.statistics();
            prop_assert_eq!(statistics.squares, (1..=10).map(|size| size as u64 * statistics.pieces_of_size(size)).sum::<u64>());
        }
    }

    #[test]
    fn slicing_time_differently_changes_nothing(Printed(setup) in setups(), script in scripts(), slice in 1..40_u64) {
        let (mut whole, mut sliced) = (Game::start(&setup), Game::start(&setup));
        for step in script {
            whole.step(step);
            match step {
                Step::Wait(ms) => (0..ms / slice).map(|_| slice).chain([ms % slice]).for_each(|ms| _ = sliced.advance(ms)),
                _ => _ = sliced.step(step),
            }
            prop_assert_eq!(&whole, &sliced);
        }
    }

    #[test]
    fn a_command_without_events_changes_nothing(Printed(setup) in setups(), script in scripts()) {
        let mut game = Game::start(&setup);
        for step in script {
            let before = game.clone();
            let is_silent = game.step(step).is_empty();
            prop_assert!(matches!(step, Step::Wait(_)) || !is_silent || game == before);
        }
    }

    #[test]
    fn a_replay_and_a_seek_give_the_same_state(Printed(setup) in setups(), script in scripts(), versus: bool) {
        let setup = if versus { setup.versus() } else { setup };
        let (mut session, mut seen) = (Session::new(&setup), std::collections::BTreeMap::new());
        for (index, step) in script.into_iter().enumerate() {
            match step {
                Step::Command(command) if versus => session.apply_as(index % 2, command),
                _ => session.step(step),
            };
            seen.insert(session.now_ms(), session.games().to_vec());
        }
        let replay: Replay = session.replay().to_string().parse().unwrap();
        prop_assert_eq!(&replay, session.replay());
        let mut copy = Session::watch(replay).unwrap();
        prop_assert_eq!(copy.games(), session.games());
        for (&ms, games) in seen.iter().rev().step_by(3).chain(&seen) {
            copy.seek(ms);
            prop_assert_eq!(copy.games(), games);
        }
    }

    #[test]
    fn undo_then_redo_is_no_change(Printed(setup) in setups(), script in scripts(), depth in 1..5) {
        let mut session = Session::new(&setup);
        script.into_iter().for_each(|step| _ = session.step(step));
        let mut game = session.game().clone();
        let undone = (0..depth).filter(|_| !game.apply(Command::Undo).is_empty()).count();
        (0..undone).for_each(|_| _ = game.apply(Command::Redo));
        prop_assert_eq!(&game, session.game());

        session.apply(Command::Pause);
        let (after, is_recorded) = (session.game().clone(), session.game().ending().is_none());
        let undone = (0..depth).filter(|_| session.undo_command()).count();
        (0..undone).for_each(|_| _ = session.redo_command());
        prop_assert!(!is_recorded || session.game() == &after);
    }

    #[test]
    fn scripts_round_trip(script in scripts()) {
        let text: Vec<String> = script.iter().map(Step::to_string).collect();
        prop_assert_eq!(Step::script(&text.join(" ")), Ok(script));
    }
}
