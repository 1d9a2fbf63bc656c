//! The hub on a port: HTTP, WebSockets, limits on rates, and the bots' thread.

mod archive;
mod bots;
mod gate;
mod http;
mod peer;
mod switchboard;

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use switchboard::Switchboard;

use super::Address;
use crate::text::{Error, ErrorKind};

pub(crate) const DEFAULT_PORT: u16 = 7654;
const TICK: Duration = Duration::from_millis(20);
/// How long a shutdown waits for the clients to be told.
const FAREWELL: Duration = Duration::from_secs(2);

pub(crate) struct Config {
    pub listen: SocketAddr,
    pub site: Option<PathBuf>,
    /// Where replays are kept, if they are.
    pub data: Option<PathBuf>,
}

/// A running server. Dropping it tells the players, and stops it.
pub(crate) struct Server {
    pub local_address: SocketAddr,
    pub has_site: bool,
    board: Arc<Switchboard>,
    accepting: tokio::task::AbortHandle,
    _runtime: tokio::runtime::Runtime,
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
        let (board, has_site) = (Switchboard::new(archive, &runtime), config.site.is_some());
        let ticking = board.clone();
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(TICK).await;
                ticking.with_hub(|hub| hub.tick());
            }
        });
        let accepting =
            runtime.spawn(http::serve(listener, board.clone(), config.site)).abort_handle();
        Ok(Self { local_address, has_site, board, accepting, _runtime: runtime })
    }

    /// Where this machine finds it.
    pub(crate) fn own_address(&self) -> Address {
        let mut address = self.local_address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Address::of(address)
    }

    /// Where other machines find it, the likeliest first.
    pub(crate) fn outside_addresses(&self) -> Vec<Address> {
        let mut ips = vec![self.local_address.ip()];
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
            IpAddr::V4(ip) => {
                [192, 10].iter().position(|first| *first == ip.octets()[0]).unwrap_or(2)
            }
            IpAddr::V6(_) => 3,
        });
        ips.into_iter().map(|ip| Address::of((ip, self.local_address.port()).into())).collect()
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
        self.board.with_hub(|hub| hub.shut_down());
        let deadline = Instant::now() + FAREWELL;
        while self.board.gate.open_connections() > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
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
