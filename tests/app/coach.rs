//! Importing, the profile and the drills.

use egui::Key;
use egui_kittest::kittest::Queryable as _;
use polyfall::{
    Game, Placement, Setup,
    bot::{Choice, Generator, View},
    study::{Diagram, Pattern, Solver},
};

use crate::{tetrio_files, training::play, window::Window};

pub fn match_file() -> String {
    tetrio_files::versus(19, 5, 2, 14).to_string()
}

fn await_profile(window: &mut Window, games: usize) {
    window.press("How you play");
    window.eventually(|window| window.shows(&format!("Games reviewed: {games}")));
}

/// A window at the coach's profile of two imported rounds.
fn with_profile() -> Window {
    let mut window = Window::at_home();
    window.drop_named("match.ttrm", match_file().as_bytes());
    window.eventually(|window| window.shows_part("Rounds imported: 2"));
    await_profile(&mut window, 2);
    window
}

fn places(game: &Game) -> Vec<Placement> {
    let view = View::of(game).unwrap();
    Generator::new(view.mode()).of_falling_piece(&view).to_vec()
}

/// Every move, with and without the hold.
fn choices(game: &Game) -> Vec<Choice> {
    let mut held = game.clone();
    held.apply(polyfall::Command::Hold);
    let with_hold =
        places(&held).into_iter().filter(|_| game.can_hold()).map(Choice::hold_and_place);
    places(game).into_iter().map(Choice::place).chain(with_hold).collect()
}

/// Plays the move that leaves the most holes and the highest stack.
pub fn blunder(window: &mut Window) {
    let board = window.game().board().clone();
    let harm = |choice: &Choice| {
        let mut after = board.clone();
        after.place(&choice.placement);
        let holes = |column: &u64| column.count_zeros() - column.leading_zeros();
        (after.columns().iter().map(holes).sum::<u32>(), after.stack_height())
    };
    play(window, choices(window.game()).into_iter().max_by_key(harm).unwrap());
}

/// Tries each move until one is judged the best.
pub fn find_best_move(window: &mut Window) {
    for choice in choices(window.game()) {
        play(window, choice);
        if window.shows("Best") {
            return;
        }
        window.press("Retry (R)");
    }
    panic!("no move is the best");
}

fn clear_the_board(window: &mut Window) {
    let (game, mode) = (window.game().clone(), Diagram::usual_mode());
    let position = game.position();
    let queue = Pattern::of(position.current().into_iter().chain(position.queue()), &mode).unwrap();
    let solution = (1..=4).find_map(|lines| {
        let mut solver = Solver::new(&mode, &position, lines, &queue).ok()?;
        solver.solve();
        solver.solution().map(<[_]>::to_vec)
    });
    for placement in solution.unwrap() {
        let falling = window.game().piece().unwrap().shape();
        let mut choice = Choice::place(placement);
        choice.hold = falling.letter() != placement.shape().letter();
        play(window, choice);
    }
}

#[test]
fn a_dropped_match_is_kept_once_and_each_round_is_watched_and_reviewed() {
    let mut window = with_profile();
    window.drop_named("the same again.ttrm", match_file().as_bytes());
    window.eventually(|window| window.shows("Watch: ada – bo · Round 2"));
    let mut window = window.restart();
    window.press("Coach");
    assert!(window.shows("Games reviewed: 2"));
    window.press("Imported games");
    assert_eq!(window.harness.query_all_by_label_contains("Watch: ").count(), 2);
    assert!(window.shows_part("· Won · ") && window.shows_part("· Lost · "));
    window.press("Watch: ada – bo · Round 1");
    window.tap(&[Key::End]);
    let endings = Vec::from_iter(window.harness.state().games().iter().map(Game::ending));
    assert_eq!(endings, [Some(polyfall::Ending::Goal), Some(polyfall::Ending::ToppedOut)]);
    window.tap(&[Key::Escape]);
    window.press("Review: ada – bo · Round 2");
    window.wait_until(|window| window.shows_part("were the bot's choice"));
    assert!(window.shows_part("The game was lost here") && window.shows("bo"));
    window.press("Close");
    window.press("Remove all imported games");
    window.press("Remove");
    assert!(window.shows_part("Drop .ttrm or .ttr replays here"));
    let window = window.restart();
    assert_eq!(std::fs::read_dir(window.folder.join("imported")).unwrap().count(), 0);
}

