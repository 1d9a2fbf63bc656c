use polyfall::{
    Ending, Game, Mode, Setup,
    bot::{Bot, Choice, SearchBot, View, Weights, play_piece},
};
use proptest::prelude::*;

use crate::{
    setup,
    strategies::{config, setups},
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
        SearchBot::new().with_nodes(50_000).choose(&View::of(&game).unwrap())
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
    assert_eq!(
        "(version: 1, weights: {\nholes: NaN})".parse::<Weights>().unwrap_err().line(),
        Some(2)
    );
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn whatever_the_bot_chooses_in_any_mode_can_be_carried_out(setup in setups(), nodes in prop_oneof![1..3000_u64, Just(30_000)]) {
        let (mut game, mut bot) = (Game::start(&setup), SearchBot::new().with_nodes(nodes));
        for _ in 0..6 {
            let Some(choice) = View::of(&game).and_then(|view| bot.choose(&view)) else { break };
            let (steps, locked) = (choice.steps(&game), game.statistics().locked);
            prop_assert!(steps.is_some(), "{choice:?} on\n{}", game.board());
            steps.into_iter().flatten().for_each(|step| _ = game.step(step));
            prop_assert_eq!(game.statistics().locked, locked + 1);
        }
    }
}
