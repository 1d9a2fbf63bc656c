//! What can be done about one member.

use egui::{ScrollArea, Ui};

use super::{host::buttons, members::has_place, send};
use crate::{
    app::{
        features::online::rename::RenameDialog,
        model::{Intent, format, names},
        widgets::choices,
    },
    bot::Strength,
    client::Room,
    protocol::{ClientMessage, Handicap, Kind, MAX_TEAMS, Member, Standing, TournamentPhase},
};

pub fn show(
    ui: &mut Ui,
    room: &Room,
    member: &Member,
    standing: Option<&Standing>,
) -> Option<Intent> {
    ui.set_width(290.0);
    let height = ui.ctx().content_rect().height() - 40.0;
    let menu =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let asked = seating(ui, room, member, standing);
            let asked = substitutes(ui, room, member, standing).or(asked);
            moderation(ui, room, member).or(asked.map(send))
        });
    menu.inner
}

pub fn pick_bot(ui: &mut Ui) -> Option<&'static Strength> {
    let is_picked = |strength: &&Strength| ui.button(names::word("bot", &strength.name)).clicked();
    Strength::all().iter().filter(is_picked).last()
}

fn seating(
    ui: &mut Ui,
    room: &Room,
    member: &Member,
    standing: Option<&Standing>,
) -> Option<ClientMessage> {
    let (id, settings, mut asked) = (member.id, &room.state.settings, None);
    let numbers = |ui: &mut Ui, title: &str, numbers: std::ops::RangeInclusive<u32>, current| {
        choices::pick_number(ui, title, title, numbers, current)
    };
    if member.plays && settings.kind == Kind::Teams && room.tournament.is_none() {
        let picked = numbers(ui, tr!("team"), 1..=MAX_TEAMS as u32, member.team as u32 + 1);
        asked = picked.map(|team| ClientMessage::Team { member: id, team: team as usize - 1 });
    }
    if member.plays && room.is_host() && !settings.auto_handicap {
        let picked =
            numbers(ui, tr!("handicap"), 0..=Handicap::MAX.into(), member.handicap.0.into());
        asked = picked
            .map(|level| ClientMessage::Handicap { member: id, handicap: Handicap(level as u8) })
            .or(asked);
        ui.small(handicap_explained(room));
    }
    let is_in = member.plays || room.state.queue.contains(&id);
    let text = match (&room.tournament, standing) {
        (Some(tournament), Some(own)) if room.state.playing => {
            let can_change = tournament.is_under_way() && !own.eliminated;
            can_change.then(|| if is_in { tr!("withdraw") } else { tr!("enter-tournament") })
        }
        _ if is_in => Some(tr!("watch-instead")),
        _ if member.projector || !has_place(room) => None,
        (Some(_), _) => Some(tr!("enter-tournament")),
        (None, _) => Some(tr!("take-a-seat")),
    };
    let changes = text.is_some_and(|text| ui.button(text).clicked());
    changes.then_some(ClientMessage::Plays { member: id, plays: !is_in }).or(asked)
}

fn handicap_explained(room: &Room) -> String {
    let step = Handicap(1);
    if room.state.settings.kind == Kind::Race {
        return tr!("handicap-in-race", seconds = step.late_ms() / 1000);
    }
    let (rows, percent) = (step.rows(&room.mode), 100 - step.attack_percent());
    let first_ms = Handicap(Handicap::MILD + 1).row_every_ms().unwrap_or(0);
    let above =
        tr!("handicap-above", level = Handicap::MILD, seconds = format::number(first_ms / 1000));
    format!("{} {above}", tr!("handicap-in-battle", rows = rows, percent = percent))
}

/// A bot can take a player's place, and a spectator that of a bot or of a player who is missing.
fn substitutes(
    ui: &mut Ui,
    room: &Room,
    member: &Member,
    standing: Option<&Standing>,
) -> Option<ClientMessage> {
    let tournament =
        room.tournament.as_ref().filter(|own| own.phase == TournamentPhase::Playing)?;
    if !room.is_host() || member.projector || standing.is_some_and(|own| own.eliminated) {
        return None;
    } else if let Some(&Standing { id: player, .. }) = standing {
        ui.label(tr!("put-a-bot-in"));
        let bot = ui.horizontal_wrapped(pick_bot).inner?.name.clone();
        return Some(ClientMessage::SubstituteBot { player, bot });
    }
    let is_missing =
        |own: &&Standing| !own.eliminated && (own.bot || own.withdrawn || !own.connected);
    let places = Vec::from_iter(tournament.players.iter().filter(is_missing).map(|own| {
        (own.name.as_str(), ClientMessage::Substitute { player: own.id, member: member.id })
    }));
    (!places.is_empty()).then(|| ui.label(tr!("take-the-place-of")))?;
    buttons(ui, places)
}

fn moderation(ui: &mut Ui, room: &Room, member: &Member) -> Option<Intent> {
    let (id, mut actions) = (room.is_host().then_some(member.id)?, Vec::new());
    if id != room.you && !member.bot && !member.projector {
        let mute = if member.muted { tr!("unmute-player") } else { tr!("mute-player") };
        actions.push((mute, ClientMessage::Mute { member: id, muted: !member.muted }));
        actions.push((tr!("make-host"), ClientMessage::Host(id)));
    }
    actions.extend((id != room.you).then(|| (tr!("remove-from-room"), ClientMessage::Remove(id))));
    let renames = !member.projector && ui.button(tr!("rename")).clicked();
    let dialog = renames.then(|| RenameDialog::new(member, &room.state.members));
    let rename = dialog.map(|dialog| Intent::open(move |_| dialog));
    actions
        .into_iter()
        .filter(|(text, _)| ui.button(*text).clicked())
        .last()
        .map(|(_, message)| send(message))
        .or(rename)
}
