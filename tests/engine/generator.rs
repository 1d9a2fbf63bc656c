//! The placement generator, against a plain search through the real game.

use std::collections::{BTreeMap, HashSet, VecDeque};

use polyfall::{
    Command, Event, Game, Mode, Placement, Setup, Spin, Step,
    bot::{Bot as _, Choice, Features, Generator, SearchBot, View, perft, perft_in},
};
use proptest::prelude::*;

use crate::{
    seeds::config,
    strategies::{Printed, setups},
    without_garbage_timer,
};

type Places = BTreeMap<Vec<(i32, i32)>, Option<Spin>>;

fn squares(placement: &Placement) -> Vec<(i32, i32)> {
    let mut squares: Vec<_> = placement.squares().collect();
    squares.sort_unstable();
    squares
}

fn locked(events: &[Event]) -> Option<Placement> {
    crate::locked(events).map(|lock| lock.placement())
}

/// Tries every command from every position, and notes each resting place with its best spin.
fn search(start: &Game, is_buffered: bool) -> Places {
    use Command::*;
    let turns = [(Cw, 1), (Flip, 2), (Ccw, 3)];
    let moves: Vec<(Vec<Command>, bool)> = if is_buffered {
        // `Redo` has no effect here, so it stands for pressing no key.
        [Cw, Flip, Ccw, Redo]
            .into_iter()
            .flat_map(|turn| [Left, Right, Redo].map(|shift| (vec![turn, shift], true)))
            .collect()
    } else {
        [Left, Right, Cw, Flip, Ccw, Fall]
            .map(|command| (vec![command], false))
            .into_iter()
            .chain((!start.mode().allows(Fall)).then_some((Vec::new(), true)))
            .collect()
    };
    let (mut places, mut seen, mut queue) =
        (Places::new(), HashSet::new(), VecDeque::from([(start.clone(), 0)]));
    let mut note = |placement: Placement| {
        // A piece that still overlaps the stack does not lock. It ends the game.
        if placement.squares().any(|(column, row)| start.board().square(column, row).is_some()) {
            return;
        }
        let best = places.entry(squares(&placement)).or_default();
        *best = placement.spin().max(*best);
    };
    while let Some((game, quarters)) = queue.pop_front() {
        let Some(ghost) = game.ghost() else { continue };
        note(ghost);
        for (commands, waits) in &moves {
            let attempt = |commands: &[Command]| {
                let mut next = game.clone();
                let lock =
                    commands.iter().filter_map(|&command| locked(next.apply(command))).last();
                let wait = next.due_in().filter(|_| *waits);
                (wait.and_then(|ms| locked(next.advance(ms))).or(lock), next)
            };
            let (lock, next) = attempt(commands);
            // A piece may look the same in two orientations and yet turn differently from each.
            let has_turned = |(turn, _): &&(Command, i32)| {
                commands.first() == Some(turn)
                    && if is_buffered { attempt(&commands[1..]).1 != next } else { game != next }
            };
            let quarters =
                quarters + turns.iter().find(has_turned).map_or(0, |(_, turned)| *turned);
            match lock {
                Some(placement) => note(placement),
                None if next.piece().is_some_and(|piece| seen.insert((piece, quarters % 4))) => {
                    queue.push_back((next, quarters))
                }
                None => {}
            }
        }
    }
    places
}

fn is_buffered(game: &Game) -> bool {
    [Command::Left, Command::Right, Command::Cw, Command::Ccw, Command::Flip]
        .iter()
        .any(|&command| game.clone().apply(command) == [Event::Buffered])
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn it_finds_exactly_what_commands_can_reach_and_the_commands_get_there(Printed(setup) in setups()) {
        let (game, mut generator) = (Game::start(&setup), Generator::new(setup.mode()));
        let placements = View::of(&game).map_or(Vec::new(), |view| generator.of_falling_piece(&view).to_vec());
        prop_assert_eq!(generator.of_shape(game.board(), game.position().current().unwrap()), &placements);

        // The generator answers for the board as it is now, so no row may rise during the search.
        let game = Game::start(&without_garbage_timer(&setup));
        let found: Places = placements.iter().map(|placement| (squares(placement), placement.spin())).collect();
        prop_assert_eq!(found.len(), placements.len());
        prop_assert_eq!(found, search(&game, is_buffered(&game)));

        for placement in &placements {
            let (mut copy, steps) = (game.clone(), Choice::place(*placement).steps(&game).unwrap_or_default());
            let reached = steps.iter().filter_map(|&step: &Step| locked(copy.step(step))).last();
            prop_assert_eq!(reached, Some(*placement));
        }
    }

    #[test]
    fn the_choices_are_the_placements_before_and_after_a_hold(Printed(setup) in setups()) {
        let (game, mut held) = (Game::start(&setup), Game::start(&setup));
        let is_wiped = held.apply(Command::Hold).contains(&Event::Wiped);
        let Some(view) = View::of(&game) else {
            prop_assert!(!game.position().can_spawn(game.mode()));
            return Ok(());
        };
        let mut generator = Generator::new(game.mode());
        let mut expected = Vec::from_iter(generator.of_falling_piece(&view).iter().copied().map(Choice::place));
        // A hold that tops out offers no choices, even in an endless game, where play goes on.
        if let Some(held) = View::of(&held).filter(|_| view.piece_after_hold().is_some() && !is_wiped) {
            expected.extend(generator.of_falling_piece(&held).iter().copied().map(Choice::hold_and_place));
        }
        prop_assert_eq!(generator.choices(&view), &expected[..]);

        let placements = Vec::from_iter(expected.iter().map(|choice| choice.placement));
        let mut together = Vec::new();
        Features::after_each(game.board(), &placements, |at, values| together.push((at, values.to_vec())));
        prop_assert_eq!(together.len(), placements.len());
        for (at, values) in together {
            let (placement, named) = (placements[at], Features::names().zip(values.into_iter().map(f64::from)));
            prop_assert!(Features::after(game.board(), &placement).unwrap().iter().eq(named));
            let rebuilt = Placement::new(game.board(), placement.shape(), placement.column(), placement.row());
            prop_assert_eq!(rebuilt.as_ref().map(squares), Some(squares(&placement)));
        }
    }
}

