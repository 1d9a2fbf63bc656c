//! Where a server is, and the links that lead to its rooms.

use std::{fmt, net::IpAddr, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{RoomCode, ranked::replay_id};
use crate::text::{Error, quoted};

/// A server's address. It displays as that of its site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Address {
    is_secure: bool,
    /// The host, any port, and a path that ends in a slash.
    place: String,
}

/// What a person pastes: an address, perhaps with a room or a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub server: Address,
    pub room: Option<RoomCode>,
    pub replay: Option<u64>,
}

impl Address {
    pub(crate) fn of(socket: std::net::SocketAddr) -> Self {
        Self { is_secure: false, place: format!("{socket}/") }
    }

    pub(super) fn socket_url(&self) -> String {
        format!("{}://{}ws", if self.is_secure { "wss" } else { "ws" }, self.place)
    }

    pub(crate) fn is_loopback(&self) -> bool {
        ["127.", "localhost:", "localhost/", "[::1]"]
            .iter()
            .any(|start| self.place.starts_with(start))
    }

    pub(super) fn host(&self) -> &str {
        let place = self.place.trim_start_matches('[');
        let end = if self.place.starts_with('[') { &[']'][..] } else { &[':', '/'] };
        place.split(end).next().unwrap_or(place)
    }

    /// Whether it is on this machine or its network, where addresses come and go.
    pub(super) fn is_local(&self) -> bool {
        match self.host().parse() {
            Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
            Ok(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local(),
            Err(_) => self.host() == "localhost" || self.host().ends_with(".local"),
        }
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|link: Link| link.server)
    }
}

impl TryFrom<String> for Address {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

impl Link {
    pub(crate) fn to(server: Address, room: Option<RoomCode>) -> Self {
        Self { server, room, replay: None }
    }

    /// The query that leads a page from `site` here.
    pub(crate) fn query_from(&self, site: &Address) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.room.iter().map(|room| ("room", room.to_string())));
        query.extend_pairs(self.replay.map(|id| ("replay", id.to_string())));
        query.extend_pairs((*site != self.server).then(|| ("server", self.server.to_string())));
        query.finish()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}?{}", self.server, self.query_from(&self.server))
    }
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let example = "such as http://192.168.1.5:7654";
        let bad = || Error::new(format!("{} is not a server's address, {example}", quoted(text)));
        let link = text.trim_matches(|c: char| c.is_whitespace() || "<>\"'".contains(c));
        let link = link.split('#').next().unwrap_or(link);
        let (page, query) = link.split_once('?').unwrap_or((link, ""));
        let value = |wanted: &str| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            pairs.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        let named = value("server");
        let server = named.as_deref().unwrap_or(page);
        let (scheme, rest) = server.split_once("://").unwrap_or(("http", server));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(bad()),
        };
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_of = |text: &str, signs: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        if host.is_empty() || !is_of(host, ".-_:[]") || !is_of(path, "/.-_~%") {
            return Err(bad());
        }
        let mut parts = Vec::from_iter(path.split('/').filter(|part| !part.is_empty()));
        let file = replay_id(server);
        parts.truncate(parts.len().saturating_sub(if file.is_some() { 3 } else { 0 }));
        parts.pop_if(|last| ["ws", "index.html"].contains(last));
        let place =
            parts.iter().fold(host.to_ascii_lowercase() + "/", |place, part| place + part + "/");
        let room = value("room").map(|code| code.parse()).transpose()?;
        let number = |id: &str| {
            id.parse().map_err(|_| Error::new(format!("{} is not a replay's number", quoted(id))))
        };
        let replay = value("replay").as_deref().map(number).transpose()?.or(file);
        Ok(Self { server: Address { is_secure, place }, room, replay })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_the_same_however_it_is_pasted() {
        for (text, socket, room) in [
            ("10.0.0.2:7654", "ws://10.0.0.2:7654/ws", None),
            (" <HTTP://Club.example/?Room=abc#x>\n", "ws://club.example/ws", Some("ABC")),
            ("club.example/fall/api/replays/12", "ws://club.example/fall/ws", None),
            ("wss://club.example/fall/ws", "wss://club.example/fall/ws", None),
            (
                "https://club.example/fall/index.html?x=1&room=a",
                "wss://club.example/fall/ws",
                Some("A"),
            ),
            (
                "http://site.example/?room=b&server=http%3A%2F%2F%5B::1%5D:9",
                "ws://[::1]:9/ws",
                Some("B"),
            ),
        ] {
            let link: Link = text.parse().unwrap();
            assert_eq!(link.server.socket_url(), socket);
            assert_eq!(link.room.as_ref().map(RoomCode::to_string).as_deref(), room);
            let site = "http://other.example".parse::<Link>().unwrap().server;
            assert_eq!(format!("{site}?{}", link.query_from(&site)).parse(), Ok(link));
        }
        for text in ["", "file:///etc", "a b", "http://me@host", "host/?room=../x", "host/\r\nX: y"]
        {
            assert!(text.parse::<Link>().is_err(), "{text}");
        }
    }
}
