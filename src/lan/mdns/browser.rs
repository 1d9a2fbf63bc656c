//! Lists the servers that are announced on the local network.

use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
};

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent};

use super::{Lan, SERVICE};
use crate::protocol::{Link, MAX_NAME, plain_line};

const MAX_GAMES: usize = 32;

/// The host's name, which may be empty, and the link for each announced instance.
type Games = BTreeMap<String, (String, Link)>;

/// Listens until it is dropped.
pub(crate) struct Browser {
    daemon: ServiceDaemon,
    games: Arc<Mutex<Games>>,
}

impl Browser {
    /// Calls `wake` whenever the list changes.
    pub(crate) fn start(lan: Lan, wake: impl Fn() + Send + 'static) -> mdns_sd::Result<Self> {
        let browser = Self { daemon: lan.daemon()?, games: Arc::default() };
        let (events, games) = (browser.daemon.browse(SERVICE)?, browser.games.clone());
        std::thread::spawn(move || {
            for event in events {
                let mut games = games.lock().unwrap_or_else(PoisonError::into_inner);
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        games.remove(&service.fullname);
                        let game = game_of(&service).filter(|_| games.len() < MAX_GAMES);
                        games.extend(game.map(|game| (service.fullname, game)));
                    }
                    ServiceEvent::ServiceRemoved(_, instance) => _ = games.remove(&instance),
                    _ => continue,
                }
                drop(games);
                wake();
            }
        });
        Ok(browser)
    }

    pub(crate) fn games(&self) -> Vec<(String, Link)> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.daemon.shutdown();
    }
}

/// Anyone can announce anything, so the name is cleaned and cut as a player's would be.
fn game_of(service: &ResolvedService) -> Option<(String, Link)> {
    let ip = service
        .get_addresses_v4()
        .into_iter()
        .min_by_key(|ip: &Ipv4Addr| (ip.is_loopback(), *ip))?;
    let fact = |key| service.get_property_val_str(key).unwrap_or_default();
    let name = plain_line(fact("name")).chars().take(MAX_NAME).collect();
    Some((name, Link::to(SocketAddr::from((ip, service.port)).into(), fact("room").parse().ok())))
}
