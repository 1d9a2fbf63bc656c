//! A placement does the same to a position as to a game.
//!
//! A position has no clock, no level and no random source. The checks here say exactly how a game
//! may differ for that reason, and allow no other difference.

use polyfall::{
    Board, Ending, ErrorKind, Event, Game, Garbage, Lock, Mode, Placement, Position, Square,
    bot::{Choice, Generator, View},
};
use proptest::{prelude::*, sample::Index, test_runner::TestCaseResult};

use crate::{
    locked, meets_timed_row,
    seeds::config,
    strategies::{Printed, setups},
};

/// The rules of a mode that depend on the time, or on how far the game has come.
struct GameOnlyRules {
    /// The shortest and the longest time that garbage may wait. They differ where time is rounded to frames.
    delay_ms: [f64; 2],
    opener_pieces: u64,
    attacks_grow_after_ms: u64,
    /// The number of garbage rows that refills keep on the board, or 0 without refills.
    refilled_to: u32,
}

impl GameOnlyRules {
    fn of(game: &Game) -> Self {
        let text = game.mode().to_string();
        let after = |field: &str| text.split_once(field).map(|(_, rest)| rest);
        let number = |text: &str, field: &str| -> Option<u64> {
            text.split_once(field)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        };
        let or_zero = |field| number(&text, field).unwrap_or(0);
        let frame_ms = game.mode().frame_rate().map_or(0.0, |rate| 1000.0 / rate);
        let delay_ms = or_zero("delay_ms: ") as f64 + or_zero("delay_frames: ") as f64 * frame_ms;
        let rounding = if delay_ms > 0.0 && frame_ms > 0.0 { frame_ms * 1.5 + 1.0 } else { 0.0 };
        let growth = after("growth: (").and_then(|rest| number(rest, "from_seconds: "));
        let has_refills = after("refill: ").is_some_and(|rest| !rest.starts_with("None"));
        Self {
            delay_ms: [delay_ms - rounding, delay_ms + rounding],
            opener_pieces: or_zero("opener_pieces: "),
            attacks_grow_after_ms: growth.map_or(u64::MAX, |seconds| seconds * 1000),
            refilled_to: if has_refills { or_zero("garbage: ") as u32 } else { 0 },
        }
    }
}

fn has_lost(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Wiped | Event::Ended(Ending::ToppedOut)))
}

fn garbage_rows(board: &Board) -> u32 {
    let is_garbage = |square: Square| square.colour().is_none();
    let has_garbage =
        |&row: &i32| (0..board.width()).filter_map(|x| board.square(x, row)).any(is_garbage);
    (board.height() - board.stack_height()..board.height()).filter(has_garbage).count() as u32
}

/// `board` on top of the lowest `rows` of `source`. Squares that pass the top are lost.
fn raised(board: &Board, rows: i32, source: &Board) -> Board {
    let mut raised = board.clone();
    for row in (-board.hidden_rows()..board.height()).filter(|_| rows > 0) {
        for column in 0..board.width() {
            let is_new = row + rows >= board.height();
            let square =
                if is_new { source.square(column, row) } else { board.square(column, row + rows) };
            raised.set_square(column, row, square);
        }
    }
    raised
}

/// Checks what a lock earns and what it does to the waiting garbage.
///
/// Returns the position after the same lock, once its garbage is adjusted to the game's, and that lock.
fn check_lock(
    rules: &GameOnlyRules,
    (before, after): (&Game, &Game),
    in_game: Lock,
    arrivals_ms: &[u64],
) -> Result<(Position, Lock), TestCaseError> {
    let (mode, start, now_ms) = (before.mode(), before.position(), after.statistics().elapsed_ms);
    let lock = start.clone().place(mode, &in_game.placement())?;
    let clear = |lock: Lock| {
        let rows = Vec::from_iter(lock.rows());
        (lock.placement(), rows, lock.combo(), lock.is_back_to_back(), lock.is_perfect_clear())
    };
    prop_assert_eq!(clear(lock), clear(in_game));

    // Attacks that have grown with time cancel more. So do those in the opening, up to twice as much.
    let (waiting, left) = (Vec::from_iter(start.waiting().gaps()), after.waiting_rows());
    let (risen, cancelled) = (in_game.risen() as usize, lock.cancelled() as usize);
    let gone = waiting.len() - left - risen;
    if now_ms > rules.attacks_grow_after_ms {
        prop_assert!(in_game.attack() >= lock.attack() && gone >= cancelled);
    } else if before.statistics().locked < rules.opener_pieces {
        prop_assert_eq!(in_game.attack(), lock.attack());
        prop_assert!((cancelled..=2 * cancelled).contains(&gone));
    } else {
        prop_assert_eq!((in_game.attack(), in_game.cancelled()), (lock.attack(), lock.cancelled()));
        prop_assert_eq!(gone, cancelled);
    }

    // The same rows rise, except for those whose delay has not passed.
    let [most, least] = rules.delay_ms.map(|delay_ms| {
        let is_ready = |&&at_ms: &&u64| (now_ms - at_ms) as f64 >= delay_ms;
        let uncancelled = &arrivals_ms[arrivals_ms.len() - left - risen..];
        uncancelled.iter().filter(is_ready).count().min(lock.risen() as usize)
    });
    prop_assert!((least..=most).contains(&risen), "{risen} rose, not {least} to {most}");

    let (dealt_with, still_waiting) = waiting[gone - cancelled..].split_at(cancelled + risen);
    let garbage = |rows: &[u32]| Garbage::with_gaps(rows.iter().copied());
    let mut position = start.with_waiting(garbage(dealt_with));
    let lock = position.place(mode, &in_game.placement())?;
    prop_assert_eq!((lock.risen(), lock.topped_out()), (in_game.risen(), in_game.topped_out()));
    prop_assert_eq!(position.waiting().rows(), 0);
    Ok((position.with_waiting(garbage(still_waiting)), lock))
}

