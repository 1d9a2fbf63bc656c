//! Patterns as solution-finder's users write them.

use polyfall::{
    Mode, Position,
    study::{Pattern, Solver},
};

fn pattern(text: &str) -> Result<Pattern, polyfall::Error> {
    Pattern::parse(text, &Mode::named("practice").unwrap())
}

fn queues(text: &str) -> Vec<String> {
    let letters = |queue: Vec<polyfall::Shape>| queue.iter().filter_map(|at| at.letter()).collect();
    pattern(text).unwrap().queues().map(letters).collect()
}

#[test]
fn a_piece_comes_as_often_as_its_set_lists_it() {
    assert_eq!(queues("[TTI]!"), ["TTI", "TIT", "ITT"]);
    assert_eq!(queues("[TIT]p2"), ["TT", "TI", "IT"]);
    assert_eq!(queues("[TT]"), ["T"]);
    assert_eq!(queues("[TTI]!; T[TI]!; TII"), ["TTI", "TIT", "ITT", "TII"]);
    assert_eq!(queues("[TTIIOOL]!").len(), 630);
    assert_eq!(queues("[^TT]").len(), 6);
}

#[test]
fn the_solver_counts_each_order_of_such_a_set_once() {
    let mode = Mode::named("practice").unwrap();
    let empty = Position::new(mode.empty_board());
    for (text, counts) in [("[OOOOO]!", (1, 1)), ("[IIOOO]!", (10, 10))] {
        let mut solver = Solver::new(&mode, &empty, 2, &pattern(text).unwrap()).unwrap();
        let chance = solver.solve();
        assert_eq!(((chance.solved, chance.total), solver.progress()), (counts, 1.0), "{text}");
    }
}

#[test]
fn a_comment_runs_to_the_end_of_its_line_but_a_number_or_a_quiz_is_none() {
    assert_eq!(queues("# The first bag; or not\nT,[SZ] # then O\n#TI\nL#\n"), ["TS", "TZ", "L"]);
    assert_eq!(queues("#Q=[T](I)OS;a remark\n#Q=[](Z)L"), ["TIOS", "ZL"]);
    assert_eq!(queues("#1 #2 # two").concat().len(), 2);
    let error = pattern("# A title\nT\nT,Q\n").unwrap_err();
    assert!(error.line() == Some(3) && error.cause().starts_with("character 3"), "{error}");
}
