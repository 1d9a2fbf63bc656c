//! Generated drills. `PUZZLES` sets how many of each kind and level are made, from seed `FIRST_SEED`.

mod progress;
mod search;

use std::sync::LazyLock;

use polyfall::{
    Command, Game, Mode, Placement, Spin, Step,
    control::{Press, shortest_presses, shortest_presses_with_flip},
    study::{
        Diagram, Puzzle, Task,
        drill::{DrillKind, LEVELS, generate},
        play_solution,
    },
};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// The puzzles of a kind, by level.
fn levels(kind: DrillKind) -> &'static [Vec<Diagram>] {
    static PUZZLES: LazyLock<[Vec<Vec<Diagram>>; 5]> = LazyLock::new(|| {
        let first = setting("FIRST_SEED", 0);
        let seeds = first..first + setting("PUZZLES", 24);
        let level = |kind, level| seeds.clone().map(|seed| generate(kind, level, seed)).collect();
        DrillKind::ALL.map(|kind| (1..=LEVELS).map(|number| level(kind, number)).collect())
    });
    &PUZZLES[kind as usize]
}

fn all() -> impl Iterator<Item = (DrillKind, &'static Diagram)> {
    let of = |kind| levels(kind).iter().flatten().map(move |puzzle| (kind, puzzle));
    DrillKind::ALL.into_iter().flat_map(of)
}

/// Whether each lock of these steps meets the task.
fn verdicts(puzzle: &Diagram, steps: impl Iterator<Item = Step>) -> Vec<bool> {
    let mut game = Game::start(&puzzle.setup(1).unwrap());
    let verdict = |step| {
        let lock = game.step(step).iter().find_map(|event| match event {
            polyfall::Event::Locked(lock) => Some(*lock),
            _ => None,
        })?;
        Some(puzzle.task.unwrap().is_met_by(&lock, &game))
    };
    steps.filter_map(verdict).collect()
}

#[test]
fn the_commands_of_a_solution_solve_its_puzzle_at_the_last_piece_and_dropping_does_not() {
    for (_, puzzle) in all() {
        let (played, pieces) =
            (play_solution(puzzle, &puzzle.solution).unwrap(), puzzle.solution.len());
        let met = verdicts(puzzle, played.into_iter().flat_map(|played| played.steps));
        assert_eq!(met, Vec::from_iter((1..=pieces).map(|piece| piece == pieces)), "{puzzle}");
        let drops = std::iter::repeat_n(Step::Command(Command::Drop), pieces + 1);
        assert_eq!(verdicts(puzzle, drops).iter().max(), Some(&false), "{puzzle}");
    }
}

#[test]
fn each_kind_asks_for_what_its_name_says() {
    for (kind, puzzle) in all() {
        let played = play_solution(puzzle, &puzzle.solution).unwrap();
        let (last, board) = (played.last().unwrap().lock, puzzle.position.board().stack());
        let is_right = match (kind, puzzle.task.unwrap()) {
            (DrillKind::Spin, Task::Spin(rows)) => {
                let tee = last.placement();
                (tee.shape().letter(), tee.spin(), last.lines())
                    == (Some('T'), Some(Spin::Full), rows)
            }
            (DrillKind::Dig, Task::Dig) => board.lines().last().unwrap().contains('#'),
            (DrillKind::PerfectClear, Task::PerfectClear) => puzzle.mode().name() == "practice",
            (DrillKind::Combo, Task::Combo(clears)) => {
                played.len() == clears as usize && played.iter().all(|at| at.lock.lines() > 0)
            }
            (DrillKind::BigPiece, Task::PerfectClear) => {
                Puzzle::has_mode(puzzle.mode())
                    && puzzle.solution.iter().all(|at| (5..=7).contains(&at.shape().size()))
            }
            _ => false,
        };
        assert!(is_right && puzzle.queue.size() == 1, "{puzzle}");
        assert!(board.lines().all(|row| row.contains('.')), "{puzzle}");
    }
    let top = levels(DrillKind::Spin).last().unwrap();
    assert!(top.iter().all(|puzzle| puzzle.task == Some(Task::Spin(3))));
}

#[test]
fn a_puzzle_reads_back_from_its_text() {
    for kind in DrillKind::ALL {
        // The big pieces' mode is in each text, and is slow to build.
        let count = if kind == DrillKind::BigPiece { 4 } else { usize::MAX };
        for puzzle in levels(kind).iter().flat_map(|level| level.iter().take(count)) {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
        }
    }
}

