//! The proxies whose `X-Forwarded-For` header is trusted.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The trusted networks. This machine is always trusted too.
#[derive(Default)]
pub(crate) struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub(crate) fn contains(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        address.is_loopback() || self.0.iter().any(|network| network.contains(&address))
    }

    /// Each proxy appends its own client's address. So the last untrusted address is the real
    /// client, and anything before it may be forged.
    pub(crate) fn client_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut chain =
            lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|entry| {
                let entry = str::from_utf8(entry).ok()?.trim();
                entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
            });
        let mut client = peer;
        while self.contains(client)
            && let Some(Some(earlier)) = chain.next()
        {
            client = earlier;
        }
        client
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_last_address_that_is_not_a_trusted_proxys() {
        let proxies = Proxies(vec!["10.0.0.0/8".parse().unwrap()]);
        for (peer, chain, client) in [
            ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.9, 192.0.2.2", "192.0.2.2"),
            ("::ffff:10.0.0.1", "192.0.2.9, 192.0.2.2:5000, 10.1.1.1", "192.0.2.2"),
            ("10.0.0.1", "é, 2001:db8::1", "2001:db8::1"),
            ("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1"),
        ] {
            let chain = chain.as_bytes().try_into().unwrap();
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), chain)]);
            assert_eq!(proxies.client_address(peer.parse().unwrap(), &headers).to_string(), client);
        }
    }
}
