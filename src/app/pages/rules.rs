//! What will be played. The host picks, and the others read.

use egui::Ui;

use super::{quiet, send};
use crate::{
    app::{
        dialogs::{pick_number, pick_targeting},
        format,
        intent::Intent,
        panels::Scene,
        style,
    },
    game::Setup,
    net::{ClientMessage, Kind, MAX_PLAYERS, Room, Settings, mode_text},
    rules::Targeting,
};

const KINDS: [(Kind, &str); 3] =
    [(Kind::FreeForAll, "Free-for-all"), (Kind::Teams, "Teams"), (Kind::Race, "Race")];

pub(super) fn show(ui: &mut Ui, scene: Scene, room: &Room) -> Option<Intent> {
    let mut settings = room.state.settings.clone();
    let difficulty = settings
        .difficulty
        .clone()
        .unwrap_or_else(|| Setup::new(&room.mode, 0).difficulty().into());
    if !room.is_host() || room.state.playing {
        describe(ui, scene, room, &difficulty);
        return None;
    }
    let modes = scene.stored.menu(&room.mode);
    let titles = Vec::from_iter(
        modes.iter().map(|mode| mode.title().to_owned()).chain(["From a file…".into()]),
    );
    let current = modes.iter().position(|mode| mode.is_same_game_as(&room.mode)).unwrap_or(0);
    let row = ui.horizontal_wrapped(|ui| {
        let picked = style::picker(ui, "Mode", &titles, current);
        let names = Vec::from_iter(room.mode.difficulties());
        let shown = Vec::from_iter(names.iter().map(|name| format::capitalised(name)));
        let current =
            names.iter().position(|name| name.eq_ignore_ascii_case(&difficulty)).unwrap_or(0);
        if let Some(picked) =
            (names.len() > 1).then(|| style::picker(ui, "Difficulty", &shown, current)).flatten()
        {
            settings.difficulty = Some(names[picked].into());
        }
        picked
    });
    quiet(ui, scene, summary(room));
    pick_settings(ui, room, &mut settings);
    let mode = row.inner.map(|picked| {
        modes
            .get(picked)
            .map_or(Intent::PickFile, |mode| send(ClientMessage::Mode(mode_text(mode))))
    });
    mode.or((settings != room.state.settings).then(|| send(ClientMessage::Settings(settings))))
}

fn pick_settings(ui: &mut Ui, room: &Room, settings: &mut Settings) {
    ui.horizontal_wrapped(|ui| {
        for (kind, name) in KINDS {
            let is_possible = kind != Kind::Race || room.mode.goal().is_some();
            let choice = ui
                .add_enabled_ui(is_possible, |ui| style::choice(ui, settings.kind == kind, name))
                .inner;
            if choice.on_disabled_hover_text("This mode has no goal to race to.").clicked() {
                settings.kind = kind;
            }
        }
    });
    if settings.kind != Kind::Race {
        pick_targeting(ui, &mut settings.targeting);
    }
    settings.first_to =
        pick_number(ui, "Wins needed", "First to", [1, 2, 3, 5, 7], settings.first_to)
            .unwrap_or(settings.first_to);
    ui.horizontal_wrapped(|ui| {
        ui.label("Seats");
        let counts = Vec::from_iter((2..=MAX_PLAYERS).map(|count| count.to_string()));
        if let Some(picked) =
            style::picker(ui, "Seats", &counts, settings.max_players.saturating_sub(2))
        {
            (settings.max_players, settings.min_players) = (picked + 2, 2);
        }
    });
    ui.checkbox(&mut settings.listed, "List this room in the lobby");
}

/// A mode's own summary tells of its goal, which only a race has.
fn summary(room: &Room) -> String {
    let (mode, exchange) = (&room.mode, format::exchange(room.mode.rules().versus));
    match room.state.settings.kind {
        Kind::Race => format!("{} Nobody attacks.", mode.summary()),
        _ if mode.goal().is_some() => exchange.into(),
        _ => format!("{} {exchange}", mode.summary()),
    }
}

fn describe(ui: &mut Ui, scene: Scene, room: &Room, difficulty: &str) {
    let settings = &room.state.settings;
    let difficulty = (room.mode.difficulties().len() > 1).then(|| format!(", {difficulty}"));
    ui.add(
        egui::Label::new(
            egui::RichText::new(format!("{}{}", room.mode.title(), difficulty.unwrap_or_default()))
                .heading(),
        )
        .wrap(),
    );
    quiet(ui, scene, summary(room));
    let kind = KINDS.iter().find(|(kind, _)| *kind == settings.kind).map_or("", |(_, name)| name);
    ui.label(format!("{kind}, first to {}", settings.first_to));
    if settings.kind != Kind::Race
        && (room.state.players().count() > 2 || settings.targeting != Targeting::default())
    {
        ui.label(format!("Attacks go to {}", format::targeting(settings.targeting).to_lowercase()));
    }
    quiet(
        ui,
        scene,
        if settings.listed {
            "This room is listed in the lobby."
        } else {
            "Only its link or code finds this room."
        },
    );
}
