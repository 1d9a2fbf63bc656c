use egui::Key::{self, *};
use polyfall::{Ending, Mode, Setup};

use crate::window::{Window, setup};

#[test]
fn a_newcomer_sees_the_keys_and_starts_with_one_press() {
    let mut window = Window::open(setup("super", ""));
    assert!(
        ["Move left: Left", "Drop: Space", "Press Space to start", "Pieces: 0"]
            .iter()
            .all(|label| window.shows(label))
    );
    window.wait(2000);
    window.tap(&[Space]);
    assert_eq!((window.row(), window.game().statistics().locked), (0, 0));
    window.wait(1000);
    assert_eq!(window.row(), 2);
}

#[test]
fn the_sidebar_counts_pieces_by_size_and_the_preview_is_blank_at_the_end_of_a_file() {
    let mut window = Window::playing("super", "T 1111100000000000000000000 111101110");
    assert!(window.shows("Next: 5 squares"));
    window.tap(&[Space, Space]);
    for label in [
        "Pieces: 3",
        "4 squares: 1",
        "5 squares: 1",
        "6 squares: 0",
        "7 squares: 1",
        "Total squares: 16",
        "Next: nothing",
    ] {
        assert!(window.shows(label), "{label}");
    }
    window.tap(&[Space]);
    assert!(window.shows("Out of pieces"));
}

#[test]
fn paused_it_says_so_and_nothing_moves() {
    let mut window = Window::playing("super", "");
    window.click("Close");
    window.wait(900);
    assert!(window.shows("Paused") && window.row() == 0);
    window.click("Resume");
    window.wait(500);
    assert!(!window.shows("Paused") && window.row() == 1);
}

#[test]
fn dismissing_the_result_resets_the_playground_and_the_statistics() {
    let mut window = Window::playing("super", "");
    window.lose();
    assert!(window.shows("Game over") && window.shows("Result: Score 0"));
    window.tap(&[Escape]);
    assert!(
        !window.shows("Game over") && window.shows("Pieces: 0") && window.shows("Total squares: 0")
    );
    assert_eq!(window.game().board().stack_height(), 0);
    window.start();
    window.lose();
    window.tap(&[Enter]);
    assert!(window.shows("Pieces: 1") && window.game().is_running(), "Enter plays again");
}

#[test]
fn the_demo_takes_over_in_mid_game_moves_step_by_step_and_hands_back() {
    let mut window = Window::playing("super", "");
    window.tap(&[Space]);
    window.click("Demo");
    let mut columns = vec![window.column()];
    while window.game().statistics().locked == 1 {
        columns.push(window.column());
        window.frame(10, &[]);
    }
    columns.dedup();
    assert!(
        columns.len() > 3 && columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2),
        "{columns:?}"
    );
    window.wait_until(|window| window.game().statistics().lines > 0);
    window.click("Play");
    let locked = window.game().statistics().locked;
    window.wait(900);
    window.tap(&[Space]);
    assert_eq!(window.game().statistics().locked, locked + 1);
}

#[test]
fn the_demo_keeps_up_in_every_mode_at_its_hardest_and_sets_no_record() {
    let own: Mode = include_str!("../../examples/pentominoes.ron").parse().unwrap();
    let instant: Mode = include_str!("../../config/modes/sprint.ron")
        .replace("gravity: modern", "gravity: table([1])")
        .parse()
        .unwrap();
    for mode in Mode::built_in().iter().chain([&own, &instant]) {
        let difficulty = mode.difficulties().last().unwrap();
        let mut window = Window::open(Setup::new(mode, 8).with_difficulty(difficulty).unwrap());
        window.click("Demo");
        window.wait_until(|window| {
            window.game().statistics().lines >= 6 || window.game().ending().is_some()
        });
        assert_ne!(window.game().ending(), Some(Ending::ToppedOut), "{}", mode.name());
    }
    let mut window = Window::open(setup("dig", ""));
    window.click("Demo");
    window.wait_until(|window| window.shows("Finished!"));
    assert!(window.shows("Sets no record"));
}

