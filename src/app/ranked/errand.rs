//! The requests that the player waits for.

use super::Visitor;
use crate::{
    formats::RankedGame,
    protocol::{ApiError, Cause, GameRequest, Link},
    replay::Session,
};

#[derive(Clone)]
pub(in crate::app) enum Errand {
    Game(GameRequest),
    Replay { id: u64, player: Option<String>, races: bool },
    EnterCode(String),
    Export,
    Delete,
}

#[derive(Clone)]
pub(in crate::app) enum Answer {
    Game(RankedGame),
    Replay {
        session: Box<Session>,
        link: Link,
        player: Option<String>,
        races: bool,
    },
    /// Of the player whose code was entered.
    Name(String),
    Export(String),
    Deleted,
}

impl Errand {
    pub(in crate::app) async fn run(
        self,
        Visitor { api, name }: Visitor,
    ) -> Result<Answer, ApiError> {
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
                let link = Link { server: api.server.clone(), room: None, replay: Some(id) };
                Answer::Replay { session, link, player, races }
            }
            Self::EnterCode(code) => Answer::Name(api.enter_code(&code).await?),
            Self::Export => Answer::Export(known().await?.export().await?),
            Self::Delete => known().await?.delete().await.map(|()| Answer::Deleted)?,
        })
    }
}
