//! The lobby: a server's listed rooms, and a field for the code of any other.

use egui::{Button, Ui, vec2};

use super::{Drafts, ranked};
use crate::{
    app::{
        features::online::{NearbyGames, OnlineIntent, OnlineSession},
        model::{Intent, ViewContext, names},
        widgets::{caption, page, style},
    },
    client::Status,
    protocol::{Link, RoomCode, plain_line},
};

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    nearby: Option<&NearbyGames>,
    drafts: &mut Drafts,
) -> Option<Intent> {
    let (client, server) = (online.client(), &online.connection.server);
    let listed = client
        .listed
        .as_ref()
        .filter(|_| client.status == Status::Online && client.wanted_room().is_none());
    let Some(listed) = listed else {
        page::card(ui, view, tr!("online"), |ui| {
            caption(ui, view, tr!("connecting-to", server = server.to_string()))
        });
        return None;
    };
    let own = page::card(ui, view, tr!("play-with-friends"), |ui| {
        caption(ui, view, tr!("you-are", name = &online.name, server = server.to_string()));
        let row = ui.horizontal_wrapped(|ui| {
            let room = style::primary(ui, view.colours, tr!("make-a-room")).clicked();
            let tournament = ui.button(tr!("run-a-tournament")).clicked();
            tournament
                .then_some(OnlineIntent::MakeTournament)
                .or(room.then_some(OnlineIntent::MakeRoom))
        });
        let make = row.inner;
        ui.horizontal_wrapped(|ui| by_code(ui, online, &mut drafts.code)).inner.or(make)
    });
    let ranked = ranked::show(ui, view, online);
    let other = page::card(ui, view, tr!("listed-rooms"), |ui| {
        if listed.is_empty() {
            caption(ui, view, tr!("none-now-make"));
        }
        let is_picked = |room: &&crate::protocol::Listing| {
            let seats = tr!("count-of", count = room.players, all = room.max_players);
            let seats = if room.playing { tr!("room-playing", seats = seats) } else { seats };
            let button = Button::new(plain_line(&tr!(
                "room-of",
                host = &room.host,
                mode = names::word("mode", &room.mode)
            )))
            .right_text(seats);
            ui.add(button.truncate().min_size(vec2(ui.available_width(), 38.0))).clicked()
        };
        listed.iter().filter(is_picked).last().map(|room| OnlineIntent::Join(room.room.clone()))
    });
    let link = nearby
        .filter(|nearby| !nearby.is_empty())
        .and_then(|nearby| page::card(ui, view, tr!("on-your-network"), |ui| nearby.show(ui)));
    let nearby = link.map(|link| OnlineIntent::Connect { name: online.name.clone(), link });
    own.or(other).or(nearby).map(Intent::from).or(ranked)
}

/// The field for a room's code. It also accepts a whole link, even to another server.
fn by_code(ui: &mut Ui, online: &OnlineSession, typed: &mut String) -> Option<OnlineIntent> {
    let (_, is_entered) =
        style::field(ui, tr!("room-code"), typed, 500, (ui.available_width() - 90.0).min(220.0));
    let link =
        typed.parse::<Link>().ok().filter(|link| link.room.is_some() || link.replay.is_some());
    let by_link = link.map(|link| OnlineIntent::Connect { name: online.name.clone(), link });
    let intent = typed.parse::<RoomCode>().ok().map(OnlineIntent::Join).or(by_link);
    let is_clicked = ui.add_enabled(intent.is_some(), Button::new(tr!("join"))).clicked();
    intent.filter(|_| is_clicked || is_entered)
}
