//! The editor's pages, and the boards that it keeps.

use egui::{Event, Key};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use polyfall::{Mode, study::Fumen};

use crate::{
    editor::{OPENER, drag, editor, field},
    window::Window,
};

fn seven_pages() -> Fumen {
    let mut window = Window::playing("practice", "T I O L J S Z");
    (0..7).for_each(|_| window.tap(&[Key::Space]));
    window.wait(900);
    window.press("Watch replay");
    window.press("Study this game");
    window.copied_by("Copy as fumen").parse().unwrap()
}

fn copied(window: &mut Window) -> Fumen {
    window.copied_by("Copy as fumen").parse().unwrap()
}

fn back_in_editor(window: Window) -> Window {
    let mut window = window.restart();
    ["Study", "Editor"].iter().for_each(|name| window.press(name));
    window
}

#[test]
fn a_square_on_page_four_of_seven_outlasts_turning_a_link_and_a_restart() {
    let (before, mut window) = (seven_pages(), editor());
    window.paste(&before.to_string());
    window.tap(&[Key::ArrowRight; 3]);
    drag(&mut window, 10.0, (0, 0), (0, 0));
    window.press("Next page");
    assert!(window.shows("Page 5 of 7"));
    let after = copied(&mut window);
    let differs = |page: &usize| before.pages()[*page] != after.pages()[*page];
    assert_eq!((after.pages().len(), Vec::from_iter((0..7).filter(differs))), (7, vec![3]));
    let (old, new) = (&before.pages()[3], &after.pages()[3]);
    assert_eq!(new.field().last(), Some(&old.field().last().unwrap().replacen('_', "X", 1)));
    assert_eq!((new.piece(), new.comment()), (old.piece(), ""));

    let mut friend = Window::at_home();
    friend.paste(&window.copied_by("Copy link"));
    assert_eq!(copied(&mut friend), after);
    assert_eq!(copied(&mut back_in_editor(window)), after);
}

#[test]
fn pages_are_added_and_removed_and_an_added_one_has_the_piece_locked() {
    let mut window = editor();
    window.paste("v115@vhAVQJ");
    window.press("Add a page");
    drag(&mut window, 10.0, (0, 0), (0, 0));
    window.press("Add a page");
    drag(&mut window, 10.0, (9, 0), (9, 0));
    let floors = |window: &mut Window| {
        Vec::from_iter(
            copied(window).pages().iter().map(|page| page.field().pop().unwrap_or_default()),
        )
    };
    assert_eq!(floors(&mut window), ["", "X__TTT____", "X__TTT___X"]);
    ["Previous page", "Remove this page"].iter().for_each(|name| window.press(name));
    assert!(window.shows("Page 2 of 2"));
    assert_eq!(floors(&mut window), ["", "X__TTT___X"]);
    window.press("Undo");
    assert_eq!(floors(&mut window).len(), 3);
}

#[test]
fn clearing_a_page_leaves_the_others() {
    let mut window = editor();
    window.paste(&seven_pages().to_string());
    window.press("Clear this page");
    let (copy, whole) = (copied(&mut window), seven_pages());
    assert_eq!((copy.pages()[0].piece(), &copy.pages()[1..]), (None, &whole.pages()[1..]));
}

#[test]
fn a_pages_piece_is_mirrored_and_shifted_with_its_board() {
    let mut window = editor();
    window.paste("v115@vhAVQJ");
    ["Mirror", "Shift up"].iter().for_each(|name| window.press(name));
    assert_eq!(
        copied(&mut window).pages()[0].piece(),
        Some(('T', [(4, 1), (5, 1), (5, 2), (6, 1)]))
    );
}

#[test]
fn the_hold_is_copied_with_a_queue_a_pattern_or_neither() {
    for queue in ["TI", "*p4", ""] {
        let mut window = editor();
        window.type_into("Queue or pattern", queue);
        window.type_into("Hold", "O");
        let position = copied(&mut window).position(0, &Mode::named("practice").unwrap()).unwrap();
        assert_eq!(position.held().and_then(|held| held.letter()), Some('O'), "{queue}");
    }
}

