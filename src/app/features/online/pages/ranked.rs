//! The lobby's cards for quick matches and the leaderboards.

use egui::Ui;

use crate::{
    app::{
        features::online::{OnlineIntent, OnlineSession, search::QuickSearch},
        model::{Intent, Page, ViewContext, explain, format, names},
        widgets::{caption, page, style},
    },
    protocol::GameRequest,
};

pub fn show(ui: &mut Ui, view: ViewContext, online: &OnlineSession) -> Option<Intent> {
    let about = online.about()?;
    let quick = page::card(ui, view, tr!("rated-play"), |ui| match &online.search {
        Some(search) => searching(ui, view, search),
        None => {
            caption(ui, view, tr!("quick-match-is", mode = names::word("mode", &about.quick_mode)));
            style::primary(ui, view.colours, tr!("quick-match"))
                .clicked()
                .then_some(Intent::QuickMatch)
        }
    });
    let solo = page::card(ui, view, tr!("play-for-the-tables"), |ui| {
        caption(ui, view, tr!("daily-is", mode = names::word("mode", &about.daily_mode)));
        let buttons = [
            (
                tr!("daily-challenge"),
                Intent::RankedGame(GameRequest { daily: true, ..Default::default() }),
            ),
            (tr!("leaderboards"), Intent::Page(Page::Leaderboards)),
            (tr!("profile"), Intent::Page(Page::OwnProfile)),
        ];
        let row = ui.horizontal_wrapped(|ui| {
            buttons.into_iter().filter(|(text, _)| ui.button(*text).clicked()).last()
        });
        row.inner.map(|(_, intent)| intent)
    });
    quick.or(solo)
}

fn searching(ui: &mut Ui, view: ViewContext, search: &QuickSearch) -> Option<Intent> {
    ui.label(tr!("looking-for-opponent", time = format::clock(search.waited().as_millis() as u64)));
    match &search.latest {
        Some(Ok(found)) => {
            let (low, high) =
                (found.rating.saturating_sub(found.range), found.rating + found.range);
            caption(ui, view, tr!("rated-between", low = low.to_string(), high = high.to_string()));
        }
        Some(Err(error)) => _ = ui.colored_label(view.colours.warning, explain(error)),
        None => _ = caption(ui, view, tr!("asking-the-server")),
    }
    let row = ui.horizontal_wrapped(|ui| {
        // Cancel comes first, so that it stays in place when the offer of a bot appears.
        let cancel =
            ui.button(tr!("cancel")).clicked().then_some(OnlineIntent::CancelSearch.into());
        let takes_bot = search.offers_a_bot()
            && style::primary(ui, view.colours, tr!("play-a-bot-unrated")).clicked();
        takes_bot.then_some(OnlineIntent::PlayBot.into()).or(cancel)
    });
    row.inner
}
