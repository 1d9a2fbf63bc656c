//! The server for online play and leaderboards.
//!
//! `hub` runs the rooms, without sockets or a database. `database` stores players and results.
//! `state` holds what the tasks share, and `http` serves the WebSocket, the API and the site.

mod bracket;
mod data;
mod database;
mod http;
pub(crate) mod hub;
mod identity;
mod state;
mod verification;
mod words;

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use state::{Archive, Heartbeat, Membership, RateLimits, ServerState};

use crate::{
    Mode,
    protocol::Address,
    text::{Error, ErrorKind},
};

pub(crate) use data::{Data, default_location};
pub(crate) use database::{Connection, Database, Location, Player};
pub(crate) use http::Site;
pub(crate) use hub::check_pace;
pub(crate) use state::{HostedBot, NewBot, Proxies};

pub(crate) const DEFAULT_PORT: u16 = 7654;
const TICK: Duration = Duration::from_millis(20);
/// How long a shutdown waits for the clients to be told.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a shutdown waits for a match that has just ended to be written to disk.
const LAST_WRITE_TIMEOUT: Duration = Duration::from_secs(8);

pub(crate) struct Config {
    pub listen: SocketAddr,
    pub site: Option<Site>,
    /// The folder for the replays of matches in rooms. Without one, they are not saved.
    pub data: Option<PathBuf>,
    pub database: Data,
    /// This server's own URL among several, if that is not the address it listens on.
    pub public_url: Option<Address>,
    pub quick_mode: Mode,
    pub proxies: Proxies,
    pub new_bot: NewBot,
}

/// A running server. Dropping it tells the players, and stops it.
pub(crate) struct Server {
    pub local_address: SocketAddr,

    state: Arc<ServerState>,
    accepting: tokio::task::AbortHandle,
    heartbeat: Option<Heartbeat>,
    _runtime: tokio::runtime::Runtime,
    /// Dropped last, so that the folder stays locked while a request may still be writing.
    _data: Data,
}

impl Server {
    pub(crate) fn start(config: Config) -> Result<Self, Error> {
        let failure =
            |error| ErrorKind::Io.because(format!("cannot listen on {}: {error}", config.listen));
        let archive = config.data.map(Archive::open).transpose()?;
        raise_file_limit();
        let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(workers)
            .enable_all()
            .build();
        let runtime = runtime.map_err(failure)?;
        let listener = runtime.block_on(async { http::listen(config.listen) }).map_err(failure)?;
        let local_address = listener.local_addr().map_err(failure)?;
        let (data, proxies) = (config.database, Arc::new(config.proxies));
        let is_url_given = config.public_url.is_some();
        let url = config.public_url.or(outside_addresses(local_address).into_iter().next());
        let url = url.unwrap_or_else(|| own_address(local_address));
        let shared = data.database.as_ref().filter(|database| database.location.is_shared());
        let membership =
            shared.map(|database| Membership::begin(database, url, is_url_given)).transpose()?;
        let limits = RateLimits::new(proxies.clone());
        let (database, folder) = (data.database.clone(), data.folder.clone());
        let state = ServerState::new(
            archive,
            database,
            folder,
            config.new_bot,
            limits,
            membership.clone(),
            &runtime,
        );
        state.with_hub(|hub| hub.no_site = config.site.is_none());
        state.keeper.iter().for_each(|keeper| keeper.watch_bans());
        let heartbeat = membership.map(|membership| membership.keep(&state));
        let ticking = state.clone();
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                ticking.with_hub(|hub| hub.tick());
            }
        });

        let routes =
            http::routes(state.clone(), config.site, data.database.clone(), config.quick_mode);
        let accepting = runtime.spawn(http::serve(listener, routes, proxies)).abort_handle();
        Ok(Self { local_address, state, accepting, heartbeat, _runtime: runtime, _data: data })
    }

    /// The server's address as seen from this machine.
    pub(crate) fn own_address(&self) -> Address {
        own_address(self.local_address)
    }

    /// The server's addresses as seen from other machines, likeliest first.
    pub(crate) fn outside_addresses(&self) -> Vec<Address> {
        outside_addresses(self.local_address)
    }

    /// The IP addresses of [`Self::outside_addresses`].
    pub(crate) fn outside_ips(&self) -> Vec<IpAddr> {
        outside_ips(self.local_address)
    }

    /// The room of an unfinished tournament that the player with this key hosts.
    #[cfg(feature = "app")]
    pub(crate) fn tournament_hosted_by(&self, key: &str) -> Option<crate::protocol::RoomCode> {
        self.state.keeper.as_ref()?.database.read(|db| db.tournament_hosted_by(key)).ok()?
    }

    /// How many people are connected.
    #[cfg(feature = "app")]
    pub(crate) fn people(&self) -> usize {
        self.state.with_hub(|hub| hub.people())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        tracing::info!("shutting down");
        self.accepting.abort();
        self.heartbeat = None;
        self.state.with_hub(|hub| hub.shut_down());
        let began = Instant::now();
        let is_telling =
            || self.state.limits.open_connections() > 0 && began.elapsed() < SHUTDOWN_TIMEOUT;
        let is_writing = || self.state.is_writing() && began.elapsed() < LAST_WRITE_TIMEOUT;
        while is_telling() || is_writing() {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

fn own_address(mut listening: SocketAddr) -> Address {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    listening.into()
}

fn outside_addresses(listening: SocketAddr) -> Vec<Address> {
    let with_port = |ip| SocketAddr::new(ip, listening.port()).into();
    outside_ips(listening).into_iter().map(with_port).collect()
}

fn outside_ips(listening: SocketAddr) -> Vec<IpAddr> {
    let mut ips = vec![listening.ip()];
    if ips[0].is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        ips = interfaces
            .filter(|found| !found.is_link_local())
            .map(|found| found.ip())
            .filter(IpAddr::is_ipv4)
            .collect();
    }
    ips.retain(|ip| !ip.is_loopback());
    // Home networks use 192.168, so it goes first. Container bridges use 172, so it goes last.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => [192, 10].iter().position(|first| *first == ip.octets()[0]).unwrap_or(2),
        IpAddr::V6(_) => 3,
    });
    ips
}

/// Raises the limit on open files, since many systems allow only 1,024 sockets by default.
fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // macOS refuses more than this.
        const WANTED: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.map(|current| current.max(maximum.unwrap_or(WANTED).min(WANTED)));
        _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}
