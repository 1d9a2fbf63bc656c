//! What the boards alone do not tell: who is away, who has finished, and who wants a rematch.

use super::Online;
use crate::{
    app::format,
    client::{Notice, Play, Room},
    game::Ending,
};

pub(super) fn notice_text(notice: Notice) -> String {
    match notice {
        Notice::ServerLost => tr!("server-was-lost").into(),
        Notice::SeatLost => tr!("seat-was-lost").into(),
        Notice::Said(text) => text,
    }
}

/// What has become of each other person in the match, where there is something to say.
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

impl Online {
    /// One line for the top of a match that is on.
    pub(in crate::app) fn status(&self) -> Option<String> {
        let (room, play) = (self.room().filter(|room| room.has_match_on())?, self.play()?);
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

    /// The same for a match that is over.
    pub(in crate::app) fn remarks_on_result(&self) -> Vec<String> {
        const MOST: usize = 3;
        let both = self.room().zip(self.play());
        both.into_iter().flat_map(|(room, play)| about_others(room, play)).take(MOST).collect()
    }

    /// Whether the server stopped answering in the middle of a match.
    pub(in crate::app) fn has_lost_match_with_server(&self) -> bool {
        self.client().is_unreachable && self.client().room.as_ref().is_some_and(Room::has_match_on)
    }
}
