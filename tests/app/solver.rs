use egui::Key;
use egui_kittest::kittest::Queryable as _;
use polyfall::{
    bot::Choice,
    study::{Fumen, Pattern, Solver},
};

use crate::{
    editor::{OPENER, editor, field},
    training::play,
    window::Window,
};

/// The editor, after the solver has answered.
fn asked(fumen: &str, pattern: &str, question: &str) -> Window {
    let mut window = editor();
    window.paste(fumen);
    window.type_into("Queue or pattern", pattern);
    for name in ["The solver may use: Half turn", "What to find", question, "Solve"] {
        window.operate(name);
    }
    window.eventually(|window| !window.shows("Cancel"));
    window
}

fn pages(window: &mut Window, button: &str) -> usize {
    window.copied_by(button).parse::<Fumen>().unwrap().pages().len()
}

fn press_part(window: &mut Window, part: &str) {
    window.harness.get_by_label_contains(part).click_accesskit();
    window.settle();
}

fn clear_the_board(window: &mut Window) {
    let (mode, position) = (window.game().mode().clone(), window.game().position());
    let queue = Pattern::of(position.current().into_iter().chain(position.queue()), &mode).unwrap();
    let mut solver = Solver::new(&mode, &position, 4, &queue).unwrap();
    solver.solve();
    for &placement in solver.solution().unwrap() {
        if !window.game().piece().unwrap().shape().orientations().contains(&placement.shape()) {
            window.tap(&[Key::C]);
        }
        play(window, Choice::place(placement));
    }
}

#[test]
fn the_gallery_is_copied_stepped_through_and_left_by_escape() {
    let mut window = asked(OPENER, "*p4", "All solutions");
    assert!(window.shows("61.19%: 514 of 840 queues") && window.shows("Solutions: 18"));
    assert!(window.shows_part("Saving T: "));
    assert_eq!(pages(&mut window, "Copy as fumen"), 18);
    press_part(&mut window, "Solution 1: 11.43%");
    assert!(window.shows("Step 1 of 3"));
    window.tap(&[Key::End]);
    assert!(window.shows("Step 3 of 3") && pages(&mut window, "Copy the steps as fumen") >= 3);
    window.tap(&[Key::Escape]);
    assert!(window.shows_part("Solution 2: "));
    window.press("Failing queues");
    press_part(&mut window, "O… ");
    assert!(window.shows_part("OS… "));
    window.tap(&[Key::Escape]);
    assert!(window.shows("Show the results"));
    window.press("Mirror");
    assert!(!window.shows("Show the results"));
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_that_the_first_has_brought() {
    let mut window = asked(OPENER, "*p4", "All solutions");
    for solution in 1..=18 {
        let tile =
            window.harness.get_by_label_contains(&format!("Solution {solution}: ")).rect().center();
        (0..2).for_each(|_| window.click_at(tile));
        assert!(window.shows("Step 1 of 3") && window.shows("Show the results"), "{solution}");
        let back = window.place_of("Back");
        (0..2).for_each(|_| window.click_at(back));
        assert!(window.shows("Solutions: 18") && window.shows_part("Solution 1: "), "{solution}");
    }
}

#[test]
fn the_fewest_are_trained_on_with_new_queues_and_an_answer_on_request() {
    let mut window = asked(OPENER, "*p4", "Fewest to learn");
    assert!(window.shows("Solutions to learn: 16 of 18. No fewer will do."));
    window.press("Train on these");
    for solved in 1..=2 {
        clear_the_board(&mut window);
        assert!(window.shows_part(&format!("In a row: {solved}")));
        window.press("Next queue");
    }
    let start = window.game().position();
    window.tap(&[Key::Space; 4]);
    window.press("Show the answer");
    assert!(window.game().position() == start && window.shows_part("In a row: 0"));
    window.press("Back");
    assert!(window.shows("Train on these"));
}

#[test]
fn a_setup_is_found_and_becomes_the_next_board_and_a_short_pattern_is_explained() {
    let mut window = asked("v115@HhUpxhBeA81hCeA8yhD8AeB8JeAgH", "*!", "Setups");
    press_part(&mut window, "Solution 1: ");
    window.press("Edit the board that it leaves");
    assert!(field(&mut window).concat().contains(['S', 'Z', 'J', 'L']));
    let window = asked(OPENER, "*p2", "All solutions");
    assert!(window.shows_part("Too few pieces") && !window.shows_part("0%"));
}

#[test]
fn a_long_search_is_cancelled_with_the_solutions_that_it_has() {
    let mut window = editor();
    window.type_into("Queue or pattern", "*!,*p4");
    ["What to find", "All solutions", "Solve"].iter().for_each(|name| window.operate(name));
    window.eventually(|window| window.shows("Show the results"));
    window.press("Cancel");
    window.press("Show the results");
    assert!(
        window.shows_part("At least ")
            && window.shows_part("was stopped")
            && window.shows_part("Solution 1: ")
    );
}

#[test]
fn practice_shows_the_chance_of_a_perfect_clear_whose_best_move_is_a_hint() {
    let stack = "######....\n######....\n######....\n######....".parse().unwrap();
    let setup = polyfall::Setup::new(&polyfall::Mode::named("practice").unwrap(), 1);
    let mut window = Window::open(setup.with_stack(stack).unwrap());
    window.start();
    ["Menu", "Show the chance of a perfect clear", "Resume"]
        .iter()
        .for_each(|name| window.operate(name));
    window.eventually(|window| window.shows("Perfect clear: 100.00% · 4 lines"));
    window.press("Best move");
    window.tap(&[Key::Space; 3]);
    window.eventually(|window| window.shows("Perfect clear: none within 10 pieces"));
    window.wait(2000);
    let mut window = window.restart();
    assert!(window.file("settings.ron").contains("perfect_clear_chance: true"));
    window = Window::playing("marathon", "");
    window.press("Menu");
    assert!(!window.shows("Show the chance of a perfect clear"));
}
