//! The app's own work: logic, layout and tessellation, without a graphics card.
//!
//! `cargo bench --bench frame -- hour` plays an hour of the demo instead, and reports its memory.

use std::io::Write as _;

use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use polyfall::{
    MatchRules, Mode, Setup,
    app::{App, Launch},
};

struct Headless {
    app: App,
    ctx: Context,
    seconds: f64,
    _folder: tempfile::TempDir,
}

impl Headless {
    fn new(setup: Setup) -> Self {
        let (ctx, folder) = (Context::default(), tempfile::tempdir().unwrap());
        let app =
            App::new(&ctx, Launch::new().with_folder(folder.path()).with_setup(setup).silent());
        let mut headless = Self { app, ctx, seconds: 0.0, _folder: folder };
        (0..3).for_each(|_| _ = headless.frame(0.0, &[]));
        headless
    }

    fn frame(&mut self, seconds: f64, keys: &[Key]) -> usize {
        self.seconds += seconds;
        let tap = |&key| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            })
        };
        let screen_rect =
            Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / self.ctx.zoom_factor()));
        let input = RawInput {
            time: Some(self.seconds),
            screen_rect,
            events: keys.iter().flat_map(tap).collect(),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            let mut frame = eframe::Frame::_new_kittest();
            self.app.logic(ui, &mut frame);
            self.app.ui(ui, &mut frame);
        });
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}

fn hour_of_demo() {
    let mut headless = Headless::new(Setup::new(&Mode::default(), 1));
    // The menu button comes first, and in the menu Demo is two after Close.
    for key in [Key::Tab, Key::Enter, Key::Tab, Key::Tab, Key::Enter] {
        [&[key][..], &[], &[]].iter().for_each(|keys| _ = headless.frame(0.0, keys));
    }
    for minutes in (10..=60).step_by(10) {
        while headless.app.games()[0].statistics().elapsed_ms < minutes * 60_000 {
            assert!(headless.seconds < 7200.0, "the demo has stopped");
            headless.frame(1.0 / 30.0, &[]);
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let memory =
            status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or("memory unknown");
        _ = writeln!(
            std::io::stdout(),
            "{minutes} minutes, {} lines, {memory}",
            headless.app.games()[0].statistics().lines
        );
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "hour") {
        return hour_of_demo();
    }
    let mut criterion = criterion::Criterion::default().sample_size(20).configure_from_args();
    let stacked = |mode: &str, rows: usize| {
        let mode = Mode::named(mode).unwrap();
        // Runs of three in each colour, with a gap.
        let letters = |row| "IIIOOOTTTSSSZZZJJJLLL".chars().cycle().skip(row * 5);
        let row = |row| String::from_iter(letters(row).take(mode.width() as usize - 1)) + ".\n";
        Setup::new(&mode, 1)
            .with_stack(String::from_iter((0..rows).map(row)).parse().unwrap())
            .unwrap()
    };
    let sixteen = |setup: Setup| setup.with_match_rules(MatchRules::free_for_all(16).unwrap());
    for (name, setup) in [
        ("empty Super board", Setup::new(&Mode::default(), 1)),
        ("full Super board", stacked("super", 27)),
        ("16 half-full Marathon boards", sixteen(stacked("marathon", 10))),
        ("16 half-full Super boards", sixteen(stacked("super", 15))),
    ] {
        let mut headless = Headless::new(setup);
        headless.frame(0.0, &[Key::Space]);
        // Past any countdown, but not so far that a full board tops out.
        while headless.app.games()[0].statistics().elapsed_ms < 50 {
            assert!(headless.seconds < 10.0, "the game has not started");
            headless.frame(0.05, &[]);
        }
        // Time stands still, so that the boards stay as they are.
        criterion.bench_function(&format!("frame/{name}"), |bencher| {
            bencher.iter(|| headless.frame(0.0, &[]))
        });
        assert!(headless.app.games().iter().all(|game| game.is_running()));
    }
    criterion.final_summary();
}
