//! What the menu button opens over a game on this machine.

use egui::{Context, Ui};

use crate::{
    app::{
        features::{
            modes::VersusDialog,
            play::{PlayIntent, cards},
            records::RecordsDialog,
        },
        model::{Dialog, Intent, Page, RoundState, ViewContext},
        widgets::{DialogFrame, body, choices, close_button, legend},
    },
    formats::Action,
};

pub struct Menu;

impl Dialog for Menu {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("menu"), 330.0).show(ctx, view, |ui| {
            let asked = body(ui, 1, |ui| {
                let (local, demo) = (view.local, view.local.config.demo);
                let has = |action| local.actions().any(|offered| offered == action);
                let mut this_game = vec![(tr!("new-game").into(), Intent::NewGame)];
                let toggle = (
                    if demo { tr!("play") } else { tr!("demo") }.into(),
                    Intent::from(PlayIntent::ToggleDemo),
                );
                this_game.extend(local.ranked().is_none().then_some(toggle));
                this_game.splice(
                    ..0,
                    local
                        .round
                        .is_paused()
                        .then(|| (tr!("resume").into(), Intent::from(PlayIntent::TogglePause))),
                );
                this_game.extend(has(Action::Undo).then(|| (tr!("undo").into(), Intent::Undo)));
                this_game.extend(
                    has(Action::Hint).then(|| (tr!("hint").into(), Intent::from(PlayIntent::Hint))),
                );
                if local.offers_hints() && local.round.state != RoundState::Over {
                    let is_on = local.round.hinted_hands.is_some();
                    let text = if is_on { tr!("hide-hints") } else { tr!("show-hints") };
                    this_game.push((text.into(), PlayIntent::ToggleHints.into()));
                }
                let can_end =
                    local.config.setup.is_endless() && local.round.state == RoundState::Running;
                this_game
                    .extend(can_end.then(|| {
                        (tr!("end-this-game").into(), Intent::from(PlayIntent::EndRound))
                    }));
                this_game.push((tr!("study-this-game").into(), Intent::Page(Page::ThisGame)));
                let asked = choices::buttons(ui, this_game);
                let speed =
                    demo.then(|| ui.scope(|ui| legend::demo_speed(ui, view)).inner).flatten();
                let switch = chance_switch(ui, view);
                ui.separator();
                let game = match local.ranked() {
                    Some(_) => choices::buttons(
                        ui,
                        vec![
                            (tr!("leaderboards").into(), Intent::Page(Page::Leaderboards)),
                            (tr!("play-unranked").into(), Intent::NewUnrankedGame),
                        ],
                    ),
                    None => cards::mode_and_difficulty(ui, view),
                };
                let pages = [
                    (tr!("versus"), Intent::open(VersusDialog::new)),
                    (tr!("online"), Intent::Page(Page::Online)),
                    (tr!("records"), Intent::open(RecordsDialog::new)),
                    (tr!("configure-keys"), Intent::Page(Page::Keys)),
                    (tr!("settings"), Intent::Page(Page::Settings)),
                    (tr!("home"), Intent::GoHome),
                ];
                choices::buttons(ui, pages.map(|(text, intent)| (text.into(), intent)).into())
                    .or(asked)
                    .or(speed)
                    .or(switch)
                    .or(game)
            });
            close_button(ui).or(asked)
        })
    }
}

fn chance_switch(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let mut settings = view.local.can_show_chance().then(|| view.profile.settings.clone())?;
    let is_changed = ui.checkbox(&mut settings.perfect_clear_chance, tr!("show-chance")).changed();
    is_changed.then(|| Intent::change_settings(settings))
}
