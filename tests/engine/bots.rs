use polyfall::{
    Board, Ending, Event, Game, Lock, Mode, Placement, Setup, Step,
    bot::{Benchmark, Bot, Choice, Features, Generator, SearchBot, View, Weights, play_piece},
};
use proptest::prelude::*;

use crate::{
    seeds::config,
    setup,
    strategies::{Printed, setups},
};

#[test]
fn the_bot_clears_lines_in_every_mode_at_every_difficulty() {
    for mode in Mode::built_in() {
        for difficulty in mode.difficulties() {
            let mut game = Game::start(&Setup::new(mode, 9).with_difficulty(difficulty).unwrap());
            let mut bot = SearchBot::new().with_nodes(600);
            while game.statistics().lines < 10 && play_piece(&mut bot, &mut game) {}
            assert!(game.statistics().lines >= 10, "{} on {difficulty}", mode.name());
        }
    }
}

#[test]
fn the_bot_finishes_marathon() {
    let (mut game, mut bot) =
        (Game::new(&Mode::named("marathon").unwrap(), 77), SearchBot::new().with_nodes(2000));
    while play_piece(&mut bot, &mut game) {}
    assert_eq!(game.ending(), Some(Ending::Goal));
}

#[test]
fn the_bot_takes_a_t_spin_double() {
    let mut game =
        Game::start(&setup("ultra", "T O O", &["####......", "###...####", "####.#####"]));
    play_piece(&mut SearchBot::new().with_nodes(1), &mut game);
    assert_eq!(game.statistics().rows_sent, 4);
}

#[test]
fn what_the_bot_cannot_see_makes_no_difference() {
    let choice = |pieces| {
        let game = Game::start(&setup("super", pieces, &["###..#####.######..#"]));
        SearchBot::new().with_nodes(50_000).choose(&View::of(&game).unwrap()).unwrap()
    };
    assert_eq!(choice("T S I I I"), choice("T S Z O Z"));
}

#[test]
fn a_bot_cannot_cheat() {
    struct Teleporter(Choice);
    impl Bot for Teleporter {
        fn choose(&mut self, _view: &View) -> Option<Choice> {
            Some(self.0)
        }
    }
    let on_the_floor = Choice::place(Game::start(&setup("classic", "O", &[])).ghost().unwrap());
    let mut roofed =
        Game::start(&setup("classic", "O O", &[".#########", "..........", ".........."]));
    assert_eq!(on_the_floor.steps(&roofed), None);
    assert!(play_piece(&mut Teleporter(on_the_floor), &mut roofed));
    assert_eq!(roofed.board().stack_height(), 5);
}

#[test]
fn built_in_weights_round_trip_and_bad_ones_are_refused() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/config/bots")).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        if name != "styles" && name != "strengths" {
            assert_eq!(Weights::named(&name).unwrap().to_string().parse(), Weights::named(&name));
        }
    }
    for weight in ["NaN", "inf", "-100.5"] {
        let error =
            format!("(version: 1, weights: {{\nholes: {weight}}})").parse::<Weights>().unwrap_err();
        assert!(
            error.line() == Some(2) && error.cause().contains("must be from -100 to 100"),
            "{error}"
        );
    }
}

#[test]
fn candidates_list_every_move_once_with_the_choice_first() {
    for (mode, nodes) in [("marathon", 3000), ("super", 1), ("super", 40_000)] {
        let (mut game, mut bot) =
            (Game::new(&Mode::named(mode).unwrap(), 5), SearchBot::new().with_nodes(nodes));
        for _ in 0..15 {
            let (view, mut generator) = (View::of(&game).unwrap(), Generator::new(game.mode()));
            let candidates = bot.candidates(&view);
            let after_hold = view
                .piece_after_hold()
                .map_or(0, |shape| generator.of_shape(game.board(), shape).len());
            assert_eq!(candidates.len(), generator.of_falling_piece(&view).len() + after_hold);
            assert_eq!(Some(candidates[0].choice), bot.choose(&view));
            assert!(candidates[1..].is_sorted_by(|a, b| (a.depth, a.eval) >= (b.depth, b.eval)));
            play_piece(&mut bot, &mut game);
        }
    }
}

