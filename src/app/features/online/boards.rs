//! An online match on screen: its boards, and what its keys do.

use egui::Key;

use super::{OnlineIntent, OnlineSession};
use crate::{
    app::{
        input::egui_key,
        model::{BoardView, KeyResponse, Model, format},
    },
    client::Status,
    formats::{Action, Change, KeyProfile},
};

impl OnlineSession {
    /// Everybody has their own board first, and so on the left.
    pub fn boards(&self) -> Vec<BoardView<'_>> {
        let Some(play) = self.play() else { return Vec::new() };
        let mut boards =
            BoardView::all(play.played.games(), self.featured, |board| describe(board, self));
        boards[..=self.featured].rotate_right(1);
        boards
    }

    /// There is no pause online, so that key switches between the match and the room.
    pub fn respond_to_key(
        &mut self,
        model: &Model,
        change: Change,
        egui_has_focus: bool,
    ) -> KeyResponse {
        let play = self.play().filter(|_| self.view.is_none());
        let Some((is_over, is_warm_up)) = play.map(|play| (play.result.is_some(), play.is_warm_up))
        else {
            return KeyResponse::Ignored;
        };
        let action = self.action(change, &model.profile.bindings);
        let is_escape = egui_key(change.trigger) == Some(Key::Escape) || !change.trigger.is_key();
        let intent = match action.filter(|_| change.pressed) {
            Some(Action::Pause) if !self.shows_room => OnlineIntent::ShowRoom(true),
            Some(Action::Pause)
                if is_escape && !is_over && !egui::Popup::is_any_open(&model.ctx) =>
            {
                OnlineIntent::ShowRoom(false)
            }
            Some(Action::NewGame) if is_warm_up => OnlineIntent::WarmUp,
            Some(Action::NewGame)
                if is_over && self.offers_rematch() && !self.shows_room && !egui_has_focus =>
            {
                OnlineIntent::Rematch
            }
            _ => {
                let is_used = action.is_some() && self.is_playing();
                self.key(change, &model.profile.bindings);
                return KeyResponse::used_if(is_used);
            }
        };
        KeyResponse::Asked(intent.into())
    }
}

fn describe<'a>(board: BoardView<'a>, online: &OnlineSession) -> BoardView<'a> {
    let (Some(room), Some(play)) = (online.room(), online.play()) else { return board };
    let (entrant, is_own) = (&play.seats[board.seat], play.own_seat() == Some(board.seat));
    let (member, first_to) = (room.state.member(entrant.member), room.state.settings.first_to);
    let connection = match member {
        _ if is_own && online.client().status != Status::Online => Some(tr!("away").into()),
        None => Some(tr!("has-left").into()),
        Some(member) if !member.connected => Some(tr!("away").into()),
        Some(member) => room.ping_of(member.id).filter(|_| !member.bot).map(format::milliseconds),
    };
    let rating = member.and_then(|member| member.rating).filter(|_| room.state.rated);
    let name = member.map_or(&entrant.name, |member| &member.name);
    let name = rating.map_or(name.clone(), |rating| format!("{name} ({rating})"));
    BoardView {
        has_begun: play.has_begun(online.connection.now()),
        wins: (first_to > 1 && !play.is_warm_up).then(|| (play.wins(board.seat), first_to)),
        faults: is_own.then(|| online.key_count.faults()),
        keys: is_own.then_some(KeyProfile::Solo),
        connection,
        ..board.called(Some(&name))
    }
}