/// Plays one placement in `game`, and checks the result against that in the game's position.
fn check_placement(
    rules: &GameOnlyRules,
    game: &mut Game,
    placement: &Placement,
    arrivals_ms: &[u64],
) -> TestCaseResult {
    let before = game.clone();
    let events = game.place(placement)?.to_vec();
    let in_game = locked(&events).expect("the piece should lock");
    prop_assert_eq!(in_game.placement(), *placement);
    let (position, lock) = check_lock(rules, (&before, game), in_game, arrivals_ms)?;

    // Refills come from the game's random source, so only their number is known.
    let rose = |event: &Event| if let Event::RowsRose(rows) = event { *rows } else { 0 };
    let refills = events.iter().map(rose).sum::<u32>() - lock.risen();
    let missing = rules.refilled_to.saturating_sub(garbage_rows(position.board()));
    prop_assert_eq!(refills, missing.min(before.garbage_left() - garbage_rows(before.board())));
    let board = raised(position.board(), refills as i32, game.board());
    let room = board.height() + board.hidden_rows() - position.board().stack_height();

    // A game without previews knows its next piece, and its position does not.
    let next = game.position().current();
    prop_assert!(next.is_none() || position.current().is_none() || next == position.current());
    let mut expected = position.with_board(board).with_current(next).with_queue(game.previews());
    let is_blocked = next.is_some() && !expected.can_spawn(game.mode());
    if events.contains(&Event::Wiped) {
        // After a wipe the gaps of the refills are unknown, so any refill may have blocked the piece.
        prop_assert!(lock.topped_out() || is_blocked || refills > 0);
        expected = expected.with_board(game.mode().empty_board());
    } else if game.ending() != Some(Ending::Goal) {
        let loses = lock.topped_out() || refills as i32 > room || is_blocked;
        prop_assert_eq!(has_lost(&events), loses);
    }
    prop_assert_eq!(game.position(), expected);
    Ok(())
}

#[test]
fn a_placement_is_refused_if_a_timed_row_would_rise_on_the_way() {
    let mode = r#"(version: 2, base: "survival", name: "slow", commands: [left, right])"#;
    let mut game = Game::new(&mode.parse::<Mode>().unwrap(), 1);
    let (before, on_the_floor) = (game.clone(), game.ghost().unwrap());
    let error = game.place(&on_the_floor).unwrap_err();
    assert!(
        error.kind() == ErrorKind::IllegalMove && error.cause().contains("would rise"),
        "{error}"
    );
    assert_eq!(game, before);
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn a_placement_does_the_same_to_a_position_as_to_a_game(Printed(setup) in setups(), moves in prop::collection::vec((any::<Index>(), 0..3_usize), 1..12)) {
        let (mut game, mut generator) = (Game::start(&setup), Generator::new(setup.mode()));
        let (rules, mut arrivals_ms) = (GameOnlyRules::of(&game), Vec::new());
        for (pick, garbage) in moves {
            while let (None, Some(ms)) = (game.piece(), game.due_in()) {
                let (position, events) = (game.position(), game.advance(ms).to_vec());
                let next = game.position().current();
                if events.contains(&Event::RowsRose(1)) && game.piece().is_some() {
                    // The row may have lifted the new piece. A position cannot record that, so play restarts from it.
                    let position = game.position().with_waiting(Garbage::default());
                    game = Game::start(&setup.clone().with_position(position).unwrap());
                } else if next.is_some() && !events.contains(&Event::RowsRose(1)) {
                    prop_assert_eq!(has_lost(&events), !position.with_current(next).can_spawn(setup.mode()));
                }
            }
            let Some(view) = View::of(&game) else { break };
            let placements = generator.of_falling_piece(&view);
            if placements.is_empty() {
                // Only a piece that is stuck inside the stack has nowhere to go.
                prop_assert!(game.ghost().unwrap().squares().any(|(column, row)| game.board().square(column, row).is_some()));
                break;
            }
            // A placement that makes a clear is preferred, because few do.
            let clears = |placement: &&Placement| game.board().clone().place(placement) > Some(0);
            let clearing = placements.iter().filter(|_| garbage > 0).find(clears);
            let placement = *clearing.unwrap_or(pick.get(placements));
            game.receive(&Garbage::new(garbage, pick.index(4) as i32)).unwrap();
            arrivals_ms.extend(std::iter::repeat_n(game.statistics().elapsed_ms, garbage));

            let steps = Choice::place(placement).steps(&game);
            prop_assert!(steps.is_some(), "no route to {placement:?} on\n{}", game.board());
            if meets_timed_row(&game, &steps.unwrap()) {
                let before = game.clone();
                prop_assert_eq!(game.place(&placement).map_err(|error| error.kind()), Err(ErrorKind::IllegalMove));
                prop_assert_eq!(&game, &before);
                prop_assert!(game.position().place(setup.mode(), &placement).is_ok());
            } else {
                check_placement(&rules, &mut game, &placement, &arrivals_ms)?;
            }
        }
    }
}
