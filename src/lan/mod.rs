//! The local network: finding games on it, and opening a port on its router. A browser can do neither.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod mdns;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) mod upnp;

/// Where multicast goes. Tests keep it on loopback.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Lan {
    Real,
    /// mDNS and the search for a router both use this port.
    #[cfg(all(test, feature = "app"))]
    Loopback(u16),
}

/// What has come of asking the router to forward a port.
#[cfg(feature = "app")]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser hosts nothing"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MappingState {
    Asking,
    /// The port is open, at this address on the internet.
    Open(std::net::SocketAddr),
    NoRouter,
    Refused,
    /// The router's own address is private, so a port on it would not be reachable.
    NoPublicAddress,
}
