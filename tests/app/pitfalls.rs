//! What goes wrong with keys and time in games of this kind.

use egui::{Event, Key::*, Modifiers};

use crate::window::{Window, event, key, setup};

fn with_keys(mode: &str, layout: &str) -> Window {
    let file =
        format!("(version: 1, layouts: {{\"super\": {{{layout}}}, \"modern\": {{{layout}}}}})");
    let mut window = Window::with_files(setup(mode, "T I O"), &[("keys.ron", &file)]);
    window.start();
    window
}

#[test]
fn a_held_direction_repeats_after_167_ms_then_every_33_at_any_frame_rate() {
    for frame_ms in [1, 7, 33, 233] {
        for (held_ms, columns) in [(166, 1), (167, 2), (199, 2), (200, 3), (233, 4)] {
            let mut window = Window::playing("super", "T");
            window.down(ArrowLeft);
            (0..held_ms / frame_ms)
                .map(|_| frame_ms)
                .chain([held_ms % frame_ms])
                .for_each(|ms| window.frame(ms, &[]));
            assert_eq!(8 - window.column(), columns, "{held_ms} ms in frames of {frame_ms}");
        }
    }
}

#[test]
fn the_systems_repeats_are_ignored_and_turns_and_drops_never_repeat() {
    let mut window = Window::playing("super", "O T O");
    for held in [Space, ArrowUp, ArrowLeft] {
        (0..10).for_each(|_| window.frame(10, &[key(held, true)]));
    }
    assert_eq!((window.game().statistics().locked, window.column()), (1, 8));
    assert_eq!(
        window.game().piece().unwrap().shape(),
        "T".parse::<polyfall::Shape>().unwrap().turned()
    );
}

#[test]
fn x_and_c_work_while_ctrl_is_held_and_a_text_field_still_pastes() {
    let mut window = Window::playing("sprint", "T I O");
    window.frame(0, &[key(ControlLeft, true), event(X, Some(X), true, Modifiers::COMMAND)]);
    assert_eq!(window.game().piece().unwrap().shape(), "T".parse().unwrap());
    window.frame(0, &[event(C, Some(C), true, Modifiers::COMMAND)]);
    assert!(window.shows("Hold: T"));
    window.click("Mode: Sprint");
    window.tab_to("Seed");
    window.frame(0, &[event(V, Some(V), true, Modifiers::COMMAND)]);
    assert!(
        window
            .harness
            .output()
            .viewport_output
            .values()
            .any(|output| output.commands.contains(&egui::ViewportCommand::RequestPaste))
    );
}

#[test]
fn with_a_button_focused_space_drops_and_does_nothing_else() {
    let mut window = Window::playing("super", "");
    window.tab_to("Menu");
    window.tap(&[ArrowRight, Space, Space]);
    assert_eq!(window.game().statistics().locked, 2);
    window.tab_to("Menu");
    window.tap(&[Space]);
    assert!(window.game().is_running());
}

#[test]
fn a_binding_stays_on_its_physical_key_and_shows_what_is_printed_there() {
    let mut window = Window::open(setup("super", "T"));
    ["Configure keys", "Move left"].iter().for_each(|label| window.click(label));
    window.frame(
        0,
        &[event(A, Some(Q), true, Modifiers::NONE), event(A, Some(Q), false, Modifiers::NONE)],
    );
    window.click("Save");
    let mut window = window.restart();
    assert!(window.shows("Move left: A") && window.file("keys.ron").contains("\"A\": \"Q\""));
    window.start();
    window.frame(0, &[key(Q, true), Event::Text("й".into()), key(Q, false)]);
    assert!(window.column() == 7 && window.shows("Move left: Й"));
}

#[test]
fn shift_can_be_bound_and_neither_changes_nor_strands_another_key() {
    let mut window = with_keys("super", "left: [\"Semicolon\"], cw: [\"Shift\"]");
    window.down(Semicolon);
    window.frame(
        0,
        &[
            event(ShiftLeft, Some(ShiftLeft), true, Modifiers::SHIFT),
            event(Colon, Some(Semicolon), false, Modifiers::SHIFT),
        ],
    );
    window.wait(400);
    assert_eq!((window.column(), window.game().piece().unwrap().shape().width()), (8, 2));
    window.tap(&[Semicolon]);
    assert_eq!(window.column(), 7);
}

#[test]
fn the_releases_that_a_browser_makes_up_for_ctrl_do_not_stop_a_held_key() {
    let mut window = Window::playing("super", "T");
    window.down(ArrowLeft);
    window.frame(0, &[event(ArrowLeft, None, false, Modifiers::NONE)]);
    window.wait(450);
    assert_eq!(window.column(), 0);
}