#[test]
fn the_player_takes_over_their_own_board_of_an_imported_round() {
    let mut window = with_profile();
    window.click("In imported games you are");
    window.click("bo");
    window.press("Imported games");
    window.press("Watch: ada – bo · Round 1");
    window.press("Play on from here");
    window.tap(&[Key::Enter]);
    window.wait(1600);
    let column = |window: &Window| window.harness.state().games()[1].piece().unwrap().column();
    let before = column(&window);
    window.tap(&[Key::ArrowRight]);
    assert_eq!(column(&window), before + 1);
}

#[test]
fn a_folder_is_imported_and_what_is_wrong_in_it_is_named_and_left_out() {
    let (mut differing, mut future) = (tetrio_files::solo(19, 3, 4), tetrio_files::solo(19, 4, 4));
    differing["replay"]["results"]["stats"]["lines"] = 99.into();
    future["replay"]["options"]["version"] = 77.into();
    let mut window = Window::at_home();
    window.drop_folder(&[
        ("good.TTR", tetrio_files::solo(15, 2, 4).to_string()),
        ("notes.txt", "not a replay".into()),
        ("old/cut.ttrm", match_file()[..900].into()),
        ("old/differs.ttr", differing.to_string()),
        ("old/future.ttr", future.to_string()),
    ]);
    window.eventually(|window| window.shows("Left out: 3"));
    assert!(window.shows_part("cut.ttrm, line 1") || window.shows_part("cut.ttrm:1"));
    assert!(
        window.shows(
            "differs.ttr · Round 1: the game of ada does not replay to the file's own totals"
        )
    );
    assert!(window.shows("future.ttr · Round 1: version 77 of the format is not known"));
    assert_eq!(window.harness.query_all_by_label_contains("Watch: ").count(), 1);
}

#[test]
fn a_settings_file_replaces_the_keys_only_after_a_yes() {
    let mut window = Window::playing("practice", "");
    for (answer, moved) in [("Cancel", 0), ("Use these keys", -1)] {
        window.drop_named("config.ttc", tetrio_files::settings().to_string().as_bytes());
        window.eventually(|window| window.shows(answer));
        window.press(answer);
        window.tap(&[Key::Escape]);
        let column = window.column();
        window.tap(&[Key::J]);
        assert_eq!(window.column() - column, moved, "{answer}");
    }
    assert!(window.shows_part("BUTTON_15"));
}

#[test]
fn our_own_games_are_in_the_profile_and_an_example_opens_its_review() {
    let mut window = Window::open(Setup::new(&polyfall::Mode::named("marathon").unwrap(), 3));
    window.set_a_record();
    window.eventually(|window| window.in_records("has_replay: true") == 1);
    window.click("Home");
    window.press("Coach");
    await_profile(&mut window, 1);
    window.press("Covering holes: Example 1");
    window.wait_until(|window| window.shows_part("were the bot's choice"));
    assert!(window.shows_part("This covers "));
    window.press("Try again from here");
    window.press("Review");
    window.press("Close");
    assert!(window.shows("Games reviewed: 1"));
}

