//! Every screen, from a small phone to 4K, in words that are longer than the English ones.

use std::collections::BTreeSet;

use egui::{Key, Rect, Shape, TouchPhase};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::window::Window;

const ENGLISH: &str = include_str!("../../config/languages/en.ftl");
const SIZES: [[f32; 2]; 7] = [
    [360.0, 640.0],
    [640.0, 360.0],
    [900.0, 480.0],
    [800.0, 600.0],
    [1366.0, 768.0],
    [1920.0, 1080.0],
    [3840.0, 2160.0],
];
/// Openers, our name, what is printed on keys, and what the server calls its bot.
const NAMES: [&str; 10] = [
    "cannon",
    "albatross",
    "hachispin",
    "pelican",
    "polyfall",
    "shift",
    "ctrl",
    "enter",
    "backspace",
    "easy",
];

/// English with each word a third longer, by letters that also mark it as translated.
fn pseudo_language() -> String {
    let lengthened = |word: &str| match word.chars().filter(char::is_ascii_alphabetic).count() {
        _ if word.contains(['$', '[', '{', '}', '"']) || word == "type:" => word.into(),
        letters => format!("{word}{}", "é".repeat(letters.div_ceil(3))),
    };
    let line = |line: &str| {
        let (id, text) = line.split_at(line.find(" = ").unwrap_or(0));
        format!("{id}{}\n", Vec::from_iter(text.split(' ').map(lengthened)).join(" "))
    };
    ENGLISH.lines().map(line).collect()
}

struct Tour<'a> {
    window: Window,
    words: &'a str,
    size: [f32; 2],
    is_pseudo: bool,
    faults: BTreeSet<String>,
}

