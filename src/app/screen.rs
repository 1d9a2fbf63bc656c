use super::{
    local::{Local, MatchConfig, News},
    stored::Stored,
    viewer::Viewer,
};
use crate::{game::Setup, replay::Session, rules::Mode};

/// What the window shows.
pub(super) enum Screen {
    Local(Box<Local>),
    /// A replay, and the game that waits behind it.
    Replay(Box<Viewer>, Box<Local>),
}

impl Screen {
    /// The game on this machine, whether it shows or waits.
    pub(super) fn local(&self) -> &Local {
        let (Self::Local(local) | Self::Replay(_, local)) = self;
        local
    }

    pub(super) fn local_mut(&mut self) -> &mut Local {
        let (Self::Local(local) | Self::Replay(_, local)) = self;
        local
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(..))
    }

    /// The games that show.
    pub(super) fn session(&self) -> &Session {
        match self {
            Self::Local(local) => &local.round.session,
            Self::Replay(viewer, _) => &viewer.session,
        }
    }

    pub(super) fn open_replay(&mut self, session: Session) {
        let (Self::Local(mut local) | Self::Replay(_, mut local)) = std::mem::take(self);
        local.round.pause();
        *self = Self::Replay(Box::new(Viewer::new(session)), local);
    }

    pub(super) fn close_replay(&mut self) {
        let (Self::Local(local) | Self::Replay(_, local)) = std::mem::take(self);
        *self = Self::Local(local);
    }

    pub(super) fn advance(&mut self, ms: u64, stored: &Stored) {
        match self {
            Self::Local(local) => local.advance(ms, stored),
            Self::Replay(viewer, _) => viewer.advance(ms),
        }
    }

    pub(super) fn take_news(&mut self) -> News {
        match self {
            Self::Local(local) => std::mem::take(&mut local.round.news),
            Self::Replay(viewer, _) => {
                News { events: std::mem::take(&mut viewer.events), ..News::default() }
            }
        }
    }

    /// Whether time is passing.
    pub(super) fn is_live(&self) -> bool {
        match self {
            Self::Local(local) => local.round.is_live(),
            Self::Replay(viewer, _) => viewer.is_playing,
        }
    }

    pub(super) fn pause(&mut self) {
        match self {
            Self::Local(local) => local.round.pause(),
            Self::Replay(viewer, _) => viewer.is_playing = false,
        }
    }

    /// The seats that are shown large and heard: the people's, or else the first.
    pub(super) fn featured_seats(&self) -> Vec<usize> {
        let people = match self {
            Self::Local(local) => local.config.people().collect(),
            Self::Replay(..) => Vec::new(),
        };
        if people.is_empty() { vec![0] } else { people }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::Local(Box::new(Local::new(MatchConfig::new(Setup::new(&Mode::default(), 0)))))
    }
}
