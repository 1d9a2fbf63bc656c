//! The study fuzzer's entry point. It is in this crate because links are not public.

use std::cell::Cell;

use super::link::{self, Shared};
use crate::{
    Mode,
    study::{Analysis, Diagram, Fumen, Opener, Pattern, Query, Solution, Solver, play_solution},
};

/// Parses the text as every format that can be shared, and exercises whatever parses.
pub fn fuzz_study(text: &str) {
    let usual = Diagram::usual_mode();
    match link::read(text) {
        Ok(Shared::Fumen(fumen)) => {
            let again: Fumen = fumen.to_string().parse().expect("what is written can be read");
            assert_eq!(again.pages().len(), fumen.pages().len());
            assert!(again.pages().iter().zip(fumen.pages()).all(|(one, other)| (
                one.field(),
                one.piece()
            ) == (
                other.field(),
                other.piece()
            )));
            _ = Opener::of_pages(&fumen, 0, &usual);
            Diagram::of_page(&fumen, fumen.pages().len() / 2, &usual).iter().for_each(use_diagram);
        }
        Ok(Shared::Diagram(diagram)) => use_diagram(&diagram),
        Ok(Shared::Replay(_)) | Err(_) => {}
    }
    text.parse().iter().for_each(use_diagram);
    for mode in [usual, Mode::default()] {
        if let Ok(queue) = Pattern::parse(text, &mode) {
            let mut diagram = Diagram::new(&mode);
            diagram.queue = queue;
            use_diagram(&diagram);
        }
    }
}

fn use_diagram(diagram: &Diagram) {
    let again: Diagram = diagram.to_string().parse().expect("what is written can be read");
    assert_eq!((&again.position, again.queue.size()), (&diagram.position, diagram.queue.size()));
    _ = (diagram.mirrored(), diagram.to_fumen(), play_solution(diagram, &diagram.solution));
    _ = Opener::of_picture(diagram.position.board(), diagram.mode());
    let (lines, slices) = (Solver::usual_lines(&diagram.position, &diagram.queue), Cell::new(0));
    if let Ok(mut solver) = Solver::new(diagram.mode(), &diagram.position, lines, &diagram.queue) {
        solver.work(&|| slices.replace(slices.get() + 1) < 3);
    }
    for query in [
        Query::Minimal { keep: None },
        Query::Previews(1),
        Query::Cover { mirror: true },
        Query::Setups { pieces: None, holes: true },
        Query::Spins { rows: 1, helpers: 1 },
        Query::Combo,
    ] {
        let mut checks = 0..3;
        if let Ok(answer) = Analysis::new(diagram, query).watch(&mut |_| checks.next().is_some()) {
            _ = (
                answer.to_fumen(),
                answer.exercise(0),
                answer.solutions.first().map(Solution::steps_fumen),
            );
        }
    }
}

#[test]
fn the_samples_pass() {
    for text in [
        "v115@vhAVQJ",
        "T,[SZ]!",
        include_str!("../../tests/samples/diagram-1.ron"),
        include_str!("../../tests/samples/link-1-position.txt"),
    ] {
        assert!(
            link::read(text).is_ok()
                || text.parse::<Diagram>().is_ok()
                || Pattern::parse(text, &Mode::default()).is_ok()
        );
        fuzz_study(text);
    }
}
