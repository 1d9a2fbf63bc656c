//! A server inside the game, for the Host button.

use std::net::Ipv4Addr;

use crate::{
    protocol::Address,
    rules::Mode,
    server::{Config, DEFAULT_PORT, Data, Proxies, Server, find_site},
    store::Store,
    text::Error,
};

pub(in crate::app) struct Hosting {
    pub server: Server,
    /// Where others find it, the likeliest first.
    pub addresses: Vec<Address>,
    /// Why its players and results will not be kept.
    pub trouble: Option<Error>,
}

impl Hosting {
    /// On the usual port if that is free, so that a forwarded port and an old link go on working.
    pub(in crate::app) fn start(is_for_network: bool, store: &Store) -> Result<Self, Error> {
        let ip = if is_for_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let mut trouble = None;
        let mut start = |port| {
            let database;
            (database, trouble) = Data::for_hosting(store);
            let (listen, quick_mode) = ((ip, port).into(), Mode::default());
            Server::start(Config {
                listen,
                site: find_site(),
                data: None,
                database,
                public_url: None,
                quick_mode,
                proxies: Proxies::default(),
                new_bot: crate::online_bot::hosted,
            })
        };
        let server = start(DEFAULT_PORT).or_else(|_| start(0))?;
        Ok(Self { addresses: server.outside_addresses(), server, trouble })
    }

    /// Who can reach it.
    pub(in crate::app) fn reach(&self) -> String {
        let port = self.server.local_address.port();
        let who = match (self.addresses.is_empty(), self.server.local_address.ip().is_loopback()) {
            (_, true) => tr!("only-computer-can").into(),
            (true, false) => tr!("computer-no-network").into(),
            (false, false) => tr!("reach-network", port = port),
        };
        let how = tr!("no-site-built");
        if self.server.has_site { who } else { format!("{who} {how}") }
    }
}
