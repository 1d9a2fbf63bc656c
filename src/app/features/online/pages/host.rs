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
    let mut actions = Vec::new();
    match &room.tournament {
        None if room.state.playing => {}
        None => actions
            .push((tr!("run-a-tournament"), ClientMessage::Tournament(TournamentRules::default()))),
        Some(tournament) => {
            let pause = if tournament.paused { tr!("resume") } else { tr!("pause") };
            actions.extend(
                tournament
                    .is_under_way()
                    .then_some((pause, ClientMessage::Pause(!tournament.paused))),
            );
            let is_over = tournament.phase == TournamentPhase::Finished;
            let end = if is_over { tr!("close-tournament") } else { tr!("end-tournament") };
            actions.push((end, ClientMessage::EndTournament));
        }
    }
    if !room.state.playing {
        actions.push((tr!("seat-everyone"), ClientMessage::SeatAll(true)));
        actions.push((tr!("bench-everyone"), ClientMessage::SeatAll(false)));
    }
    let mut asked = if actions.is_empty() { None } else { buttons(ui, actions) };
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
