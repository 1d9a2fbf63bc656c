//! The room's page: its cards, and the bar with the Ready button.

use egui::{Label, Rect, RichText, Ui};

use super::{Drafts, Network, chat, invitation, members, rules, send};
use crate::{
    app::{
        features::online::{OnlineIntent, OnlineSession, cards},
        model::{Intent, ViewContext, names},
        widgets::{legend, page, style},
    },
    client::{Room, Status},
    protocol::ClientMessage,
};

#[derive(Clone, Copy)]
enum Card {
    Invitation,
    Members,
    Rules,
    Chat,
    LastMatch,
    Keys,
}

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    (online, room, network): (&OnlineSession, &Room, Network),
    drafts: &mut Drafts,
    rect: Rect,
) -> Option<Intent> {
    use Card::{Chat, Invitation, Keys, LastMatch, Members, Rules};
    let (rect, footer) = rect.split_top_bottom_at_y(rect.bottom() - page::BAR_HEIGHT - 6.0);
    // The bar is drawn first, so that Tab reaches it first.
    let mut asked = page::bar(ui, view, footer, |ui| next_step(ui, view, online, room));
    let is_alone = room.state.members.len() == 1;
    let columns: &[&[Card]] = match rect.width() as u32 {
        1000.. => &[&[Members, LastMatch], &[Rules, Keys], &[Invitation, Chat]],
        700.. => &[&[Members, Rules, Keys], &[Invitation, Chat, LastMatch]],
        _ if is_alone => &[&[Invitation, Members, Rules, Chat, LastMatch, Keys]],
        _ => &[&[Members, Chat, LastMatch, Rules, Invitation, Keys]],
    };
    page::column(ui, rect, 1160.0, |ui| {
        if online.client().status != Status::Online {
            ui.disable();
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
            return page::card(ui, view, tr!("players"), |ui| members::show(ui, view, room))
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
    if online.client().status != Status::Online {
        remark = tr!("line-down-reconnecting").into();
    } else if room.state.playing {
        let is_in_it = on.is_some_and(|play| play.running_game().is_some());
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
        if room.is_host() && ui.button(tr!("stop-match")).clicked() {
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
        if you.plays || (room.is_host() && room.state.players().all(|player| player.bot)) {
            let button = if you.ready {
                ui.button(tr!("not-ready"))
            } else {
                style::primary(ui, view.colours, tr!("ready"))
            };
            asked = button.clicked().then(|| send(ClientMessage::Ready(!you.ready)));
        }
        if !you.plays {
            let has_seat = room.state.players().count() < room.state.settings.max_players;
            if has_seat && !room.is_host() && ui.button(tr!("take-a-seat")).clicked() {
                asked = Some(send(ClientMessage::Plays { member: you.id, plays: true }));
            }
            remark = format!("{} ", tr!("only-watching"));
        }
        remark.extend(room.state.obstacle().map(names::obstacle));
    }
    if ui.available_width() > 110.0 {
        ui.add(Label::new(RichText::new(remark).color(view.colours.quiet_text)).wrap());
    }
    asked
}
