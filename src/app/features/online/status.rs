//! What the boards alone do not tell: who is away, who has finished, and who wants a rematch.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::OnlineSession;
use crate::{
    Ending,
    app::{
        model::{Arguments, ViewContext, format, lookup_with},
        widgets::style,
    },
    client::{Notice, Play, Room},
    protocol::Reason,
};

pub fn notice_text(notice: Notice) -> String {
    match notice {
        Notice::ServerLost => tr!("server-was-lost").into(),
        Notice::SeatLost => tr!("seat-was-lost").into(),
        Notice::Said(reason) => translated(&reason),
    }
}

/// A sentence from a newer server, which the language files do not have, stays in English.
pub fn translated(reason: &Reason) -> String {
    let arguments = Arguments::default().with("detail", &reason.detail);
    lookup_with(&format!("reason-{}", reason.cause), &arguments).unwrap_or(reason.text.clone())
}

/// A sentence about each other player who has left, is away or wants a rematch.
fn about_others(room: &Room, play: &Play) -> impl Iterator<Item = String> {
    let others = play.seats.iter().enumerate().filter(|(seat, _)| play.own_seat() != Some(*seat));
    others.filter_map(|(_, entrant)| {
        let name = &entrant.name;
        match room.state.member(entrant.member) {
            None if room.state.members.iter().any(|back| back.name == *name) => None,
            None => Some(tr!("player-has-left", name = name)),
            Some(member) if member.bot => None,
            Some(member) if !member.connected => Some(tr!("player-is-away", name = name)),
            Some(member) => {
                (member.ready && !room.state.playing).then(|| tr!("wants-a-rematch", name = name))
            }
        }
    })
}

impl OnlineSession {
    /// The status line above a running match.
    pub fn status(&self) -> Option<String> {
        let (room, play) = (self.room().filter(|room| room.has_match_on())?, self.play()?);
        if room.tournament.is_some() && (play.is_warm_up || play.own_seat().is_none()) {
            return self.next_up();
        } else if super::tournament::is_qualifying(room, play) {
            return Some(tr!("qualifying-task").into());
        }
        let own = play.own_seat().map(|seat| &play.played.games()[seat]);
        let race = play.race_leader(self.connection.now()).map(|(leader, left_ms)| {
            let finished = match own.filter(|own| own.ending() == Some(Ending::Goal)) {
                Some(own) => {
                    tr!("you-finished", time = format::stopwatch(own.statistics().elapsed_ms))
                }
                None => tr!("player-finished", name = &play.seats[leader].name),
            };
            format!("{finished} {}", tr!("race-closes-in", seconds = left_ms.div_ceil(1000)))
        });
        let watching = own.is_none().then(|| tr!("only-watching").to_owned());
        let news = race.or_else(|| about_others(room, play).next());
        watching.into_iter().chain(news).reduce(|first, second| format!("{first} {second}"))
    }

    /// The sentences about the other players that go under a match's result.
    pub fn remarks_on_result(&self) -> Vec<String> {
        const MOST: usize = 3;
        let both = self.room().zip(self.play());
        both.into_iter().flat_map(|(room, play)| about_others(room, play)).take(MOST).collect()
    }

    /// Whether the server stopped answering in the middle of a match.
    pub fn has_lost_match_with_server(&self) -> bool {
        self.client().is_unreachable && self.client().room.as_ref().is_some_and(Room::has_match_on)
    }
}

/// The line keeps its space while it is empty, so that the boards do not change size.
pub const LINE_HEIGHT: f32 = 22.0;

pub fn paint_line(ui: &Ui, view: ViewContext, text: &str, rect: Rect) {
    let (room, font) = (rect.shrink2(vec2(6.0, 0.0)), FontId::proportional(16.0));
    style::fitted_text(ui.painter(), room, Align2::CENTER_BOTTOM, text, font, view.colours.accent);
    style::describe(ui, rect, "status", || text.into());
}