#[test]
fn a_mistake_comes_back_at_once_when_it_is_repeated_and_tomorrow_when_it_is_mended() {
    let mut window = with_profile();
    window.press("Drills");
    assert!(window.shows_part("Due: 0 · New: "));
    window.press("Your own mistakes");
    let first = window.game().position();
    window.wait(5000);
    assert_eq!(window.game().position(), first);
    blunder(&mut window);
    window.press("Coach");
    assert!(window.shows_part("Due: 1 · New: "));

    // It is the first drill of the next visit, and is solved at the first try.
    let mut window = window.restart();
    for label in ["Coach", "Drills", "Your own mistakes"] {
        window.press(label);
    }
    assert_eq!(window.game().position(), first);
    let mut rehearsal = window.twin();
    for label in ["Coach", "Drills", "Your own mistakes"] {
        rehearsal.press(label);
    }
    find_best_move(&mut rehearsal);
    let answer = rehearsal.game().board().clone();
    drop(rehearsal);
    let leads_there = |choice: &Choice| {
        let mut game = window.game().clone();
        choice.steps(&game).into_iter().flatten().for_each(|step| _ = game.step(step));
        *game.board() == answer
    };
    let best = choices(window.game()).into_iter().find(leads_there).unwrap();
    play(&mut window, best);
    window.press("Next");
    assert!(window.game().position() != first && window.shows("Solved: 1/1"));
    window.press("Coach");
    assert!(window.shows_part("Due: 0 · New: "));
}

#[test]
fn the_level_of_a_drill_follows_results_and_two_windows_and_an_export_keep_them() {
    let mut window = Window::at_home();
    let mut twin = window.twin();
    for (window, name) in
        [(&mut window, "Perfect clears · Level 1"), (&mut twin, "Digging · Level 1")]
    {
        for label in ["Coach", "Drills", name] {
            window.press(label);
        }
        window.eventually(|window| window.shows("Solved: 0/0"));
    }
    twin.lose();
    drop(twin);
    clear_the_board(&mut window);
    window.press("Next");
    window.eventually(|window| window.shows_part("Perfect clears · Level 2: "));
    assert!(window.shows("Solved: 1/1"));
    let window = window.restart();

    let export = serde_json::to_string(&window.file("coach.ron")).unwrap();
    let mut other = Window::at_home();
    other.drop_file(&format!(r#"(version: 1, files: {{"coach.ron": {export}}})"#));
    other.eventually(|window| window.shows_part("is imported"));
    other.press("Coach");
    other.press("Drills");
    assert!(other.shows("Perfect clears · Level 2"));
    assert!(other.shows("1 of 1 at the first try") && other.shows("0 of 1 at the first try"));
}

#[test]
fn a_workout_goes_on_after_a_restart_and_ends_after_ten_minutes() {
    let today = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let file = format!("(version: 1, workouts: {{{}: 600, {today}: 400}})", today - 1);
    let mut window = Window::with_files(None, &[("coach.ron", &file)]);
    for label in ["Coach", "Drills", "Daily workout"] {
        window.press(label);
    }
    assert!(window.shows_part("Finesse drill · 3:20"));
    // Time away counts for two minutes at most.
    window.frame(3_600_000, &[]);
    window.press("Coach");
    let mut window = window.restart();
    window.press("Coach");
    window.press("Drills");
    assert!(window.shows("Today: 8:40 of 10:00 · Days in a row: 1"));
    window.press("Daily workout");
    (0..90).for_each(|_| window.frame(1000, &[]));
    (0..10).for_each(|_| crate::training::reach_the_target(&mut window));
    window.press("Next");
    assert!(window.shows_part("Workout done: 1 of 1"));
    assert!(window.shows("Today: 10:00 of 10:00 · Days in a row: 2"));
}

#[test]
fn the_first_version_of_the_coachs_file_opens_whole() {
    let mut window =
        Window::with_files(None, &[("coach.ron", include_str!("../samples/coach-1.ron"))]);
    window.press("Coach");
    assert!(window.shows("Games reviewed: 2") && window.shows("Covering holes"));
    window.press("Imported games");
    assert!(window.shows_part("ada – bo · Round 2: "));
    window.press("Drills");
    assert!(window.shows_part("Due: 1 · ") && window.shows("Perfect clears · Level 2"));
    window.press("Your own mistakes");
    assert!(window.shows_part("Find a better move."));
}
