//! The room's page: its cards, and the bar with the Ready button.

use egui::{Label, Rect, RichText, Ui};

use super::{
    Drafts, Network, chat, host, invitation, members, rules, send, tournament, tournament_rules,
};
use crate::{
    app::{
        features::online::{OnlineIntent, OnlineSession, cards},
        model::{Intent, ViewContext, names},
        widgets::{legend, page, style},
    },
    client::Room,
    protocol::{ClientMessage, Obstacle, TournamentPhase},
};

#[derive(Clone, Copy)]
enum Card {
    Invitation,
    Members,
    Rules,
    Chat,
    LastMatch,
    Keys,
    Host,
    /// What comes next in the tournament, or its podium.
    NextUp,
    Bracket,
    Format,
}

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    (online, room, network): (&OnlineSession, &Room, Network),
    drafts: &mut Drafts,
    rect: Rect,
) -> Option<Intent> {
    let (rect, footer) = rect.split_top_bottom_at_y(rect.bottom() - page::BAR_HEIGHT - 6.0);
    // The bar is drawn first, so that Tab reaches it first.
    let mut asked = page::bar(ui, view, footer, |ui| next_step(ui, view, online, room));
    let columns = columns(room, rect.width());
    page::column(ui, rect, 1160.0, |ui| {
        if !online.client().has_entered {
            ui.disable();
        }
        for kind in [Card::NextUp, Card::Bracket] {
            asked = show_card(ui, view, kind, (online, room, network), drafts).or(asked.take());
        }
        ui.spacing_mut().item_spacing.x = style::GAP;
        ui.columns(columns.len(), |uis| {
            for (ui, cards) in uis.iter_mut().zip(columns) {
                ui.spacing_mut().item_spacing.x = 8.0;
                ui.vertical(|ui| {
                    cards.iter().for_each(|&kind| {
                        asked = show_card(ui, view, kind, (online, room, network), drafts)
                            .or(asked.take())
                    })
                });
            }
        });
    });
    asked
}

/// The cards in each column. One that does not apply draws nothing.
fn columns(room: &Room, width: f32) -> &'static [&'static [Card]] {
    use Card::{Chat, Format, Host, Invitation, Keys, LastMatch, Members, Rules};
    let is_alone = room.state.members.len() == 1;
    let is_setting_up = room.is_host() && room.tournament.is_some() && !room.state.playing;
    match width as u32 {
        1000.. if room.tournament.is_some() && room.state.playing => {
            &[&[Members], &[Host, Format, Rules, Keys], &[Chat, Invitation, LastMatch]]
        }
        1000.. if room.tournament.is_some() => {
            &[&[Members, LastMatch], &[Format, Rules, Keys], &[Invitation, Host, Chat]]
        }
        1000.. => &[&[Members, Host, LastMatch], &[Rules, Keys], &[Invitation, Chat]],
        700.. => &[&[Members, Format, Rules, Keys], &[Invitation, Host, Chat, LastMatch]],
        _ if is_alone || is_setting_up => {
            &[&[Invitation, Format, Members, Host, Rules, Chat, LastMatch, Keys]]
        }
        _ => &[&[Members, Host, Chat, LastMatch, Format, Rules, Invitation, Keys]],
    }
}

