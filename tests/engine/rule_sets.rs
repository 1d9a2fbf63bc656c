//! League, Retro, Master and the smaller modes, against the published figures of their rules.

use polyfall::{
    Command::{self, *},
    Ending, Event, Game, Garbage, Mode, Setup, Shape, Spin,
    bot::{Bot as _, SearchBot, View, play_piece},
    control::{Handling, KeyController},
};

use crate::{locked, play, played, setup};

const WELL: &str = "#########.";
/// Stands an I in the last column, under SRS.
const INTO_THE_WELL: &str = "cw right*5 drop";

fn frame(game: &Game) -> u64 {
    (game.statistics().elapsed_ms as f64 * game.mode().frame_rate().unwrap() / 1000.0 + 1e-6) as u64
}

/// Holds these keys down for `frames` frames, and returns the frames on which `seen` changes.
fn changes<T: PartialEq>(
    game: &mut Game,
    held: &[Command],
    frames: u64,
    seen: fn(&Game) -> T,
) -> Vec<u64> {
    let (mut keys, mut found, start) =
        (KeyController::new(Handling::default()), Vec::new(), frame(game));
    held.iter().for_each(|&key| _ = keys.press_in(game, key));
    for passed in 1..=frames {
        let before = seen(game);
        while frame(game) < start + passed {
            keys.advance(game, 1);
        }
        keys.advance(game, 1);
        found.extend((seen(game) != before).then_some(passed));
    }
    found
}

fn corner(game: &Game) -> Option<(i32, i32)> {
    game.piece()?.squares().min()
}

fn column(game: &Game) -> Option<i32> {
    corner(game).map(|(column, _)| column)
}

fn attacks(game: &mut Game, script: &str, times: usize) -> Vec<u64> {
    let attack = |_| {
        let before = game.statistics().rows_sent;
        play(game, script);
        game.statistics().rows_sent - before
    };
    (0..times).map(attack).collect()
}

/// The first `count` pieces that a mode deals, in a copy of the mode that cannot end.
fn dealt(name: &str, seed: u64, count: usize) -> Vec<Shape> {
    let text = format!(
        "(version: 2, base: \"{name}\", name: \"x\", commands: [drop], endless: true, goal: None, entry: (blocked: ends))"
    );
    let mut game = Game::new(&text.parse().unwrap(), seed);
    let next = |_| {
        let shape = game.surrogate().unwrap().dealt();
        game.apply(Drop);
        while game.piece().is_none() {
            game.advance(game.due_in().unwrap());
        }
        shape
    };
    (0..count).map(next).collect()
}

fn letter(shape: Shape) -> usize {
    "TJZOSLI".find(shape.letter().unwrap()).unwrap()
}

#[test]
fn league_multiplies_a_combo_and_sends_a_broken_chain_as_a_surge() {
    // These rows have no colour, so they count as garbage, and clearing four sends one extra row.
    let mut game = Game::start(&setup("league", "I*4", &[WELL; 15]));
    assert_eq!(attacks(&mut game, INTO_THE_WELL, 3), [4 + 1, 6 + 1, 7 + 1]);

    let mode = "(version: 2, base: \"league\", name: \"x\", board: (width: 4, height: 40), attack: (garbage_bonus: 0, combo: list([0])))";
    let start = Setup::new(&mode.parse().unwrap(), 0).with_pieces("I\n".repeat(7).parse().unwrap());
    let mut game =
        Game::start(&start.unwrap().with_stack("###.\n".repeat(28).parse().unwrap()).unwrap());
    assert_eq!(attacks(&mut game, INTO_THE_WELL, 6), [4, 5, 5, 5, 5, 5]);
    assert_eq!(attacks(&mut game, "drop", 1), [5]);
}

#[test]
fn in_league_garbage_waits_twenty_frames_and_eight_rows_rise_at_once() {
    let mut game = Game::start(&setup("league", "O*4", &[]));
    game.receive(&Garbage::new(10, 0)).unwrap();
    play(&mut game, "wait:333 drop");
    assert_eq!(game.waiting_rows(), 10);
    play(&mut game, "wait:1 drop");
    assert_eq!(game.waiting_rows(), 2);
}