/// A game of dominoes with a shaft at the left of the stack. From the foot of the shaft, a tunnel
/// climbs to the right in 25 steps. Each step takes one rotation that kicks upwards.
fn at_a_staircase() -> Game {
    let mode: Mode =
        r#"(version: 1, name: "stairs", board: (width: 32, height: 40), pieces: [every(2)],
            rotation: boxed, kicks: [(0, 1), (1, 1), (1, 0)], commands: [left, right, cw, ccw, fall, drop], gravity: off)"#
    .parse()
    .unwrap();
    let is_open = |x: i32, y: i32| x < 2 || (y < 25 && matches!(x - y, 2 | 3));
    let row = |y| String::from_iter((0..32).map(|x| if is_open(x, y) { '.' } else { '#' }));
    let rows = Vec::from_iter((0..30).rev().map(row)).join("\n");
    Game::start(&Setup::new(&mode, 0).with_stack(rows.parse().unwrap()).unwrap())
}

/// Checks that the generator has just the places that commands reach, and that each has a route.
fn checked_places(game: &Game) -> Places {
    let placements =
        Generator::new(game.mode()).of_falling_piece(&View::of(game).unwrap()).to_vec();
    for placement in &placements {
        assert!(game.clone().place(placement).is_ok(), "{placement:?}");
    }
    let found: Places = placements.iter().map(|at| (squares(at), at.spin())).collect();
    assert_eq!(found, search(game, is_buffered(game)));
    found
}

#[test]
fn no_place_needs_more_upward_turns_than_the_piece_has_left() {
    let highest_in_tunnel = |game: &Game| {
        let rows = checked_places(game).into_keys().flatten().filter(|&(_, row)| row >= 15);
        rows.filter(|&(column, _)| column > 2).map(|(_, row)| 39 - row).max().unwrap()
    };
    let mut game = at_a_staircase();
    assert_eq!(highest_in_tunnel(&game), 16);

    // Rotating on the floor uses up the upward kicks.
    let mut heights = Vec::new();
    crate::play(&mut game, "left*20");
    for _ in 0..6 {
        while !game.surrogate().unwrap().is_resting() {
            game.apply(Command::Fall);
        }
        for _ in 0..4 {
            game.apply(Command::Cw);
            if !game.surrogate().unwrap().is_resting() {
                game.apply(Command::Fall);
            }
        }
        heights.push(highest_in_tunnel(&game));
    }
    assert!(heights.is_sorted_by(|more, fewer| more > fewer), "{heights:?}");

    let view = View::of(&game).unwrap();
    for candidate in SearchBot::new().candidates(&view) {
        assert!(candidate.choice.steps(&game).is_some());
    }
}

#[test]
fn a_piece_that_appears_inside_the_stack_has_the_moves_that_get_it_out() {
    let rows = [&["...#......"][..], &["##.#......"; 19]].concat();
    let game = Game::start(&crate::setup("retro", "I O", &rows));
    let is_taken = |(column, row)| game.board().square(column, row).is_some();
    assert!(game.piece().unwrap().squares().any(is_taken));
    assert!(!checked_places(&game).is_empty());

    let (choice, mut played) = (SearchBot::new().choose(&View::of(&game).unwrap()), game.clone());
    played.place(&choice.unwrap().placement).unwrap();
    assert_eq!((played.statistics().locked, played.ending()), (1, None));
}

