//! The whole app against a server on loopback, which is announced there.

use std::{net::Ipv4Addr, time::Duration};

use egui_kittest::{Harness, kittest::Queryable as _};

use super::{App, Launch};
use crate::{
    Mode,
    lan::{Lan, mdns::Announcer},
    server::{Config, Data, Proxies, Server, Site},
};

fn until_shown(window: &mut Harness<App>, part: &str) {
    let has_come = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        window.step();
        window.query_all_by_label_contains(part).next().is_some()
    });
    assert!(has_come, "{part} never showed: {:?}", window.root());
    window.run_steps(4);
}

/// Joins the announced game with nothing typed, and returns whether its room shows a QR code.
fn join_and_make_a_room(site: Option<Site>, scheme: &str) -> bool {
    let (folder, lan) = (tempfile::tempdir().unwrap(), Lan::on_a_free_port());
    let server = Server::start(Config {
        listen: (Ipv4Addr::LOCALHOST, 0).into(),
        site,
        data: None,
        database: Data::in_folder(&folder.path().join("server")).unwrap(),
        public_url: None,
        quick_mode: Mode::default(),
        proxies: Proxies::default(),
        new_bot: crate::online_bot::hosted,
    });
    let address = server.as_ref().unwrap().local_address;
    let announcer = Announcer::new(lan, vec![address.ip()], address.port()).unwrap();
    announcer.announce("Ada", None).unwrap();
    std::fs::write(folder.path().join("settings.ron"), "(version: 2, name: \"Bo\")").unwrap();
    let launch = Launch { lan: Some(lan), ..Launch::new() }.with_folder(folder.path()).silent();
    let mut window = Harness::builder()
        .with_size([1280.0, 780.0])
        .build_eframe(|creation| App::new(&creation.egui_ctx, launch));
    for button in ["Online: ", "Ada's game", "Make a room"] {
        until_shown(&mut window, button);
        window.get_by_label_contains(button).click_accesskit();
    }
    until_shown(&mut window, &format!("{scheme}://{address}/?room="));
    let has_code = window.query_by_label("QR code of the link").is_some();
    assert_eq!(window.query_by_label_contains("trunk build").is_none(), has_code);
    has_code
}

#[test]
fn a_game_on_the_network_is_joined_by_a_click_and_its_link_is_for_browsers() {
    let site = tempfile::tempdir().unwrap();
    assert!(join_and_make_a_room(Some(Site::Folder(site.path().into())), "http"));
}

#[test]
fn a_server_without_the_site_says_so_and_gives_a_link_for_the_installed_game() {
    assert!(!join_and_make_a_room(None, "polyfall"));
}
