//! Announces and finds games by mDNS. `docs/protocol.md` describes the record.

mod announcer;
#[cfg(feature = "app")]
mod browser;

use mdns_sd::{IfKind, ServiceDaemon};

use super::Lan;

pub(crate) use announcer::Announcer;
#[cfg(feature = "app")]
pub(crate) use browser::Browser;

const SERVICE: &str = "_polyfall._tcp.local.";

impl Lan {
    fn daemon(self) -> mdns_sd::Result<ServiceDaemon> {
        let (port, unwanted) = match self {
            Self::Real => (mdns_sd::MDNS_PORT, IfKind::IPv6),
            #[cfg(all(test, feature = "app"))]
            Self::Loopback(port) => (port, IfKind::All),
        };
        let daemon = ServiceDaemon::new_with_port(port)?;
        daemon.disable_interface(unwanted)?;
        daemon.enable_interface(IfKind::LoopbackV4)?;
        Ok(daemon)
    }
}
