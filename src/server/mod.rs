//! The hub on a port: HTTP, WebSockets, limits on rates, and the threads of the bots and the database.

mod api;
mod archive;
mod bots;
mod cluster;
mod data;
mod gate;
mod http;
mod human_limits;
mod listener;
mod peer;
mod proxies;
mod rater;
mod switchboard;
mod unrated;
mod verification;

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use cluster::{Heartbeat, Membership};
#[cfg(feature = "app")]
pub(crate) use data::usual_database;
pub(crate) use data::{Data, usual_location};
use gate::Gate;
pub(crate) use proxies::Proxies;
use rater::Rater;
use switchboard::Switchboard;

use super::Address;
use crate::{
    rules::Mode,
    text::{Error, ErrorKind},
};

pub(crate) const DEFAULT_PORT: u16 = 7654;
const TICK: Duration = Duration::from_millis(20);
/// How long a shutdown waits for the clients to be told.
const FAREWELL: Duration = Duration::from_secs(2);
/// How long it waits for a match that has just ended to reach the disk.
const LAST_WRITE: Duration = Duration::from_secs(8);

pub(crate) struct Config {
    pub listen: SocketAddr,
    pub site: Option<PathBuf>,
    /// Where the replays of rooms are kept, if they are.
    pub data: Option<PathBuf>,
    pub database: Data,
    /// Where players reach this one of several servers, if not where it listens.
    pub public_url: Option<Address>,
    pub quick_mode: Mode,
}

/// A running server. Dropping it tells the players, and stops it.
pub(crate) struct Server {
    pub local_address: SocketAddr,
    pub has_site: bool,
    board: Arc<Switchboard>,
    accepting: tokio::task::AbortHandle,
    heartbeat: Option<Heartbeat>,
    _runtime: tokio::runtime::Runtime,
    /// Last, so that the folder is not free while a request may still be writing.
    _data: Data,
}

/// The built site, in the working folder, beside the program, or in the crate that it was built from.
pub(crate) fn find_site() -> Option<PathBuf> {
    let beside = std::env::current_exe().ok().and_then(|program| Some(program.parent()?.into()));
    let folders = [Some(PathBuf::new()), beside, Some(env!("CARGO_MANIFEST_DIR").into())];
    // Other projects have a `dist` too, which must not be put on the network.
    let is_ours = |site: &PathBuf| {
        std::fs::read_to_string(site.join("index.html"))
            .is_ok_and(|page| page.contains(r#"id="polyfall""#))
    };
    folders.into_iter().flatten().map(|folder| folder.join("dist")).find(is_ours)
}

impl Server {
    #[cfg(feature = "app")]
    pub(crate) fn start(config: Config) -> Result<Self, Error> {
        Self::start_behind(Proxies::default(), config)
    }

    pub(crate) fn start_behind(proxies: Proxies, config: Config) -> Result<Self, Error> {
        let failure =
            |error| ErrorKind::Io.because(format!("cannot listen on {}: {error}", config.listen));
        let archive = config.data.map(archive::Archive::open).transpose()?;
        raise_file_limit();
        let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(workers)
            .enable_all()
            .build();
        let runtime = runtime.map_err(failure)?;
        let listener =
            runtime.block_on(async { listener::listen(config.listen) }).map_err(failure)?;
        let local_address = listener.local_addr().map_err(failure)?;
        let (data, proxies) = (config.database, Arc::new(proxies));
        let (has_site, is_url_given) = (config.site.is_some(), config.public_url.is_some());
        let url = config.public_url.or(outside_addresses(local_address).into_iter().next());
        let url = url.unwrap_or_else(|| own_address(local_address));
        let shared = data.database.as_ref().filter(|database| database.location.is_shared());
        let membership =
            shared.map(|database| Membership::begin(database, url, is_url_given)).transpose()?;
        let gate = Gate::new(proxies.clone());
        let board = Switchboard::new(archive, &data, gate, membership.clone(), &runtime);
        let heartbeat = membership.map(|membership| membership.keep(&board));
        let ticking = board.clone();
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                ticking.with_hub(|hub| hub.tick());
            }
        });
        let api = api::routes(board.clone(), data.database.clone(), config.quick_mode);
        let routes = http::routes(board.clone(), config.site, api);
        let accepting = runtime.spawn(listener::serve(listener, routes, proxies)).abort_handle();
        Ok(Self {
            local_address,
            has_site,
            board,
            accepting,
            heartbeat,
            _runtime: runtime,
            _data: data,
        })
    }

    /// Where this machine finds it.
    pub(crate) fn own_address(&self) -> Address {
        own_address(self.local_address)
    }

    /// Where other machines find it, the likeliest first.
    pub(crate) fn outside_addresses(&self) -> Vec<Address> {
        outside_addresses(self.local_address)
    }

    /// How many people are connected.
    pub(crate) fn people(&self) -> usize {
        self.board.with_hub(|hub| hub.people())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        tracing::info!("shutting down");
        self.accepting.abort();
        self.heartbeat = None;
        self.board.with_hub(|hub| hub.shut_down());
        let began = Instant::now();
        let is_telling = || self.board.gate.open_connections() > 0 && began.elapsed() < FAREWELL;
        let is_writing =
            || self.board.rater.iter().any(Rater::is_busy) && began.elapsed() < LAST_WRITE;
        while is_telling() || is_writing() {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

fn own_address(mut listening: SocketAddr) -> Address {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Address::of(listening)
}

fn outside_addresses(listening: SocketAddr) -> Vec<Address> {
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
    // Homes use 192.168, and containers' bridges 172.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => [192, 10].iter().position(|first| *first == ip.octets()[0]).unwrap_or(2),
        IpAddr::V6(_) => 3,
    });
    ips.into_iter().map(|ip| Address::of((ip, listening.port()).into())).collect()
}

/// Lets the rooms go before this thread on a single core. Only Linux has priorities for one thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// Many systems start a program with room for only 1,024 sockets.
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
