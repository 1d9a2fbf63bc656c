//! A ranked game that has ended is kept as a file until its server has answered for it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cause, IDENTITY, Identity, Receipt, Refusal, SignedIn, Ticket, identity::Account};
use crate::{
    net::Address,
    replay::{Replay, ReplayFile},
    sort,
    store::{Limit, Store},
    text::{
        Error, quoted,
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
        self.accounts(store).ok()?.into_iter().next()?.addresses.into_iter().next()
    }

    /// Those that it may belong to, the likeliest first, since its player may have been renamed.
    fn accounts(&self, store: &Store) -> Result<Vec<Account>, Error> {
        let mut accounts = Identity::load(store)?.on(&self.server);
        sort::by_key(&mut accounts, |account| !account.is_named(&self.name));
        Ok(accounts)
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
        store.write_private(&self.name(), &ron_file::write(&file, depth))
    }

    pub(crate) fn all(store: &Store) -> Vec<Result<Self, Error>> {
        let load = |name: String| store.load(&name, Limit::Large, str::parse).transpose();
        store.list(UNSENT).into_iter().filter_map(load).collect()
    }

    /// Returns the receipt, and who gave it. The file goes only once the server has answered for this very game.
    pub(crate) async fn hand_in(&self, store: &Store) -> Result<(Receipt, Address), Refusal> {
        let accounts =
            self.game.accounts(store).map_err(|error| Cause::Unavailable.because(error))?;
        let mut about_sender = None;
        for account in accounts {
            let player = SignedIn::find(store, account).await?;
            match player.hand_in(&self.game.ticket, &self.replay).await {
                Err(refusal) if refusal.cause.is_temporary() => return Err(refusal),
                Err(refusal) if !refusal.cause.is_verdict() => {
                    _ = about_sender.get_or_insert(refusal)
                }
                verdict => {
                    store.remove(&self.name());
                    return verdict.map(|receipt| (receipt, player.server().clone()));
                }
            }
        }
        let Refusal { cause, error } = about_sender.unwrap_or_else(|| {
            let (name, file) = (quoted(&self.game.name), store.describe(IDENTITY));
            Cause::UnknownSecret.because(format!("the code of {name} is not in {file}"))
        });
        let fate = if store.exists(&self.name()) {
            "; the game is kept, and is sent again later"
        } else {
            ""
        };
        Err(cause.because(error + fate))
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
