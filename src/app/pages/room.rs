//! A room between matches, or over one: its cards, and the button that gets things going.

use egui::{Label, Rect, RichText, Ui};

use super::{BAR_HEIGHT, Drafts, bar, card, chat, column, invitation, members, rules, send};
use crate::{
    app::{
        intent::Intent,
        names,
        online::{Online, OnlineIntent},
        panels::{self, Scene},
        style,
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

pub(super) fn show(
    ui: &mut Ui,
    scene: Scene,
    (online, room): (&Online, &Room),
    drafts: &mut Drafts,
    rect: Rect,
) -> Option<Intent> {
    use Card::{Chat, Invitation, Keys, LastMatch, Members, Rules};
    let (rect, footer) = rect.split_top_bottom_at_y(rect.bottom() - BAR_HEIGHT - 6.0);
    // First, so that Tab reaches it soonest.
    let mut asked = bar(ui, scene, footer, |ui| next_step(ui, scene, online, room));
    let is_alone = room.state.members.len() == 1;
    let columns: &[&[Card]] = match rect.width() as u32 {
        1000.. => &[&[Members, LastMatch], &[Rules, Keys], &[Invitation, Chat]],
        700.. => &[&[Members, Rules, Keys], &[Invitation, Chat, LastMatch]],
        _ if is_alone => &[&[Invitation, Members, Rules, Chat, LastMatch, Keys]],
        _ => &[&[Members, Chat, LastMatch, Rules, Invitation, Keys]],
    };
    column(ui, rect, 1160.0, |ui| {
        if online.client().status != Status::Online {
            ui.disable();
        }
        ui.spacing_mut().item_spacing.x = style::GAP;
        ui.columns(columns.len(), |uis| {
            for (ui, cards) in uis.iter_mut().zip(columns) {
                ui.spacing_mut().item_spacing.x = 8.0;
                ui.vertical(|ui| {
                    cards.iter().for_each(|&kind| {
                        asked = show_card(ui, scene, kind, (online, room), drafts).or(asked.take())
                    })
                });
            }
        });
    });
    asked
}

fn show_card(
    ui: &mut Ui,
    scene: Scene,
    kind: Card,
    (online, room): (&Online, &Room),
    drafts: &mut Drafts,
) -> Option<Intent> {
    match kind {
        Card::Invitation => {
            card(ui, scene, tr!("invite"), |ui| invitation::show(ui, scene, online, drafts))
        }
        Card::Members => {
            return card(ui, scene, tr!("players"), |ui| members::show(ui, scene, room)).map(send);
        }
        Card::Rules => return card(ui, scene, tr!("rules"), |ui| rules::show(ui, scene, room)),
        Card::Chat => {
            return card(ui, scene, tr!("chat"), |ui| {
                chat::show(ui, scene, room, &mut drafts.remark)
            })
            .map(send);
        }
        Card::Keys => card(ui, scene, tr!("controls"), |ui| panels::how_to_play(ui, scene)),
        Card::LastMatch => {
            room.play.as_ref()?.result.as_ref()?;
            return card(ui, scene, tr!("last-match"), |ui| {
                panels::last_result(ui, scene, room, 400.0);
                ui.button(tr!("watch-replay")).clicked().then_some(OnlineIntent::WatchReplay.into())
            });
        }
    }
    None
}

fn next_step(ui: &mut Ui, scene: Scene, online: &Online, room: &Room) -> Option<Intent> {
    let (you, on) = (room.own_member()?, room.play.as_ref().filter(|play| play.result.is_none()));
    let (mut asked, mut remark) = (None, String::new());
    if online.client().status != Status::Online {
        remark = tr!("line-down-reconnecting").into();
    } else if room.state.playing {
        let is_in_it = on.is_some_and(|play| play.running_game().is_some());
        if on.is_some()
            && style::primary(
                ui,
                scene.colours,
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
                style::primary(ui, scene.colours, tr!("ready"))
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
        ui.add(Label::new(RichText::new(remark).color(scene.colours.quiet_text)).wrap());
    }
    asked
}
