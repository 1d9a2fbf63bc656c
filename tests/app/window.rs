use std::{
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use egui::{Event, Key, Modifiers};
use egui_kittest::{
    Harness,
    kittest::{NodeT as _, Queryable as _},
};
use polyfall::{
    Game, Mode, Setup,
    app::{App, Launch},
};
use tempfile::TempDir;

pub const FRAME_MS: u64 = 10;

pub fn setup(mode: &str, pieces: &str) -> Setup {
    let setup = Setup::new(&Mode::named(mode).unwrap(), 42);
    if pieces.is_empty() {
        setup
    } else {
        setup.with_pieces(pieces.replace(' ', "\n").parse().unwrap()).unwrap()
    }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub fn event(logical: Key, physical: Option<Key>, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key: logical, physical_key: physical, pressed, repeat: false, modifiers }
}

#[derive(Debug)]
struct Dropped(PathBuf, #[expect(dead_code, reason = "it keeps the file")] TempDir);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub struct Window {
    pub harness: Harness<'static, App>,
    pub folder: PathBuf,
    /// Without one, it opens on the home screen.
    setup: Option<Setup>,
    now_ms: u64,
    last_click: Option<egui::Pos2>,
    scratch: Option<Rc<TempDir>>,
}

impl Window {
    pub fn open(setup: Setup) -> Self {
        Self::with_files(setup, &[])
    }

    /// Opens it and starts to play, past any countdown.
    pub fn playing(mode: &str, pieces: &str) -> Self {
        let mut window = Self::open(setup(mode, pieces));
        window.start();
        window
    }

    /// Turns on the figures that otherwise wait for the result.
    pub fn with_more_figures(mut self) -> Self {
        ["Settings", "More figures during play", "Close"]
            .iter()
            .for_each(|label| self.click(label));
        self
    }

    pub fn at_home() -> Self {
        Self::with_files(None, &[])
    }

    pub fn with_files(setup: impl Into<Option<Setup>>, files: &[(&str, &str)]) -> Self {
        let scratch = tempfile::Builder::new().prefix("dossier é ").tempdir().unwrap();
        for (name, text) in files {
            std::fs::create_dir_all(scratch.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(scratch.path().join(name), text).unwrap();
        }
        let window = Self::in_folder(setup, scratch.path().into());
        Self { scratch: Some(Rc::new(scratch)), ..window }
    }

    pub fn in_folder(setup: impl Into<Option<Setup>>, folder: PathBuf) -> Self {
        let (setup, launch) = (setup.into(), Launch::new().with_folder(&folder).silent());
        let launch = setup.iter().cloned().fold(launch, Launch::with_setup);
        let builder = Harness::builder().with_size([1180.0, 700.0]).with_step_dt(0.001);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch));
        let mut window =
            Self { harness, folder, setup, now_ms: 1000, last_click: None, scratch: None };
        window.wait(50);
        window
    }

    /// Another window on the same folder.
    pub fn twin(&self) -> Self {
        Self {
            scratch: self.scratch.clone(),
            ..Self::in_folder(self.setup.clone(), self.folder.clone())
        }
    }

    pub fn restart(self) -> Self {
        drop(self.harness);
        Self { scratch: self.scratch, ..Self::in_folder(self.setup, self.folder) }
    }

    pub fn game(&self) -> &Game {
        &self.harness.state().games()[0]
    }

    pub fn column(&self) -> i32 {
        self.game().piece().unwrap().squares().map(|(column, _)| column).min().unwrap()
    }

    pub fn row(&self) -> i32 {
        self.game().piece().unwrap().squares().map(|(_, row)| row).min().unwrap()
    }

    /// One frame, `ms` after the last, with these events.
    pub fn frame(&mut self, ms: u64, events: &[Event]) {
        self.now_ms += ms;
        self.harness.input_mut().time = Some(self.now_ms as f64 / 1000.0);
        self.harness.input_mut().events.extend_from_slice(events);
        self.harness.step();
    }

    pub fn wait(&mut self, ms: u64) {
        (0..ms / FRAME_MS)
            .map(|_| FRAME_MS)
            .chain([ms % FRAME_MS])
            .for_each(|ms| self.frame(ms, &[]));
    }

    /// Runs long frames until `is_done`.
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let finished = (0..50_000).any(|_| {
            self.frame(50, &[]);
            is_done(self)
        });
        assert!(finished, "it never happened:\n{}", self.game().board());
    }

    /// Waits for work on another thread, while the game's clock stands still.
    pub fn eventually(&mut self, is_done: impl Fn(&Self) -> bool) {
        let finished = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            self.settle();
            is_done(self)
        });
        assert!(finished, "it never happened:\n{:?}", self.harness.root());
    }

    pub fn drop_file(&mut self, text: &str) {
        self.drop_named("dropped", text.as_bytes());
    }

    pub fn drop_named(&mut self, name: &str, bytes: &[u8]) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path, folder)));
        self.frame(0, &[]);
    }

    /// Drops a folder with these files in it.
    pub fn drop_folder(&mut self, files: &[(&str, String)]) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let dropped = Arc::new(Dropped(folder.path().into(), folder));
        self.harness.input_mut().dropped_files.push(dropped);
        self.frame(0, &[]);
    }

    pub fn touch(&mut self, finger: u64, phase: egui::TouchPhase, pos: egui::Pos2) {
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(finger));
        self.frame(0, &[Event::Touch { device_id, id, phase, pos, force: None }]);
    }

    /// Like [`Self::press`] for any kind of control, such as a checkbox, a list or an entry of a list.
    pub fn operate(&mut self, name: &str) {
        let controls = self.harness.query_all_by_label(name);
        let found = controls.rev().find(|node| node.accesskit_node().role() != egui::Role::Label);
        found.unwrap_or_else(|| panic!("no {name} in {:?}", self.harness.root())).click_accesskit();
        self.frame(0, &[]);
        self.settle();
    }

    /// Presses the button of this name or title, even if it is scrolled out of sight.
    pub fn press(&mut self, name: &str) {
        let is_named = |label: String| label == name || label.starts_with(&format!("{name}: "));
        let buttons = self.harness.query_all_by_role(egui::Role::Button);
        let found = buttons.rev().find(|node| node.accesskit_node().label().is_some_and(is_named));
        found.unwrap_or_else(|| panic!("no {name} in {:?}", self.harness.root())).click_accesskit();
        self.frame(0, &[]);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.frame(0, &[Event::Paste(text.into())]);
        self.settle();
    }

    /// Presses a button, and returns what that has copied.
    pub fn copied_by(&mut self, name: &str) -> String {
        self.harness.get_by_label(name).click_accesskit();
        self.frame(0, &[]);
        let mut commands = self.harness.output().platform_output.commands.iter();
        let copied = commands.find_map(|command| match command {
            egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        self.settle();
        copied.expect("nothing was copied")
    }

    /// Types into the field of this name, and leaves it.
    pub fn type_into(&mut self, name: &str, text: &str) {
        self.harness.get_by_role_and_label(egui::Role::TextInput, name).focus();
        self.settle();
        self.frame(0, &[Event::Text(text.into())]);
        self.tap(&[Key::Escape]);
    }

    pub fn down(&mut self, pressed: Key) {
        self.frame(0, &[key(pressed, true)]);
    }

    pub fn up(&mut self, released: Key) {
        self.frame(0, &[key(released, false)]);
    }

    /// Presses and releases each key. No time passes.
    pub fn tap(&mut self, keys: &[Key]) {
        for &tapped in keys {
            self.down(tapped);
            self.up(tapped);
            (0..3).for_each(|_| self.frame(0, &[]));
        }
    }

    /// Enough frames for a dialog and a notice to find their places.
    pub fn settle(&mut self) {
        (0..6).for_each(|_| self.frame(0, &[]));
    }

    pub fn start(&mut self) {
        self.tap(&[Key::Space]);
        if self.shows_part("Starting in") {
            self.wait(1500);
        }
    }

    /// Drops pieces until the game ends, and waits for the message to listen.
    pub fn lose(&mut self) {
        while self.game().ending().is_none() {
            self.tap(&[Key::Space]);
        }
        self.wait(900);
    }

    pub fn set_a_record(&mut self) {
        self.start();
        self.lose();
        self.click("OK");
    }

    /// Looks in the menu for what is not on screen.
    pub fn click(&mut self, label: &str) {
        if !self.shows(label) && self.shows("Menu") {
            self.click("Menu");
        }
        // A second click on one spot, with no time between, would be half of a double click.
        let pos = self.place_of(label);
        if self.last_click.replace(pos).is_some_and(|last| last.distance(pos) < 20.0) {
            self.frame(500, &[]);
        }
        self.click_at(pos);
    }

    pub fn place_of(&self, label: &str) -> egui::Pos2 {
        self.harness.get_all_by_label(label).next_back().unwrap().rect().center()
    }

    /// A finger comes down and goes up, which a window also reports as a click.
    pub fn tap_at(&mut self, pos: egui::Pos2) {
        self.frame(0, &[Event::PointerMoved(pos)]);
        for (phase, pressed) in [(egui::TouchPhase::Start, true), (egui::TouchPhase::End, false)] {
            let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(1));
            let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
            let touch = Event::Touch { device_id, id, phase, pos, force: None };
            self.frame(0, &[touch, Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.frame(0, &[Event::PointerGone]);
        self.settle();
    }

    /// Makes it the size of a phone, whose screen has been touched.
    pub fn on_phone(mut self, size: [f32; 2]) -> Self {
        self.harness.set_size(size.into());
        self.touch(9, egui::TouchPhase::Cancel, egui::Pos2::ZERO);
        self.wait(50);
        self
    }

    /// Asks it to close, and returns whether it would.
    pub fn would_close(&mut self) -> bool {
        let root = egui::ViewportId::ROOT;
        let viewport = self.harness.input_mut().viewports.entry(root).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.frame(0, &[]);
        let commands = self.harness.output().viewport_output[&root].commands.clone();
        self.wait(50);
        !commands.contains(&egui::ViewportCommand::CancelClose)
    }

    pub fn click_at(&mut self, pos: egui::Pos2) {
        self.frame(0, &[Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(
                0,
                &[Event::PointerButton {
                    pos,
                    button: egui::PointerButton::Primary,
                    pressed,
                    modifiers: Modifiers::NONE,
                }],
            );
        }
        self.frame(0, &[Event::PointerGone]);
        self.settle();
    }

    pub fn click_part(&mut self, part: &str) {
        let label = self
            .harness
            .get_all_by_label_contains(part)
            .next_back()
            .unwrap()
            .accesskit_node()
            .label()
            .unwrap();
        self.click(&label);
    }

    /// Tabs to a control, as somebody without a mouse would.
    pub fn tab_to(&mut self, part: &str) {
        let found = (0..120).any(|_| {
            let is_there =
                self.harness.query_all_by_label_contains(part).any(|node| node.is_focused());
            self.tap(if is_there { &[] } else { &[Key::Tab] });
            is_there
        });
        assert!(found, "the keyboard cannot reach {part}");
    }

    pub fn shows(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).next().is_some()
    }

    pub fn shows_part(&self, part: &str) -> bool {
        self.harness.query_all_by_label_contains(part).next().is_some()
    }

    /// How often `part` is in the records file.
    pub fn in_records(&self, part: &str) -> usize {
        std::fs::read_to_string(self.folder.join("records.ron"))
            .unwrap_or_default()
            .matches(part)
            .count()
    }

    pub fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.join(name)).unwrap()
    }
}
