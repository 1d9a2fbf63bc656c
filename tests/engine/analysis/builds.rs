//! Cover, setups, spins and combos.

use std::collections::{BTreeMap, BTreeSet};

use polyfall::{
    Command, Mode, Spin,
    study::{Analysis, Diagram, Query},
};

use super::{
    ALL, OPENER, ask, diagram, in_mode,
    plain::{self, Layout, counted, layouts_of},
    refusal,
};

type Served = BTreeMap<Layout, BTreeSet<String>>;

fn cover(base: &Diagram, fumens: &[&str], mirror: bool) -> (Vec<u64>, u64) {
    let setups =
        fumens.iter().map(|text| Diagram::of_fumen(text.parse().unwrap(), base.mode()).unwrap());
    let answer =
        Analysis::new(base, Query::Cover { mirror }).with_setups(setups.collect()).run().unwrap();
    (answer.solutions.iter().map(|setup| setup.queues).collect(), answer.solved)
}

#[test]
fn cover_gives_the_counts_that_researchers_know() {
    let (bag, setups) =
        (diagram("", "*!"), ["v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"]);
    assert_eq!(cover(&bag, &setups, false), (vec![1680, 2240], 3108));
    assert_eq!(
        cover(&bag.clone().without(Command::Hold).unwrap(), &setups, false),
        (vec![120, 186], 300)
    );
    let (each, any) = cover(&bag, &setups[..1], true);
    assert!(each == [1680, 1680] && any > 1680);
    assert_eq!(cover(&diagram("", "[^I]!"), &setups[..1], false), (vec![0], 0));
}

#[test]
fn a_solution_is_covered_by_its_own_queues_as_a_picture_and_as_steps() {
    let opener = diagram(OPENER, "*p4");
    let all = ask(&opener, ALL);
    let each = Vec::from_iter(all.solutions.iter().map(|solution| solution.queues));
    assert_eq!(cover(&opener, &[&all.to_fumen().unwrap().to_string()], false), (each.clone(), 514));
    let steps = Vec::from_iter(all.solutions.iter().map(|it| it.steps_fumen().unwrap()));
    assert!(
        steps.iter().any(|fumen| fumen.pages().iter().any(|page| !page.locks())),
        "some turns show"
    );
    let steps = Vec::from_iter(steps.iter().map(ToString::to_string));
    assert_eq!(
        cover(&opener, &Vec::from_iter(steps.iter().map(String::as_str)), false),
        (each, 514)
    );
}

#[test]
fn a_picture_that_splits_in_two_ways_is_built_by_either_and_a_broken_one_is_refused() {
    let cover = Query::Cover { mirror: false };
    assert_eq!(ask(&diagram("LLLL....../LLLL......", "[LO]p2,L"), cover.clone()).solved, 2);
    assert_eq!(ask(&diagram("IIII....../..........", "I"), cover.clone()).solutions[0].queues, 0);
    assert!(refusal(&diagram("TTT.......", "T"), cover.clone()).contains("not whole pieces"));
    assert!(refusal(&diagram("###.......", "T"), cover.clone()).contains("no setup"));
    assert!(refusal(&diagram("IIIIIIII..", "I"), cover).contains("too few pieces"));
}

#[test]
fn the_setups_are_those_of_a_plain_search() {
    let rows = ["OOOOO.....", "OIIOO#####", "IIIO######"];
    let marked = |marks: &str| {
        let squares = rows
            .iter()
            .rev()
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (mark, (x, y))));
        BTreeSet::from_iter(squares.filter(|(mark, _)| marks.contains(*mark)).map(|(_, at)| at))
    };
    let (must, may, pattern) = (marked("I"), marked("IO"), "[IJLST]p3");
    let empty = diagram(&rows.join("/").replace(['I', 'O'], "."), pattern);
    for (pieces, holes) in [(None, true), (Some(3), true), (None, false)] {
        let mut served = Served::new();
        plain::play_all(&empty, &mut |queue, played, _| {
            let is_allowed = played.layout.iter().all(|piece| {
                piece.is_subset(&may) && (pieces.is_some() || !piece.is_disjoint(&must))
            });
            let is_filled =
                must.iter().all(|at| played.layout.iter().any(|piece| piece.contains(at)));
            let has_holes = played
                .board
                .columns()
                .iter()
                .any(|column| column.count_ones() != column.trailing_ones());
            if is_allowed
                && is_filled
                && pieces.is_none_or(|it| it == played.layout.len())
                && (holes || !has_holes)
            {
                served.entry(played.layout.clone()).or_default().insert(queue.into());
            }
            is_allowed
        });
        assert!(served.len() > 1, "{pieces:?} {holes}");
        assert_eq!(
            layouts_of(&ask(&diagram(&rows.join("/"), pattern), Query::Setups { pieces, holes })),
            counted(&served)
        );
    }
    assert!(
        refusal(&empty, Query::Setups { pieces: None, holes: true })
            .contains("no square is marked")
    );
}

