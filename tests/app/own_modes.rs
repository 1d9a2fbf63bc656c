//! The player's own modes: two of one name, renaming and deleting.

use egui::{Event, Key, Modifiers};
use polyfall::Mode;

use crate::window::{Window, event};

fn mode(name: &str, width: u32) -> String {
    format!(r#"(version: 2, base: "marathon", name: "{name}", board: (width: {width}))"#)
}

fn at_own_modes(mut window: Window) -> Window {
    ["Play", "Yours"].iter().for_each(|name| window.press(name));
    window
}

fn width_of(window: Window, name: &str) -> (Window, i32) {
    let mut window = at_own_modes(window.restart());
    assert!(!window.shows("Dismiss"));
    window.click_part(&format!("{name}:"));
    let width = window.game().mode().width();
    (window, width)
}

#[test]
fn two_files_of_one_name_are_both_in_the_menu_and_the_saved_one_keeps_it() {
    let (own, friends) = (mode("My mode 1", 8), mode("My mode 1", 12));
    let files = [("modes/0123456789abcdef.ron", &*friends), ("modes/own-my-mode-1.ron", &*own)];
    let (window, width) = width_of(Window::with_files(None, &files), "My mode 1");
    assert_eq!((width, width_of(window, "My mode 1 (2)").1), (8, 12));
}

#[test]
fn an_import_keeps_both_modes_of_one_name_and_a_second_import_adds_none() {
    let mut window = Window::with_files(None, &[("modes/own-x.ron", &mode("X", 8))]);
    let export = format!(r#"(version: 1, files: {{"modes/a.ron": {:?}}})"#, mode("X", 12));
    for _ in 0..2 {
        window.drop_file(&export);
        window.eventually(|window| window.shows("Your data is imported."));
        window = window.restart();
    }
    assert_eq!(std::fs::read_dir(window.folder.join("modes")).unwrap().count(), 2);
    let (window, width) = width_of(window, "X");
    assert_eq!((width, width_of(window, "X (2)").1), (8, 12));
}

#[test]
fn a_renamed_mode_keeps_its_rules_and_records_and_cannot_take_anothers_name() {
    let text = format!("// Mine.\n{}", mode("Old", 8));
    let (mut window, _) = width_of(Window::with_files(None, &[("modes/old.ron", &text)]), "Old");
    window.set_a_record();
    let mut window = at_own_modes(window.restart());
    window.press("Rename Old");
    for (name, is_free) in [("sprint", false), ("New", true)] {
        window.frame(0, &[event(Key::A, None, true, Modifiers::COMMAND), Event::Text(name.into())]);
        window.frame(0, &[event(Key::A, None, false, Modifiers::NONE)]);
        window.settle();
        assert_eq!(!window.shows("There is already a mode of that name."), is_free);
        window.tap(&[Key::Enter]);
    }
    let (window, width) = width_of(window, "New");
    assert!(width == 8 && window.shows_part("Best: "));
    assert_eq!(window.file("modes/old.ron.before-rename-1"), text);
    assert!(!at_own_modes(window.restart()).shows("Rename Old"));
}

#[test]
fn a_mode_is_deleted_only_when_asked() {
    let text = mode("X", 8).parse::<Mode>().unwrap().to_string();
    let mut window = at_own_modes(Window::with_files(None, &[("modes/own-x.ron", &text)]));
    for (answer, is_kept) in [("Cancel", true), ("Delete for good", false)] {
        window.press("Delete X");
        window.press(answer);
        assert_eq!(
            [window.shows("Yours"), window.folder.join("modes/own-x.ron").exists()],
            [is_kept; 2]
        );
    }
}
