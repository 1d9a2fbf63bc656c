use serde_json::json;

use crate::{Server, proxy::Proxy};

#[test]
fn three_bots_finish_a_match_through_a_cut_and_all_have_the_servers_replay() {
    let server = Server::start();
    let proxy = Proxy::to(&server.address);
    let join = |address: &str, name: &str| {
        let flags = "--bot easy --mode brief.ron --players 3 --json";
        server.run(&format!(
            "join http://{address}/?room=a --name {name} --record {name}.ron {flags}"
        ))
    };
    let players =
        [join(&proxy.address, "al"), join(&server.address, "bo"), join(&server.address, "cy")];
    while !server.get("/metrics", "").contains("polyfall_matches 1") {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let mut watcher = server.enter("watcher", "a");
    let seats = watcher.wait_for("match", |_| true)["seats"].clone();
    let seat = seats.as_array().unwrap().iter().position(|seat| seat["name"] == "al").unwrap();
    watcher.wait_for("moves", |moves| moves[0] == seat && moves[1].as_str().unwrap().contains('d'));
    proxy.cut();
    let places = watcher.wait_for("result", |_| true)["places"].clone();

    let [al, bo, cy] = players.map(|player| player.finish().unwrap());
    assert_eq!((&al["reconnects"], &bo["reconnects"]), (&json!(1), &json!(0)));
    assert!(
        al["standings"] == bo["standings"]
            && bo["standings"] == cy["standings"]
            && al["pieces"].as_u64() > Some(0)
    );
    let first = places.as_array().unwrap().iter().position(|place| place == 1).unwrap();
    assert_eq!(al["standings"][0], seats[first]["name"]);
    assert_eq!(server.run("replay al.ron --json").finish().unwrap()["places"], places);
    let kept = loop {
        let mut files =
            std::fs::read_dir(server.folder.path().join("data/matches")).unwrap().flatten();
        if let Some(file) = files.find(|file| file.path().extension().is_some()) {
            break std::fs::read_to_string(file.path()).unwrap();
        }
    };
    assert_eq!(["al.ron", "bo.ron", "cy.ron"].map(|name| server.file(name)), [kept.as_str(); 3]);
}

#[test]
fn the_servers_own_bots_play_a_match_for_a_host_who_watches() {
    let server = Server::start();
    let mut host = server.enter("host", "a");
    let requests = [
        json!({ "plays": { "member": 1, "plays": false } }),
        json!({ "mode": crate::BRIEF }),
        json!({ "add_bot": "normal" }),
        json!({ "add_bot": "best" }),
        json!({ "ready": true }),
    ];
    requests.into_iter().for_each(|request| host.send(request));
    host.wait_for("moves", |moves| moves[1].as_str().unwrap().contains('d'));
    assert_eq!(host.wait_for("result", |_| true)["places"].as_array().unwrap().len(), 2);
    host.send(json!("leave"));
    host.send(json!("list"));
    host.wait_for("rooms", |_| true);
    assert!(server.get("/metrics", "").contains("polyfall_bots 0"));
}
