use std::collections::{BTreeMap, BTreeSet};

use polyfall::{
    Board, Command, Game, Mode, Position, Shape,
    bot::Generator,
    study::{Analysis, Diagram, Opener, Pattern, Query},
};
use proptest::prelude::*;

use super::{
    ALL, FEWEST, OPENER, ask, diagram,
    plain::{self, Layout, counted, layouts_of},
    refusal,
};
use crate::{seeds::config, solver::cut_boards};

/// Checks all solutions, the failing queues, the saves and the fewest.
fn check_against_plain_search(diagram: &Diagram, lines: u32) {
    let (mut served, mut saves) =
        (BTreeMap::<Layout, BTreeSet<String>>::new(), BTreeMap::<Shape, BTreeSet<_>>::new());
    plain::play_all(diagram, &mut |queue, played, left| {
        let is_within = played.layout.iter().flatten().all(|&(_, y)| y < lines as i32);
        if is_within && played.cleared.len() == lines as usize {
            served.entry(played.layout.clone()).or_default().insert(queue.into());
            left.iter()
                .for_each(|&piece| _ = saves.entry(piece).or_default().insert(queue.to_owned()));
        }
        is_within
    });
    let ask = |query| Analysis::new(diagram, query).with_lines(lines).run().unwrap();
    let (all, fewest, chance) = (ask(ALL), ask(FEWEST), ask(Query::Chance));
    assert_eq!(layouts_of(&all), counted(&served));
    let solved = BTreeSet::from_iter(served.values().flatten());
    assert_eq!(
        (all.solved, all.total),
        (solved.len() as u64, diagram.queue.queues().count() as u64)
    );
    assert!(all.failing.iter().all(|queue| !solved.contains(&queue)));
    assert_eq!((all.failing.len(), &all.failing), (all.total - all.solved, &chance.failing));
    assert_eq!(all.failing.groups().map(|group| group.total).sum::<u64>(), all.failing.len());
    for &(piece, saved) in &all.saves {
        assert_eq!(saved, saves.get(&piece).map_or(0, BTreeSet::len) as u64);
    }
    let chosen = BTreeSet::from_iter(layouts_of(&fewest).keys().flat_map(|layout| &served[layout]));
    assert!(chosen == solved && fewest.is_proved());
    assert!(fewest.solutions.is_sorted_by(|one, other| one.gain >= other.gain));
    let sets = Vec::from_iter(served.values());
    assert!(solved.is_empty() || !can_cover(&solved, &sets, fewest.solutions.len() - 1));
}

fn can_cover(queues: &BTreeSet<&String>, sets: &[&BTreeSet<String>], most: usize) -> bool {
    let serving = |queue: &String| Vec::from_iter(sets.iter().filter(|set| set.contains(queue)));
    let Some(rarest) = queues.iter().map(|queue| serving(queue)).min_by_key(Vec::len) else {
        return true;
    };
    let without =
        |set: &BTreeSet<String>| queues.iter().copied().filter(|it| !set.contains(*it)).collect();
    most > 0 && rarest.iter().any(|set| can_cover(&without(set), sets, most - 1))
}

/// The most of these queues that a player clears who sees only their first `seen` pieces.
fn best_play(
    generator: &mut Generator,
    board: &Board,
    lines: i32,
    hand: (Option<Shape>, bool),
    queues: &[&[Shape]],
    seen: usize,
) -> usize {
    let mut groups = BTreeMap::<_, Vec<&[Shape]>>::new();
    queues
        .iter()
        .for_each(|queue| groups.entry(&queue[..seen.min(queue.len())]).or_default().push(queue));
    let best = |(start, queues): (&[Shape], Vec<&[Shape]>)| {
        let ((held, may_hold), falling) = (hand, start.first().copied());
        let (rests, mut best) =
            (Vec::from_iter(queues.iter().map(|queue| queue.get(1..).unwrap_or(&[]))), 0);
        if may_hold && held.is_none() && falling.is_some() {
            best = best_play(generator, board, lines, (falling, false), &rests, seen);
        }
        for (piece, held) in [(falling, held), (held.filter(|_| may_hold), falling)] {
            for at in piece.map_or(Vec::new(), |piece| generator.of_shape(board, piece).to_vec()) {
                let mut board = board.clone();
                if at.bottom() + at.shape().height() <= lines {
                    best = best.max(match lines - board.place(&at).unwrap() as i32 {
                        0 => queues.len(),
                        left => best_play(generator, &board, left, (held, true), &rests, seen),
                    });
                }
            }
        }
        best
    };
    groups.into_iter().map(best).sum()
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn the_solutions_are_those_of_a_plain_search_in_every_kind_of_mode(cut in cut_boards(), held in any::<bool>()) {
        prop_assume!(cut.open_lines > 0);
        let held = cut.pattern.pieces().first().copied().filter(|_| held && cut.mode.allows(Command::Hold));
        let mut diagram = Diagram::of_position(&cut.mode, Position::new(cut.start).with_held(held)).unwrap();
        diagram.queue = cut.pattern;
        check_against_plain_search(&diagram, cut.open_lines as u32);
        // Rows that are full to begin with stay in the pictures, and change nothing else.
        let without_them = Analysis::new(&diagram, ALL).with_lines(cut.open_lines as u32).run().unwrap();
        *diagram.position.board_mut() = cut.board;
        let answer = Analysis::new(&diagram, ALL).with_lines(cut.lines).run().unwrap();
        prop_assert_eq!((answer.solved, answer.found), (without_them.solved, without_them.found));
        prop_assert!(answer.pictures().all(|it| it.height() == cut.lines as i32 && !it.to_string().contains('.')));
    }
}

