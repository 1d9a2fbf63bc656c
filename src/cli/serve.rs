use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs as _},
    path::PathBuf,
    sync::mpsc,
};

use serde_json::json;

use super::{
    output::{Outcome, Output, remark},
    storage::Storage,
};
use crate::{
    net::{
        Address,
        database::Database,
        server::{Config, DEFAULT_PORT, Server, find_site, usual_database},
    },
    rules::Mode,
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
    /// Serve the built site from this folder [default: dist, if it is there]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where players reach this one of several servers [default: where it listens]
    #[arg(long, value_name = "URL", requires = "database")]
    public_url: Option<Address>,
    /// The built-in mode of quick matches [default: super]
    #[arg(long, value_name = "NAME")]
    quick_mode: Option<String>,
}

/// An address and a port, or either alone.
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

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> Outcome {
        if let Some(site) = self.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
            let cause = "there is no index.html in it; `trunk build --release` builds the site";
            return Err(Error::new(cause).in_file(site.display()).into());
        }
        let (stop, stopped) = mpsc::channel();
        ctrlc::set_handler(move || _ = stop.send(()))
            .map_err(|error| Error::new(error.to_string()))?;
        let site = self.site.or_else(find_site);
        let quick_mode = self.quick_mode.as_deref().map_or(Ok(Mode::default()), Mode::named)?;
        let (database, trouble) = match self.storage.location()? {
            Some(location) => (Database::open(location)?, None),
            None => usual_database(store)?,
        };
        let (listen, data, public_url) = (self.listen, self.storage.data, self.public_url);
        let kept = match trouble {
            Some(error) => {
                format!("warning: {error}. Players and results will be lost when it stops.")
            }
            None => format!("Players and results are kept in {}.", database.location),
        };
        // Lines are dropped before a reader that has stopped could hold the rooms up.
        let (log, _flushed) = tracing_appender::non_blocking::NonBlockingBuilder::default()
            .buffered_lines_limit(10_000)
            .finish(std::io::stderr());
        _ = tracing_subscriber::fmt().with_writer(log).with_target(false).try_init();
        // The log misses no early player, yet the address comes first where both go to one file.
        let log_on_hold = std::io::stderr().lock();
        let server =
            Server::start(Config { listen, site, data, database, public_url, quick_mode })?;
        let url = server.own_address().to_string();
        let url = url.trim_end_matches('/');
        output.print(&json!({ "url": url }), &format!("Polyfall is at {url}"))?;
        match &server.outside_addresses()[..] {
            [] => remark(format_args!(
                "Only this machine can reach it. --listen 0.0.0.0:{DEFAULT_PORT} lets others in."
            )),
            addresses => addresses
                .iter()
                .for_each(|address| remark(format_args!("Others on your network: {address}"))),
        }
        remark(kept);
        if !server.has_site {
            remark(
                "No built site was found, so only the desktop game can join. `trunk build --release` builds it.",
            );
        }
        drop(log_on_hold);
        _ = stopped.recv();
        drop(server);
        Ok(())
    }
}