#[test]
fn any_piece_turned_in_where_it_cannot_move_is_a_spin() {
    let spin = |mode| {
        let start = setup(mode, "S T", &["####..####", "###..#####"]);
        played(&start, "cw left fall*30 cw").piece().unwrap().spin()
    };
    assert_eq!((spin("league"), spin("marathon")), (Some(Spin::Mini), None));
}

#[test]
fn retro_shifts_on_frames_1_17_and_23_and_its_first_piece_hangs() {
    let start = setup("retro", "T T", &[]);
    assert_eq!(changes(&mut Game::start(&start), &[Left], 40, column), [1, 17, 23, 29]);
    assert_eq!(changes(&mut Game::start(&start), &[], 200, corner), [97, 145, 193]);
    assert_eq!(changes(&mut Game::start(&start), &[Fall], 8, corner), [3, 5, 7]);
}

#[test]
fn retro_waits_longer_for_a_piece_the_higher_the_last_one_locked() {
    for (height, frames) in [(0, 10), (4, 12), (8, 14), (12, 16), (16, 18)] {
        let mut game = Game::start(&setup("retro", "T T", &vec![WELL; height]));
        while game.statistics().locked == 0 {
            game.apply(Fall);
        }
        assert_eq!(changes(&mut game, &[], 20, corner), [frames], "{height} high");
    }
}

#[test]
fn retro_scores_by_the_level_after_the_clear_and_rises_late_from_a_high_start() {
    for (level, rises_at) in [(0, 10), (9, 100), (15, 100), (18, 130), (19, 140)] {
        let mut game = Game::start(&setup("retro", "", &[]).with_level(level).unwrap());
        let (mut bot, mut before) = (SearchBot::new(), *game.statistics());
        while game.statistics().level == level {
            before = *game.statistics();
            assert!(play_piece(&mut bot, &mut game));
        }
        let after = game.statistics();
        assert!(before.lines < rises_at && after.lines >= rises_at, "from level {level}");
        let points =
            [40, 100, 300, 1200][(after.lines - before.lines - 1) as usize] * u64::from(level + 2);
        assert!((points..=points + 20).contains(&(after.score - before.score)));
    }
}

#[test]
fn retros_dealer_has_the_consoles_chances() {
    let mut counts = [[0.0; 7]; 7];
    for pair in dealt("retro", 1, 280_000).windows(2) {
        counts[letter(pair[0])][letter(pair[1])] += 1.0;
    }
    // Each row gives the chances of T, J, Z, O, S, L and I after one of them, in the same order.
    let known = [
        [2, 10, 12, 10, 10, 10, 10],
        [12, 2, 10, 10, 10, 10, 10],
        [10, 12, 2, 10, 10, 10, 10],
        [10, 10, 10, 4, 10, 10, 10],
        [10, 10, 10, 10, 4, 10, 10],
        [12, 10, 10, 10, 10, 2, 10],
        [10, 10, 10, 10, 12, 10, 2],
    ];
    for (before, in_64ths) in known.into_iter().enumerate() {
        let total: f64 = counts[before].iter().sum();
        let found = counts[before].map(|count| count / total * 64.0);
        // With this many pieces, half a 64th is about four standard deviations.
        assert_eq!(found.map(|chance| chance.round() as i32), in_64ths, "{found:?}");
    }
}

#[test]
fn masters_dealer_opens_without_an_overhang_and_seldom_repeats() {
    assert!((0..60).all(|seed| [0, 1, 5, 6].contains(&letter(dealt("master", seed, 1)[0]))));
    let pieces = dealt("master", 1, 10_000);
    let repeats = pieces.windows(5).filter(|five| five[..4].contains(&five[4])).count();
    assert!((700..1100).contains(&repeats), "{repeats}");
}

