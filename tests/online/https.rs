//! A player's code behind a proxy with TLS. Only Linux takes its roots from `SSL_CERT_FILE`.

use std::{
    io::{self, BufRead as _, BufReader, Write as _},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    time::Duration,
};

use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject as _};

use crate::{Server, certificate, start_with};

/// Serves each connection on a thread, and returns the port.
fn listen(serve: impl Fn(TcpStream) -> io::Result<()> + Send + Sync + 'static) -> u16 {
    let (listener, serve) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(serve));
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let serve = serve.clone();
            std::thread::spawn(move || serve(stream));
        }
    });
    port
}

fn tls_proxy(server: &Server) -> u16 {
    #[allow(deprecated, reason = "it is the provider that the game is built with")]
    let provider = rustls::crypto::ring::default_provider();
    let chain = vec![CertificateDer::from_pem_file(certificate("signed.crt")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(certificate("server.key")).unwrap();
    let builder = rustls::ServerConfig::builder_with_provider(provider.into());
    let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let (config, address) =
        (Arc::new(builder.with_single_cert(chain, key).unwrap()), server.address.clone());
    listen(move |mut near| {
        let (mut tls, mut far) =
            (rustls::ServerConnection::new(config.clone()).unwrap(), TcpStream::connect(&address)?);
        tls.complete_io(&mut near)?;
        [&near, &far]
            .iter()
            .try_for_each(|end| end.set_read_timeout(Some(Duration::from_millis(2))))?;
        let mut near = rustls::Stream::new(&mut tls, &mut near);
        // Forward each direction in turn, until it falls silent.
        let is_open = |copied: io::Result<u64>| {
            copied.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
        };
        while is_open(io::copy(&mut near, &mut far)) && is_open(io::copy(&mut far, &mut near)) {}
        Ok(())
    })
}

/// Serves `answer` for each path. Returns the port, and everything that is sent to it.
fn plain_port(
    answer: impl Fn(&str) -> String + Send + Sync + 'static,
) -> (u16, Arc<Mutex<String>>) {
    let heard = Arc::new(Mutex::new(String::new()));
    let log = heard.clone();
    let port = listen(move |mut stream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let head = Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n");
        log.lock().unwrap().push_str(&head.to_lowercase());
        stream.write_all(answer(head.split(' ').nth(1).unwrap_or_default()).as_bytes())
    });
    (port, heard)
}

#[test]
fn a_code_follows_a_redirect_to_https_and_is_never_sent_over_http() {
    let (server, home) = (Server::start(), tempfile::tempdir().unwrap());
    let secure = format!("https://localhost:{}", tls_proxy(&server));
    let run = |arguments: String| {
        start_with(&home, &arguments, &[("SSL_CERT_FILE", certificate("authority.crt"))]).finish()
    };
    let to = secure.clone();
    let (redirecting, heard) = plain_port(move |path| {
        format!(
            "HTTP/1.1 308 Permanent Redirect\r\nLocation: {to}{path}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        )
    });
    let play = |port| {
        run(format!(
            "ranked http://localhost:{port} --name al --bot easy --mode zen --max-pieces 1 --json"
        ))
    };
    assert_eq!(play(redirecting).unwrap()["rank"], 1);
    let code = run(format!("player {secure} --json")).unwrap()["code"].as_str().unwrap().to_owned();

    let about = server.api("/api/server").to_string();
    let (posing, overheard) = plain_port(move |_| {
        format!(
            "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{about}",
            about.len()
        )
    });
    for outcome in [
        play(posing),
        run(format!("player localhost:{posing}")),
        run(format!("player localhost:{posing} --code {code}")),
    ] {
        assert!(outcome.unwrap_err().contains(&format!("use {secure}/")));
    }
    for log in [heard, overheard] {
        let log = log.lock().unwrap();
        assert!(log.contains("/api/server") && !log.contains("authorization"), "{log}");
    }

    let mut member = server.enter("member", "a");
    let join = format!("join localhost:{redirecting} --room a --bot easy");
    let _bot = start_with(&home, &join, &[("SSL_CERT_FILE", certificate("authority.crt"))]);
    member.wait_for("chat", |line| line["text"] == "Easy bot has joined.");
}
