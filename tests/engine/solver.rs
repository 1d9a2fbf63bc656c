use std::cell::Cell;

use polyfall::{
    Board, Command, ErrorKind, Game, Mode, Position, Setup, Shape, Square,
    bot::{Generator, View},
    study::{Analysis, Diagram, Pattern, Query, Solver},
};
use proptest::{prelude::*, sample::Index};

use crate::seeds::config;

fn position(mode: &Mode, rows: &str) -> Position {
    Position::new(mode.empty_board().with_stack(&rows.replace('/', "\n").parse().unwrap()).unwrap())
}

fn solver(mode: &Mode, rows: &str, lines: u32, pattern: &str) -> Solver {
    Solver::new(mode, &position(mode, rows), lines, &Pattern::parse(pattern, mode).unwrap())
        .unwrap()
}

/// Whether the queue can clear `lines` rows. Each move may use any of its first `in_hand` pieces.
fn plain_search(
    generator: &mut Generator,
    board: &Board,
    lines: i32,
    queue: &[Shape],
    in_hand: usize,
) -> bool {
    lines == 0
        || (0..queue.len().min(in_hand)).any(|taken| {
            let rest = [&queue[..taken], &queue[taken + 1..]].concat();
            generator.of_shape(board, queue[taken]).to_vec().iter().any(|placement| {
                let mut board = board.clone();
                placement.squares().all(|(_, row)| board.height() - row <= lines)
                    && board.place(placement).is_some_and(|rows| {
                        plain_search(generator, &board, lines - rows as i32, &rest, in_hand)
                    })
            })
        })
}

/// Full rows with gaps in the shapes of a queue, so that many cases come close to a solution.
#[derive(Debug)]
pub struct CutBoard {
    pub mode: Mode,
    pub board: Board,
    pub lines: u32,
    /// The same without the rows that are full to begin with.
    pub start: Board,
    pub open_lines: i32,
    /// Those pieces and one more, in every order.
    pub pattern: Pattern,
}

pub fn cut_boards() -> impl Strategy<Value = CutBoard> {
    let names =
        &["practice", "league", "classic", "retro", "master", "super", "super-plus", "ascent"][..];
    let cuts = prop::collection::vec((any::<Index>(), 0..4, 0..5, 0..4), 2..12);
    (prop::sample::select(names), 2..=4, cuts, any::<Index>()).prop_map(
        |(name, lines, cuts, spare)| {
            let mode = Mode::named(name).unwrap();
            let (shapes, mut board, mut queue) =
                (Vec::from_iter(mode.shapes()), mode.empty_board(), Vec::new());
            let top = board.height() - lines;
            for (column, row) in
                (0..board.width()).flat_map(|x| (top..top + lines).map(move |y| (x, y)))
            {
                board.set_square(column, row, Some(Square::new(None)));
            }
            for (index, turns, left, down) in cuts {
                let shape = (0..turns).fold(*index.get(&shapes), |shape, _| shape.turned());
                let squares = shape.squares().map(|(x, y)| (left + x, top + down % lines + y));
                if queue.len() < 4 && squares.clone().all(|(x, y)| board.square(x, y).is_some()) {
                    squares.for_each(|(x, y)| _ = board.set_square(x, y, None));
                    queue.push(index.index(shapes.len()));
                }
            }
            queue.push(spare.index(shapes.len()));
            let names = String::from_iter(queue.iter().map(|index| format!("#{}", index + 1)));
            let pattern = Pattern::parse(&format!("[{names}]!"), &mode).unwrap();
            let open = Vec::from_iter(
                (top..top + lines)
                    .filter(|&y| (0..board.width()).any(|x| board.square(x, y).is_none())),
            );
            let mut start = mode.empty_board();
            for (&from, to) in open.iter().rev().zip((0..board.height()).rev()) {
                (0..board.width()).for_each(|x| _ = start.set_square(x, to, board.square(x, from)));
            }
            CutBoard {
                mode,
                board,
                lines: lines as u32,
                start,
                open_lines: open.len() as i32,
                pattern,
            }
        },
    )
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn the_solver_agrees_with_a_plain_search_in_every_kind_of_mode(cut in cut_boards()) {
        let CutBoard { mode, board, start, lines, open_lines, pattern } = cut;
        let (mut generator, in_hand) = (Generator::new(&mode), 1 + usize::from(mode.allows(Command::Hold)));
        let solved = pattern.queues().filter(|queue| plain_search(&mut generator, &start, open_lines, queue, in_hand)).count();
        // The solver refuses a board whose rows are all full already.
        let chance = Solver::new(&mode, &Position::new(board), lines, &pattern).ok().map(|mut solver| solver.solve());
        let expected = (open_lines > 0).then_some((solved as u64, pattern.queues().count() as u64));
        prop_assert_eq!(chance.map(|chance| (chance.solved, chance.total)), expected);
    }
}

