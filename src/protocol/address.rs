//! Where a server is, and the links that lead to its rooms.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::{RoomCode, replay_id};
use crate::text::{Error, quoted};

/// Starts a link that opens the installed game.
pub(crate) const APP_SCHEME: &str = "polyfall:";

/// A server's address. It is displayed as the URL of the server's site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Address {
    scheme: Scheme,
    /// The host, any port, and a path that ends in a slash.
    place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Http,
    Https,
    /// No scheme was given, and the port may be a proxy's or the server's own. HTTPS is tried
    /// first.
    Unknown,
}

/// A pasted link: a server's address, optionally with a room or a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub server: Address,
    pub room: Option<RoomCode>,
    pub replay: Option<u64>,
    /// Set in a link that shows the room to an audience.
    pub view: Option<ProjectorView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProjectorView {
    Opaque,
    /// Without a background, as a source for a stream.
    Transparent,
}

impl ProjectorView {
    fn name(self) -> &'static str {
        match self {
            Self::Opaque => "projector",
            Self::Transparent => "stream",
        }
    }

    fn named(name: &str) -> Result<Self, Error> {
        let mut views = [Self::Opaque, Self::Transparent].into_iter();
        views.find(|view| view.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            Error::new(format!("the view {} is neither `projector` nor `stream`", quoted(name)))
        })
    }
}

impl Address {
    /// Parses an address that has no query. The scheme is optional.
    fn read(text: &str) -> Option<Self> {
        let (named, rest) = text.split_once("://").map_or((None, text), |(a, b)| (Some(a), b));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        // A URL parser would drop or escape other characters, which would hide a typo.
        let is_of = |text: &str, signs: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        if host.is_empty() || !is_of(host, ".-_:[]") || !is_of(path, "/.-_~%") {
            return None;
        }
        let with = |scheme| {
            let name = if scheme == Scheme::Http { "http" } else { "https" };
            let (host, path) = parse_url(&format!("{name}://{rest}"))?;
            let mut parts = Vec::from_iter(path.split('/').filter(|part| !part.is_empty()));
            parts.truncate(parts.len().saturating_sub(if replay_id(&path).is_some() {
                3
            } else {
                0
            }));
            parts.pop_if(|last| ["ws", "index.html"].contains(last));
            let place = parts.iter().fold(host + "/", |place, part| place + part + "/");
            Some(Self { scheme, place })
        };
        match named.map(str::to_ascii_lowercase).as_deref() {
            Some("http" | "ws") => with(Scheme::Http),
            Some("https" | "wss") => with(Scheme::Https),
            Some(_) => None,
            None => {
                let secure = with(Scheme::Https)?;
                let port = host.rsplit_once(':').and_then(|(_, port)| port.parse::<u16>().ok());
                match port {
                    Some(443) => Some(secure),
                    _ if secure.is_local() || !secure.is_public_name() => with(Scheme::Http),
                    None => Some(secure),
                    Some(_) => with(Scheme::Unknown),
                }
            }
        }
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.scheme != Scheme::Http
    }

    pub(crate) fn is_scheme_known(&self) -> bool {
        self.scheme != Scheme::Unknown
    }

    /// Returns the address to try first, and a fallback to try if nothing answers there.
    pub(crate) fn candidates(&self) -> (Self, Option<Self>) {
        let with = |scheme| Self { scheme, place: self.place.clone() };
        match self.scheme {
            Scheme::Unknown => (with(Scheme::Https), Some(with(Scheme::Http))),
            known => (with(known), None),
        }
    }

    pub(crate) fn socket_url(&self) -> String {
        format!("{}://{}ws", if self.is_secure() { "wss" } else { "ws" }, self.place)
    }

    pub(crate) fn is_loopback(&self) -> bool {
        match self.host().parse::<IpAddr>() {
            Ok(ip) => ip.to_canonical().is_loopback(),
            Err(_) => self.host() == "localhost",
        }
    }

    /// Whether the host could have a public certificate. IP addresses and home-network names
    /// cannot.
    fn is_public_name(&self) -> bool {
        let is_private =
            [".lan", ".home.arpa", ".internal"].iter().any(|end| self.host().ends_with(end));
        self.host().contains('.') && self.host().parse::<IpAddr>().is_err() && !is_private
    }

    /// Whether this server may send us to `other`. A remote server's loopback address is not ours.
    pub(crate) fn may_lead_to(&self, other: &Self) -> bool {
        self.is_loopback() || !other.is_loopback()
    }

    pub(crate) fn host(&self) -> &str {
        let place = self.place.trim_start_matches('[');
        let end = if self.place.starts_with('[') { &[']'][..] } else { &[':', '/'] };
        place.split(end).next().unwrap_or(place)
    }

