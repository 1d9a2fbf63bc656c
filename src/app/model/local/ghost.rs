//! The replay that a race is run against.

use crate::{
    Session,
    app::model::{Login, format},
    formats::SavedGhost,
};

/// A replay to race against, with the same pieces.
#[derive(Debug)]
pub struct Ghost {
    /// The replay, wound to its start.
    pub session: Session,
    /// The server from whose leaderboard it was chosen.
    pub login: Option<Login>,
    player: Option<String>,
    figure: Option<u64>,
}

impl Ghost {
    pub fn new(mut session: Session, player: Option<String>, login: Option<Login>) -> Self {
        session.seek(u64::MAX);
        let figure = session.game().ranked_figure();
        session.rewind();
        Self { session, login, player, figure }
    }

    pub fn to_saved(&self) -> SavedGhost {
        SavedGhost { player: self.player.clone(), replay: self.session.replay().clone() }
    }

    pub fn name(&self) -> String {
        self.player.as_ref().map_or(tr!("the-ghost").into(), |name| tr!("ghost-of", name = name))
    }

    /// Its name and the figure to beat.
    pub fn result(&self) -> String {
        let ranking = self.session.game().mode().ranked_by();
        let figure = self.figure.map(|figure| format!(": {}", format::figure(ranking, figure)));
        self.name() + &figure.unwrap_or_default()
    }
}

impl PartialEq for Ghost {
    fn eq(&self, other: &Self) -> bool {
        self.session.replay() == other.session.replay()
    }
}