#[test]
fn losing_focus_pauses_and_no_key_stays_down() {
    let mut window = Window::playing("super", "T");
    window.down(ArrowLeft);
    window.frame(10, &[Event::WindowFocused(false)]);
    assert!(window.game().is_paused());
    window.frame(10, &[Event::WindowFocused(true)]);
    window.tap(&[P]);
    window.wait(400);
    assert_eq!(window.column(), 7);
    window.tap(&[ArrowLeft]);
    assert_eq!(window.column(), 6);
}

#[test]
fn after_a_long_absence_it_is_paused_where_it_was() {
    let mut window = Window::playing("super", "T");
    window.frame(30_000, &[]);
    assert!(window.game().is_paused() && window.row() == 0);
}

#[test]
fn a_tap_of_left_while_right_is_held_is_one_step_and_then_right_goes_on() {
    let mut window = Window::playing("super", "T");
    window.down(ArrowRight);
    window.wait(200);
    window.down(ArrowLeft);
    window.wait(60);
    window.up(ArrowLeft);
    assert_eq!(window.column(), 10);
    window.wait(66);
    assert_eq!(window.column(), 12);
}

#[test]
fn hold_then_turn_within_one_frame_both_apply_in_that_order() {
    let mut window = Window::playing("sprint", "T I O");
    window.frame(0, &[key(C, true), key(ArrowUp, true)]);
    assert!(window.shows("Hold: T") && window.game().piece().unwrap().shape().height() == 4);
}

#[test]
fn a_drop_just_after_the_piece_locked_by_itself_is_ignored_unless_the_guard_is_off() {
    for (guard, locked) in [(true, 1), (false, 2)] {
        let file = format!(
            "(version: 1, handling: {{solo: (delay_ms: 167, interval_ms: 33, soft_drop: instant, misdrop_guard: {guard})}})"
        );
        let mut window = Window::with_files(setup("sprint", "T I O S"), &[("keys.ron", &file)]);
        window.start();
        window.down(ArrowDown);
        window.wait(10);
        window.up(ArrowDown);
        window.wait(500);
        window.tap(&[Space]);
        assert_eq!(window.game().statistics().locked, locked);
        window.wait(200);
        window.tap(&[Space]);
        assert_eq!(window.game().statistics().locked, locked + 1);
    }
}

#[test]
fn shifting_during_a_soft_drop_never_locks_in_mid_air_and_holding_down_locks_nothing_early() {
    let mut window = Window::open(
        setup("super", "O O")
            .with_stack(".........##.........\n".repeat(20).parse().unwrap())
            .unwrap(),
    );
    window.start();
    window.down(ArrowDown);
    window.wait(600);
    assert!(window.game().surrogate().unwrap().is_resting());
    window.tap(&[ArrowLeft, ArrowLeft]);
    window.wait_until(|window| window.game().statistics().locked == 1);
    assert!(window.game().board().square(7, 29).is_some());
}

#[test]
fn the_piece_ignores_keys_during_a_countdown_a_dialog_a_pause_and_the_demo() {
    let interruptions: [fn(&mut Window); 4] = [
        |window| window.tap(&[R]),
        |window| window.click("Configure keys"),
        |window| window.tap(&[P]),
        |window| window.click("Demo"),
    ];
    for interrupt in interruptions {
        let mut window = Window::playing("sprint", "T I O");
        interrupt(&mut window);
        let before = window.game().clone();
        window.tap(&[ArrowLeft, X, ArrowDown, C]);
        assert_eq!(window.game(), &before);
    }
}

#[test]
fn space_pressed_in_a_panic_does_not_dismiss_the_result() {
    let mut window = Window::playing("super", "");
    for _ in 0..60 {
        window.tap(&[Space]);
        window.wait(150);
    }
    assert!(window.shows("Game over"));
    window.down(Space);
    (0..200).for_each(|_| window.frame(10, &[key(Space, true)]));
    assert!(window.shows("Game over"));
    window.up(Space);
    window.tap(&[Space]);
    assert!(!window.shows("Game over"));
}

#[test]
fn paused_it_asks_for_no_more_frames() {
    let mut window = Window::playing("super", "");
    let delay = |window: &Window| {
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    assert!(delay(&window).is_zero());
    window.tap(&[P]);
    window.wait(900);
    assert!(delay(&window).as_secs() >= 1, "{:?}", delay(&window));
}

#[test]
fn minimised_it_pauses() {
    let mut window = Window::playing("super", "");
    window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().minimized =
        Some(true);
    window.frame(10, &[]);
    assert!(window.game().is_paused());
}
