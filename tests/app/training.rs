use egui::Key;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use polyfall::{
    Command, Step,
    bot::{Choice, Generator, View},
};

use crate::window::Window;

fn exercise(name: &str) -> Window {
    let mut window = Window::at_home();
    window.press("Study");
    window.press(name);
    window
}

pub fn play(window: &mut Window, choice: Choice) {
    for step in choice.steps(window.game()).unwrap() {
        let key = match step {
            Step::Command(Command::Left) => Key::ArrowLeft,
            Step::Command(Command::Right) => Key::ArrowRight,
            Step::Command(Command::Fall) => Key::ArrowDown,
            Step::Command(Command::Cw) => Key::X,
            Step::Command(Command::Ccw) => Key::Z,
            Step::Command(Command::Flip) => Key::A,
            Step::Command(Command::Hold) => Key::C,
            _ => Key::Space,
        };
        window.down(key);
        window.up(key);
    }
    window.wait(20);
}

fn moves(window: &Window) -> Vec<Choice> {
    let view = View::of(window.game()).unwrap();
    Generator::new(view.mode()).of_falling_piece(&view).iter().copied().map(Choice::place).collect()
}

fn solve_a_spin(window: &mut Window) {
    let rows = |choice: &Choice| window.game().board().clone().place(&choice.placement);
    let spin =
        moves(window).into_iter().filter(|at| at.placement.spin().is_some()).max_by_key(rows);
    play(window, spin.unwrap());
}

#[test]
fn a_puzzle_is_failed_undone_and_solved_and_two_windows_keep_both_of_theirs() {
    let mut window = exercise("Spins 1 · Easy");
    let mut twin = window.twin();
    window.tap(&[Key::Space]);
    assert!(window.shows("Not quite"));
    window.tap(&[Key::U]);
    solve_a_spin(&mut window);
    assert!(window.shows("Solved!"));
    window.tap(&[Key::Enter]);
    assert!(window.shows_part("Spins 2 · Easy"));
    twin.press("Study");
    twin.press("Spins 3 · Easy");
    solve_a_spin(&mut twin);
    drop(twin);
    let mut window = window.restart();
    window.press("Study");
    assert!(window.shows("Spins: 2 of 16") && window.shows("Spins 3 · Easy: Done"));
}

#[test]
fn a_puzzle_that_is_solved_from_its_shown_solution_is_counted() {
    let mut window = exercise("Spins 1 · Easy");
    window.tap(&[Key::Space]);
    ["Show the solution", "Play from this position"].iter().for_each(|name| window.press(name));
    solve_a_spin(&mut window);
    assert!(window.shows("Solved!"));
    let mut window = window.restart();
    window.press("Study");
    assert!(window.shows("Spins: 1 of 16"));
}

#[test]
fn the_first_training_file_opens_whole() {
    let mut window =
        Window::with_files(None, &[("training.ron", include_str!("../samples/training-1.ron"))]);
    window.press("Study");
    assert!(
        ["Spins: 1 of 16", "Openers: 1 of 8", "Your best: 12"]
            .iter()
            .all(|label| window.shows(label))
    );
    window.press("Editor");
    assert!(window.shows("Page 2 of 3"));
}

#[test]
fn an_opener_notices_a_piece_outside_its_outline_and_when_it_is_built() {
    let mut window = Window::at_home();
    window.paste("v115@vhAVQJ");
    window.press("Train as an opener");
    if window.game().piece().unwrap().shape().letter() != Some('T') {
        window.tap(&[Key::C]);
    }
    assert!(window.shows("Target: from column 4"));
    window.tap(&[Key::ArrowLeft, Key::Space]);
    assert!(window.shows("Not quite"));
    window.press("Undo");
    if window.game().piece().unwrap().shape().letter() != Some('T') {
        window.tap(&[Key::C]);
    }
    window.tap(&[Key::Space]);
    assert!(window.shows("Built!"));
}

/// Makes a fault in the finesse drill, and then follows its advice.
pub fn reach_the_target(window: &mut Window) {
    let piece = window.game().piece();
    window.tap(&[Key::X, Key::Z, Key::X, Key::Z, Key::X, Key::Z, Key::Space]);
    assert!(window.game().piece() == piece && window.shows("In a row: 0"));
    let labels = window.harness.query_all_by_role(egui::Role::Label);
    let labels =
        labels.filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()));
    for advice in Vec::from_iter(
        labels
            .skip_while(|label| label != "Once more:")
            .skip(1)
            .take_while(|label| label != "Drop"),
    ) {
        let (key, ms) = match advice.as_str() {
            "Move left" => (Key::ArrowLeft, 0),
            "Move right" => (Key::ArrowRight, 0),
            "Left to the wall" => (Key::ArrowLeft, 500),
            "Right to the wall" => (Key::ArrowRight, 500),
            "Turn left" => (Key::Z, 0),
            "Half turn" => (Key::A, 0),
            _ => (Key::X, 0),
        };
        window.down(key);
        window.wait(ms);
        window.up(key);
    }
    window.tap(&[Key::Space]);
}

#[test]
fn the_drill_brings_a_faulty_piece_back_with_the_keys_that_place_it() {
    let mut window = exercise("Finesse drill");
    for _ in 0..5 {
        reach_the_target(&mut window);
        assert!(window.shows("In a row: 1") && !window.shows("Once more:"));
    }
    window.eventually(|window| window.folder.join("training.ron").exists());
    assert!(window.file("training.ron").contains("streak: 1"));
}
