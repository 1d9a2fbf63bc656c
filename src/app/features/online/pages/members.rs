//! Who is in the room, or in its tournament.

use egui::{Align, Align2, FontId, Label, Layout, RichText, Sense, Stroke, Ui, Vec2, vec2};

use super::{host, member_menu, send};
use crate::{
    app::{
        model::{Intent, ViewContext, format, names},
        widgets::{
            caption,
            style::{self, Named as _},
        },
    },
    bot::Strength,
    client::Room,
    protocol::{ClientMessage, Kind, Member, Standing},
};

pub fn show(ui: &mut Ui, view: ViewContext, room: &Room) -> Option<Intent> {
    let (state, mut asked) = (&room.state, host::seating(ui, room).map(send));
    let mut list = |ui: &mut Ui, title: &str, members: Vec<(Member, Option<&Standing>)>| {
        if !title.is_empty() && !members.is_empty() {
            caption(ui, view, title);
        }
        for (member, standing) in members {
            let id = (member.id, standing.map(|own| own.id).filter(|_| member.id == 0));
            let shown =
                ui.push_id(id, |ui| ui.horizontal(|ui| row(ui, view, room, &member, standing)));
            asked = shown.inner.inner.or(asked.take());
        }
    };
    let plain = |member: &Member| (member.clone(), None);
    let players = match &room.tournament {
        Some(tournament) => {
            tournament.ranking().into_iter().map(|own| (as_member(room, own), Some(own))).collect()
        }
        None => state.players().map(plain).collect(),
    };
    list(ui, "", players);
    list(
        ui,
        tr!("waiting-to-play"),
        state.queue.iter().filter_map(|&id| state.member(id)).map(plain).collect(),
    );
    let is_watching = |member: &&Member| match &room.tournament {
        Some(tournament) => tournament.player_of(member.id).is_none(),
        None => !member.plays && !state.queue.contains(&member.id),
    };
    list(ui, tr!("watching"), state.members.iter().filter(is_watching).map(plain).collect());
    if room.is_host() && has_place(room) {
        let added = ui.menu_button(tr!("add-a-bot"), member_menu::pick_bot).inner.flatten();
        asked = added
            .map(|strength: &Strength| send(ClientMessage::AddBot(strength.name.clone())))
            .or(asked);
    }
    asked
}

/// Whether another player would get a seat, a place in the queue or a place in the tournament.
pub fn has_place(room: &Room) -> bool {
    let settings = &room.state.settings;
    match &room.tournament {
        Some(tournament) => tournament.takes_entries,
        None => settings.winner_stays || room.state.players().count() < settings.max_players,
    }
}

/// In a tournament, only the host is sent every member.
fn as_member(room: &Room, standing: &Standing) -> Member {
    let Standing { member: id, bot, connected, .. } = *standing;
    let known = room.state.member(id).cloned().unwrap_or_default();
    Member { id, name: standing.name.clone(), bot, connected, plays: !standing.withdrawn, ..known }
}

fn notes(room: &Room, member: &Member, standing: Option<&Standing>) -> String {
    let (settings, standing) = (&room.state.settings, standing.filter(|_| room.state.playing));
    let has_ping = !member.bot && room.tournament.is_none();
    let notes = [
        (member.id == room.state.host).then(|| tr!("is-host").into()),
        (member.plays && settings.kind == Kind::Teams && room.tournament.is_none())
            .then(|| names::team(member.team).to_lowercase()),
        member.rating.map(|rating| tr!("rating-is", rating = rating.to_string())),
        standing
            .filter(|own| own.wins + own.losses > 0)
            .map(|own| tr!("wins-and-losses", wins = own.wins, losses = own.losses)),
        standing.filter(|own| own.withdrawn).map(|_| tr!("has-withdrawn").into()),
        (member.handicap.0 > 0).then(|| tr!("has-handicap", level = member.handicap.0)),
        (member.wins > 0 && settings.first_to > 1).then(|| tr!("has-won", count = member.wins)),
        member.muted.then(|| tr!("is-muted").into()),
        (!member.connected && !member.bot).then(|| tr!("away").into()),
        room.ping_of(member.id).filter(|_| has_ping).map(format::milliseconds),
    ];
    Vec::from_iter(notes.into_iter().flatten()).join(", ")
}

fn row(
    ui: &mut Ui,
    view: ViewContext,
    room: &Room,
    member: &Member,
    standing: Option<&Standing>,
) -> Option<Intent> {
    match &room.tournament {
        Some(tournament) => place_mark(ui, view, standing.and_then(|own| tournament.place_of(own))),
        None => ready_mark(ui, view, member),
    }
    let notes = notes(room, member, standing);
    let name = if member.projector { tr!("projector") } else { &member.name };
    let shown = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let has_menu = room.is_host() || (member.id == room.you && !room.state.rated);
        let menu = (has_menu && member.id != 0).then(|| {
            let menu = ui.menu_button("…", |ui| member_menu::show(ui, room, member, standing));
            menu.response.named(&tr!("options-for", name = name));
            menu.inner
        });
        // One click seats a spectator, so that the host can make a pair at once.
        let can_seat = !member.plays && !member.projector && !room.state.playing && has_place(room);
        let seats = room.is_host()
            && can_seat
            && ui.button(tr!("seat")).named(&tr!("seat-named", name = name)).clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(if notes.is_empty() { 6.0 } else { 0.0 });
            let colour =
                if member.id == room.you { view.colours.accent } else { view.colours.text };
            ui.add(Label::new(RichText::new(name).color(colour)).truncate());
            if !notes.is_empty() {
                let notes = RichText::new(notes).small().color(view.colours.quiet_text);
                ui.add(Label::new(notes).wrap());
            }
        });
        let seated = seats.then(|| send(ClientMessage::Plays { member: member.id, plays: true }));
        menu.flatten().flatten().or(seated)
    });
    shown.inner
}

fn place_mark(ui: &mut Ui, view: ViewContext, place: Option<usize>) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
    let (place, font) =
        (place.map_or("·".into(), |place| place.to_string()), FontId::monospace(16.0));
    style::fitted_text(
        ui.painter(),
        rect,
        Align2::CENTER_CENTER,
        &place,
        font,
        view.colours.quiet_text,
    );
}

/// A ring, with a tick in it once they are ready.
fn ready_mark(ui: &mut Ui, view: ViewContext, member: &Member) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
    let (centre, colours, painter) = (rect.center(), view.colours, ui.painter());
    if !member.plays {
        return;
    } else if member.ready {
        painter.circle_filled(centre, 10.0, colours.accent);
        let tick = [vec2(-4.5, 0.0), vec2(-1.5, 3.5), vec2(4.5, -3.5)].map(|point| centre + point);
        painter.line(tick.into(), Stroke::new(2.0, colours.on_accent));
    } else {
        painter.circle_stroke(centre, 9.0, Stroke::new(1.5, colours.quiet_text));
    }
    style::describe(ui, rect, "ready", || {
        if member.ready {
            tr!("is-ready", name = &member.name)
        } else {
            tr!("is-not-ready", name = &member.name)
        }
    });
}
