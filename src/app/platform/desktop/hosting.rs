//! A server inside the game, for the Host button.

use std::net::Ipv4Addr;

use crate::{
    Mode,
    app::platform::Hosting,
    server::{Config, DEFAULT_PORT, Data, Proxies, Server, find_site},
    store::Store,
    text::Error,
};

/// Tries the default port first, so that a forwarded port and an old link go on working.
pub fn start(is_for_network: bool, store: &Store) -> Result<Hosting, Error> {
    let ip = if is_for_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let mut database_error = None;
    let mut start = |port| {
        let database;
        (database, database_error) = Data::for_hosting(store);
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
    Ok(Hosting {
        own_address: server.own_address(),
        addresses: server.outside_addresses(),
        listens_on: server.local_address,
        has_site: server.has_site,
        database_error,
        people: Box::new(move || server.people()),
    })
}