fn show_card(
    ui: &mut Ui,
    view: ViewContext,
    kind: Card,
    (online, room, network): (&OnlineSession, &Room, Network),
    drafts: &mut Drafts,
) -> Option<Intent> {
    match kind {
        Card::Invitation => {
            return page::card(ui, view, tr!("invite"), |ui| {
                invitation::show(ui, view, online, network, drafts)
            })
            .map(Intent::from);
        }
        Card::Members => {
            let has_standings = room.tournament.as_ref().is_some_and(|own| own.match_count > 0);
            let title = if has_standings { tr!("standings") } else { tr!("players") };
            return page::card(ui, view, title, |ui| members::show(ui, view, room));
        }
        Card::Host => {
            let link = room.is_host().then(|| invitation::shared_link(online, network, drafts))?;
            return page::card(ui, view, tr!("hosts-controls"), |ui| {
                let so_far =
                    room.tournament.as_ref().filter(|own| own.phase == TournamentPhase::Playing);
                let results = so_far.and_then(|own| tournament::results(ui, own, &link.server));
                host::show(ui, view, (online, room), link).or(results)
            });
        }
        Card::NextUp => {
            let (own, link) =
                (room.tournament.as_ref()?, invitation::shared_link(online, network, drafts));
            return page::card(ui, view, tr!("tournament"), |ui| {
                tournament::summary(ui, view, (online, room, own), &link.server)
            });
        }
        Card::Bracket => {
            let own = room.tournament.as_ref().filter(|own| own.match_count > 0)?;
            let title =
                if own.rules.format.is_elimination() { tr!("bracket") } else { tr!("matches") };
            return page::card(ui, view, title, |ui| tournament::bracket(ui, view, room, own));
        }
        Card::Format => {
            let own =
                room.tournament.as_ref().filter(|own| own.phase != TournamentPhase::Finished)?;
            return page::card(ui, view, tr!("format"), |ui| {
                tournament_rules::show(ui, view, room, own)
            })
            .map(send);
        }
        Card::Rules => return page::card(ui, view, tr!("rules"), |ui| rules::show(ui, view, room)),
        Card::Chat => {
            return page::card(ui, view, tr!("chat"), |ui| {
                chat::show(ui, view, room, &mut drafts.remark)
            })
            .map(send);
        }
        Card::Keys => page::card(ui, view, tr!("controls"), |ui| legend::how_to_play(ui, view)),
        Card::LastMatch => {
            room.play.as_ref()?.result.as_ref()?;
            return page::card(ui, view, tr!("last-match"), |ui| {
                cards::last_result(ui, view, online, room, 400.0);
                ui.button(tr!("watch-replay")).clicked().then_some(OnlineIntent::WatchReplay.into())
            });
        }
    }
    None
}

fn next_step(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    room: &Room,
) -> Option<Intent> {
    let (you, on) = (room.own_member()?, room.play.as_ref().filter(|play| play.result.is_none()));
    let (mut asked, mut remark) = (None, String::new());
    let is_in_it = on.is_some_and(|play| play.running_game().is_some());
    if !online.client().has_entered {
        remark = tr!("line-down-reconnecting").into();
    } else if let Some(own) = room.tournament.as_ref().filter(|_| on.is_none()) {
        asked = tournament::next_step(ui, view, (online, room, own));
    } else if room.state.playing {
        if on.is_some()
            && style::primary(
                ui,
                view.colours,
                if is_in_it { tr!("back-to-game") } else { tr!("watch") },
            )
            .clicked()
        {
            asked = Some(OnlineIntent::ShowRoom(false).into());
        }
        if is_in_it && ui.button(tr!("give-up")).clicked() {
            asked = Some(OnlineIntent::GiveUp.into());
        }
        if room.is_host() && room.tournament.is_none() && ui.button(tr!("stop-match")).clicked() {
            asked = Some(send(ClientMessage::Stop));
        }
        remark = match (is_in_it, on) {
            (true, _) => tr!("game-goes-meanwhile"),
            (false, Some(_)) => tr!("a-match-is-on"),
            (false, None) if room.state.players().all(|player| player.connected) => {
                tr!("next-game-starts-in")
            }
            (false, None) => tr!("next-game-starts"),
        }
        .into();
    } else if room.state.rated {
        remark = tr!("waiting-for-opponent").into();
    } else {
        let must_start = room.is_host() && room.state.settings.host_starts;
        let has_a_say = you.plays || (room.is_host() && room.state.players().all(|one| one.bot));
        if has_a_say && !must_start {
            let button = if you.ready {
                ui.button(tr!("not-ready"))
            } else {
                style::primary(ui, view.colours, tr!("ready"))
            };
            asked = button.clicked().then(|| send(ClientMessage::Ready(!you.ready)));
        }
        let can_start =
            !matches!(room.state.obstacle(), Some(Obstacle::TooFew(_) | Obstacle::OneTeam));
        if room.is_host() && can_start {
            let button = match has_a_say && !must_start {
                true => ui.button(tr!("start")),
                false => style::primary(ui, view.colours, tr!("start")),
            };
            asked = button.clicked().then(|| send(ClientMessage::Start)).or(asked);
        }
        if let Some(place) = room.state.queue.iter().position(|&id| id == you.id) {
            remark = format!("{} ", tr!("place-in-queue", place = place + 1));
        } else if !you.plays {
            if members::has_place(room)
                && !room.is_host()
                && ui.button(tr!("take-a-seat")).clicked()
            {
                asked = Some(send(ClientMessage::Plays { member: you.id, plays: true }));
            }
            remark = format!("{} ", tr!("only-watching"));
        }
        remark.extend(room.state.obstacle().map(names::obstacle));
    }
    if ui.available_width() > 150.0 {
        ui.add(Label::new(RichText::new(remark).color(view.colours.quiet_text)).wrap());
    }
    asked
}
