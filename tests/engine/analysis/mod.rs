//! The solver's queries, against searches that try every move of every queue.

mod builds;
mod clears;
mod plain;
mod running;

use polyfall::{
    Command, Mode, Position,
    study::{Analysis, Answer, Diagram, Pattern, Query},
};

const OPENER: &str = "#####....#/######...#/#######..#/######...#";
const ALL: Query = Query::Solutions { keep: None };
const FEWEST: Query = Query::Minimal { keep: None };

/// Without the half turn, as solution-finder plays. Rows are top first.
fn diagram(rows: &str, pattern: &str) -> Diagram {
    in_mode(&Diagram::usual_mode(), rows, pattern).without(Command::Flip).unwrap()
}

fn in_mode(mode: &Mode, rows: &str, pattern: &str) -> Diagram {
    let board = match rows {
        "" => mode.empty_board(),
        _ => mode.empty_board().with_stack(&rows.replace('/', "\n").parse().unwrap()).unwrap(),
    };
    let mut diagram = Diagram::of_position(mode, Position::new(board)).unwrap();
    diagram.queue = Pattern::parse(pattern, mode).unwrap();
    diagram
}

fn ask(diagram: &Diagram, query: Query) -> Answer {
    Analysis::new(diagram, query).run().unwrap()
}

fn refusal(diagram: &Diagram, query: Query) -> String {
    Analysis::new(diagram, query).run().unwrap_err().to_string()
}