#[test]
fn the_solutions_are_those_of_a_plain_search_for_patterns_of_every_form() {
    for pattern in ["[IJSTZ]p4", "T,[SZ],*p2; TSI; [TS]!,*", "[TTIJ]!", "*,*,I"] {
        check_against_plain_search(&diagram(OPENER, pattern), 4);
    }
    check_against_plain_search(
        &diagram("######..../######..../######..../######....", "J,L,[IOT]!"),
        4,
    );
}

#[test]
fn the_counts_that_researchers_know_come_out() {
    for (rows, pattern, holds, counts) in [
        (OPENER, "*p4", true, (514, 18, 16)),
        (OPENER, "*p3", false, (36, 18, 16)),
        ("#....#..../##..##..../##..##..../######....", "T,I,O,*p4", true, (742, 221, 34)),
        (".......###/........##/##....####/##.....###", "*p7", true, (4374, 33, 21)),
        ("###......./###......#/###.....##/###......#", "*p7", false, (1657, 173, 116)),
    ] {
        let mut diagram = diagram(rows, pattern);
        if !holds {
            diagram = diagram.without(Command::Hold).unwrap();
        }
        let answer = ask(&diagram, FEWEST);
        assert_eq!((answer.solved, answer.found, answer.solutions.len()), counts, "{rows}");
        assert!(answer.is_proved());
    }
}

#[test]
fn solutions_that_save_a_piece_serve_only_the_queues_that_can_spare_it() {
    let (opener, tee) = (diagram(OPENER, "*p4"), "T".parse().unwrap());
    let saving = ask(&opener, Query::Minimal { keep: Some("T".into()) });
    let served: u64 = saving.solutions.iter().map(|solution| solution.gain).sum();
    assert_eq!([saving.saved(tee), ask(&opener, ALL).saved(tee)], [Some(served); 2]);
    assert!(
        served > 0
            && saving
                .solutions
                .iter()
                .all(|it| it.queue.contains('T') && !it.pieces().contains('T'))
    );
    let cause = refusal(&diagram(OPENER, "[^T]p4"), Query::Solutions { keep: Some("T".into()) });
    assert!(cause.contains("no T to keep"), "{cause}");
}

#[test]
fn the_chance_with_previews_is_that_of_the_best_play() {
    let two_lines = "##......##/##......##";
    for (rows, lines, pattern, held) in [
        (OPENER, 4, "*p4", None),
        (two_lines, 2, "[IJLO]p2,*", Some("O")),
        (two_lines, 2, "J,L,*p2; JO", None),
    ] {
        let mut diagram = diagram(rows, pattern);
        diagram.position.set_held(held.map(|name| name.parse().unwrap()));
        let (queues, mut generator) =
            (Vec::from_iter(diagram.queue.queues()), Generator::new(diagram.mode()));
        let queues = Vec::from_iter(queues.iter().map(|queue| &queue[..]));
        let counts = [0, 1, 2, 3].map(|previews| {
            let hand = (diagram.position.held(), true);
            let best = best_play(
                &mut generator,
                diagram.position.board(),
                lines,
                hand,
                &queues,
                previews + 1,
            );
            let answer = Analysis::new(&diagram, Query::Previews(previews))
                .with_lines(lines as u32)
                .run()
                .unwrap();
            assert_eq!(answer.solved, best as u64, "{pattern} with {previews}");
            assert_eq!(
                answer.solutions.iter().map(|first| first.queues).sum::<u64>(),
                answer.solved
            );
            best
        });
        assert!(counts[0] < counts[3], "{pattern}: {counts:?}");
    }
}

#[test]
fn a_games_pattern_has_its_real_queue_and_only_what_the_bag_allows() {
    let mut game = Game::new(&Diagram::usual_mode(), 3);
    for dropped in 0..8 {
        let pattern = Pattern::of_game(&game, 10).unwrap();
        let mut later = game.clone();
        let mut real = Vec::from_iter(
            [later.position().current().unwrap()].into_iter().chain(later.previews()),
        );
        for _ in 0..4 {
            later.apply(Command::Drop);
            real.extend(later.previews().last());
        }
        assert!(pattern.queues().any(|queue| queue == real));
        assert_eq!(pattern.size(), [210, 840, 360, 120, 24, 42, 84, 210][dropped]);
        game.apply([Command::Left, Command::Right][dropped % 2]);
        game.apply(Command::Drop);
    }
    assert_eq!(Pattern::of_game(&Game::new(&Mode::named("classic").unwrap(), 1), 10), None);
}

#[test]
fn a_training_deals_different_queues_that_the_set_solves_along_its_outlines() {
    let (answer, mut queues) = (ask(&diagram(OPENER, "*p4"), FEWEST), BTreeSet::new());
    for seed in 0..40 {
        let puzzle = answer.exercise(seed).unwrap();
        let (opener, played) = (
            Opener::of_solution(&puzzle),
            polyfall::study::play_solution(&puzzle, &puzzle.solution).unwrap(),
        );
        let build =
            played.iter().try_fold(Default::default(), |build, it| opener.after(build, &it.lock));
        assert!(opener.is_finished(build.unwrap()) && played[2].lock.is_perfect_clear());
        queues.insert(puzzle.queue.to_string());
    }
    assert!(queues.len() > 30);
}