#[test]
fn nothing_is_copied_and_no_page_is_left_while_the_queue_cannot_be_read() {
    let mut window = editor();
    window.type_into("Queue or pattern", "T[");
    for button in ["Copy as fumen", "Copy link"] {
        window.press(button);
        assert!(window.shows("Dismiss") && !window.shows("Copied"), "{button}");
    }
    window.press("Add a page");
    assert!(window.shows("Page 1 of 1"));
}

#[test]
fn a_link_or_a_solution_leaves_ones_own_board_as_it_was() {
    type Way = fn(&mut Window);
    let ways: [Way; 3] = [
        |window| window.paste(OPENER),
        |window| window.paste(include_str!("../samples/link-1-position.txt")),
        |window| {
            ["Close", "Study", "Spins 1 · Easy"].iter().for_each(|name| window.press(name));
            window.tap(&[Key::Space]);
            window.press("Show the solution");
        },
    ];
    for way in ways {
        let mut window = editor();
        drag(&mut window, 10.0, (0, 0), (2, 0));
        way(&mut window);
        assert_eq!(field(&mut back_in_editor(window)), ["XXX_______"]);
    }
}

#[test]
fn a_friends_board_that_is_changed_in_another_window_is_kept_beside_ones_own() {
    let mut window = editor();
    drag(&mut window, 10.0, (0, 0), (2, 0));
    let mut other = window.twin();
    other.paste(OPENER);
    drag(&mut window, 10.0, (5, 0), (5, 0));
    other.press("Mirror");
    let theirs = field(&mut other);
    drop(other);
    let mut window = back_in_editor(window);
    let mut boards = ["Open board 1", "Open board 2"].map(|name| {
        window.press(name);
        field(&mut window)
    });
    boards.sort_by_key(Vec::len);
    assert_eq!(boards, [vec!["XXX__X____".to_owned()], theirs]);
    window.press("Clear all");
    assert!(!back_in_editor(window).shows("Open board 2"));
}

#[test]
fn a_field_keeps_the_keyboard_when_typing_puts_a_solution_away() {
    for name in ["Queue or pattern", "Comment"] {
        let mut window = editor();
        window.paste(OPENER);
        window.type_into("Queue or pattern", "TIJ");
        window.press("Solve");
        window.eventually(|window| window.shows("Step 1 of 3"));
        window.harness.get_by_role_and_label(egui::Role::TextInput, name).focus();
        window.settle();
        for letter in ["S", "Z", "O"] {
            window.frame(0, &[Event::Text(letter.into())]);
            window.settle();
        }
        let field = window.harness.get_by_role_and_label(egui::Role::TextInput, name);
        assert!(field.accesskit_node().value().unwrap().contains("SZO"), "{name}");
    }
}

#[test]
fn the_solver_takes_a_pages_piece_as_part_of_the_board_under_another_queue() {
    let mut window = editor();
    window.paste("v115@9gE8EeF8DeG8CeF8NexHJ");
    window.harness.get_by_role_and_label(egui::Role::TextInput, "Queue or pattern").focus();
    window.tap(&[Key::End, Key::Backspace]);
    window.type_into("Queue or pattern", "*p3");
    window.press("Solve");
    window.eventually(|window| !window.shows("Searching…"));
    assert!(window.shows_part("54 of 210 queues"));
}

#[test]
fn the_second_diagram_and_training_files_open_whole() {
    let mut opened = Window::at_home();
    opened.drop_file(include_str!("../samples/diagram-2.ron"));
    opened.eventually(|window| window.shows("Page 2 of 3"));
    let files = [("training.ron", include_str!("../samples/training-2.ron"))];
    let mut stored = back_in_editor(Window::with_files(None, &files));
    let fumen = copied(&mut opened);
    assert_eq!(fumen.pages()[2].field().last().unwrap(), "X__TTT____");
    assert_eq!(copied(&mut stored), fumen);
    stored.press("Open board 2");
    assert_eq!(field(&mut stored), ["XXX_______"]);
}