#[test]
fn seeds_give_different_puzzles_whatever_their_colours() {
    for kind in DrillKind::ALL {
        for (puzzles, level) in levels(kind).iter().zip(1..) {
            let key = |at: &Diagram| (at.position.board().columns().to_vec(), at.queue.to_string());
            let keys = Vec::from_iter(puzzles.iter().map(key));
            let repeats =
                |index: usize| keys[..index].iter().filter(|key| **key == keys[index]).count();
            let alike: usize = (0..keys.len()).map(repeats).sum();
            let pairs = keys.len() * (keys.len() - 1) / 2;
            println!("{kind:?} {level}: {alike} of {pairs} pairs are alike");
            assert!(alike * 100 <= pairs, "{kind:?} {level}: {alike}");
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_and_levels_are_clamped() {
    for kind in DrillKind::ALL {
        assert_eq!(generate(kind, 0, u64::MAX), generate(kind, 1, u64::MAX));
        assert_eq!(generate(kind, u8::MAX, 5), generate(kind, LEVELS, 5));
    }
}

#[test]
fn higher_levels_need_more_pieces_and_a_wider_search() {
    for kind in DrillKind::ALL {
        let pieces = Vec::from_iter(levels(kind).iter().map(|level| {
            assert!(level.iter().all(|puzzle| puzzle.solution.len() == level[0].solution.len()));
            level[0].solution.len()
        }));
        assert!(
            pieces.is_sorted() && pieces.windows(3).all(|three| three[0] < three[2]),
            "{kind:?}"
        );
        let (greedy, solved): (Vec<_>, Vec<_>) =
            levels(kind).iter().map(|level| search::percent_solved(level)).unzip();
        println!(
            "{kind:?}: pieces {pieces:?}, percent solved: greedily {greedy:?}, by search {solved:?}"
        );
        // Neighbouring levels are too close to tell apart with so few puzzles.
        assert!(solved.windows(4).all(|four| four[0] > four[3]), "{kind:?}: {solved:?}");
    }
}

#[test]
fn a_combo_is_broken_by_a_piece_that_clears_nothing() {
    let text = r#"(version: 3, mode: "practice", queue: "IIOII", task: combo(2), position: (
        version: 1, width: 10, height: 20, hidden: 20, board: ["JJJ....LLL", "JJJ....LLL", "JJJ....LLL"]))"#;
    let puzzle: Diagram = text.parse().unwrap();
    let verdicts = |script| verdicts(&puzzle, Step::script(script).unwrap().into_iter());
    assert_eq!(verdicts("drop drop"), [false, true]);
    assert_eq!(
        verdicts("drop hold left left left left drop drop drop"),
        [false, false, false, true]
    );
    let error = text.replace("combo(2)", "combo(0)").parse::<Diagram>().unwrap_err();
    assert!(error.to_string().contains("task"), "{error}");
}

#[test]
fn the_sample_of_a_combo_still_opens_and_is_solved() {
    let puzzle: Diagram = include_str!("../samples/diagram-3.ron").parse().unwrap();
    let played = play_solution(&puzzle, &puzzle.solution).unwrap();
    assert_eq!(verdicts(&puzzle, played.into_iter().flat_map(|at| at.steps)), [false, false, true]);
}

#[test]
fn the_half_turn_is_advised_where_it_saves_a_press_and_the_advice_places_the_piece() {
    let (mode, mut saved) = (Diagram::usual_mode(), 0);
    for shape in mode.shapes().flat_map(|shape| shape.orientations()) {
        for target in (0..10).filter_map(|x| Placement::dropped(&mode.empty_board(), shape, x)) {
            let without = shortest_presses(&mode, &target).unwrap();
            let with = shortest_presses_with_flip(&mode, &target).unwrap();
            let has_flip = |presses: &[Press]| presses.contains(&Press::Tap(Command::Flip));
            assert!(!has_flip(&without) && with.len() <= without.len());
            assert_eq!(has_flip(&with), with.len() < without.len());
            saved += usize::from(has_flip(&with));

            let position = polyfall::Position::new(mode.empty_board()).with_current(shape.flat());
            let mut game =
                Game::start(&polyfall::Setup::new(&mode, 0).with_position(position).unwrap());
            for press in with {
                let times = if matches!(press, Press::Held(_)) { 10 } else { 1 };
                (0..times).for_each(|_| _ = game.apply(press.command()));
            }
            assert!(game.ghost().unwrap().covers_same(&target));
        }
    }
    // Every column of an upside-down T, J or L.
    assert_eq!(saved, 3 * 8);

    let text = r#"(version: 1, base: "practice", name: "no-flip", commands: [left, right, cw, ccw, drop])"#;
    let mode: Mode = text.parse().unwrap();
    let tee = Placement::dropped(&mode.empty_board(), "111010000".parse().unwrap(), 3).unwrap();
    assert_eq!(shortest_presses_with_flip(&mode, &tee).unwrap().len(), 2);
}
