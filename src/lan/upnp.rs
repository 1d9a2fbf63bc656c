//! Asks the router to forward a port to this computer, by UPnP.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, TryRecvError},
    },
    time::Duration,
};

use igd_next::{AddPortError, Gateway, PortMappingProtocol::TCP, SearchOptions};

use super::{Lan, MappingState};

/// If the program crashes, the router closes the port after this many seconds.
const LEASE: u32 = 600;
/// A router that has restarted gets its mapping back within this time.
const RENEW_EVERY: Duration = Duration::from_millis(if cfg!(test) { 100 } else { 60_000 });
const SEARCH_TIMEOUT: Duration = Duration::from_secs(4);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
const DESCRIPTION: &str = "Polyfall";

/// Keeps the port open until it is dropped.
pub(crate) struct PortMapping {
    shared: Arc<Shared>,
    stop: mpsc::Sender<()>,
    /// Disconnects when the thread has ended.
    ended: Receiver<()>,
}

struct Shared {
    state: Mutex<MappingState>,
    router: OnceLock<Gateway>,
}

impl PortMapping {
    /// Calls `wake` whenever the state changes.
    pub(crate) fn open(lan: Lan, port: u16, wake: impl Fn() + Send + 'static) -> Self {
        let shared =
            Arc::new(Shared { state: MappingState::Asking.into(), router: OnceLock::new() });
        let ((stop, stopped), (ending, ended)) = (mpsc::channel(), mpsc::channel::<()>());
        let mapping = Self { shared: shared.clone(), stop, ended };
        std::thread::spawn(move || {
            let report = |state| {
                *shared.state.lock().unwrap_or_else(PoisonError::into_inner) = state;
                wake();
            };
            let outcome = igd_next::search_gateway(search_options(lan))
                .map_err(|_| MappingState::NoRouter)
                .and_then(|router| {
                    keep_open(shared.router.get_or_init(|| router), port, &stopped, &report)
                });
            outcome.unwrap_or_else(report);
            drop(ending);
        });
        mapping
    }

    pub(crate) fn state(&self) -> MappingState {
        *self.shared.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        _ = self.stop.send(());
        // The program may be about to exit. Until a router is found, there is nothing to close.
        if self.shared.router.get().is_some() {
            _ = self.ended.recv_timeout(CLOSE_TIMEOUT);
        }
    }
}

fn search_options(lan: Lan) -> SearchOptions {
    let mut options = SearchOptions::default();
    options.timeout = Some(SEARCH_TIMEOUT);
    match lan {
        Lan::Real => {}
        #[cfg(test)]
        Lan::Loopback(port) => {
            options.allowed_gateway_ips = vec![Ipv4Addr::LOCALHOST.into()];
            options.bind_addr = (Ipv4Addr::LOCALHOST, 0).into();
            options.broadcast_address = (Ipv4Addr::LOCALHOST, port).into();
        }
    }
    options
}

/// Opens the port, renews it until told to stop, and then closes it.
fn keep_open(
    router: &Gateway,
    port: u16,
    stopped: &Receiver<()>,
    report: &impl Fn(MappingState),
) -> Result<(), MappingState> {
    let mut ip = public_ip(router)?;
    let local = SocketAddr::new(ip_towards(router.addr).map_err(|_| MappingState::NoRouter)?, port);
    if stopped.try_recv() != Err(TryRecvError::Empty) {
        return Ok(());
    }
    let add = |outside, lease| router.add_port(TCP, outside, local, lease, DESCRIPTION);
    let (mut lease, mut added) = (LEASE, add(port, LEASE));
    if matches!(added, Err(AddPortError::OnlyPermanentLeasesSupported)) {
        (lease, added) = (0, add(port, 0));
    }
    let outside = match added {
        Ok(()) => Some(port),
        Err(AddPortError::PortInUse) => router.add_any_port(TCP, local, lease, DESCRIPTION).ok(),
        Err(_) => None,
    };
    let outside = outside.ok_or(MappingState::Refused)?;
    report(MappingState::Open((ip, outside).into()));
    while stopped.recv_timeout(RENEW_EVERY) == Err(RecvTimeoutError::Timeout) {
        ip = public_ip(router).unwrap_or(ip);
        let open = MappingState::Open((ip, outside).into());
        report(add(outside, lease).map_or(MappingState::Refused, |()| open));
    }
    router.remove_port(TCP, outside).map_err(|_| MappingState::Refused)
}

fn public_ip(router: &Gateway) -> Result<IpAddr, MappingState> {
    // Providers that share one address among their customers number them from 100.64.0.0/10.
    let is_shared = |ip: Ipv4Addr| matches!(ip.octets(), [100, 64..128, ..]);
    match router.get_external_ip().map_err(|_| MappingState::Refused)? {
        IpAddr::V4(ip) if ip.is_private() || ip.is_unspecified() || is_shared(ip) => {
            Err(MappingState::NoPublicAddress)
        }
        ip => Ok(ip),
    }
}

/// This computer's address on the router's network. Connecting a UDP socket sends nothing.
fn ip_towards(router: SocketAddr) -> std::io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(router)?;
    Ok(socket.local_addr()?.ip())
}
