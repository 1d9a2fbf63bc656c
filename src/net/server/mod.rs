//! The hub on a port: HTTP, WebSockets, limits on rates, and the threads of the bots and the database.

mod api;
mod archive;
mod bots;
mod cluster;
mod gate;
mod http;
mod peer;
mod rater;
mod switchboard;
mod verification;

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use cluster::{Heartbeat, Membership};
use switchboard::Switchboard;

use super::{
    Address,
    database::{Database, Location},
};
use crate::{
    rules::Mode,
    store::Store,
    text::{Error, ErrorKind},
};

pub(crate) const DEFAULT_PORT: u16 = 7654;
const TICK: Duration = Duration::from_millis(20);
/// How long a shutdown waits for the clients to be told.
const FAREWELL: Duration = Duration::from_secs(2);

pub(crate) struct Config {
    pub listen: SocketAddr,
    pub site: Option<PathBuf>,
    /// Where the replays of rooms are kept, if they are.
    pub data: Option<PathBuf>,
    pub database: Database,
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
    /// It outlives the runtime, within which PostgreSQL's connections cannot be closed.
    _database: Arc<Database>,
}

/// Where a server that is given no folder keeps its database.
pub(crate) fn usual_location(store: &Store) -> Option<Location> {
    Some(Location::in_folder(&store.path("server")?))
}

/// That database. If it cannot be opened, rooms need none, so one in memory comes with the reason.
pub(crate) fn usual_database(store: &Store) -> Result<(Database, Option<Error>), Error> {
    let location = usual_location(store).ok_or_else(|| Error::new("there is no home folder"));
    match location.and_then(Database::open) {
        Ok(database) => Ok((database, None)),
        Err(error) => Ok((Database::open(Location::Memory)?, Some(error))),
    }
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
    pub(crate) fn start(config: Config) -> Result<Self, Error> {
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
        let listener = runtime.block_on(async { http::listen(config.listen) }).map_err(failure)?;
        let local_address = listener.local_addr().map_err(failure)?;
        let (database, has_site) = (Arc::new(config.database), config.site.is_some());
        let url = config.public_url.or(outside_addresses(local_address).into_iter().next());
        let url = url.unwrap_or_else(|| own_address(local_address));
        let membership = database.location.is_shared().then(|| Membership::begin(&database, url));
        let membership = membership.transpose()?;
        let board = Switchboard::new(archive, &database, membership.clone(), &runtime);
        let heartbeat = membership.map(|membership| membership.keep(&board));
        let ticking = board.clone();
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                ticking.with_hub(|hub| hub.tick());
            }
        });
        let api = api::routes(board.clone(), database.clone(), config.quick_mode);
        let routes = http::routes(board.clone(), config.site, api);
        let accepting = runtime.spawn(http::serve(listener, routes)).abort_handle();
        Ok(Self {
            local_address,
            has_site,
            board,
            accepting,
            heartbeat,
            _runtime: runtime,
            _database: database,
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
        let deadline = Instant::now() + FAREWELL;
        let is_busy = || self.board.gate.open_connections() > 0 || self.board.rater.is_busy();
        while is_busy() && Instant::now() < deadline {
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
