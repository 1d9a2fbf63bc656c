//! The requests that a player makes of a server.

use serde::{Serialize, de::DeserializeOwned};

use super::identity::{new_code, read_code};
use crate::{
    Replay,
    client::transport::{HttpResponse, Request},
    formats::{Account, IDENTITY, Identity, RankedGame},
    protocol::{
        About, Address, ApiError, ApiResult, Cause, GameRequest, Name, PlayerProfile, Receipt,
        Ticket, check_name, decode, encode, replay_path,
    },
    store::Store,
    text::printable,
};

#[cfg(feature = "app")]
use crate::protocol::{Page, Search, Searching};

const ABOUT: &str = "api/server";

/// The requests to a server that need no sign-in.
#[derive(Clone, Debug)]
pub(crate) struct Api {
    pub server: Address,
    pub store: Store,
}

/// The requests of a signed-in player.
#[derive(Clone, Debug)]
pub(crate) struct SignedIn {
    api: Api,
    account: Account,
}

#[cfg(feature = "app")]
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Table {
    Mode { mode: String, difficulty: String, weekly: bool },
    Daily,
    Ratings,
}

#[cfg(feature = "app")]
fn query(pairs: &[(&str, &str)]) -> String {
    let given = pairs.iter().filter(|(_, value)| !value.is_empty());
    form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
}

/// A local error is temporary: it can be fixed, and the server has rejected nothing.
fn local(error: crate::Error) -> ApiError {
    Cause::Unavailable.because(error)
}

/// An unreadable response may be a hotel's login page, so it counts as a temporary error.
fn read<T: DeserializeOwned>(text: &str, server: &Address) -> ApiResult<T> {
    decode(text).map_err(|error| local(error.in_file(server)))
}

impl Api {
    /// Returns the response's text, and its URL after any redirects. Send a secret only through an
    /// `Api` that [`Self::locate`] returned.
    async fn send(
        &self,
        method: &str,
        path: &str,
        secret: Option<&str>,
        body: Option<String>,
    ) -> ApiResult<(String, String)> {
        let unavailable = |why| {
            Cause::Unavailable
                .because(format!("the server at {} cannot be reached: {why}", self.server))
        };
        let url = |server: Address| format!("{server}{}", path.trim_start_matches('/'));
        let (first, second) = self.server.candidates();
        let mut answer = Request { method, url: url(first), secret, body }.send().await;
        if let (Err(why), Some(second), None) = (&answer, second, secret) {
            let again = Request { method, url: url(second), secret, body: None }.send().await;
            answer = again.map_err(|_| why.clone());
        }
        match answer.map_err(unavailable)? {
            HttpResponse { status: 200, text, url } => Ok((text, url)),
            HttpResponse { status, text, .. } => Err(match decode::<ApiError>(&text) {
                Ok(error) => error.cause.because(printable(&error.error)),
                Err(_) => unavailable(format!(
                    "it answers {status}, as no Polyfall server with leaderboards does"
                )),
            }),
        }
    }