#[test]
fn at_20g_a_piece_appears_on_the_stack_and_only_falling_resets_its_timer() {
    let start = setup("master", "T T", &[]).with_level(500).unwrap();
    assert!(Game::start(&start).surrogate().unwrap().is_resting());
    let mut game = played(&start, "wait:250 left right cw ccw wait:249");
    assert_eq!(game.statistics().locked, 0);
    game.advance(1);
    assert_eq!(changes(&mut game, &[], 40, |game| game.piece().is_some()), [30]);
}

#[test]
fn a_turn_that_is_held_in_masters_entry_delay_comes_before_gravity() {
    let mut game = played(&setup("master", "O I", &[]).with_level(500).unwrap(), "fall");
    changes(&mut game, &[Cw], 31, corner);
    assert_eq!(game.piece().unwrap().shape().height(), 4);
}

#[test]
fn under_ars_a_block_in_the_centre_column_forbids_the_kick() {
    let turns =
        |rows: &[&str], script| !played(&setup("master", "T", rows), script).apply(Cw).is_empty();
    // The piece slides under a square, which is first above its middle column and then above a side.
    let roof = ["....#.....", "..........", ".........."];
    assert!(!turns(&roof, "left*3 fall*18 right*3"));
    assert!(turns(&roof, "left*3 fall*18 right*2"));
}

#[test]
fn masters_level_stops_before_each_hundred_until_a_clear() {
    let start = setup("master", "O O O I O", &["###....###"]).with_level(97).unwrap();
    let (mut game, mut levels) = (Game::start(&start), Vec::new());
    for script in ["left*4", "left*4", "left*4", ""] {
        let locked = game.statistics().locked;
        play(&mut game, script);
        while game.statistics().locked == locked || game.piece().is_none() {
            game.advance(10);
        }
        levels.push(game.statistics().level);
    }
    assert_eq!(levels, [98, 99, 99, 101]);
    assert_eq!((game.statistics().score, game.grade()), (25, Some("9")));
}

#[test]
fn in_survival_rows_rise_sooner_and_sooner_and_lift_the_piece() {
    let mut game = played(&setup("survival", "", &[]), "wait:3700 fall*30 wait:299");
    assert_eq!(game.advance(1), [Event::RowsRose(1)]);
    assert!(game.surrogate().unwrap().is_resting());
    assert!(!game.advance(3919).contains(&Event::RowsRose(1)));
    assert!(game.advance(1).contains(&Event::RowsRose(1)));
}

#[test]
fn zen_empties_the_board_and_goes_on() {
    let game = played(&setup("zen", "", &[]), "drop*200");
    assert_eq!((game.ending(), game.statistics().locked), (None, 200));
}

#[test]
fn the_long_dig_keeps_ten_rows_up_until_there_have_been_a_hundred() {
    let (mut game, mut bot, mut left) =
        (Game::start(&setup("dig-100", "", &[])), SearchBot::new(), 100);
    let has_garbage = |game: &Game, row| {
        (0..2).filter_map(|x| game.board().square(x, row)).any(|square| square.colour().is_none())
    };
    while let Some(view) = View::of(&game) {
        assert_eq!((0..20).filter(|&row| has_garbage(&game, row)).count(), left.min(10));
        let before = game.clone();
        for step in bot.choose(&view).unwrap().steps(&before).unwrap() {
            let cleared = locked(game.step(step)).into_iter().flat_map(|lock| lock.rows());
            left -= cleared.filter(|&row| has_garbage(&before, row)).count();
        }
    }
    assert_eq!((game.ending(), left), (Some(Ending::Goal), 0));
}

#[test]
fn the_bot_clears_rows_in_every_mode_by_its_commands() {
    for mode in Mode::built_in() {
        let (mut game, mut bot) = (Game::new(mode, 11), SearchBot::new().with_nodes(1500));
        while game.statistics().lines < 5 && play_piece(&mut bot, &mut game) {}
        assert!(game.statistics().lines >= 5, "{}", mode.name());
    }
}
