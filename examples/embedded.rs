//! The playground as a widget in another egui app.

use egui::Key;
use polyfall::{Command, Game, Mode, widget::Playground};

struct Host {
    game: Game,
    clock_ms: u64,
}

impl eframe::App for Host {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let now_ms = (ui.input(|input| input.time) * 1000.0) as u64;
        self.game.advance(now_ms - std::mem::replace(&mut self.clock_ms, now_ms));
        let keys = [
            (Key::ArrowLeft, Command::Left),
            (Key::ArrowRight, Command::Right),
            (Key::ArrowUp, Command::Cw),
            (Key::ArrowDown, Command::Drop),
        ];
        for (key, command) in keys {
            if ui.input(|input| input.key_pressed(key)) {
                self.game.apply(command);
            }
        }
        if self.game.ending().is_some() {
            self.game = Game::new(self.game.mode(), now_ms);
        }
        egui::CentralPanel::default().show(ui, |ui| {
            ui.heading(format!(
                "Another app. Arrows play; {} lines so far.",
                self.game.statistics().lines
            ));
            ui.add(Playground::new(&self.game));
        });
        ui.ctx().request_repaint();
    }
}

fn main() -> eframe::Result {
    let host = Host { game: Game::new(&Mode::default(), 1), clock_ms: 0 };
    eframe::run_native(
        "Another app",
        eframe::NativeOptions::default(),
        Box::new(|_| Ok(Box::new(host))),
    )
}