#[test]
fn each_older_mode_answers_to_its_own_keys() {
    let cases: [(&str, &[Key], &str); 4] = [
        ("classic", &[ArrowDown, ArrowLeft, ArrowUp], "fall left ccw"),
        ("homerow", &[ArrowLeft, J, J, L, K], "left cw"),
        ("basic", &[Space, U, ArrowRight, ArrowUp], "right cw"),
        ("line", &[ArrowDown, ArrowRight], "ccw right"),
    ];
    for (mode, keys, script) in cases {
        let (mut window, mut expected) =
            (Window::playing(mode, "L L"), polyfall::Game::start(&setup(mode, "L L")));
        window.tap(keys);
        window.wait(200);
        polyfall::Step::script(&format!("{script} wait:200"))
            .unwrap()
            .into_iter()
            .for_each(|step| _ = expected.step(step));
        assert_eq!(window.game(), &expected, "{mode}");
    }
}

#[test]
fn the_menu_offers_own_modes_a_typed_seed_and_line_without_its_buffer() {
    let mut window = Window::with_files(
        setup("super", ""),
        &[("modes/mine.ron", include_str!("../../examples/pentominoes.ron"))],
    );
    window.click("Mode: Super");
    window.press("Yours");
    assert!(window.shows_part("Pentominoes: All 18"));
    window.press("Old school");
    window.tab_to("Seed");
    window.frame(0, &[egui::Event::Text("7".into())]);
    window.tab_to("Line, unbuffered");
    window.tap(&[Enter]);
    assert_eq!(window.game().setup().seed(), 427);
    window.tap(&[Space, ArrowLeft]);
    assert!(window.column() == 3 && window.shows("Pieces dropped: 0"));
}

#[test]
fn difficulty_changes_in_mid_game_and_then_sets_no_record() {
    let mut window = Window::playing("marathon", "");
    window.click("Difficulty");
    window.click("Hard");
    window.tap(&[P, Space]);
    assert!(window.shows("Level: 5"));
    window.lose();
    assert!(window.shows("Sets no record"));
}

#[test]
fn a_spin_is_named_and_wasted_presses_are_faults() {
    let slot = "####......\n###...####\n####.#####".parse().unwrap();
    let mut window =
        Window::open(setup("practice", "T O O O").with_stack(slot).unwrap()).with_more_figures();
    window.start();
    window.tap(&[ArrowUp]);
    window.down(ArrowDown);
    window.wait(1200);
    window.up(ArrowDown);
    window.tap(&[ArrowUp, Space]);
    assert!(window.shows("T-spin double") && window.shows("Finesse faults: 0"));
    window.tap(&[ArrowRight, Space, ArrowLeft, ArrowLeft, ArrowLeft, ArrowLeft, Space]);
    assert!(window.shows("Finesse faults: 1"));
}

#[test]
fn practice_gives_a_hint_and_undoes_even_the_end() {
    let mut window = Window::playing("practice", "");
    window.tap(&[H]);
    window.wait_until(|window| window.shows_part(" from column "));
    window.lose();
    window.tap(&[U]);
    assert!(window.game().is_running() && !window.shows("Game over"));
}

#[test]
fn where_pieces_lock_by_themselves_the_menu_gives_every_piece_a_hint() {
    let mut window = Window::playing("marathon", "");
    window.tap(&[H]);
    window.wait(500);
    assert!(!window.shows_part(" from column "));
    ["Menu", "Show hints"].iter().for_each(|label| window.click(label));
    for _ in 0..2 {
        window.eventually(|window| window.shows_part(" from column "));
        window.tap(&[Space]);
    }
    ["Menu", "Hide hints"].iter().for_each(|label| window.click(label));
    window.wait(500);
    assert!(!window.shows_part(" from column "));
    window.lose();
    assert_eq!((window.in_records("counts: true"), window.in_records("(assisted)")), (0, 1));
}

#[test]
fn retry_is_instant_even_from_the_result() {
    let mut window = Window::playing("sprint", "");
    window.lose();
    window.tap(&[R]);
    assert!(window.shows("Starting in 3") && window.game().board().stack_height() == 0);
}

#[test]
fn a_replay_steps_seeks_and_can_be_played_on_without_a_record() {
    let (mut window, mut boards) = (Window::playing("marathon", ""), Vec::new());
    for _ in 0..3 {
        window.wait(300);
        window.tap(&[ArrowLeft, Space]);
        boards.push(window.game().board().clone());
    }
    window.lose();
    window.click("Watch replay");
    window.wait(400);
    assert_eq!(window.game().board(), &boards[0]);
    window.tap(&[End, Home, ArrowRight, ArrowRight, ArrowRight, ArrowLeft]);
    assert_eq!(window.game().board(), &boards[1]);
    window.click("Play on from here");
    window.tap(&[P]);
    window.lose();
    assert!(window.shows("Sets no record"));
}

