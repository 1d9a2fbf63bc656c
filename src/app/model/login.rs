//! The server that the player is dealing with, and under which name.

use std::sync::Arc;

use super::{Activity, Ghost, Intent, MatchConfig, Model, format};
use crate::{
    Mode, Session,
    client::Api,
    protocol::{Address, ApiError, Cause, Receipt},
};

/// A server, and the name that the player has there or would like.
#[derive(Clone, Debug)]
pub struct Login {
    pub api: Api,
    pub name: String,
}

/// A connection to a server, as the other features see it.
pub struct Visit {
    pub login: Login,
    /// The mode of the room that the player is in.
    pub mode: Option<Mode>,
}

/// The server's latest answer about a ranked game that was sent to it.
pub struct UploadStatus {
    pub answer: Result<Receipt, ApiError>,
    /// Whether the game is in a file, so that it would outlast the window.
    pub is_saved: bool,
}

impl Model {
    pub fn api(&self, server: Address) -> Api {
        Api { server, store: self.profile.store.clone() }
    }

    /// The server that is being visited, or else that of the ranked game or the race on screen.
    pub fn login(&self) -> Option<Login> {
        match (&self.visit, &self.local.config.activity) {
            (Some(visit), _) => Some(visit.login.clone()),
            (None, Activity::Ranked(game)) => {
                let api = self.api(game.address(&self.profile.store)?);
                Some(Login { api, name: game.name.clone() })
            }
            (None, Activity::Race(ghost)) => ghost.login.clone(),
            (None, _) => None,
        }
    }

    /// Starts a race against a replay, with the same pieces.
    pub fn race(&mut self, session: Session, player: Option<String>) {
        let config = MatchConfig::new(session.replay().setup().clone());
        let activity = Activity::Race(Arc::new(Ghost::new(session, player, self.login())));
        self.send(Intent::choose(MatchConfig { activity, keeps_seed: true, ..config }));
    }
}

/// A server's error as a sentence. The common ones are translated.
pub fn explain(error: &ApiError) -> String {
    match error.cause {
        Cause::Taken => tr!("name-is-claimed").into(),
        Cause::Banned => tr!("you-are-banned").into(),
        _ => format::capitalised(&format!("{error}.")),
    }
}
