//! What holds for any commands and waits, in any mode.

use polyfall::{Board, Command, Event, Game, Placement, Replay, Session, Step};
use proptest::{prelude::*, test_runner::TestCaseResult};

use crate::{
    locked,
    seeds::config,
    strategies::{Printed, scripts, setups},
};

/// The number of fixed squares in each row, from the floor up.
fn row_counts(board: &Board) -> Vec<i32> {
    let count = |row| (0..board.width()).filter(|&x| board.square(x, row).is_some()).count() as i32;
    let mut counts = vec![0; (board.height() + board.hidden_rows()) as usize];
    (0..board.stack_height()).for_each(|y| counts[y as usize] = count(board.height() - 1 - y));
    counts
}

/// The number of squares that each row should have, worked out from a game's events alone.
struct Ledger {
    rows: Vec<i32>,
    /// The rows as they were at the start of each turn so far.
    turns: Vec<Vec<i32>>,
    /// For each undo, the rows at the start of the turn that it left, and at the moment of the undo.
    undone: Vec<[Vec<i32>; 2]>,
}

impl Ledger {
    /// Follows the events of one command or one moment, and compares the result with the board.
    fn check(&mut self, events: &[Event], game: &Game) -> TestCaseResult {
        let (board, height) = (game.board(), self.rows.len());
        let y = |row: i32| (board.height() - 1 - row) as usize;
        let mut has_overflowed = false;
        for event in events {
            match *event {
                Event::Locked(lock) => {
                    lock.placement().squares().for_each(|(_, row)| self.rows[y(row)] += 1);
                    let full = (0..height).filter(|&y| self.rows[y] == board.width());
                    prop_assert!(full.eq(lock.rows().map(y)));
                    self.rows.retain(|&count| count < board.width());
                }
                Event::RowsRose(rows) => {
                    self.rows.splice(0..0, (0..rows).map(|_| board.width() - 1));
                    has_overflowed |= self.rows[height..].iter().any(|&count| count > 0);
                }
                Event::Wiped => (self.rows, has_overflowed) = (Vec::new(), false),
                Event::Undone => {
                    self.undone.push([self.turns.pop().unwrap(), self.rows.clone()]);
                    self.rows = self.turns.last().unwrap().clone();
                }
                Event::Redone => {
                    let [turn, rows] = self.undone.pop().unwrap();
                    self.turns.push(turn);
                    self.rows = rows;
                }
                _ => {}
            }
            self.rows.resize(height, 0);
        }
        if locked(events).is_some() {
            self.turns.push(self.rows.clone());
            self.undone.clear();
        }
        prop_assert!(!has_overflowed || game.ending().is_some());
        prop_assert_eq!(&row_counts(board), &self.rows);
        Ok(())
    }
}

/// Checks that the piece and its ghost are on the board, and on no fixed square unless `may_overlap`.
fn check_piece(game: &Game, may_overlap: bool) -> TestCaseResult {
    let (Some(piece), Some(ghost), board) = (game.piece(), game.ghost(), game.board()) else {
        return Ok(());
    };
    for (column, row) in piece.squares().chain(ghost.squares()) {
        prop_assert!((0..board.width()).contains(&column));
        prop_assert!((-board.hidden_rows()..board.height()).contains(&row));
    }
    let overlaps = |at: Placement| at.squares().any(|(x, row)| board.square(x, row).is_some());
    prop_assert!(may_overlap || !overlaps(piece));
    prop_assert!(ghost == piece || !overlaps(ghost));
    Ok(())
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn squares_are_conserved_and_the_piece_never_overlaps(Printed(setup) in setups(), script in scripts()) {
        let mut game = Game::start(&setup);
        let rows = row_counts(game.board());
        let mut ledger = Ledger { turns: vec![rows.clone()], rows, undone: Vec::new() };
        // In such a mode a piece may spawn inside the stack, but it never moves into it.
        let spawns_in_stack = setup.mode().to_string().contains("blocked: stays");
        check_piece(&game, spawns_in_stack)?;
        let mut script = std::collections::VecDeque::from(script);
        while let Some(mut step) = script.pop_front() {
            // A wait is split wherever something is due, so that at most one piece locks in a step.
            if let (Step::Wait(ms), Some(due)) = (step, game.due_in()) && due < ms {
                script.push_front(Step::Wait(ms - due));
                step = Step::Wait(due);
            }
            let (piece, columns) = (game.piece(), game.board().columns().to_vec());
            let events = game.step(step).to_vec();
            if events.iter().all(|event| matches!(event, Event::Shifted | Event::Turned | Event::Fell | Event::Buffered)) {
                prop_assert_eq!(game.board().columns(), columns);
            } else {
                ledger.check(&events, &game)?;
                let statistics = game.statistics();
                prop_assert_eq!(statistics.squares, (1..=10).map(|size| size as u64 * statistics.pieces_of_size(size)).sum::<u64>());
            }
            if !events.is_empty() || game.piece() != piece {
                let is_new = events.iter().any(|event| matches!(event, Event::Appeared | Event::Undone | Event::Redone));
                check_piece(&game, spawns_in_stack && (is_new || game.piece() == piece))?;
            }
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
                Step::Command(command) if versus => session.apply((index % 2, command)),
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
        let mut after_last_command = session.game().clone();
        for step in script {
            if !session.step(step).is_empty() && matches!(step, Step::Command(_)) {
                after_last_command = session.game().clone();
            }
        }
        let mut game = session.game().clone();
        let undone = (0..depth).filter(|_| !game.apply(Command::Undo).is_empty()).count();
        (0..undone).for_each(|_| _ = game.apply(Command::Redo));
        prop_assert_eq!(&game, session.game());

        let end_ms = session.now_ms();
        let undone = (0..depth).filter(|_| session.undo_command()).count();
        (0..undone).for_each(|_| _ = session.redo_command());
        prop_assert!(undone == 0 || session.game() == &after_last_command);
        session.seek(end_ms);
        prop_assert_eq!(session.game(), &game);
    }

    #[test]
    fn scripts_round_trip(script in scripts()) {
        let text: Vec<String> = script.iter().map(Step::to_string).collect();
        prop_assert_eq!(Step::script(&text.join(" ")), Ok(script));
    }
}
