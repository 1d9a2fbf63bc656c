//! Tells the local network about a server.

use std::{net::IpAddr, time::Duration};

use mdns_sd::{ServiceDaemon, ServiceInfo};

use super::{Lan, SERVICE};
use crate::protocol::RoomCode;

/// A server that has crashed leaves other players' lists after this many seconds.
const TTL: u32 = 15;
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(300);

/// Announces a server until it is dropped.
pub(crate) struct Announcer {
    daemon: ServiceDaemon,
    instance: String,
    ips: Vec<IpAddr>,
    port: u16,
}

impl Announcer {
    pub(crate) fn new(lan: Lan, ips: Vec<IpAddr>, port: u16) -> mdns_sd::Result<Self> {
        let instance = format!("polyfall-{:08x}", crate::entropy::random_u64() as u32);
        Ok(Self { daemon: lan.daemon()?, instance, ips, port })
    }

    /// Says whose game it is, and which room to go to. This replaces what was said before.
    pub(crate) fn announce(&self, name: &str, room: Option<&RoomCode>) -> mdns_sd::Result<()> {
        let (host, room) = (format!("{}.local.", self.instance), room.map(ToString::to_string));
        let facts = [("name", name), ("room", room.as_deref().unwrap_or(""))];
        let mut service =
            ServiceInfo::new(SERVICE, &self.instance, &host, &self.ips[..], self.port, &facts[..])?;
        service.set_host_ttl(TTL)?;
        service.set_other_ttl(TTL)?;
        // The name is random, so there is no need to wait and see whether it is taken.
        service.set_requires_probe(false);
        self.daemon.register(service)
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        // The daemon says goodbye as it stops, and the program may be about to exit.
        _ = self.daemon.shutdown().map(|stopped| stopped.recv_timeout(GOODBYE_TIMEOUT));
    }
}