#[test]
fn a_boards_features_are_read_by_name() {
    let board = Board::new(6, 10, 0)
        .unwrap()
        .with_stack(&"#.#...\n#.#...\n####..\n#.#.##\n.#####".parse().unwrap())
        .unwrap();
    let square = Placement::dropped(&board, "O".parse().unwrap(), 4).unwrap();
    let (before, after) = (Features::of(&board), Features::after(&board, &square).unwrap());
    assert_eq!(
        ["holes", "height", "rows_removed"].map(|name| before.get(name)),
        [Some(3.0), Some(5.0), None]
    );
    let names = ["holes", "wells", "landing_height", "eroded_squares", "hole_depth"];
    assert_eq!(names.map(|name| after.get(name).unwrap()), [1.0, 10.0, 2.5, 2.0, 3.0]);

    let mut cleared = board.clone();
    cleared.place(&square);
    assert!(after.iter().skip(3).eq(Features::of(&cleared).iter()) && after.iter().len() == 44);
}

#[test]
fn a_bot_of_ones_own_plays_the_research_benchmark_as_the_same_weights_do() {
    struct Linear(Generator);
    impl Bot for Linear {
        fn choose(&mut self, view: &View) -> Option<Choice> {
            let worth = |placement: &Placement| {
                let features = Features::after(view.board(), placement).unwrap();
                let terms = [
                    ("holes", -4.0),
                    ("landing_height", -1.0),
                    ("row_transitions", -1.0),
                    ("wells", -1.0),
                ];
                terms.map(|(name, weight)| weight * features.get(name).unwrap()).iter().sum::<f64>()
            };
            // Placements come by orientation and then by column, and ties go to the first.
            let inside = self
                .0
                .of_falling_piece(view)
                .iter()
                .filter(|at| at.squares().all(|(_, row)| row >= 0));
            inside.rev().max_by(|a, b| worth(a).total_cmp(&worth(b))).copied().map(Choice::place)
        }
    }
    let weights =
        "(version: 1, weights: {holes: -4, landing_height: -1, row_transitions: -1, wells: -1})";
    let (benchmark, seeds) = (Benchmark::new(8, 8).unwrap().with_max_lines(60), [1, 2, 3, 4, 5, 6]);
    let own = seeds.map(|seed| benchmark.play(&mut Linear(Generator::new(benchmark.mode())), seed));
    assert_eq!(own[..], benchmark.play_weights(&weights.parse().unwrap(), &seeds));
    assert!(own.iter().any(|game| !game.capped && game.lines > 5));
}

/// Plays a route, and checks that its last step locks the piece. A route is planned for the board
/// as it is, so this stops and returns `None` if a timed row rises first.
fn lock_by(game: &mut Game, steps: Vec<Step>) -> Option<Lock> {
    let mut steps = steps.into_iter();
    let is_outcome = |event: &Event| matches!(event, Event::Locked(_) | Event::RowsRose(_));
    let outcome = steps.find_map(|step| game.step(step).iter().copied().find(is_outcome));
    let Event::Locked(lock) = outcome.expect("the piece should lock") else { return None };
    assert_eq!(steps.len(), 0);
    Some(lock)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn whatever_the_bot_chooses_in_any_mode_can_be_carried_out(Printed(setup) in setups(), nodes in prop_oneof![1..3000_u64, Just(30_000)]) {
        let (mut game, mut bot) = (Game::start(&setup), SearchBot::new().with_nodes(nodes));
        for _ in 0..6 {
            while let (None, Some(ms)) = (game.piece(), game.due_in()) {
                game.advance(ms);
            }
            let Some(view) = View::of(&game) else { break };
            let Some(choice) = bot.choose(&view) else {
                let loses = |&placement: &Placement| {
                    let steps = Choice::place(placement).steps(&game).unwrap();
                    lock_by(&mut game.clone(), steps).is_none_or(|lock| lock.topped_out())
                };
                prop_assert!(Generator::new(game.mode()).of_falling_piece(&view).iter().all(loses), "no move on\n{}", game.board());
                break;
            };
            let steps = choice.steps(&game);
            prop_assert!(steps.is_some(), "{choice:?} on\n{}", game.board());
            prop_assert!(lock_by(&mut game, steps.unwrap()).is_none_or(|lock| lock.placement() == choice.placement), "{choice:?}");
        }
    }
}
