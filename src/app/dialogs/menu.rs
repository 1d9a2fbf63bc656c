//! What the menu button opens over a game on this machine.

use egui::{Button, Context, Ui, vec2};

use super::{Sheet, body, close_button};
use crate::{
    app::{
        intent::{Intent, Page},
        local::Stage,
        names,
        panels::{self, Scene},
        ranked::RankedIntent,
        style,
    },
    input::Action,
};

pub(super) fn show(ctx: &Context, scene: Scene) -> Option<Intent> {
    Sheet::new(tr!("menu"), 330.0).show(ctx, scene, |ui| {
        let asked = body(ui, 1, |ui| {
            let (local, demo) = (scene.local, scene.local.config.demo);
            let has = |action| local.actions().any(|offered| offered == action);
            let mut this_game = vec![(tr!("new-game").into(), Intent::NewGame)];
            let toggle = (if demo { tr!("play") } else { tr!("demo") }.into(), Intent::ToggleDemo);
            this_game.extend(local.ranked().is_none().then_some(toggle));
            this_game.splice(
                ..0,
                local.round.is_paused().then(|| (tr!("resume").into(), Intent::TogglePause)),
            );
            this_game.extend(has(Action::Undo).then(|| (tr!("undo").into(), Intent::Undo)));
            this_game.extend(has(Action::Hint).then(|| (tr!("hint").into(), Intent::Hint)));
            let can_end = local.config.setup.is_endless() && local.round.stage == Stage::Running;
            this_game.extend(can_end.then(|| (tr!("end-this-game").into(), Intent::EndRound)));
            this_game.push((tr!("study-this-game").into(), Intent::Open(Page::ThisGame)));
            let asked = buttons(ui, this_game);
            let speed = demo.then(|| ui.scope(|ui| panels::demo_speed(ui, scene)).inner).flatten();
            ui.separator();
            let game = match local.ranked() {
                Some(_) => buttons(
                    ui,
                    vec![
                        (tr!("leaderboards").into(), RankedIntent::Leaderboards.into()),
                        (tr!("play-unranked").into(), Intent::NewUnrankedGame),
                    ],
                ),
                None => mode_and_difficulty(ui, scene),
            };
            let pages = [
                (tr!("versus"), Intent::Open(Page::Versus)),
                (tr!("online"), Intent::Open(Page::Online)),
                (tr!("records"), Intent::Open(Page::Records)),
                (tr!("configure-keys"), Intent::Open(Page::Keys)),
                (tr!("settings"), Intent::Open(Page::Settings)),
                (tr!("home"), Intent::GoHome),
            ];
            buttons(ui, pages.map(|(text, intent)| (text.into(), intent)).into())
                .or(asked)
                .or(speed)
                .or(game)
        });
        close_button(ui).or(asked)
    })
}

/// Two to a row.
pub(super) fn buttons(ui: &mut Ui, buttons: Vec<(String, Intent)>) -> Option<Intent> {
    let size = vec2((ui.available_width() - 9.0) / 2.0, 38.0);
    let row = ui.horizontal_wrapped(|ui| {
        buttons
            .into_iter()
            .filter(|(text, _)| {
                ui.add(Button::new((egui::Atom::grow(), text, egui::Atom::grow())).min_size(size))
                    .clicked()
            })
            .last()
    });
    row.inner.map(|(_, intent)| intent)
}

/// A button for the mode, a list of its difficulties if it has several, and the way to its form if it is not saved.
pub(in crate::app) fn mode_and_difficulty(ui: &mut Ui, scene: Scene) -> Option<Intent> {
    let game = scene.local.round.game();
    let difficulties = Vec::from_iter(game.mode().difficulties().map(names::difficulty));
    let text = tr!("mode-button", mode = names::mode(game.mode()));
    let beside = ui.available_width() - 140.0;
    let shares_row = difficulties.len() > 1 && style::button_width(ui, &text) <= beside;
    let width = if shares_row { beside } else { ui.available_width() };
    let contents = |ui: &mut Ui| {
        let mode = ui.add_sized([width, 30.0], Button::new(text).truncate()).clicked();
        ui.spacing_mut().combo_width = ui.available_width();
        let picked = (difficulties.len() > 1)
            .then(|| style::picker(ui, tr!("difficulty"), &difficulties, game.difficulty()));
        picked.flatten().map(Intent::Difficulty).or(mode.then_some(Intent::Open(Page::Modes)))
    };
    let asked = if shares_row { ui.horizontal(contents) } else { ui.vertical(contents) }.inner;
    let edits = scene.stored.lacks(game.mode())
        && ui.add_sized([ui.available_width(), 30.0], Button::new(tr!("change-or-save"))).clicked();
    edits.then_some(Intent::Open(Page::ModeForm)).or(asked)
}
