//! Keeps a finished ranked game as a file until its server has accepted or rejected it.

use crate::{
    client::SignedIn,
    formats::{Account, IDENTITY, Identity, RankedGame, UNSENT, Unsent},
    protocol::{Address, ApiError, Cause, Receipt},
    sort,
    store::{Limit, Store},
    text::{Error, quoted},
};

impl RankedGame {
    /// The address at which the game's server last answered.
    #[cfg(feature = "app")]
    pub(crate) fn address(&self, store: &Store) -> Option<Address> {
        self.accounts(store).ok()?.into_iter().next()?.addresses.into_iter().next()
    }

    /// The accounts that may own the game, likeliest first. Its player may have been renamed.
    fn accounts(&self, store: &Store) -> Result<Vec<Account>, Error> {
        let mut accounts = Identity::load(store)?.on(&self.server);
        sort::by_key(&mut accounts, |account| !account.is_named(&self.name));
        Ok(accounts)
    }
}

impl Unsent {
    fn name(&self) -> String {
        format!("{UNSENT}/{}.ron", self.game.ticket.id)
    }

    pub(crate) fn keep(&self, store: &Store) -> Result<(), Error> {
        store.write_private(&self.name(), &self.to_string())
    }

    pub(crate) fn all(store: &Store) -> Vec<Result<Self, Error>> {
        let load = |name: String| store.load(&name, Limit::Large, str::parse).transpose();
        store.list(UNSENT).into_iter().filter_map(load).collect()
    }

    /// Returns the receipt and the server's address. The file is removed only once the server has
    /// accepted or rejected this game.
    pub(crate) async fn submit(&self, store: &Store) -> Result<(Receipt, Address), ApiError> {
        let accounts =
            self.game.accounts(store).map_err(|error| Cause::Unavailable.because(error))?;
        let mut about_sender = None;
        for account in accounts {
            let player = SignedIn::find(store, account).await?;
            match player.submit(&self.game.ticket, &self.replay).await {
                Err(error) if error.cause.is_temporary() => return Err(error),
                Err(error) if !error.cause.is_verdict() => _ = about_sender.get_or_insert(error),
                verdict => {
                    store.remove(&self.name());
                    return verdict.map(|receipt| (receipt, player.server().clone()));
                }
            }
        }
        let ApiError { cause, error } = about_sender.unwrap_or_else(|| {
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