#[test]
fn the_spins_are_those_of_a_plain_search() {
    for (mode, rows, pattern, least) in [
        ("practice", "###.....##/####.#####", "[TOS]!", 1),
        ("practice", "#.....####/#.....####/##.#######", "L,[TJ]!", 2),
        ("practice", "#######.##/######..##/#######.##", "[TJ]!,L", 3),
        ("league", "####...###/###..#####", "[SZ]!,O", 1),
    ] {
        let diagram = in_mode(&Mode::named(mode).unwrap(), rows, pattern);
        let lines = diagram.position.board().stack_height() + 1;
        // For each layout that ends in a spin: that piece, and the pieces outside its rows.
        let (mut served, mut parts) = (Served::new(), BTreeMap::new());
        plain::play_all(&diagram, &mut |queue, played, _| {
            let is_low = played.layout.iter().flatten().all(|&(_, y)| y < lines + 2);
            let is_spin =
                played.last.and_then(|it| it.spin()).is_some() && played.cleared.len() >= least;
            if is_low && is_spin && played.cleared.iter().all(|&y| y < lines) {
                let is_inside = |piece: &&BTreeSet<(i32, i32)>| {
                    piece.iter().any(|(_, y)| played.cleared.contains(y))
                };
                parts.insert(
                    played.layout.clone(),
                    Layout::from_iter(played.layout.iter().filter(is_inside).cloned()),
                );
                served.entry(played.layout.clone()).or_default().insert(queue.into());
            }
            is_low && played.cleared.is_empty()
        });
        served.retain(|layout, _| {
            !parts.iter().any(|(fewer, inside)| {
                fewer != layout && fewer.is_subset(layout) && *inside == parts[layout]
            })
        });
        let answer = ask(&diagram, Query::Spins { rows: least as u32, helpers: 2 });
        assert!(!served.is_empty(), "{rows}");
        assert_eq!(layouts_of(&answer), counted(&served), "{rows}");
        for solution in &answer.solutions {
            let spin: Option<Spin> =
                solution.play().unwrap().last().unwrap().lock.placement().spin();
            assert_eq!(spin, solution.placements.last().unwrap().spin());
        }
    }
    let classic = in_mode(&Mode::named("classic").unwrap(), "", "*p7");
    assert!(refusal(&classic, Query::Spins { rows: 2, helpers: 2 }).contains("no spin"));
}

#[test]
fn the_longest_combo_is_that_of_a_plain_search() {
    let well = "######..../".repeat(7) + "#########.";
    let mut lengths = BTreeSet::new();
    for (queue, holds) in [
        ("TILSOJZT", true),
        ("TILSOJZT", false),
        ("OSZOSZO", true),
        ("JOIZLST", true),
        ("SOOO", false),
    ] {
        let (mut diagram, mut longest) = (diagram(&well, queue), 0);
        if !holds {
            diagram = diagram.without(Command::Hold).unwrap();
        }
        plain::play_all(&diagram, &mut |_, played, _| {
            let clears = played.cleared_by_last > 0;
            longest = longest.max(if clears { played.layout.len() } else { 0 });
            clears
        });
        let answer = ask(&diagram, Query::Combo);
        assert_eq!(
            answer.solutions.first().map_or(0, |it| it.placements.len()),
            longest,
            "{queue}"
        );
        assert!(
            answer.solutions.iter().flat_map(|it| it.play().unwrap()).all(|it| it.lock.lines() > 0)
        );
        lengths.insert(longest);
    }
    assert!(lengths.len() > 2, "{lengths:?}");
    assert!(refusal(&diagram(&well, "*p2"), Query::Combo).contains("one queue"));
}
