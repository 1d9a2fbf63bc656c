//! A server's listed rooms, and the ways into the others.

use egui::{Button, Ui, vec2};

use super::{Drafts, card, quiet};
use crate::{
    app::{
        online::{Online, OnlineIntent},
        panels::Scene,
        style,
    },
    net::{Link, RoomCode, Status, plain_line},
};

pub(super) fn show(
    ui: &mut Ui,
    scene: Scene,
    online: &Online,
    drafts: &mut Drafts,
) -> Option<OnlineIntent> {
    let (client, server) = (online.client(), &online.connection.server);
    let listed = client
        .listed
        .as_ref()
        .filter(|_| client.status == Status::Online && client.wanted_room().is_none());
    let Some(listed) = listed else {
        card(ui, scene, "Online", |ui| quiet(ui, scene, format!("Connecting to {server}…")));
        return None;
    };
    let own = card(ui, scene, "Play with friends", |ui| {
        quiet(ui, scene, format!("You are {} on {server}", online.name));
        let make = style::primary(ui, scene.colours, "Make a room")
            .clicked()
            .then_some(OnlineIntent::MakeRoom);
        ui.horizontal(|ui| by_code(ui, online, &mut drafts.code)).inner.or(make)
    });
    let other = card(ui, scene, "Listed rooms", |ui| {
        if listed.is_empty() {
            quiet(ui, scene, "None just now. Make one, and list it for others to find.");
        }
        let is_picked = |room: &&crate::net::Listing| {
            let state = if room.playing { ", playing" } else { "" };
            let seats = format!("{} of {}{state}", room.players, room.max_players);
            let button = Button::new(plain_line(&format!("{}'s room: {}", room.host, room.mode)))
                .right_text(seats);
            ui.add(button.truncate().min_size(vec2(ui.available_width(), 38.0))).clicked()
        };
        listed.iter().filter(is_picked).last().map(|room| OnlineIntent::Join(room.room.clone()))
    });
    own.or(other)
}

/// A whole link is taken too, wherever it leads.
fn by_code(ui: &mut Ui, online: &Online, typed: &mut String) -> Option<OnlineIntent> {
    let (_, is_entered) =
        style::field(ui, "Room code", typed, 500, (ui.available_width() - 90.0).min(220.0));
    let link = typed.parse::<Link>().ok().filter(|link| link.room.is_some());
    let by_link = link.map(|link| OnlineIntent::Connect { name: online.name.clone(), link });
    let intent = typed.parse::<RoomCode>().ok().map(OnlineIntent::Join).or(by_link);
    let is_clicked = ui.add_enabled(intent.is_some(), Button::new("Join")).clicked();
    intent.filter(|_| is_clicked || is_entered)
}