#[test]
fn the_best_known_opener_clears_for_514_queues_of_840_however_the_work_is_sliced() {
    let mode: Mode =
        Mode::named("practice").unwrap().to_string().replace("flip,", "").parse().unwrap();
    assert!(!mode.allows(Command::Flip));
    let opener = || solver(&mode, "#####....#/######...#/#######..#/######...#", 4, "*p4");
    let (whole, mut sliced, mut progress) = (opener().solve(), opener(), Vec::new());
    assert_eq!((whole.solved, whole.total), (514, 840));
    let has_time = Cell::new(false);
    while sliced.work(&|| !has_time.replace(!has_time.get())).is_none() {
        progress.push(sliced.progress());
    }
    assert_eq!(sliced.solve(), whole);
    assert!(progress.len() > 5 && progress.is_sorted());
}

/// Whether a real game can clear its lowest `lines` rows with at most `pieces` pieces.
fn clears(game: &Game, generator: &mut Generator, lines: i32, pieces: u64) -> bool {
    let Some(view) = View::of(game).filter(|_| lines > 0) else { return lines == 0 };
    generator.choices(&view).to_vec().iter().any(|choice| {
        let mut next = game.clone();
        if choice.placement.squares().any(|(_, row)| game.board().height() - row > lines) {
            return false;
        }
        choice.steps(game).unwrap().into_iter().for_each(|step| _ = next.step(step));
        let left = lines - (next.statistics().lines - game.statistics().lines) as i32;
        while let Some(ms) = next.due_in().filter(|_| next.piece().is_none()) {
            next.advance(ms);
        }
        left == 0 || (pieces > 1 && clears(&next, generator, left, pieces - 1))
    })
}

#[test]
fn pieces_move_as_the_level_lets_them_even_where_it_rises_on_the_way() {
    let with_hold = r#"(version: 2, base: "master", name: "held", commands: [left, right, cw, ccw, fall, hold],
        gravity: fractions(of: 256, from_level: [(0, 4), (50, 5120)]))"#;
    let modes =
        [(Mode::named("master").unwrap(), 496..=500), (with_hold.parse().unwrap(), 46..=50)];
    for (mode, levels) in modes {
        let start = position(&mode, "#####....#/######...#/#######..#/######...#");
        let (pattern, mut generator) =
            (Pattern::parse("*p4", &mode).unwrap(), Generator::new(&mode));
        let mut counts = Vec::new();
        for level in levels {
            let setup = Setup::new(&mode, 0).with_level(level).unwrap();
            let played = pattern.queues().filter(|queue| {
                let queued =
                    start.clone().with_current(Some(queue[0])).with_queue(queue[1..].to_vec());
                clears(
                    &Game::start(&setup.clone().with_position(queued).unwrap()),
                    &mut generator,
                    4,
                    3,
                )
            });
            counts.push(played.count() as u64);
            let mut diagram =
                Diagram::of_position(&mode, start.clone()).unwrap().with_base_setup(&setup);
            diagram.queue = pattern.clone();
            for query in [Query::Solutions { keep: None }, Query::Previews(3)] {
                assert_eq!(
                    Some(&Analysis::new(&diagram, query).run().unwrap().solved),
                    counts.last()
                );
            }
            let chance = Solver::for_setup(&setup, &start, 4, &pattern).unwrap().solve();
            assert_eq!(Some(&chance.solved), counts.last(), "{} at level {level}", mode.name());
        }
        assert!(counts[0] > counts[4], "{counts:?}");
    }
}

#[test]
fn every_line_must_go_and_those_that_are_full_already_count() {
    let mode = Mode::named("practice").unwrap();
    for (rows, lines, queue, solved) in [
        ("######....", 1, "I", 1),
        ("######....", 3, "ISSSSS", 0),
        ("######..../##########", 2, "I", 1),
        ("######....", 1, "TI", 1),
        ("######....", 1, "TTI", 0),
    ] {
        assert_eq!(
            solver(&mode, rows, lines, queue).solve().solved,
            solved,
            "{rows} {lines} {queue}"
        );
    }
}

#[test]
fn what_is_too_large_or_makes_no_sense_is_refused() {
    let mode = Mode::named("practice").unwrap();
    let refusal = |rows, lines| {
        Solver::new(&mode, &position(&mode, rows), lines, &Pattern::parse("I", &mode).unwrap())
            .unwrap_err()
    };
    assert_eq!(refusal(".........#", 15).kind(), ErrorKind::OverLimit);
    assert!(refusal("#........./#.........", 1).to_string().contains("too few"));
    assert!(refusal("######....", 3).to_string().contains("too few pieces"));
    assert!(refusal("##########", 1).to_string().contains("full already"));
}
