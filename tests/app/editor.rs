use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable as _;
use polyfall::study::Fumen;

use crate::window::{Window, event};

pub const OPENER: &str = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";

pub fn editor() -> Window {
    let mut window = Window::at_home();
    window.press("Study");
    window.press("Editor");
    window
}

/// The middle of a square of a board that is this wide, with its row counted from the floor.
fn square(window: &Window, width: f32, (column, row): (u8, u8)) -> Pos2 {
    let board = window.harness.get_by_label_contains("Board: column").rect().shrink(4.0);
    board.left_bottom()
        + vec2(f32::from(column) + 0.5, -f32::from(row) - 0.5) * board.width() / width
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// Only its ends are reported, as of a quick hand.
pub fn drag(window: &mut Window, width: f32, from: (u8, u8), to: (u8, u8)) {
    let (from, to) = (square(window, width, from), square(window, width, to));
    for event in [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
        Event::PointerGone,
    ] {
        window.frame(10, &[event]);
    }
}

pub fn field(window: &mut Window) -> Vec<String> {
    window.copied_by("Copy as fumen").parse::<Fumen>().unwrap().pages()[0].field()
}

#[test]
fn a_board_is_painted_mirrored_shifted_and_each_of_those_undone() {
    let mut window = editor();
    drag(&mut window, 10.0, (0, 0), (5, 0));
    window.press("Paint L");
    drag(&mut window, 10.0, (0, 1), (1, 1));
    drag(&mut window, 10.0, (1, 1), (1, 1));
    assert_eq!(field(&mut window), ["L_________", "XXXXXX____"]);
    window.press("Mirror");
    window.press("Shift right");
    assert_eq!(field(&mut window), ["J_________", "X____XXXXX"]);
    (0..3).for_each(|_| window.press("Undo"));
    assert_eq!(field(&mut window), ["LL________", "XXXXXX____"]);
    window.frame(0, &[event(Key::Y, Some(Key::Y), true, Modifiers::COMMAND)]);
    assert_eq!(field(&mut window), ["L_________", "XXXXXX____"]);
}

#[test]
fn a_flick_that_ends_within_a_frame_is_painted_whole() {
    let mut window = editor();
    let (from, to) = (square(&window, 10.0, (0, 0)), square(&window, 10.0, (3, 0)));
    window.frame(10, &[Event::PointerMoved(from)]);
    window.frame(10, &[button(from, true)]);
    window.frame(10, &[Event::PointerMoved(to), button(to, false), Event::PointerGone]);
    assert_eq!(field(&mut window), ["XXXX______"]);
}

#[test]
fn the_keyboard_paints_too() {
    let mut window = editor();
    window.tab_to("Board: column");
    window.tap(&[Key::ArrowRight, Key::Space, Key::ArrowUp, Key::Space]);
    assert_eq!(field(&mut window), ["_X________", "_X________"]);
}

#[test]
fn one_key_plays_retries_and_goes_back_and_none_of_it_is_recorded() {
    let mut window = editor();
    drag(&mut window, 10.0, (0, 0), (2, 0));
    window.type_into("Queue or pattern", "ti");
    window.type_into("Hold", "O");
    window.tap(&[Key::R]);
    let start = window.game().position();
    assert_eq!(
        [start.current(), start.held()].map(|piece| piece.unwrap().letter()),
        [Some('T'), Some('O')]
    );
    window.tap(&[Key::Space, Key::Space]);
    assert_eq!(window.game().statistics().locked, 2);
    window.tap(&[Key::R]);
    assert_eq!(window.game().position(), start);
    window.tap(&[Key::Space, Key::E]);
    assert_eq!(field(&mut window), ["XXX_______"]);
    let mut window = window.restart();
    assert!(!window.shows("Resume game") && window.in_records("id:") == 0);
    window.press("Study");
    window.press("Editor");
    assert_eq!(field(&mut window), ["XXX_______"]);
}

#[test]
fn what_is_broken_says_where_and_leaves_the_board() {
    let mut window = editor();
    window.paste(OPENER);
    let link = window.copied_by("Copy link");
    for (text, message) in [
        ("v115@9gE8De!G8", "character 7 after the `@`"),
        (&link[..link.len() - 9], "cut short"),
        ("hello", "neither a fumen"),
    ] {
        window.paste(text);
        assert!(window.shows_part(message), "{text}");
    }
    window.type_into("Queue or pattern", "T,[SZ");
    assert!(window.shows_part("Character 3 of the queue"));
    window.tap(&[Key::R]);
    assert!(window.shows("Copy as fumen") && window.shows("Dismiss"));
    window.type_into("Queue or pattern", "]");
    assert!(!window.shows("Dismiss"));
    assert_eq!(field(&mut window).len(), 4);
}

#[test]
fn a_game_is_copied_as_a_fumen_whose_pages_are_stepped_through() {
    let mut window = Window::playing("practice", "T I O L");
    window.tap(&[Key::Space; 3]);
    window.click("Study this game");
    let fumen = window.copied_by("Copy as fumen");
    let mut other = Window::at_home();
    other.paste(&format!("https://example.org/?{fumen}"));
    other.press("Next page");
    other.tap(&[Key::ArrowRight]);
    assert!(other.shows("Page 3 of 3"));
    other.tap(&[Key::R]);
    assert_eq!(other.game().board().stack_height(), 3);
    assert_eq!(other.game().piece().unwrap().shape().letter(), Some('O'));
}

#[test]
fn a_moment_of_a_super_replay_travels_by_link() {
    let mut window = Window::playing("super", "");
    window.tap(&[Key::Space; 3]);
    let played = window.game().position();
    window.click("Study this game");
    let link = window.copied_by("Copy link");
    let mut viewer = Window::at_home();
    viewer.paste(&link);
    viewer.tap(&[Key::End]);
    viewer.press("Study this game");
    viewer.press("Open in the editor");
    let mut third = Window::at_home();
    third.paste(&viewer.copied_by("Copy link"));
    third.tap(&[Key::R]);
    assert_eq!(third.game().position(), played);
}

#[test]
fn the_solver_gives_a_chance_or_the_steps_and_can_be_cancelled() {
    let mut window = editor();
    window.type_into("Queue or pattern", "*!,*p4");
    window.press("Solve");
    assert!(window.shows("Searching…"));
    window.press("Cancel");
    assert!(!window.shows("Searching…"));
    for (queue, answer) in
        [("*p4", "of 840 queues"), ("OOO", "cannot clear"), ("TIJ", "Step 1 of 3")]
    {
        window.paste(OPENER);
        window.type_into("Queue or pattern", queue);
        window.press("Solve");
        window.eventually(|window| !window.shows("Searching…"));
        assert!(window.shows_part(answer), "{queue}");
    }
    window.tap(&[Key::End]);
    assert!(window.shows("Step 3 of 3"));
}

#[test]
fn a_puzzle_is_made_solved_and_shared_with_its_solution() {
    let mut window = editor();
    drag(&mut window, 10.0, (0, 0), (5, 0));
    window.type_into("Queue or pattern", "I");
    window.harness.get_by_label("Task").click_accesskit();
    window.wait(50);
    window.press("Perfect clear");
    window.tap(&[Key::R, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::Space]);
    assert!(window.shows("Solved!"));
    window.tap(&[Key::E]);
    let mut friend = Window::at_home();
    friend.paste(&window.copied_by("Copy link"));
    assert!(friend.shows_part("Empty the board."));
    friend.tap(&[Key::Space]);
    friend.press("Show the solution");
    assert!(friend.shows("Step 1 of 1"));
}
