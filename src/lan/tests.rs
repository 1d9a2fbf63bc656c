use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, UdpSocket},
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{Router, http::StatusCode, routing::get};

use super::{
    mdns::{Announcer, Browser},
    upnp::PortMapping,
    *,
};

fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let pause = |_| std::thread::sleep(Duration::from_millis(10));
    assert!((0..3000).map(pause).any(|()| is_so()), "never happened: {what}");
}

impl Lan {
    pub(crate) fn on_a_free_port() -> Self {
        Self::Loopback(UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port())
    }
}

#[test]
fn a_game_is_found_follows_its_host_to_another_room_and_goes_with_it() {
    let lan = Lan::on_a_free_port();
    let announcer = Announcer::new(lan, vec![Ipv4Addr::LOCALHOST.into()], 7700).unwrap();
    announcer.announce("Zoë", Some(&"abcd".parse().unwrap())).unwrap();
    let browser = Browser::start(lan, || {}).unwrap();
    let game = |name: &str, link: &str| [(name.to_owned(), link.parse().unwrap())];
    eventually("found", || browser.games() == game("Zoë", "127.0.0.1:7700?room=ABCD"));
    announcer.announce(&format!("a\nb{}", "c".repeat(200)), None).unwrap();
    eventually("changed", || browser.games() == game("a bccccccccccccccccc", "127.0.0.1:7700"));
    drop(announcer);
    eventually("gone", || browser.games().is_empty());
}

/// A stand-in for a home router.
#[derive(Default)]
struct FakeRouter {
    public_ip: &'static str,
    /// The UPnP error, if any, for a mapping of this outside port and lease.
    refusal: Option<fn(u16, u32) -> Option<u16>>,
    /// The inside address and the lease of each outside port.
    mappings: BTreeMap<u16, (String, u32)>,
}

const DEVICE: &str = "<root><device><serviceList><service>\
    <serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>\
    <SCPDURL>/actions</SCPDURL><controlURL>/control</controlURL>\
    </service></serviceList></device></root>";

fn actions() -> String {
    let action = |name: &str, arguments: &str| {
        let argument =
            |name| format!("<argument><name>New{name}</name><direction>in</direction></argument>");
        let list = String::from_iter(arguments.split(' ').map(argument));
        format!("<action><name>{name}</name><argumentList>{list}</argumentList></action>")
    };
    let add =
        action("AddPortMapping", "ExternalPort Protocol InternalPort InternalClient LeaseDuration");
    let delete = action("DeletePortMapping", "ExternalPort Protocol");
    format!("<scpd><actionList>{add}{delete}</actionList></scpd>")
}

impl FakeRouter {
    fn answer(&mut self, request: &str) -> (StatusCode, String) {
        let value = |name: &str| request.split(&format!("<New{name}>")).nth(1)?.split('<').next();
        let wrap = |status, body| (status, format!("<Envelope><Body>{body}</Body></Envelope>"));
        let Some(outside) = value("ExternalPort").map(|port| port.parse().unwrap()) else {
            let ip = format!("<NewExternalIPAddress>{}</NewExternalIPAddress>", self.public_ip);
            let body = format!("<GetExternalIPAddressResponse>{ip}</GetExternalIPAddressResponse>");
            return wrap(StatusCode::OK, body);
        };
        let Some(lease) = value("LeaseDuration").map(|lease| lease.parse().unwrap()) else {
            self.mappings.remove(&outside);
            return wrap(StatusCode::OK, "<DeletePortMappingResponse/>".into());
        };
        if let Some(code) = self.refusal.and_then(|refusal| refusal(outside, lease)) {
            let error =
                format!("<errorCode>{code}</errorCode><errorDescription>No</errorDescription>");
            let fault = format!("<Fault><detail><UPnPError>{error}</UPnPError></detail></Fault>");
            return wrap(StatusCode::INTERNAL_SERVER_ERROR, fault);
        }
        let inside =
            format!("{}:{}", value("InternalClient").unwrap(), value("InternalPort").unwrap());
        self.mappings.insert(outside, (inside, lease));
        wrap(StatusCode::OK, "<AddPortMappingResponse/>".into())
    }

    /// Starts the router, and asks it for port 7654.
    fn ask(self) -> (Arc<Mutex<Self>>, PortMapping) {
        let (router, runtime) =
            (Arc::new(Mutex::new(self)), tokio::runtime::Runtime::new().unwrap());
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (http, shared) = (listener.local_addr().unwrap(), router.clone());
        let control = move |body: String| std::future::ready(shared.lock().unwrap().answer(&body));
        let routes = Router::new()
            .route("/", get(DEVICE))
            .route("/actions", get(actions()))
            .fallback(control);
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, routes).into_future()));
        let ssdp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let lan = Lan::Loopback(ssdp.local_addr().unwrap().port());
        let mapping = PortMapping::open(lan, 7654, || {});
        let asker = ssdp.recv_from(&mut [0; 1500]).unwrap().1;
        ssdp.send_to(
            format!("HTTP/1.1 200 OK\r\nLOCATION: http://{http}/\r\n\r\n").as_bytes(),
            asker,
        )
        .unwrap();
        eventually("an answer", || mapping.state() != MappingState::Asking);
        (router, mapping)
    }
}

fn router(refusal: fn(u16, u32) -> Option<u16>) -> FakeRouter {
    FakeRouter { public_ip: "203.0.113.5", refusal: Some(refusal), ..FakeRouter::default() }
}

#[test]
fn a_port_is_opened_for_a_time_comes_back_after_a_restart_of_the_router_and_is_closed() {
    let (router, mapping) = router(|_, _| None).ask();
    assert_eq!(mapping.state(), MappingState::Open("203.0.113.5:7654".parse().unwrap()));
    let expected = BTreeMap::from([(7654, ("127.0.0.1:7654".to_owned(), 600))]);
    assert_eq!(router.lock().unwrap().mappings, expected);
    *router.lock().unwrap() = FakeRouter { public_ip: "203.0.113.6", ..FakeRouter::default() };
    eventually("renewed", || {
        mapping.state() == MappingState::Open("203.0.113.6:7654".parse().unwrap())
    });
    assert_eq!(router.lock().unwrap().mappings, expected);
    drop(mapping);
    eventually("closed", || router.lock().unwrap().mappings.is_empty());
}

#[test]
fn a_router_that_has_the_port_in_use_and_allows_no_lease_gives_another_port() {
    let (router, mapping) =
        router(|port, lease| (lease > 0).then_some(725).or((port == 7654).then_some(718))).ask();
    let MappingState::Open(address) = mapping.state() else { panic!("{:?}", mapping.state()) };
    assert_eq!(router.lock().unwrap().mappings[&address.port()], ("127.0.0.1:7654".into(), 0));
    drop(mapping);
    eventually("closed", || router.lock().unwrap().mappings.is_empty());
}

#[test]
fn no_port_is_opened_where_it_is_refused_or_could_not_be_reached() {
    let behind = |public_ip| FakeRouter { public_ip, ..FakeRouter::default() };
    for (router, expected) in [
        (router(|_, _| Some(606)), MappingState::Refused),
        (behind("192.168.0.2"), MappingState::NoPublicAddress),
        (behind("100.70.0.2"), MappingState::NoPublicAddress),
    ] {
        let (router, mapping) = router.ask();
        assert_eq!((mapping.state(), router.lock().unwrap().mappings.len()), (expected, 0));
    }
}
