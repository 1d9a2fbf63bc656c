//! The lobby's way to quick matches and the leaderboards.

use egui::Ui;

use super::{card, quiet};
use crate::{
    app::{
        format,
        intent::Intent,
        names,
        online::Online,
        panels::Scene,
        ranked::{Errand, QuickSearch, RankedIntent, explain},
        style,
    },
    protocol::GameRequest,
};

pub(super) fn show(ui: &mut Ui, scene: Scene, online: &Online) -> Option<Intent> {
    let about = online.about()?;
    let quick = card(ui, scene, tr!("rated-play"), |ui| match &online.search {
        Some(search) => searching(ui, scene, search),
        None => {
            quiet(ui, scene, tr!("quick-match-is", mode = names::word("mode", &about.quick_mode)));
            style::primary(ui, scene.colours, tr!("quick-match"))
                .clicked()
                .then_some(RankedIntent::Search)
        }
    });
    let solo = card(ui, scene, tr!("play-for-the-tables"), |ui| {
        quiet(ui, scene, tr!("daily-is", mode = names::word("mode", &about.daily_mode)));
        let buttons = [
            (
                tr!("daily-challenge"),
                RankedIntent::Ask(Errand::Game(GameRequest { daily: true, ..Default::default() })),
            ),
            (tr!("leaderboards"), RankedIntent::Leaderboards),
            (tr!("profile"), RankedIntent::Profile(None)),
        ];
        let row = ui.horizontal_wrapped(|ui| {
            buttons.into_iter().filter(|(text, _)| ui.button(*text).clicked()).last()
        });
        row.inner.map(|(_, intent)| intent)
    });
    quick.or(solo).map(Intent::from)
}

fn searching(ui: &mut Ui, scene: Scene, search: &QuickSearch) -> Option<RankedIntent> {
    ui.label(tr!("looking-for-opponent", time = format::clock(search.waited().as_millis() as u64)));
    match &search.latest {
        Some(Ok(found)) => {
            let (low, high) =
                (found.rating.saturating_sub(found.range), found.rating + found.range);
            quiet(ui, scene, tr!("rated-between", low = low.to_string(), high = high.to_string()));
        }
        Some(Err(refusal)) => _ = ui.colored_label(scene.colours.warning, explain(refusal)),
        None => _ = quiet(ui, scene, tr!("asking-the-server")),
    }
    let row = ui.horizontal_wrapped(|ui| {
        // First, so that it does not move from under a finger when the offer appears.
        let cancel = ui.button(tr!("cancel")).clicked().then_some(RankedIntent::CancelSearch);
        let takes_bot = search.offers_a_bot()
            && style::primary(ui, scene.colours, tr!("play-a-bot-unrated")).clicked();
        takes_bot.then_some(RankedIntent::PlayBot).or(cancel)
    });
    row.inner
}
