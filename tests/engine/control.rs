//! The controllers that turn keys and bots into commands, tested without a window.

use polyfall::{
    Command::*,
    Game, Mode, Placement, Step,
    bot::{Opponent, SearchBot},
    control::{BotAction, BotController, Handling, KeyController, Pace, SoftDrop, fewest_presses},
};

use crate::setup;

fn column(game: &Game) -> i32 {
    game.piece().unwrap().squares().map(|(column, _)| column).min().unwrap()
}

#[test]
fn a_held_direction_waits_for_das_and_then_repeats_at_arr() {
    for (arr, held_ms, moved) in
        [(20, 99, 1), (20, 100, 2), (20, 139, 3), (20, 140, 4), (0, 100, 8)]
    {
        let mut game = Game::start(&setup("super", "T", &[]));
        let mut keys = KeyController::new(Handling::default().with_das(100).with_arr(arr));
        keys.press_in(&mut game, Left);
        keys.advance(&mut game, held_ms);
        keys.release(Left);
        keys.advance(&mut game, 300);
        assert_eq!(8 - column(&game), moved, "ARR {arr}, {held_ms} ms");
    }
}

#[test]
fn an_instant_soft_drop_lands_the_piece_and_does_not_lock_it() {
    let mut game = Game::start(&setup("super", "T T", &[]));
    let mut keys = KeyController::new(Handling::default().with_soft_drop(SoftDrop::Instant));
    keys.press_in(&mut game, Fall);
    keys.advance(&mut game, 400);
    assert!(game.surrogate().unwrap().is_resting() && game.statistics().locked == 0);
}

#[test]
fn taps_where_one_held_key_would_do_are_a_finesse_fault() {
    let mut game = Game::start(&setup("practice", "O O O", &[]));
    let at_the_wall = Placement::dropped(game.board(), "O".parse().unwrap(), 0).unwrap();
    assert_eq!(fewest_presses(game.mode(), &at_the_wall), Some(1));
    let mut keys = KeyController::new(Handling::default());
    keys.press_in(&mut game, Left);
    keys.advance(&mut game, 500);
    keys.release(Left);
    assert_eq!(keys.press_in(&mut game, Drop), 0);
    for _ in 0..4 {
        keys.press_in(&mut game, Left);
        keys.release(Left);
    }
    assert_eq!(keys.press_in(&mut game, Drop), 1);
}

#[test]
fn a_paced_bot_plays_the_same_however_its_waits_are_cut_and_its_thinking_is_sliced() {
    let play = |name, longest_wait: u64| {
        let (mut game, mut bot) =
            (Game::new(&Mode::named(name).unwrap(), 2), Opponent::named("hard").unwrap());
        let (mut controller, has_time) =
            (BotController::new(Pace::of(&bot)), std::cell::Cell::new(false));
        while game.statistics().locked < 30 {
            match controller
                .poll(&mut bot, &game, &|| longest_wait > 1 || has_time.replace(!has_time.get()))
            {
                BotAction::Step(Step::Wait(ms)) => _ = game.advance(ms.min(longest_wait)),
                BotAction::Step(step) => _ = game.step(step),
                other => assert_eq!(other, BotAction::Think),
            }
        }
        assert!(game.statistics().lines >= 5 && game.statistics().elapsed_ms > 30 * 50, "{name}");
        game
    };
    for name in ["marathon", "classic", "line"] {
        assert_eq!(play(name, 1), play(name, u64::MAX), "{name}");
    }
}

#[test]
fn a_bot_is_idle_in_a_paused_game() {
    let mut game = Game::new(&Mode::default(), 1);
    game.apply(Pause);
    assert_eq!(
        BotController::new(Pace::default()).poll(&mut SearchBot::new(), &game, &|| true),
        BotAction::Idle
    );
}

#[test]
fn das_cut_rests_a_held_direction_after_a_turn() {
    let moved = |das_cut_ms| {
        let mut handling = Handling::default().with_das(50).with_arr(10);
        handling.das_cut_ms = das_cut_ms;
        let (mut game, mut keys) =
            (Game::start(&setup("super", "O", &[])), KeyController::new(handling));
        keys.press_in(&mut game, Left);
        keys.advance(&mut game, 55);
        keys.observe(&polyfall::Event::Turned, &game);
        let before = column(&game);
        keys.advance(&mut game, 39);
        before - column(&game)
    };
    assert_eq!([moved(0), moved(30), moved(40)], [4, 1, 0]);
}

#[test]
fn keys_that_are_down_as_a_piece_appears_hold_and_turn_it_only_if_asked() {
    for is_on in [false, true] {
        let mut handling = Handling::default();
        (handling.initial_hold, handling.initial_turn) = (is_on, is_on);
        let (mut game, mut keys) =
            (Game::start(&setup("practice", "O T I", &[])), KeyController::new(handling));
        keys.hold_down(Hold);
        keys.hold_down(Cw);
        keys.press_in(&mut game, Drop);
        keys.advance(&mut game, 5);
        assert_eq!(
            (game.held().is_some(), game.piece().unwrap().shape().height()),
            (is_on, if is_on { 4 } else { 2 })
        );
    }
}

#[test]
fn a_bot_keeps_a_pace_in_pieces_a_second_however_many_commands_it_needs() {
    for (name, pace) in ["super", "marathon", "league"]
        .into_iter()
        .flat_map(|name| [0.3, 1.7, 6.0].map(|pace| (name, pace)))
    {
        let setup = polyfall::Setup::new(&Mode::named(name).unwrap(), 3).versus();
        let (mut game, mut bot) = (Game::start(&setup), Opponent::named("normal").unwrap());
        let mut controller = BotController::new(Pace::per_second(pace));
        while game.statistics().locked < 30 {
            let BotAction::Step(step) = controller.poll(&mut bot, &game, &|| true) else {
                panic!()
            };
            game.step(step);
        }
        let played = 30_000.0 / game.statistics().elapsed_ms as f64;
        assert!((played / pace - 1.0).abs() < 0.03, "{name} at {pace}: {played}");
    }
}

#[test]
fn sixteen_variants_of_one_bot_build_sixteen_stacks_from_the_same_pieces() {
    for (name, strength) in [("marathon", "easy"), ("marathon", "hard"), ("super", "normal")] {
        let stack = |variant| {
            let (mut game, mut bot) =
                (Game::new(&Mode::named(name).unwrap(), 5), Opponent::named(strength).unwrap());
            bot.set_variant(variant);
            (0..12).for_each(|_| _ = polyfall::bot::play_piece(&mut bot, &mut game));
            game.board().columns().to_vec()
        };
        assert_eq!(stack(3), stack(3));
        assert_eq!(
            std::collections::BTreeSet::from_iter((5..21).map(stack)).len(),
            16,
            "{name}, {strength}"
        );
    }
}
