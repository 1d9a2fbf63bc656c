//! The player's own colours, pictures, languages and on-screen buttons.

use egui::{Key::*, Shape, TouchPhase, pos2};
use egui_kittest::kittest::Queryable as _;

use crate::window::{Window, setup};

fn picture(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_pixel(width, height, image::Rgba([200, 90, 10, 255]));
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

impl Window {
    fn paints_a_picture(&self) -> bool {
        self.harness.output().shapes.iter().any(|clipped| {
            matches!(&clipped.shape, Shape::Mesh(mesh) if self.harness.ctx.tex_manager().read().meta(mesh.texture_id).is_some_and(|texture| texture.name == "skin"))
        })
    }

    fn centre_of(&self, label: &str) -> egui::Pos2 {
        self.harness.get_all_by_label(label).next_back().unwrap().rect().center()
    }
}

#[test]
fn a_dropped_skin_is_painted_and_kept_and_a_removed_one_is_only_put_aside() {
    let mut window = Window::open(setup("marathon", ""));
    window.drop_named("My Skin.PNG", &picture(50, 16));
    window.eventually(|window| window.shows_part("50 × 16 pixels, but a skin is a row of"));
    assert!(!window.paints_a_picture());
    window.drop_named("My Skin.PNG", &picture(7 * 16, 16));
    window.eventually(Window::paints_a_picture);
    let mut window = window.restart();
    window.eventually(Window::paints_a_picture);
    window.click("Settings");
    window.click("Looks");
    window.press("Remove my files");
    let kept = std::fs::read_dir(window.folder.join("media")).unwrap().next().unwrap().unwrap();
    assert_eq!(std::fs::read(kept.path()).unwrap(), picture(7 * 16, 16));
    assert!(!window.paints_a_picture());
}

#[test]
fn a_file_in_the_media_folder_that_cannot_be_used_is_named() {
    let files = [("media/background.png", "not a picture"), ("media/dorp.wav", "")];
    let mut window = Window::with_files(setup("super", ""), &files);
    window.eventually(|window| window.shows("Next warning (1 more)"));
    assert!(window.shows_part("unknown sound `dorp`; did you mean `drop`?"));
    window.click("Next warning (1 more)");
    assert!(window.shows_part("background.png: cannot decode it"));
}

#[test]
fn a_piece_takes_the_colour_that_is_set_and_a_preset_takes_it_back() {
    let mut window = Window::open(setup("marathon", ""));
    window.click("Settings");
    ["Looks", "Colour of J"].iter().for_each(|label| window.click(label));
    window.tab_to("Hue");
    window.tap(&[ArrowRight; 3]);
    let mut window = window.restart();
    assert!(window.file("settings.ron").contains(r##""J": "#"##));
    window.click("Settings");
    ["Looks", "Standard"].iter().for_each(|label| window.click(label));
    let settings = window.restart().file("settings.ron");
    assert!(settings.contains("standard_colours: true") && !settings.contains("piece_colours"));
}

#[test]
fn the_sample_of_every_look_opens_in_german_and_is_written_back_whole() {
    let sample = include_str!("../samples/settings-2-looks.ron");
    let mut window = Window::with_files(None, &[("settings.ron", sample)]);
    ["Einstellungen", "Ton", "Stumm"].iter().for_each(|label| window.click(label));
    let bare = |text: &str| text.replace([' ', '\n', ','], "");
    assert_eq!(
        bare(&window.restart().file("settings.ron")),
        bare(&sample.replace("muted: false", "muted: true").replace("version: 2", "version: 4"))
    );
}

#[test]
fn a_players_language_falls_back_on_english_and_names_its_mistakes() {
    let mut window = Window::at_home();
    let file = "\u{feff}language-name = Italiano\r\nplay = Gioca\r\nsettings Impostazioni\r\n";
    window.drop_named("it.ftl", file.as_bytes());
    window.eventually(|window| window.shows("Gioca: Every mode"));
    assert!(window.shows_part("it.ftl, line 3: "));
    assert!(window.restart().shows("Gioca: Every mode"));
}

#[test]
fn a_flick_outlasts_a_slow_frame_but_not_a_rest() {
    for (frames, ms, is_flick) in [(1, 200, true), (20, 10, false)] {
        let mut window = Window::playing("practice", "T I");
        window.touch(1, TouchPhase::Start, pos2(590.0, 500.0));
        window.touch(1, TouchPhase::Move, pos2(590.0, 400.0));
        (0..frames).for_each(|_| window.frame(ms, &[]));
        window.touch(1, TouchPhase::End, pos2(590.0, 400.0));
        assert_eq!(window.game().held().is_some(), is_flick);
    }
}

#[test]
fn two_fingers_work_two_buttons_and_a_button_stays_where_it_is_dragged() {
    let files = [("settings.ron", "(version: 2, touch_buttons: true)")];
    let mut window = Window::with_files(setup("practice", "T T T"), &files);
    window.harness.set_size([390.0, 844.0].into());
    window.start();
    window.touch(0, TouchPhase::Cancel, pos2(0.0, 0.0));
    window.wait(20);
    let (left, turn, row) =
        (window.centre_of("Move left"), window.centre_of("Turn right"), window.row());
    window.touch(1, TouchPhase::Start, left);
    window.touch(2, TouchPhase::Start, turn);
    window.touch(2, TouchPhase::End, turn);
    window.wait(600);
    let bottom = window.game().piece().unwrap().squares().map(|(_, row)| row).max();
    assert_eq!((window.column(), bottom), (0, Some(row + 2)));
    window.touch(1, TouchPhase::End, left);

    window.click("Settings");
    ["Controls", "Move the buttons"].iter().for_each(|label| window.click(label));
    window.wait(50);
    window.harness.drag_at(window.centre_of("Drop"));
    let taken = window.centre_of("Move left");
    for to in [pos2(250.0, 600.0), pos2(195.0, 422.0), taken] {
        window.harness.hover_at(to);
        window.wait(20);
    }
    window.harness.drop_at(taken);
    window.wait(20);
    assert!(window.restart().file("settings.ron").contains("drop: (50, 50)"));
}

#[test]
fn a_colour_preset_leaves_the_colour_blind_aid_on_and_says_why_it_waits() {
    let mut window =
        Window::with_files(None, &[("settings.ron", "(version: 1, colour_blind: true)")]);
    ["Settings", "Looks", "Standard"].iter().for_each(|label| window.click(label));
    assert!(window.shows_part("The colour-blind palette is on."));
    assert!(window.restart().file("settings.ron").contains("colour_blind: true"));
}