impl Tour<'_> {
    fn word(&self, id: &str) -> String {
        self.words
            .lines()
            .find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
            .unwrap()
            .into()
    }

    fn press(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.window.press(&self.word(id)));
    }

    fn look(&mut self, screen: &str) {
        if self.size[0].min(self.size[1]) < 400.0 {
            self.window.touch(9, TouchPhase::Cancel, egui::Pos2::ZERO);
        }
        self.window.wait(120);
        let shapes = self.window.harness.output().shapes.clone();
        shapes.iter().for_each(|clipped| self.check(screen, &clipped.shape, clipped.clip_rect));
    }

    fn check(&mut self, screen: &str, shape: &Shape, clip: Rect) {
        let window = self.window.harness.ctx.viewport_rect().expand(1.0);
        let (text, fault) = match shape {
            Shape::Vec(shapes) => {
                return shapes.iter().for_each(|shape| self.check(screen, shape, clip));
            }
            Shape::Rect(sheet) if sheet.corner_radius.nw == 14 && sheet.blur_width == 0.0 => {
                ("a sheet", (!window.contains_rect(sheet.rect)).then_some("sticks out"))
            }
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let (rect, across) =
                    (text.visual_bounding_rect(), clip.expand(1.0).intersect(window).x_range());
                let is_scrolled = clip.height() < window.height() - 4.0;
                let is_english =
                    |word: &str| word.is_ascii() && word.len() > 3 && !NAMES.contains(&word);
                let lower = text.galley.text().to_lowercase();
                let is_room_code = screen == "room" && lower.len() == 6;
                let faults = [
                    (text.galley.elided, "is cut short"),
                    (
                        !across.contains(rect.left()) || !across.contains(rect.right()),
                        "is cut at the side",
                    ),
                    (!is_scrolled && !window.contains_rect(rect), "is off the window"),
                    (
                        self.is_pseudo
                            && !is_room_code
                            && lower.split(' ').any(|word| {
                                word.chars().all(char::is_alphabetic) && is_english(word)
                            }),
                        "is not translated",
                    ),
                ];
                (
                    text.galley.text(),
                    faults.into_iter().find_map(|(has, fault)| has.then_some(fault)),
                )
            }
            _ => return,
        };
        self.faults
            .extend(fault.map(|fault| format!("{:?} {screen}: {text:?} {fault}", self.size)));
    }

    /// Opens a dialog, looks at each of its tabs, and closes it.
    fn dialog(&mut self, id: &str, tabs: &[&str]) {
        self.press(&[id]);
        self.look(id);
        for tab in tabs {
            self.press(&[tab]);
            self.look(tab);
        }
        self.window.tap(&[Key::Escape]);
    }

    fn play(&mut self, screen: &str) {
        self.look(&format!("{screen} ready"));
        self.window.tap(&[Key::Space]);
        self.window.wait(1600);
        for shift in [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp] {
            self.window.tap(&[shift, shift, shift, Key::Space]);
            self.window.wait(400);
        }
        self.look(screen);
        self.window.tap(&[Key::Escape]);
        self.look(&format!("{screen} paused"));
        self.window.tap(&[Key::Escape]);
        self.window.wait(1600);
        self.window.lose();
        self.look(&format!("{screen} result"));
    }

    fn solo(&mut self) {
        self.look("home");
        self.dialog("play", &["group-modern", "group-old-school", "make-a-mode"]);
        self.window.tap(&[Key::Escape]);
        for id in ["journey", "gallery", "online", "keys"] {
            self.dialog(id, &[]);
        }
        self.dialog("versus", &["ladder"]);
        self.window.tap(&[Key::Escape]);
        self.dialog("settings", &["looks", "sound", "controls"]);
        self.press(&["lesson"]);
        self.look("lesson");
        self.dialog("menu", &[]);
        for mode in ["mode-super", "mode-ascent"] {
            self.press(&["menu", "home", "play", mode]);
            self.play(mode);
            self.press(&["watch-replay"]);
            self.look("replay");
            self.dialog("study-this-game", &[]);
            self.press(&["close"]);
            self.window.wait(900);
            self.dialog("review", &[]);
            self.window.wait(900);
            self.press(&["ok"]);
        }
        self.press(&["menu"]);
        self.dialog("records", &["history", "latest-games"]);
    }

    fn study(&mut self) {
        self.press(&["menu", "home"]);
        self.dialog("study", &["finesse-drill"]);
        self.window.tap(&[Key::Escape, Key::X, Key::X, Key::X, Key::X, Key::X, Key::Space]);
        self.look("drill");
        self.press(&["back"]);
        self.window.press(&format!("{} 1 · {}", self.word("spins"), self.word("difficulty-easy")));
        self.window.tap(&[Key::Space]);
        self.look("puzzle");
        self.press(&["show-solution"]);
        self.look("editor");
        self.solver();
        self.press(&["close", "play", "mode-super"]);
    }

    fn solver(&mut self) {
        self.window.paste(crate::editor::OPENER);
        self.window.type_into(&self.word("queue-or-pattern"), "*p4");
        for question in ["find-previews", "find-cover", "find-setups", "spins", "find-minimal"] {
            ["what-to-find", question].iter().for_each(|id| self.window.operate(&self.word(id)));
            self.look(question);
        }
        self.press(&["solve"]);
        let train = self.word("train-on-these");
        self.window.eventually(|window| window.shows(&train));
        self.look("solutions");
        self.press(&["failing-queues"]);
        self.look("failing queues");
        self.press(&["train-on-these"]);
        self.look("training");
        self.press(&["back", "back"]);
    }

    fn coach(&mut self) {
        self.press(&["menu", "home"]);
        self.dialog("coach", &["drills", "imported-games"]);
        self.window.drop_named("match.ttrm", crate::coach::match_file().as_bytes());
        self.wait_for("remove-imports");
        self.look("imported games");
        self.press(&["how-you-play"]);
        let waiting = self.word("games-to-review");
        let waiting = waiting.split('{').next().unwrap();
        self.window.eventually(|window| !window.shows_part(waiting));
        self.look("profile");
        self.press(&["imported-games", "review"]);
        let done = self.word("accuracy");
        self.window.wait_until(|window| window.shows_part(&done));
        self.look("review of a match");
        self.press(&["close", "drills", "your-mistakes"]);
        crate::coach::blunder(&mut self.window);
        self.look("verdict");
        self.press(&["show-answer"]);
        self.look("answer");
        self.press(&["coach", "close", "play", "mode-super"]);
    }

    fn wait_for(&mut self, id: &str) {
        let word = self.word(id);
        self.window.eventually(|window| window.shows(&word));
    }

    /// From a room to the lobby, by way of a ranked game.
    fn ranked(&mut self) {
        self.press(&["leave-room"]);
        self.wait_for("leaderboards");
        self.look("lobby");
        self.press(&["leaderboards", "play-ranked"]);
        self.wait_for("menu");
        self.play("ranked");
        self.window.eventually(|window| window.shows_part(" · "));
        self.look("ranked result");
        self.press(&["leaderboards"]);
        self.window.eventually(|window| window.shows_part(" Bo"));
        self.look("leaderboard");
        self.press(&["close"]);
        self.wait_for("profile");
        self.press(&["profile"]);
        self.wait_for("code-and-data");
        for tab in ["best-games", "code-and-data", "delete-my-data"] {
            self.press(&[tab]);
            self.look(tab);
        }
        self.press(&["close"]);
    }

    /// From a room with one bot, through a tournament that the host decides, and back.
    fn tournament(&mut self) {
        self.press(&["run-a-tournament"]);
        self.wait_for("double-elimination");
        self.press(&["double-elimination", "add-a-bot", "bot-easy"]);
        self.window.eventually(|window| window.shows("Easy bot 2"));
        self.look("room");
        self.press(&["start"]);
        self.wait_for("pause");
        self.press(&["pause"]);
        self.wait_for("tournament-paused");
        self.look("room");
        let is_match =
            |label: &str| label.contains(" 0–0 ") && !label.contains("  ") && !label.ends_with(' ');
        let open_match = |window: &Window| {
            let labels = window.harness.query_all_by_role(egui::Role::Button);
            labels.filter_map(|node| node.accesskit_node().label()).find(|label| is_match(label))
        };

        while let Some(label) = open_match(&self.window) {
            self.window.press(&label);
            self.look("room");
            let first = label.split_once(": ").unwrap().1.split(" 0–0").next().unwrap();
            let most = if label.starts_with(&self.word("grand-final")) { 2 } else { 1 };
            self.window.press(&format!("{first} {most}"));
            self.press(&["save"]);
            self.window.eventually(|window| !window.shows(&label));
        }

        self.look("room");
        self.press(&["close-tournament"]);
        self.wait_for("run-a-tournament");
    }

    fn with_others(&mut self) {
        self.press(&["menu", "versus", "play-versus"]);
        self.play("versus");
        self.press(&["end-match", "menu", "online"]);

        self.window.harness.get_by_label(&self.word("let-other-devices")).click_accesskit();
        self.window.wait(20);
        self.press(&["host"]);
        let (room, match_on) = (self.word("leave-room"), self.word("menu"));
        self.window.eventually(|window| window.shows(&room));
        self.ranked();
        self.press(&["make-a-room"]);
        self.window.eventually(|window| window.shows(&room));
        self.press(&["add-a-bot", "bot-easy"]);
        self.window.eventually(|window| window.shows_part("Easy bot"));
        self.look("room");
        self.tournament();
        self.press(&["ready"]);
        self.window.eventually(|window| window.shows(&match_on));
        self.look("online match");
    }
}

fn tour(tag: &str, words: &str, sizes: &[[f32; 2]]) {
    let settings = format!(r#"(version: 2, language: "{tag}", name: "Bo")"#);
    let files = [("settings.ron", settings.as_str()), (&format!("languages/{tag}.ftl"), words)];
    let faults = sizes.iter().flat_map(|&size| {
        let mut window = Window::with_files(None, &files);
        window.harness.set_size(size.into());
        let mut tour =
            Tour { window, words, size, is_pseudo: tag == "eo", faults: BTreeSet::new() };
        tour.solo();
        tour.study();
        tour.coach();
        tour.with_others();
        tour.faults
    });
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{tag}:\n{}", faults.join("\n"));
}

#[test]
fn in_a_language_a_third_longer_every_word_is_translated_and_none_is_cut_off() {
    tour("eo", &pseudo_language(), &SIZES);
}

#[test]
fn the_longest_real_languages_fit_the_smallest_windows() {
    tour("de", include_str!("../../config/languages/de.ftl"), &[SIZES[0], SIZES[3]]);
    tour("fr", include_str!("../../config/languages/fr.ftl"), &SIZES[..2]);
    tour("ru", include_str!("../../config/languages/ru.ftl"), &SIZES[..1]);
}