    /// Whether the host is on this machine or the local network, where addresses often change.
    pub(crate) fn is_local(&self) -> bool {
        match self.host().parse() {
            Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
            Ok(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local(),
            Err(_) => self.host() == "localhost" || self.host().ends_with(".local"),
        }
    }
}

/// Leaves `polyfall:7654` alone, because that is a host and a port.
fn without_app_scheme(link: &str) -> &str {
    match link.split_at_checked(APP_SCHEME.len()) {
        Some((scheme, rest))
            if scheme.eq_ignore_ascii_case(APP_SCHEME)
                && !rest.starts_with(|first: char| first.is_ascii_digit()) =>
        {
            rest.trim_start_matches('/')
        }
        _ => link,
    }
}

/// Returns a URL's host, with its port unless that is the scheme's default, and its path.
fn parse_url(text: &str) -> Option<(String, String)> {
    cfg_select! {
        // The browser's own parser keeps the `url` crate out of the site's download.
        target_arch = "wasm32" => {
            web_sys::Url::new(text).ok().map(|url| (url.host(), url.pathname()))
        }
        _ => {
            use url::{Position, Url};
            let url = Url::parse(text).ok()?;
            Some((url[Position::BeforeHost..Position::AfterPort].into(), url.path().into()))
        }
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { scheme: Scheme::Http, place: format!("{socket}/") }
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
        let scheme = match self.scheme {
            Scheme::Http => "http://",
            Scheme::Https => "https://",
            Scheme::Unknown => "",
        };
        write!(f, "{scheme}{}", self.place)
    }
}

impl Link {
    #[cfg(feature = "app")]
    pub(crate) fn to(server: Address, room: Option<RoomCode>) -> Self {
        Self { server, room, replay: None, view: None }
    }

    /// The link in the form that opens the installed game.
    #[cfg(feature = "app")]
    pub(crate) fn for_installed_game(&self) -> String {
        let short =
            format!("{APP_SCHEME}//{}?{}", self.server.place, self.query_from(&self.server));
        if short.parse().as_ref() == Ok(self) { short } else { format!("{APP_SCHEME}{self}") }
    }

    /// Returns the query string that makes the page at `site` open this link.
    pub(crate) fn query_from(&self, site: &Address) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.room.iter().map(|room| ("room", room.to_string())));
        query.extend_pairs(self.replay.map(|id| ("replay", id.to_string())));
        query.extend_pairs(self.view.map(|view| ("view", view.name().to_owned())));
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
        let link = without_app_scheme(link.split('#').next().unwrap_or(link));
        let (page, query) = link.split_once('?').unwrap_or((link, ""));
        let value = |wanted: &str| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            pairs.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        let named = value("server");
        let server = named.as_deref().unwrap_or(page);
        let (file, server) = (replay_id(server), Address::read(server).ok_or_else(bad)?);
        let room = value("room").map(|code| code.parse()).transpose()?;
        let number = |id: &str| {
            id.parse().map_err(|_| Error::new(format!("{} is not a replay's number", quoted(id))))
        };
        let replay = value("replay").as_deref().map(number).transpose()?.or(file);
        let view = value("view").as_deref().map(ProjectorView::named).transpose()?;
        Ok(Self { server, room, replay, view })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_the_same_however_it_is_pasted() {
        for (text, socket, room) in [
            ("10.0.0.2:7654", "ws://10.0.0.2:7654/ws", None),
            ("polyfall://10.0.0.2:7654/?room=a", "ws://10.0.0.2:7654/ws", Some("A")),
            ("Polyfall:http://club.example/?room=a", "ws://club.example/ws", Some("A")),
            ("10.0.0.2:7654/?room=a&view=Stream", "ws://10.0.0.2:7654/ws", Some("A")),
            ("polyfall:7654", "ws://polyfall:7654/ws", None),
            (" <HTTP://Club.example/?Room=abc#x>\n", "ws://club.example/ws", Some("ABC")),
            ("club.example/fall/api/replays/12", "wss://club.example/fall/ws", None),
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
            #[cfg(feature = "app")]
            assert_eq!(link.for_installed_game().parse().as_ref(), Ok(&link));
            assert_eq!(format!("{site}?{}", link.query_from(&site)).parse(), Ok(link));
        }
        for text in [
            "",
            "file:///etc",
            "a b",
            "http://me@host",
            "host/?room=../x",
            "host/\r\nX: y",
            "host/?room=a&view=wall",
            "host:99999",
            "[::1",
            "1.2.3.999",
        ] {
            assert!(text.parse::<Link>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_bare_public_name_is_tried_over_https_and_only_with_a_port_also_over_http() {
        for (text, tried) in [
            ("Club.example", "https://club.example/"),
            ("club.example:443/fall", "https://club.example/fall/"),
            ("club.example:7654", "https://club.example:7654/ http://club.example:7654/"),
            ("127.example.com", "https://127.example.com/"),
            ("192.0.2.1:7654", "http://192.0.2.1:7654/"),
            ("[2001:db8::1]", "http://[2001:db8::1]/"),
            ("attic:7654", "http://attic:7654/"),
            ("attic.local", "http://attic.local/"),
        ] {
            let address: Address = text.parse().unwrap();
            let (first, second) = address.candidates();
            let all = Vec::from_iter([first].iter().chain(&second).map(Address::to_string));
            assert_eq!(all.join(" "), tried);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn loopback_is_told_by_the_host_and_not_by_how_it_begins() {
        let is_loopback = |text: &str| text.parse::<Address>().unwrap().is_loopback();
        assert_eq!(["127.0.0.2:1", "127.1", "[0::1]:9", "LOCALHOST"].map(is_loopback), [true; 4]);
        assert_eq!(
            ["127.example.com", "127.0.0.1.example", "localhost.example"].map(is_loopback),
            [false; 3]
        );
    }
}
