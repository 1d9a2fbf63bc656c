//! What the host can do to the whole room.

use egui::{OpenUrl, Ui};

use super::{invitation::url_of, send};
use crate::{
    app::{
        features::online::OnlineSession,
        model::{Intent, ViewContext},
        platform,
        widgets::caption,
    },
    client::Room,
    protocol::{ClientMessage, Link, ProjectorView, TournamentPhase, TournamentRules},
};

/// `link` is the room's.
pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    (online, room): (&OnlineSession, &Room),
    link: Link,
) -> Option<Intent> {
    let mut asked = room.tournament.as_ref().and_then(|tournament| {
        let is_over = tournament.phase == TournamentPhase::Finished;
        let end = if is_over { tr!("close-tournament") } else { tr!("end-tournament") };
        ui.button(end).clicked().then_some(ClientMessage::EndTournament)
    });
    let (mut locked, mut muted) = (room.state.locked, room.state.muted);
    if ui.checkbox(&mut locked, tr!("lock-the-room")).changed() {
        asked = Some(ClientMessage::Lock(locked));
    }
    if ui.checkbox(&mut muted, tr!("mute-all-chat")).changed() {
        asked = Some(ClientMessage::MuteAll(muted));
    }
    caption(ui, view, tr!("projector-explained"));
    let row = ui.horizontal_wrapped(|ui| {
        let url = |view| url_of(online, &Link { view: Some(view), ..link.clone() });
        let (wall, stream) = (url(ProjectorView::Opaque), url(ProjectorView::Transparent));
        open_button(ui, tr!("open-projector"), &wall);
        let copied = ui.button(tr!("copy-projector-link")).clicked().then_some(wall);
        ui.button(tr!("copy-stream-link")).clicked().then_some(stream).or(copied)
    });
    asked.map(send).or(row.inner.map(Intent::copy))
}

/// The buttons above the list of players, while no match is on.
pub fn seating(ui: &mut Ui, room: &Room) -> Option<ClientMessage> {
    let mut actions = vec![
        (tr!("run-a-tournament"), ClientMessage::Tournament(TournamentRules::default())),
        (tr!("seat-everyone"), ClientMessage::SeatAll(true)),
        (tr!("bench-everyone"), ClientMessage::SeatAll(false)),
    ];
    // A host who is alone has nobody to seat.
    actions.truncate(if room.state.members.len() > 1 { 3 } else { 1 });
    actions.drain(..usize::from(room.tournament.is_some()));
    (room.is_host() && !room.state.playing && !actions.is_empty()).then(|| buttons(ui, actions))?
}

/// A row of buttons. Returns the message of the one that was pressed.
pub fn buttons(ui: &mut Ui, actions: Vec<(&str, ClientMessage)>) -> Option<ClientMessage> {
    let mut asked = None;
    ui.horizontal_wrapped(|ui| {
        for (text, message) in actions {
            if ui.button(text).clicked() {
                asked = Some(message);
            }
        }
    });
    asked
}

/// A button that opens another tab. Only a browser has it.
pub fn open_button(ui: &mut Ui, text: &str, url: &str) {
    if platform::site().is_some() && ui.button(text).clicked() {
        ui.ctx().open_url(OpenUrl::new_tab(url));
    }
}
