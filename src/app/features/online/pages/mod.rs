//! The lobby and the room, which fill the window while no match shows.

mod chat;
mod host;
pub(super) mod invitation;
mod lobby;
mod member_menu;
mod members;
pub(super) mod qr_code;
mod ranked;
mod room;
mod rules;
mod tournament;
mod tournament_rules;

use egui::{Align, Label, Layout, RichText, Ui};

use super::{NearbyGames, OnlineIntent, OnlineSession, status::translated};
use crate::{
    app::{
        model::{Intent, Page, ViewContext},
        platform::Hosting,
        widgets::{caption, lettering, page, style},
    },
    client::Status,
    protocol::{Address, ClientMessage, Reason},
};

/// What is being typed or picked on the pages.
#[derive(Default)]
pub struct Drafts {
    code: String,
    remark: String,
    /// Which of this computer's addresses the link is for.
    address: Option<Address>,
    copied: Option<String>,
}

/// The server that this window hosts, and the others on the local network.
#[derive(Clone, Copy)]
pub struct Network<'a> {
    pub hosting: Option<&'a Hosting>,
    pub is_announced: bool,
    pub nearby: Option<&'a NearbyGames>,
}

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    network: Network,
    drafts: &mut Drafts,
) -> Option<Intent> {
    let window = ui.ctx().content_rect();
    let (top, rest) = window.split_top_bottom_at_y(window.top() + page::BAR_HEIGHT);
    let (way_out, leaves) = match online.room() {
        Some(_) => (tr!("leave-room"), OnlineIntent::LeaveRoom),
        None => (tr!("leave-server"), OnlineIntent::Close),
    };
    let from_bar = page::bar(ui, view, top, |ui| {
        // This is far from where the menu button was, so that a double click cannot leave the room.
        let leave = ui.button(way_out).clicked().then_some(leaves.into());
        if window.width() > 560.0 {
            lettering::show(ui, view.colours, "Polyfall", 5.0);
        }
        let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let settings =
                ui.button(tr!("settings")).clicked().then_some(Intent::Page(Page::Settings));
            let keys = ui.button(tr!("keys")).accessible_name(tr!("configure-keys")).clicked();
            keys.then_some(Intent::Page(Page::Keys)).or(leave).or(settings)
        });
        buttons.inner
    });
    let from_page = match (&online.client().status, online.room()) {
        (_, Some(room)) => room::show(ui, view, (online, room, network), drafts, rest),
        (Status::Ended(why), _) => {
            page::column(ui, rest, 480.0, |ui| ended(ui, view, online, why)).map(Intent::from)
        }
        _ => page::column(ui, rest, 560.0, |ui| {
            lobby::show(ui, view, online, network.nearby, drafts)
        }),
    };
    from_bar.or(from_page)
}

fn ended(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    why: &Reason,
) -> Option<OnlineIntent> {
    page::card(ui, view, tr!("not-connected"), |ui| {
        ui.add(Label::new(RichText::new(translated(why)).color(view.colours.warning)).wrap());
        if online.has_lost_match_with_server() {
            ui.add(Label::new(tr!("if-server-has-stopped")).wrap());
        }
        caption(ui, view, online.connection.server.to_string());
        let again = || OnlineIntent::Connect { name: online.name.clone(), link: online.link() };
        style::primary(ui, view.colours, tr!("try-again")).clicked().then(again)
    })
}

fn send(message: ClientMessage) -> Intent {
    OnlineIntent::Send(message).into()
}
