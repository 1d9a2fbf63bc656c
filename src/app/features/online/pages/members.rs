//! Who is in the room, and what can be done about them.

use egui::{Align, Label, Layout, RichText, Sense, Stroke, Ui, Vec2, vec2};

use crate::{
    app::{
        model::{ViewContext, format, names},
        widgets::{
            caption, choices,
            style::{self, Named as _},
        },
    },
    bot::Strength,
    client::Room,
    protocol::{ClientMessage, Handicap, Kind, MAX_TEAMS, Member},
};

pub fn show(ui: &mut Ui, view: ViewContext, room: &Room) -> Option<ClientMessage> {
    let mut asked = None;
    for plays in [true, false] {
        let members =
            Vec::from_iter(room.state.members.iter().filter(|member| member.plays == plays));
        if !plays && !members.is_empty() {
            caption(ui, view, tr!("watching"));
        }
        for member in members {
            asked = ui
                .push_id(member.id, |ui| ui.horizontal(|ui| row(ui, view, room, member)).inner)
                .inner
                .or(asked);
        }
    }
    if room.is_host() && room.state.players().count() < room.state.settings.max_players {
        let added = ui.menu_button(tr!("add-a-bot"), |ui| {
            Strength::all()
                .iter()
                .filter(|strength| ui.button(names::word("bot", &strength.name)).clicked())
                .last()
        });
        asked = added
            .inner
            .flatten()
            .map(|strength| ClientMessage::AddBot(strength.name.clone()))
            .or(asked);
    }
    asked
}

fn row(ui: &mut Ui, view: ViewContext, room: &Room, member: &Member) -> Option<ClientMessage> {
    ready_mark(ui, view, member);
    let settings = &room.state.settings;
    let notes = [
        (member.id == room.state.host).then(|| tr!("is-host").into()),
        (member.plays && settings.kind == Kind::Teams)
            .then(|| names::team(member.team).to_lowercase()),
        member.rating.map(|rating| tr!("rating-is", rating = rating.to_string())),
        (member.handicap.0 > 0).then(|| tr!("has-handicap", level = member.handicap.0)),
        (member.wins > 0 && settings.first_to > 1).then(|| tr!("has-won", count = member.wins)),
        (!member.connected && !member.bot).then(|| tr!("away").into()),
        room.ping_of(member.id).filter(|_| !member.bot).map(format::milliseconds),
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten()).join(", ");
    let shown = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let menu = (room.is_host() || (member.id == room.you && !room.state.rated)).then(|| {
            let menu = ui.menu_button("…", |ui| options(ui, room, member));
            menu.response.named(&tr!("options-for", name = &member.name));
            menu.inner
        });
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(if notes.is_empty() { 6.0 } else { 0.0 });
            let colour =
                if member.id == room.you { view.colours.accent } else { view.colours.text };
            ui.add(Label::new(RichText::new(&member.name).color(colour)).truncate());
            if !notes.is_empty() {
                ui.add(
                    Label::new(RichText::new(notes).small().color(view.colours.quiet_text))
                        .truncate(),
                );
            }
        });
        menu.flatten().flatten()
    });
    shown.inner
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

fn options(ui: &mut Ui, room: &Room, member: &Member) -> Option<ClientMessage> {
    let (id, kind, mut asked) = (member.id, room.state.settings.kind, None);
    let numbers = |ui: &mut Ui, title: &str, numbers: std::ops::RangeInclusive<u32>, current| {
        choices::pick_number(ui, title, title, numbers, current)
    };
    ui.set_width(290.0);
    if member.plays && kind == Kind::Teams {
        let picked = numbers(ui, tr!("team"), 1..=MAX_TEAMS as u32, member.team as u32 + 1);
        asked = picked.map(|team| ClientMessage::Team { member: id, team: team as usize - 1 });
    }
    if member.plays && room.is_host() {
        let picked =
            numbers(ui, tr!("handicap"), 0..=Handicap::MAX.into(), member.handicap.0.into());
        asked = picked
            .map(|level| ClientMessage::Handicap { member: id, handicap: Handicap(level as u8) })
            .or(asked);
        let step = Handicap(1);
        ui.small(match kind {
            Kind::Race => tr!("handicap-in-race", seconds = step.late_ms() / 1000),
            _ => tr!(
                "handicap-in-battle",
                rows = step.rows(&room.mode),
                percent = 100 - step.attack_percent()
            ),
        });
    }
    if !member.bot
        && ui.button(if member.plays { tr!("watch-instead") } else { tr!("take-a-seat") }).clicked()
    {
        asked = Some(ClientMessage::Plays { member: id, plays: !member.plays });
    }
    if room.is_host() && id != room.you && ui.button(tr!("remove-from-room")).clicked() {
        asked = Some(ClientMessage::Remove(id));
    }
    asked
}
