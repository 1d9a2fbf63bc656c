//! A ranked game that has ended is kept as a file until its server has answered for it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Identity, Receipt, Refusal, SignedIn, Ticket};
use crate::{
    net::Address,
    replay::{Replay, ReplayFile},
    store::{Limit, Store},
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

pub(crate) const UNSENT: &str = "unsent";

/// A ticket, with the server and the player that it is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankedGame {
    /// Its id.
    pub server: String,
    pub name: String,
    pub ticket: Ticket,
}

impl RankedGame {
    /// Where its server last answered.
    pub(crate) fn address(&self, store: &Store) -> Option<Address> {
        let accounts = Identity::load(store).ok()?.on(&self.server);
        accounts
            .into_iter()
            .find(|account| account.is_named(&self.name))?
            .addresses
            .into_iter()
            .next()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unsent {
    pub game: RankedGame,
    pub replay: Replay,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UnsentFile {
    version: u32,
    unsent: RankedGame,
    replay: ReplayFile,
}

impl Unsent {
    const VERSION: u32 = 1;

    fn name(&self) -> String {
        format!("{UNSENT}/{}.ron", self.game.ticket.id)
    }

    pub(crate) fn keep(&self, store: &Store) -> Result<(), Error> {
        let (unsent, replay) = (self.game.clone(), ReplayFile::of(&self.replay));
        let depth = replay.depth() + 1;
        let file = UnsentFile { version: Self::VERSION, unsent, replay };
        store.write(&self.name(), &ron_file::write(&file, depth))
    }

    pub(crate) fn all(store: &Store) -> Vec<Result<Self, Error>> {
        let load = |name: String| store.load(&name, Limit::Large, str::parse).transpose();
        store.list(UNSENT).into_iter().filter_map(load).collect()
    }

    /// Returns the receipt, and who gave it. The file goes unless a later try may do better.
    pub(crate) async fn hand_in(&self, store: &Store) -> Result<(Receipt, Address), Refusal> {
        let handed_in = async {
            let player = SignedIn::for_game(store, &self.game).await?;
            Ok((player.hand_in(&self.game.ticket, &self.replay).await?, player.server().clone()))
        };
        let outcome: Result<_, Refusal> = handed_in.await;
        if !outcome.as_ref().is_err_and(|refusal| refusal.cause.is_temporary()) {
            store.remove(&self.name());
        }
        outcome
    }
}

impl FromStr for Unsent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: UnsentFile| {
            check_range("version", file.version, 1..=Self::VERSION)?;
            let replay = file.replay.check().map_err(|error| error.within("replay"))?;
            Ok(Self { game: file.unsent, replay })
        })
    }
}
