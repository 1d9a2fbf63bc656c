//! The requests that the player waits for.

use crate::{
    Session,
    app::model::{
        Activity, DialogRole, Intent, LocalGame, Login, MatchConfig, Model, ServerReplay,
    },
    formats::RankedGame,
    protocol::{ApiError, Cause, GameRequest, Link},
};

#[derive(Clone)]
pub enum Request {
    Game(GameRequest),
    Replay { id: u64, player: Option<String>, races: bool },
    EnterCode(String),
    Export,
    Delete,
}

#[derive(Clone)]
pub enum Answer {
    Game(RankedGame),
    Replay {
        session: Box<Session>,
        link: Link,
        player: Option<String>,
        races: bool,
    },
    /// The name of the player whose code was entered.
    Name(String),
    Export(String),
    Deleted,
}

impl Request {
    pub async fn run(self, Login { api, name }: Login) -> Result<Answer, ApiError> {
        let known = async || {
            let unknown =
                || Cause::UnknownSecret.because("the code of this name is no longer here");
            api.sign_in_if_known(&name).await?.ok_or_else(unknown)
        };
        Ok(match self {
            Self::Game(request) => {
                Answer::Game(api.sign_in(&name).await?.start_game(&request).await?)
            }
            Self::Replay { id, player, races } => {
                let session = Box::new(Session::watch(api.replay(id).await?)?);
                let link =
                    Link { server: api.server.clone(), room: None, replay: Some(id), view: None };
                Answer::Replay { session, link, player, races }
            }
            Self::EnterCode(code) => Answer::Name(api.enter_code(&code).await?),
            Self::Export => Answer::Export(known().await?.export().await?),
            Self::Delete => known().await?.delete().await.map(|()| Answer::Deleted)?,
        })
    }
}

impl Answer {
    pub fn apply(self, model: &mut Model) {
        match self {
            Self::Game(game) => {
                let Ok(setup) = game.ticket.setup() else { return };
                let activity = Activity::Ranked(Box::new(game));
                let mut next =
                    Box::new(LocalGame::new(MatchConfig { activity, ..MatchConfig::new(setup) }));
                // A player who comes from the lobby or a table needs a moment to find the keys.
                if model.visit.is_some() || model.screen.dialog == Some(DialogRole::Interruptible) {
                    return model.send(Intent::Play(next));
                }
                next.round.start();
                model.send(Intent::PlayInstead(next));
            }
            Self::Replay { session, player, races: true, .. } => model.race(*session, player),
            Self::Replay { session, link, player, .. } => {
                model.send(Intent::Watch(session, Some(Box::new(ServerReplay { link, player }))))
            }
            Self::Name(name) => {
                model.notices.confirm(tr!("you-are-now", name = &name));
                model.send(Intent::Reconnect(name));
            }
            Self::Export(text) => model.files.save("polyfall-player.json", text),
            Self::Deleted => {
                model.send(Intent::CloseAllDialogs);
                model.notices.confirm(tr!("player-is-deleted"));
            }
        }
    }
}
