//! The room's rules, which the host can change and the others can read.

use egui::Ui;

use super::send;
use crate::{
    Setup, Targeting,
    app::{
        model::{Intent, ViewContext, mode_menu, names},
        widgets::{caption, choices, style},
    },
    client::Room,
    protocol::{ClientMessage, Kind, MAX_PLAYERS, Settings, mode_text},
};

fn kinds(room: &Room) -> Vec<(Kind, &'static str)> {
    let race = (Kind::Race, tr!("race"));
    match room.tournament {
        Some(_) => vec![(Kind::FreeForAll, tr!("versus")), race],
        None => vec![(Kind::FreeForAll, tr!("free-for-all")), (Kind::Teams, tr!("teams")), race],
    }
}

pub fn show(ui: &mut Ui, view: ViewContext, room: &Room) -> Option<Intent> {
    let mut settings = room.state.settings.clone();
    let difficulty = settings
        .difficulty
        .clone()
        .unwrap_or_else(|| Setup::new(&room.mode, 0).difficulty().into());
    if !room.is_host() || room.state.playing {
        describe(ui, view, room, &difficulty);
        return None;
    }
    let modes = mode_menu::all(view.profile, &room.mode);
    let titles =
        Vec::from_iter(modes.iter().map(names::mode).chain([tr!("mode-from-file").into()]));
    let current = modes.iter().position(|mode| mode.is_same_game_as(&room.mode)).unwrap_or(0);
    let row = ui.horizontal_wrapped(|ui| {
        let picked = style::picker(ui, tr!("mode"), &titles, current);
        let names = Vec::from_iter(room.mode.difficulties());
        let shown = Vec::from_iter(names.iter().map(|name| names::difficulty(name)));
        let current =
            names.iter().position(|name| name.eq_ignore_ascii_case(&difficulty)).unwrap_or(0);
        if let Some(picked) = (names.len() > 1)
            .then(|| style::picker(ui, tr!("difficulty"), &shown, current))
            .flatten()
        {
            settings.difficulty = Some(names[picked].into());
        }
        picked
    });
    caption(ui, view, summary(room));
    pick_settings(ui, room, &mut settings);
    let mode = row.inner.map(|picked| {
        modes
            .get(picked)
            .map_or(Intent::pick_file(), |mode| send(ClientMessage::Mode(mode_text(mode))))
    });
    mode.or((settings != room.state.settings).then(|| send(ClientMessage::Settings(settings))))
}

fn pick_settings(ui: &mut Ui, room: &Room, settings: &mut Settings) {
    ui.horizontal_wrapped(|ui| {
        for (kind, name) in kinds(room) {
            let is_possible = kind != Kind::Race || room.mode.goal().is_some();
            let choice = ui
                .add_enabled_ui(is_possible, |ui| style::choice(ui, settings.kind == kind, name))
                .inner;
            if choice.on_disabled_hover_text(tr!("mode-no-goal")).clicked() {
                settings.kind = kind;
            }
        }
    });
    if room.tournament.is_none() {
        pick_series(ui, settings);
    }
    ui.checkbox(&mut settings.auto_handicap, tr!("auto-handicap"));
    ui.checkbox(&mut settings.listed, tr!("list-room-in"));
}

/// The choices that a tournament makes for itself.
fn pick_series(ui: &mut Ui, settings: &mut Settings) {
    if settings.kind != Kind::Race {
        choices::pick_targeting(ui, &mut settings.targeting);
    }
    settings.first_to = choices::pick_number(
        ui,
        tr!("wins-needed"),
        tr!("first-to"),
        [1, 2, 3, 5, 7],
        settings.first_to,
    )
    .unwrap_or(settings.first_to);
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("seats"));
        let counts = Vec::from_iter((2..=MAX_PLAYERS).map(|count| count.to_string()));
        if let Some(picked) =
            style::picker(ui, tr!("seats"), &counts, settings.max_players.saturating_sub(2))
        {
            (settings.max_players, settings.min_players) = (picked + 2, 2);
        }
    });
    ui.checkbox(&mut settings.host_starts, tr!("host-starts"));
    if ui.checkbox(&mut settings.winner_stays, tr!("winner-stays")).changed() {
        let seats = if settings.kind == Kind::Teams { 4 } else { 2 };
        settings.max_players = if settings.winner_stays { seats } else { MAX_PLAYERS };
        settings.min_players = 2;
    }
}

/// A mode's summary describes its goal, which applies only in a race, so a battle leaves that out.
fn summary(room: &Room) -> String {
    let (mode, exchange) = (&room.mode, names::exchange(room.mode.exchange()));
    match room.state.settings.kind {
        Kind::Race => format!("{} {}", names::summary(mode), tr!("nobody-attacks")),
        _ if mode.goal().is_some() => exchange.into(),
        _ => format!("{} {exchange}", names::summary(mode)),
    }
}

fn describe(ui: &mut Ui, view: ViewContext, room: &Room, difficulty: &str) {
    let settings = &room.state.settings;
    let difficulty = (room.mode.difficulties().len() > 1)
        .then(|| format!(", {}", names::difficulty(difficulty).to_lowercase()));
    ui.add(
        egui::Label::new(
            egui::RichText::new(format!(
                "{}{}",
                names::mode(&room.mode),
                difficulty.unwrap_or_default()
            ))
            .heading(),
        )
        .wrap(),
    );
    caption(ui, view, summary(room));
    let options = [
        (settings.auto_handicap, tr!("auto-handicap")),
        (settings.winner_stays && room.tournament.is_none(), tr!("winner-stays")),
        (room.state.locked, tr!("room-is-locked")),
    ];
    options.into_iter().filter(|(is_on, _)| *is_on).for_each(|(_, text)| _ = ui.label(text));
    if room.tournament.is_some() {
        return;
    }
    let kind = kinds(room)
        .into_iter()
        .find(|(kind, _)| *kind == settings.kind)
        .map_or("", |(_, name)| name);
    ui.label(tr!("kind-first-to", kind = kind, needed = settings.first_to));
    if settings.kind != Kind::Race
        && (room.state.players().count() > 2 || settings.targeting != Targeting::default())
    {
        ui.label(format!("{}: {}", tr!("attacks-go-to"), names::targeting(settings.targeting)));
    }
    caption(
        ui,
        view,
        if settings.listed { tr!("room-listed-in") } else { tr!("room-is-unlisted") },
    );
}