#[test]
fn a_buffered_rotation_can_score_a_spin() {
    let mode = r#"(version: 2, base: "marathon", name: "buffered", buffered: true, lock: on_fall)"#;
    let setup = Setup::new(&mode.parse().unwrap(), 0).with_pieces("T".parse().unwrap()).unwrap();
    let stack = "####......\n###...####\n####.#####".parse().unwrap();
    let places = checked_places(&Game::start(&setup.with_stack(stack).unwrap()));
    assert_eq!(places[&vec![(3, 18), (4, 18), (4, 19), (5, 18)]], Some(Spin::Full));
}

#[test]
fn no_place_is_listed_in_a_row_that_gravity_skips() {
    // The only way under the roof is to stop level with the shelf, and one of these speeds passes it.
    let places = [1, 19].map(|rows_a_frame| {
        let mode = format!(
            "(version: 2, name: \"fast\", board: (width: 4, height: 12), pieces: [every(1)], frame_rate: 60,
            commands: [left, right], gravity: fractions(of: 1, from_level: [(1, {rows_a_frame})]))"
        );
        let stack = "#...\n....\n#...\n#...".parse().unwrap();
        let game = Game::start(&Setup::new(&mode.parse().unwrap(), 0).with_stack(stack).unwrap());
        let (view, mut generator) = (View::of(&game).unwrap(), Generator::new(game.mode()));
        let placements = generator.of_falling_piece(&view).to_vec();
        assert!(generator.choices(&view).iter().map(|choice| &choice.placement).eq(&placements));
        assert!(placements.iter().all(|placement| game.clone().place(placement).is_ok()));
        placements.len()
    });
    assert_eq!(places, [5, 4]);
}

#[test]
fn many_games_together_have_the_choices_that_each_has_alone() {
    for mode in Mode::built_in() {
        let (mut generator, mut games) = (Generator::new(mode), Vec::new());
        for seed in 0..12 {
            let mut game = Game::new(mode, seed);
            while let Some(view) = View::of(&game).filter(|view| view.statistics().locked < 25) {
                let choices = generator.choices(&view);
                let Some(choice) = choices.get(games.len() * 7 % choices.len().max(1)) else {
                    break;
                };
                games.push(game.clone());
                choice.steps(&game).unwrap().into_iter().for_each(|step| _ = game.step(step));
                while game.piece().is_none()
                    && let Some(ms) = game.due_in()
                {
                    game.advance(ms);
                }
            }
        }
        games.iter_mut().step_by(5).for_each(|game| _ = game.apply(Command::Cw));
        let (views, mut together) = (games.iter().filter_map(View::of), Vec::new());
        generator.choices_of_each(views.clone(), |_, choices| together.push(choices.to_vec()));
        assert!(
            views.map(|view| generator.choices(&view).to_vec()).eq(together),
            "{}",
            mode.name()
        );
    }
}

#[test]
fn it_allocates_nothing_once_it_knows_the_pieces() {
    let game = Game::new(&Mode::default(), 1);
    let (mut generator, mut counts) = (Generator::new(game.mode()), [0; 2]);
    let mut sweep = |count: &mut usize| {
        game.mode()
            .shapes()
            .for_each(|shape| *count += generator.of_shape(game.board(), shape).len())
    };
    sweep(&mut counts[0]);
    assert_eq!(allocation_counter::measure(|| sweep(&mut counts[1])).count_total, 0);
    assert!(counts[0] == counts[1] && counts[0] > 281 * 17);
}

/// Counts on which the Cobra and fast-reachability generators agree.
#[test]
fn perft_has_its_known_counts() {
    let known = [
        ("I", 17),
        ("IO", 153),
        ("IOL", 5266),
        ("IOLJ", 188_374),
        ("IOLJS", 3_497_187),
        ("T", 34),
        ("TS", 591),
        ("TSZ", 10_609),
        ("TSZL", 389_443),
        ("TSZLJ", 14_624_749),
        ("II", 289),
        ("III", 5069),
        ("IIII", 92_025),
        ("IIIII", 1_725_571),
    ];
    for (queue, count) in known {
        assert_eq!(
            perft(
                &queue
                    .chars()
                    .map(|letter| letter.to_string().parse().unwrap())
                    .collect::<Vec<_>>()
            ),
            count,
            "{queue}"
        );
    }
}

/// These modes allow 180° rotations. Cobra gives the same counts for SRS+.
#[test]
fn perft_has_its_known_counts_under_other_kicks() {
    let jstris = "(version: 2, base: \"league\", name: \"j\", rotation: jstris)".parse().unwrap();
    let league = Mode::named("league").unwrap();
    for (queue, counts) in [("TSZ", [10_609; 2]), ("JLI", [20_992, 21_030]), ("IOLJ", [188_561; 2])]
    {
        let queue: Vec<_> =
            queue.chars().map(|letter| letter.to_string().parse().unwrap()).collect();
        assert_eq!([&league, &jstris].map(|mode| perft_in(mode, &queue)), counts);
    }
}