    async fn ask<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        secret: Option<&str>,
        body: Option<String>,
    ) -> ApiResult<T> {
        read(&self.send(method, path, secret, body).await?.0, &self.server)
    }

    /// Follows any redirects, and returns the server's real address and its description.
    async fn locate(&self) -> ApiResult<(Self, About)> {
        let (text, url) = self.send("GET", ABOUT, None, None).await?;
        let server = url.strip_suffix(ABOUT).and_then(|site| site.parse::<Address>().ok());
        // A browser may have followed a redirect from HTTPS to HTTP.
        let needs_https = self.server.is_scheme_known() && self.server.is_secure();
        let server = server.filter(|server| server.is_secure() || !needs_https);
        let server = server.unwrap_or_else(|| self.server.candidates().0);
        Ok((Self { server, store: self.store.clone() }, read(&text, &self.server)?))
    }

    pub(crate) async fn about(&self) -> ApiResult<About> {
        Ok(self.locate().await?.1)
    }

    /// `after` is the previous page's `next`, or empty for the first page.
    #[cfg(feature = "app")]
    pub(crate) async fn page(
        &self,
        table: &Table,
        bots: bool,
        after: &str,
        player: &str,
    ) -> ApiResult<Page> {
        let mut pairs =
            vec![("bots", if bots { "true" } else { "" }), ("after", after), ("player", player)];
        let path = match table {
            Table::Mode { mode, difficulty, weekly } => {
                pairs.extend([
                    ("difficulty", &difficulty[..]),
                    ("period", if *weekly { "week" } else { "" }),
                ]);
                &format!("leaderboard/{mode}")
            }
            Table::Daily => "daily",
            Table::Ratings => "ratings",
        };
        self.ask("GET", &format!("api/{path}?{}", query(&pairs)), None, None).await
    }

    #[cfg(feature = "app")]
    pub(crate) async fn profile(&self, name: &str) -> ApiResult<PlayerProfile> {
        self.ask("GET", &format!("api/profile?{}", query(&[("name", name)])), None, None).await
    }

    pub(crate) async fn replay(&self, id: u64) -> ApiResult<Replay> {
        let (text, _) = self.send("GET", &replay_path(id), None, None).await?;
        Ok(text.parse().map_err(|error: crate::Error| error.in_file(&self.server))?)
    }

    /// Claims the name first, unless this player has it already.
    pub(crate) async fn sign_in(&self, name: &str) -> ApiResult<SignedIn> {
        check_name(name)?;
        let (api, about) = self.locate().await?;
        let (account, is_new) = match api.account(&about, name).await? {
            Some(account) => (account, false),
            // The code is saved before it is used, so that a crash cannot lose a claimed name.
            None => (api.keep(&about, name, new_code(), true)?, true),
        };
        let body = Some(encode(&Name { name: name.trim().into() }));
        match api.ask::<Name>("POST", "api/players", Some(&account.code), body).await {
            Ok(_) => Ok(SignedIn { account: api.keep(&about, name, account.code, false)?, api }),
            Err(error) => {
                if is_new && error.cause == Cause::Taken {
                    self.forget(&account.code)?;
                }
                Err(error)
            }
        }
    }

    /// `None` if this player has not claimed the name.
    pub(crate) async fn sign_in_if_known(&self, name: &str) -> ApiResult<Option<SignedIn>> {
        let (api, about) = self.locate().await?;
        let Some(account) = api.account(&about, name).await? else { return Ok(None) };
        // The address is saved, so that a code once sent over HTTPS is never sent over HTTP.
        _ = api.keep(&about, &account.name, account.code.clone(), false);
        Ok(Some(SignedIn { api, account }))
    }

    /// Signs in with a code from another device, and returns the player's name.
    pub(crate) async fn enter_code(&self, typed: &str) -> ApiResult<String> {
        let code = read_code(typed)?;
        let (api, about) = self.locate().await?;
        let known = Identity::load(&self.store).map_err(local)?.with_code(&code);
        known.iter().try_for_each(|account| api.check_scheme(account))?;
        let Name { name } = api.ask("GET", "api/me", Some(&code), None).await?;
        api.keep(&about, &name, code, false).map(|_| name)
    }

    fn check_scheme(&self, account: &Account) -> ApiResult<()> {
        account.safer_than(&self.server).map_or(Ok(()), |safer| {
            Err(Cause::Other.because(format!(
                "your code is not sent unencrypted to {}; use {safer}",
                self.server
            )))
        })
    }

    async fn account(&self, about: &About, name: &str) -> ApiResult<Option<Account>> {
        let accounts = Identity::load(&self.store).map_err(local)?.on(&about.id);
        match accounts.iter().find(|account| account.is_named(name)) {
            Some(account) if account.trusts(&self.server) => return Ok(Some(account.clone())),
            Some(account) => {
                self.check_scheme(account)?;
                let known = account.addresses.first().map(Address::to_string).unwrap_or_default();
                return Err(Cause::UnknownSecret.because(format!(
                    "this server says that it is the one at {known}; if it has moved, enter your code, which is in {}",
                    self.store.describe(IDENTITY)
                )));
            }
            None => {}
        }
        // The operator may have renamed one of the other accounts to this name.
        for account in accounts.into_iter().filter(|account| account.trusts(&self.server)) {
            match self.ask("GET", "api/me", Some(&account.code), None).await {
                Ok(Name { name: now }) if now.to_lowercase() == name.trim().to_lowercase() => {
                    return Ok(Some(account));
                }
                Err(error) if error.cause.is_temporary() => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Saves a code for a name. If the code `is_fresh` and another window has just saved one for
    /// that name, the other is used instead.
    fn keep(&self, about: &About, name: &str, code: String, is_fresh: bool) -> ApiResult<Account> {
        let kept = Identity::change(&self.store, |accounts| {
            let is_it = |known: &Account| {
                known.server == about.id
                    && (known.code == code || (is_fresh && known.is_named(name)))
            };
            let mut account = match accounts.iter().position(is_it) {
                Some(index) => accounts.remove(index),
                None => Account {
                    server: about.id.clone(),
                    addresses: Vec::new(),
                    name: String::new(),
                    code,
                },
            };
            account.name = name.trim().into();
            let others = about.servers.iter().filter(|other| {
                other.is_scheme_known()
                    && other.is_secure() == self.server.is_secure()
                    && self.server.may_lead_to(other)
            });
            account.note_addresses([&self.server].into_iter().chain(others).cloned());
            // It goes before any older code for the same name, so that it is tried first.
            let place =
                accounts.iter().position(|known| known.is_named(name)).unwrap_or(accounts.len());
            accounts.insert(place, account.clone());
            account
        });
        kept.map_err(local)
    }

    fn forget(&self, code: &str) -> ApiResult<()> {
        Identity::change(&self.store, |accounts| accounts.retain(|known| known.code != code))
            .map_err(local)
    }
}

impl SignedIn {
    /// Signs in at the first of the account's addresses where its server answers.
    pub(super) async fn find(store: &Store, account: Account) -> ApiResult<Self> {
        let mut error = None;
        for address in account.addresses.iter().filter(|address| account.trusts(address)) {
            match (Api { server: address.clone(), store: store.clone() }).locate().await {
                Ok((api, about)) if about.id == account.server && account.trusts(&api.server) => {
                    _ = api.keep(&about, &account.name, account.code.clone(), false);
                    return Ok(Self { api, account });
                }
                Ok(_) => {}
                Err(why) => _ = error.get_or_insert(why.error),
            }
        }
        Err(Cause::Unavailable.because(error.unwrap_or("another server is at its address".into())))
    }

    pub(crate) fn code(&self) -> &str {
        &self.account.code
    }

    pub(crate) fn server(&self) -> &Address {
        &self.api.server
    }

    async fn ask<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        body: Option<String>,
    ) -> ApiResult<T> {
        self.api.ask(method, path, Some(self.code()), body).await
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> ApiResult<T> {
        self.ask("POST", path, Some(encode(body))).await
    }

    pub(crate) async fn start_game(&self, request: &GameRequest) -> ApiResult<RankedGame> {
        let ticket: Ticket = self.post("api/games", request).await?;
        ticket.setup()?;
        Ok(RankedGame {
            server: self.account.server.clone(),
            name: self.account.name.clone(),
            ticket,
        })
    }

    pub(super) async fn submit(&self, ticket: &Ticket, replay: &Replay) -> ApiResult<Receipt> {
        self.ask("PUT", &format!("api/games/{}", ticket.id), Some(replay.to_string())).await
    }

    pub(crate) async fn profile(&self) -> ApiResult<PlayerProfile> {
        self.ask("GET", "api/me", None).await
    }

    /// Returns everything that the server stores about the player, as JSON.
    pub(crate) async fn export(&self) -> ApiResult<String> {
        Ok(self.api.send("GET", "api/me/export", Some(self.code()), None).await?.0)
    }

    pub(crate) async fn delete(&self) -> ApiResult<()> {
        self.api.send("DELETE", "api/me", Some(self.code()), None).await?;
        self.api.forget(self.code())
    }

    #[cfg(feature = "app")]
    pub(crate) async fn search(&self, search: &Search) -> ApiResult<Searching> {
        self.post("api/queue", search).await
    }

    #[cfg(feature = "app")]
    pub(crate) async fn leave_queue(&self) -> ApiResult<()> {
        self.api.send("DELETE", "api/queue", Some(self.code()), None).await.map(drop)
    }
}
