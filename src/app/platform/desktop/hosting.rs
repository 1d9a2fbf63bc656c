//! A server inside the game, for the Host button.

use std::net::Ipv4Addr;

use egui::Context;

use crate::{
    Mode,
    app::platform::{HostedServer, Hosting},
    lan::{Lan, MappingState, mdns::Announcer, upnp::PortMapping},
    protocol::RoomCode,
    server::{Config, DEFAULT_PORT, Data, Proxies, Server, Site},
    store::Store,
    text::Error,
};

/// The fields are dropped in this order, so nobody is led to a server that has stopped.
struct Hosted {
    announced: Option<Announced>,
    mapping: Option<PortMapping>,
    server: Server,
    /// `None` if the server is only for this computer.
    lan: Option<Lan>,
}

struct Announced {
    /// `None` if the system has refused, in which case links still work.
    announcer: Option<Announcer>,
    game: Option<(String, Option<RoomCode>)>,
}

/// Tries the default port first, so that a forwarded port and an old link go on working.
pub fn start(is_for_network: bool, lan: Option<Lan>, store: &Store) -> Result<Hosting, Error> {
    let ip = if is_for_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let mut database_error = None;
    let mut start = |port| {
        let database;
        (database, database_error) = Data::for_hosting(store);
        let (listen, quick_mode) = ((ip, port).into(), Mode::default());
        Server::start(Config {
            listen,
            site: Site::find(),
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

        database_error,
        server: Box::new(Hosted {
            announced: None,
            mapping: None,
            lan: lan.filter(|_| is_for_network),
            server,
        }),
    })
}

impl HostedServer for Hosted {
    fn people(&self) -> usize {
        self.server.people()
    }

    fn tournament_hosted_by(&self, key: &str) -> Option<RoomCode> {
        self.server.tournament_hosted_by(key)
    }

    fn announce(&mut self, game: Option<(&str, Option<&RoomCode>)>) {
        let Some(((name, room), lan)) = game.zip(self.lan) else { return self.announced = None };
        let announced = self.announced.get_or_insert_with(|| {
            let (ips, port) = (self.server.outside_ips(), self.server.local_address.port());
            Announced { announcer: Announcer::new(lan, ips, port).ok(), game: None }
        });
        let game = Some((name.to_owned(), room.cloned()));
        if announced.game != game {
            announced.game = game;
            _ = announced.announcer.as_ref().map(|announcer| announcer.announce(name, room));
        }
    }

    fn map_port(&mut self, ctx: &Context, is_wanted: bool) {
        // The old mapping must be gone first, or its closing would undo the new one.
        self.mapping = None;
        let port = self.server.local_address.port();
        let open = |lan| PortMapping::open(lan, port, super::waker(ctx));
        self.mapping = self.lan.filter(|_| is_wanted).map(open);
    }

    fn mapping(&self) -> Option<MappingState> {
        self.mapping.as_ref().map(PortMapping::state)
    }
}