#[test]
fn two_players_share_the_keyboard_and_play_first_to_two() {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    window.tap(&[A, ArrowRight]);
    let columns = window
        .harness
        .state()
        .games()
        .iter()
        .map(|game| game.piece().unwrap().squares().min().unwrap().0);
    assert_eq!(columns.reduce(|left, right| right - left), Some(2));
    window.lose();
    assert!(window.shows("Right player won the game"));
    window.click("Next game");
    window.wait(1600);
    window.lose();
    assert!(window.shows("Right player won the match") && window.shows("0 : 2"));
    window.click("Rematch");
    assert!(window.shows("Wins: 0 of 2"));
}

#[test]
fn the_best_bot_beats_the_easy_one_in_the_window() {
    let mut window = Window::open(setup("marathon", ""));
    ["Versus", "Left side: Best", "Right side: Easy", "First to 1", "Play versus"]
        .iter()
        .for_each(|label| window.click(label));
    window.tap(&[Space]);
    window
        .wait_until(|window| window.shows_part("Waiting rows") || window.game().ending().is_some());
    window.wait_until(|window| window.shows_part("won the match"));
    assert!(window.shows("Best bot won the match"));
}

#[test]
fn eight_play_in_the_window_and_the_bots_go_on_without_the_person() {
    let mut window = Window::open(setup("marathon", ""));
    ["Versus", "Players: 8", "Player 2", "Hard", "First to 1", "Play versus"]
        .iter()
        .for_each(|label| window.click(label));
    assert!(
        window.shows("8 players, first to 1") && window.shows("Easy bot 8"),
        "{:?}",
        window.harness.root()
    );
    window.start();
    window.wait(100);
    window.lose();
    assert!(window.shows("You: 8th") && window.shows("End this game"));
    window.wait_until(|window| window.shows_part("won the match"));
    // The dialog draws a fresh seed, and six bots that aim at the strong one can beat it.
    let mut bots = (3..=8).map(|seat| format!("Easy bot {seat}")).chain(["Hard bot".into()]);
    assert!(bots.any(|bot| window.shows(&format!("{bot} won the match"))));
    assert!(window.shows("1st") && window.shows("8th"));
}

#[test]
fn the_versus_dialog_keeps_the_difficulty() {
    let mut window = Window::open(setup("marathon", "").with_difficulty("hard").unwrap());
    ["Versus", "Play versus"].iter().for_each(|label| window.click(label));
    let games = window.harness.state().games();
    assert!(games.len() == 2 && games[0].setup().difficulty() == "hard");
}

#[test]
fn the_versus_dialog_refuses_one_team_or_three_people() {
    let mut window = Window::open(setup("marathon", "").versus());
    ["Versus", "Players: 3", "Player 3", "Person"].iter().for_each(|label| window.click(label));
    assert!(window.shows_part("At most two people"));
    ["Player 3", "Easy", "Team of Player 2", "Team 1"].iter().for_each(|label| window.click(label));
    assert!(!window.shows_part("At most two people"));
    ["Team of Player 3", "Team 1"].iter().for_each(|label| window.click(label));
    assert!(window.shows("A match needs at least two teams"));
    ["Team of Player 3", "Team 2", "Play versus"].iter().for_each(|label| window.click(label));
    assert!(window.shows("Team 1 against Easy bot, first to 2"));
}

#[test]
fn versus_still_pauses_once_one_side_has_run_out_of_pieces() {
    let mut window = Window::open(setup("super", "T T").versus());
    window.start();
    window.tap(&[Space, Space, P]);
    assert!(window.game().ending().is_some() && window.shows("Paused"));
}

#[test]
#[cfg(unix)]
fn an_outside_bot_plays_in_the_window_and_one_that_dies_forfeits() {
    for (command, result) in [
        (format!("'{}' tbp --nodes 500", env!("CARGO_BIN_EXE_polyfall")), None),
        ("true".into(), Some("Outside bot died")),
    ] {
        let mut window = Window::open(setup("marathon", ""));
        ["Versus", "Right side: Outside bot"].iter().for_each(|label| window.click(label));
        window.tab_to("tbp:");
        window.frame(0, &[egui::Event::Text(command)]);
        window.click("Play versus");
        window.start();
        window.wait_until(|window| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            result.map_or(window.harness.state().games()[1].statistics().locked > 2, |result| {
                window.shows_part(result)
            })
        });
        assert_eq!(window.shows("You won the game"), result.is_some());
    }
}
