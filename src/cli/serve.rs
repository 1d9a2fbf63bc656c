use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs as _},
    path::PathBuf,
};

use ipnet::IpNet;
use serde_json::json;

use super::{
    log::Log,
    output::{CliResult, Output, print_note},
    storage::Storage,
};
use crate::{
    Mode,
    lan::{Lan, mdns::Announcer},
    online_bot,
    protocol::Address,
    server::{Config, DEFAULT_PORT, Data, Proxies, Server, Site},
    store::Store,
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Where to listen: 0.0.0.0:7654 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7654", value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    storage: Storage,
    /// Serve the built site from this folder [default: a packaged program's own, or else dist]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where players reach this one of several servers [default: where it listens]
    #[arg(long, value_name = "URL", requires = "database")]
    public_url: Option<Address>,
    /// Believe X-Forwarded-For from this address or network, such as 10.0.0.0/8, as well as from this machine. May be repeated
    #[arg(long, value_name = "ADDRESS", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// The built-in mode of quick matches [default: super]
    #[arg(long, value_name = "NAME")]
    quick_mode: Option<String>,
    /// Do not list this server in the games of players on the same private network
    #[arg(long)]
    no_announce: bool,
}

/// Parses an address and a port, or either alone.
fn address(text: &str) -> Result<SocketAddr, String> {
    let port = text.strip_prefix(':').unwrap_or(text).parse::<u16>().ok();
    let port_alone = port.map(|port| (Ipv4Addr::LOCALHOST, port).into());
    let ip_alone = text.parse::<IpAddr>().ok().map(|ip| (ip, DEFAULT_PORT).into());
    let both = || text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6);
    port_alone
        .or(ip_alone)
        .or_else(both)
        .ok_or_else(|| "expected an address such as 0.0.0.0:7654".into())
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let alone = || text.trim().parse::<IpAddr>().ok().map(IpNet::from);
    text.trim()
        .parse()
        .ok()
        .or_else(alone)
        .ok_or("expected an address, or a network such as 10.0.0.0/8")
}

/// Returns a function that waits until the server is told to stop.
#[cfg(unix)]
fn listen_for_stop() -> Result<impl FnOnce(), Error> {
    use std::io::{IsTerminal as _, stderr, stdout};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` redirects the output, so SIGHUP stops only a server that writes to a terminal.
    let has_terminal = stdout().is_terminal() || stderr().is_terminal();
    let signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]);
    let mut signals = signals.map_err(|error| Error::new(error.to_string()))?;
    Ok(move || _ = signals.forever().find(|&signal| signal != SIGHUP || has_terminal))
}

/// Returns a function that waits until the server is told to stop.
#[cfg(not(unix))]
fn listen_for_stop() -> Result<impl FnOnce(), Error> {
    let (stop, stopped) = std::sync::mpsc::channel();
    ctrlc::set_handler(move || _ = stop.send(())).map_err(|error| Error::new(error.to_string()))?;
    Ok(move || _ = stopped.recv())
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        if let Some(site) = self.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
            let cause = "there is no index.html in it; `trunk build --release` builds the site";
            return Err(Error::new(cause).in_file(site.display()).into());
        }
        let wait_for_stop = listen_for_stop()?;
        let site = self.site.map(Site::Folder).or_else(Site::find);
        let has_site = site.is_some();
        let quick_mode = self.quick_mode.as_deref().map_or(Ok(Mode::default()), Mode::named)?;
        let folder = self.storage.data.as_deref();
        let (database, trouble) = match (self.storage.postgres()?, folder) {
            (Some(location), _) => (Data::shared(location, folder, store)?, None),
            (None, Some(folder)) => (Data::in_folder(folder)?, None),
            (None, None) => Data::in_default_folder(store)?,
        };
        let (listen, data, public_url) = (self.listen, self.storage.data, self.public_url);
        let kept =
            database.location().map(|place| format!("Players and results are kept in {place}."));
        let kept = kept.or(trouble.map(|error| format!("warning: {error}.")));
        let _log = Log::start();
        // The log is held back until the address is printed, so the address comes first in a shared
        // file.
        let log_on_hold = std::io::stderr().lock();
        let (proxies, new_bot) = (Proxies(self.trusted_proxy), online_bot::hosted);
        let config =
            Config { listen, site, data, database, public_url, quick_mode, proxies, new_bot };
        let server = Server::start(config)?;
        let url = server.own_address().to_string();
        let url = url.trim_end_matches('/');
        output.print(&json!({ "url": url }), &format!("Polyfall is at {url}"))?;
        match &server.outside_addresses()[..] {
            [] => print_note(format_args!(
                "Only this machine can reach it. --listen 0.0.0.0:{DEFAULT_PORT} lets others in."
            )),
            addresses => addresses
                .iter()
                .for_each(|address| print_note(format_args!("Others on your network: {address}"))),
        }
        kept.into_iter().for_each(print_note);
        if !has_site {
            print_note(
                "No built site was found, so only the desktop game can join. `trunk build --release` builds it.",
            );
        }
        let announcer = (!self.no_announce).then(|| announce(&server)).flatten();
        drop(log_on_hold);
        wait_for_stop();
        drop((announcer, server));
        Ok(())
    }
}

/// Lists the server on each private network that can reach it.
fn announce(server: &Server) -> Option<Announcer> {
    let mut ips = server.outside_ips();
    ips.retain(|ip| matches!(ip, IpAddr::V4(ip) if ip.is_private()));
    ips.first()?;
    Announcer::new(Lan::Real, ips, server.local_address.port())
        .and_then(|announcer| announcer.announce("", None).map(|()| announcer))
        .inspect_err(|error| print_note(format_args!("warning: players on your network need the address, since it cannot be announced: {error}.")))
        .ok()
}
