//! What the user can ask for online, and the questions that guard against a loss.

use super::{Online, OnlineSession, tournament::correction};
use crate::{
    app::model::{FeatureIntent, Intent, Question},
    protocol::{ClientMessage, Link, RoomCode, TournamentPhase, TournamentRules, Watch},
};

pub enum OnlineIntent {
    Connect {
        name: String,
        link: Link,
    },
    Host {
        name: String,
        is_for_network: bool,
    },
    StopHosting,
    /// Whether players on the local network see the hosted game.
    Announce(bool),
    /// Whether the router is to forward the hosted server's port.
    MapPort(bool),
    /// Leave the server, for the home screen.
    Close,
    MakeRoom,
    /// Make a room with a tournament in it.
    MakeTournament,
    Join(RoomCode),
    LeaveRoom,
    Send(ClientMessage),
    ShowRoom(bool),
    Rematch,
    GiveUp,
    /// Show this seat large.
    Feature(usize),
    /// Watch one of the tournament's games.
    Watch(Watch),
    WarmUp,
    WatchReplay,
    CancelSearch,
    /// Play a bot in place of the opponent who has not come.
    PlayBot,
}

impl FeatureIntent for OnlineIntent {}

impl OnlineIntent {
    fn leaves_room(&self) -> bool {
        match self {
            Self::Connect { link, .. } => link.replay.is_none(),
            Self::Close | Self::MakeRoom | Self::Join(_) | Self::LeaveRoom => true,
            Self::Host { .. } | Self::StopHosting | Self::MakeTournament => true,
            _ => false,
        }
    }
}

impl Online {
    /// Asks before anything that would lose a match, or end other people's games.
    pub fn question(&self, intent: &Intent) -> Option<Question> {
        if let (Intent::Quit, guests @ 1..) = (intent, self.guests()) {
            let detail = tr!("guests-on-server", count = guests);
            return Some(Question::new(
                tr!("stop-your-server"),
                detail,
                [tr!("keep-hosting"), tr!("stop-and-quit")],
            ));
        }
        let (session, room) = (self.session.as_ref()?, self.session.as_ref()?.room()?);
        let leaves_room = match intent.as_feature() {
            Some(OnlineIntent::GiveUp) => {
                let (detail, answers) =
                    (tr!("leaving-is-a-loss"), [tr!("keep-playing"), tr!("give-it-up")]);
                let question = Question::new(tr!("give-up-this-game"), detail, answers);
                return session.play()?.running_game().map(|_| question);
            }
            Some(OnlineIntent::Send(ClientMessage::Stop)) => {
                let (detail, answers) =
                    (tr!("stopping-ends-it-for-all"), [tr!("cancel"), tr!("stop-it")]);
                return room
                    .state
                    .playing
                    .then(|| Question::new(tr!("stop-the-match"), detail, answers));
            }
            Some(OnlineIntent::Send(ClientMessage::EndTournament)) => {
                let (detail, answers) = (tr!("ending-is-final"), [tr!("cancel"), tr!("end-it")]);
                let is_over = room.tournament.as_ref()?.phase == TournamentPhase::Finished;
                return (room.state.playing && !is_over)
                    .then(|| Question::new(tr!("end-the-tournament"), detail, answers));
            }
            Some(OnlineIntent::Send(ClientMessage::Plays { member, plays: false })) => {
                let tournament = room.tournament.as_ref().filter(|own| own.is_under_way())?;
                let detail = tr!("withdrawing-loses", name = &tournament.player_of(*member)?.name);
                let answers = [tr!("cancel"), tr!("withdraw")];
                return Some(Question::new(tr!("withdraw-question"), detail, answers));
            }
            Some(OnlineIntent::Send(ClientMessage::ReplayMatch(id))) => {
                return correction::question(room.tournament.as_ref()?, *id, [0, 0]);
            }
            Some(OnlineIntent::Send(ClientMessage::Correct { id, wins })) => {
                return correction::question(room.tournament.as_ref()?, *id, *wins);
            }
            Some(OnlineIntent::Send(ClientMessage::Host(member))) => {
                room.tournament.as_ref().filter(|own| own.is_under_way())?;
                let detail = tr!("host-hands-over", name = &room.state.member(*member)?.name);
                let answers = [tr!("cancel"), tr!("make-host")];
                return Some(Question::new(tr!("hand-over-question"), detail, answers));
            }
            Some(own) => own.leaves_room(),
            None => matches!(
                intent,
                Intent::GoHome
                    | Intent::Quit
                    | Intent::QuickMatch
                    | Intent::Choose(_)
                    | Intent::Play(_)
            ),
        };
        (leaves_room && session.has_loss_at_stake()).then(|| {
            let (title, detail) = match room.tournament {
                Some(_) => (tr!("leave-the-tournament"), tr!("leaving-misses-matches")),
                None if room.state.rated => (tr!("leave-rated-match"), tr!("leaving-is-a-loss")),
                None => (tr!("leave-the-match"), tr!("leaving-is-a-loss")),
            };
            Question::new(title, detail, [tr!("keep-playing"), tr!("leave-and-lose")])
        })
    }
}

impl OnlineSession {
    pub fn handle(&mut self, intent: OnlineIntent) {
        let (now, client) = (self.connection.now(), &mut self.connection.client);
        match intent {
            OnlineIntent::MakeRoom => {
                client.join(RoomCode::random(crate::entropy::random_u64()), true)
            }
            OnlineIntent::MakeTournament => {
                self.handle(OnlineIntent::MakeRoom);
                self.connection.client.send(&ClientMessage::Tournament(TournamentRules::default()));
            }
            OnlineIntent::Join(room) => client.join(room, false),
            OnlineIntent::LeaveRoom => {
                client.leave();
                self.seen = None;
            }
            OnlineIntent::Send(message) => {
                // Apply it here at once, so that the host's next click builds on it before the
                // server has answered.
                match (&message, &mut client.room) {
                    (ClientMessage::Settings(settings), Some(room)) => {
                        room.state.settings = settings.clone()
                    }
                    (ClientMessage::Tournament(rules), Some(room)) => {
                        room.tournament.iter_mut().for_each(|own| own.rules = rules.clone())
                    }
                    _ => {}
                }
                client.send(&message);
            }
            OnlineIntent::ShowRoom(shows_room) => {
                self.shows_room = shows_room;
                if shows_room {
                    self.watch(Watch::Nothing);
                }
            }
            OnlineIntent::Watch(watch) => self.watch(watch),
            OnlineIntent::WarmUp => self.warm_up(),
            OnlineIntent::Rematch => {
                client.send(&ClientMessage::Ready(true));
                self.shows_room = true;
            }
            OnlineIntent::GiveUp => {
                client.play_mut().into_iter().for_each(|play| play.give_up(now));
                self.shows_room = false;
            }
            OnlineIntent::Feature(seat) => self.featured = seat,
            OnlineIntent::CancelSearch => self.search = None,
            OnlineIntent::PlayBot => self
                .search
                .take()
                .into_iter()
                .for_each(|search| self.play_bot(search.fitting_bot())),
            _ => {}
        }
    }
}
