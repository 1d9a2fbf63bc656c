use std::mem::{Discriminant, discriminant};

use super::{
    dialogs::Dialog,
    home::Home,
    local::{Local, MatchConfig, News},
    online::Online,
    stored::Stored,
    viewer::Viewer,
};
use crate::{
    game::{Game, Setup},
    replay::Session,
    rules::Mode,
};

/// What the window shows.
pub(super) enum Screen {
    /// The first screen, and the game that waits behind it.
    Home(Box<Home>, Box<Local>),
    Local(Box<Local>),
    /// A server's lobby or room, and the game that waits behind it.
    Online(Box<Online>, Box<Local>),
    /// A replay, and what it was opened over.
    Replay(Box<Viewer>, Box<Screen>),
    /// The editor, and what it was opened over.
    Editor(Box<Screen>),
}

/// Which set of controls shows. It changes when other buttons take the place of these.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct View {
    screen: Discriminant<Screen>,
    dialog: Option<Discriminant<Dialog>>,
    is_in_room: bool,
    shows_match: bool,
}

impl Screen {
    pub(super) fn view(&self, dialog: Option<&Dialog>) -> View {
        View {
            screen: discriminant(self),
            dialog: dialog.map(discriminant),
            is_in_room: self.online().and_then(Online::room).is_some(),
            shows_match: self.online().and_then(Online::shown_play).is_some(),
        }
    }

    /// The game on this machine, whether it shows or waits.
    pub(super) fn local(&self) -> &Local {
        match self {
            Self::Local(local) | Self::Online(_, local) | Self::Home(_, local) => local,
            Self::Replay(_, behind) | Self::Editor(behind) => behind.local(),
        }
    }

    pub(super) fn local_mut(&mut self) -> &mut Local {
        match self {
            Self::Local(local) | Self::Online(_, local) | Self::Home(_, local) => local,
            Self::Replay(_, behind) | Self::Editor(behind) => behind.local_mut(),
        }
    }

    /// The visit to a server, whether it shows or a replay is over it.
    pub(super) fn online(&self) -> Option<&Online> {
        match self {
            Self::Local(_) | Self::Home(..) => None,
            Self::Online(online, _) => Some(online),
            Self::Replay(_, behind) | Self::Editor(behind) => behind.online(),
        }
    }

    pub(super) fn online_mut(&mut self) -> Option<&mut Online> {
        match self {
            Self::Local(_) | Self::Home(..) => None,
            Self::Online(online, _) => Some(online),
            Self::Replay(_, behind) | Self::Editor(behind) => behind.online_mut(),
        }
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(..))
    }

    /// The replay that shows, or else the game on this machine.
    pub(super) fn session(&self) -> &Session {
        match self {
            Self::Replay(viewer, _) => &viewer.session,
            _ => &self.local().round.session,
        }
    }

    /// The games that show, or that a room's page covers.
    pub(super) fn games(&self) -> &[Game] {
        match self {
            Self::Online(online, _) if let Some(play) = online.play() => play.played.games(),
            _ => self.session().games(),
        }
    }

    pub(super) fn open_replay(&mut self, session: Session) {
        self.close_editor();
        self.close_replay();
        self.local_mut().round.pause();
        *self = Self::Replay(Box::new(Viewer::new(session)), Box::new(std::mem::take(self)));
    }

    pub(super) fn close_replay(&mut self) {
        if let Self::Replay(_, behind) = self {
            *self = std::mem::take(behind);
        }
    }

    pub(super) fn open_editor(&mut self) {
        self.close_editor();
        self.pause();
        *self = Self::Editor(Box::new(std::mem::take(self)));
    }

    pub(super) fn close_editor(&mut self) {
        if let Self::Editor(behind) = self {
            *self = std::mem::take(behind);
        }
    }

    /// Puts something else in front of the game on this machine, which pauses.
    pub(super) fn put_in_front(&mut self, screen: impl FnOnce(Box<Local>) -> Self) {
        self.close_editor();
        self.close_replay();
        self.local_mut().round.pause();
        if let Self::Local(local) | Self::Online(_, local) | Self::Home(_, local) =
            std::mem::take(self)
        {
            *self = screen(local);
        }
    }

    pub(super) fn go_home(&mut self) {
        self.put_in_front(|local| Self::Home(Box::new(Home::new()), local));
    }

    /// Online, time passes whatever shows, so that is not done here.
    pub(super) fn advance(&mut self, ms: u64, stored: &Stored) {
        match self {
            Self::Local(local) => local.advance(ms, stored),
            Self::Online(..) | Self::Home(..) | Self::Editor(_) => {}
            Self::Replay(viewer, _) => viewer.advance(ms),
        }
    }

    pub(super) fn take_news(&mut self) -> News {
        let online = self.online_mut().map(|online| std::mem::take(&mut online.news));
        match self {
            Self::Local(local) => std::mem::take(&mut local.round.news),
            Self::Online(..) | Self::Home(..) => online.unwrap_or_default(),
            Self::Editor(_) => News::default(),
            Self::Replay(viewer, _) => {
                News { events: std::mem::take(&mut viewer.events), ..News::default() }
            }
        }
    }

    /// Whether time is passing in what shows.
    pub(super) fn is_live(&self) -> bool {
        match self {
            Self::Local(local) => local.round.is_live(),
            Self::Online(online, _) => {
                online.shown_play().is_some_and(|play| play.result.is_none())
            }
            Self::Replay(viewer, _) => viewer.is_playing,
            Self::Home(..) | Self::Editor(_) => false,
        }
    }

    pub(super) fn pause(&mut self) {
        match self {
            Self::Local(local) | Self::Home(_, local) => local.round.pause(),
            Self::Online(online, _) => online.person.release(|_| true),
            Self::Replay(viewer, _) => viewer.is_playing = false,
            Self::Editor(_) => {}
        }
    }

    /// The seats that are shown large and heard: the people's, or else the first.
    pub(super) fn featured_seats(&self) -> Vec<usize> {
        let people = match self {
            Self::Local(local) => local.config.people().collect(),
            Self::Online(online, _) => vec![online.featured],
            Self::Replay(..) | Self::Home(..) | Self::Editor(_) => Vec::new(),
        };
        if people.is_empty() { vec![0] } else { people }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::Local(Box::new(Local::new(MatchConfig::new(Setup::new(&Mode::default(), 0)))))
    }
}
