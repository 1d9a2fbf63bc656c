//! A program with the site inside it, alone in an empty folder.

use std::{io::Read as _, path::Path};

use crate::Server;

fn alone() -> Server {
    Server::as_given(tempfile::tempdir().unwrap(), "--data data", None)
}

#[test]
fn it_serves_every_file_of_the_site_packed_or_plain() {
    let (server, dist) = (alone(), Path::new(env!("CARGO_MANIFEST_DIR")).join("dist"));
    let (mut folders, mut kinds) = (vec![dist.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let url = format!(
                "http://{}/{}",
                server.address,
                path.strip_prefix(&dist).unwrap().display()
            );
            let get =
                |encoding| ureq::get(&url).header("accept-encoding", encoding).call().unwrap();
            let (mut packed, mut unpacked) = (get("gzip, deflate"), Vec::new());
            assert_eq!(packed.headers()["content-encoding"], "gzip");
            flate2::read::GzDecoder::new(packed.body_mut().as_reader())
                .read_to_end(&mut unpacked)
                .unwrap();
            let plain = get("identity").into_body().read_to_vec().unwrap();
            assert!(unpacked == std::fs::read(&path).unwrap() && plain == unpacked, "{url}");
            kinds.push(packed.headers()["content-type"].clone());
        }
    }
    for kind in ["text/html", "text/javascript", "application/wasm"] {
        assert!(kinds.iter().any(|served| served == kind), "{kind}");
    }
}

#[test]
fn a_room_link_gets_the_page_once_and_other_paths_get_nothing() {
    let server = alone();
    let page = server.get("/?room=A", "");
    assert!(page.contains(r#"id="polyfall""#));
    let etag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(server.get("/", &format!("If-None-Match: {etag}\r\n")).starts_with("HTTP/1.1 304"));
    assert!(server.get("/", "If-None-Match: \"older\"\r\n").starts_with("HTTP/1.1 200"));
    assert!(server.get("/../data/polyfall.sqlite", "").starts_with("HTTP/1.1 404"));
}
