//! TLS between the server and PostgreSQL.

use crate::{Database, Server, certificate, start_with};

/// Restarts PostgreSQL with this certificate. It accepts only connections of this `pg_hba.conf`
/// kind.
fn serve_tls(database: &mut Database, name: &str, kind: &str, settings: &str) {
    use std::os::unix::fs::{MetadataExt as _, PermissionsExt as _};
    database.crash();
    let folder = database.folder.path();
    let key = folder.join("server.key");
    std::fs::copy(certificate(name), folder.join("server.crt")).unwrap();
    std::fs::copy(certificate("server.key"), &key).unwrap();
    std::fs::set_permissions(&key, std::fs::Permissions::from_mode(0o600)).unwrap();
    std::os::unix::fs::chown(&key, Some(folder.metadata().unwrap().uid()), None).unwrap();
    std::fs::write(folder.join("postgresql.auto.conf"), format!("ssl = on\n{settings}\n")).unwrap();
    let rules = format!("host postgres all all trust\n{kind} template1 all all trust\n");
    std::fs::write(folder.join("pg_hba.conf"), rules).unwrap();
    database.start(None);
}

/// Connects to this host with this query and environment. `@` stands for the folder of
/// certificates.
fn connect(
    database: &Database,
    host: &str,
    query: &str,
    variables: &[(&str, &str)],
) -> Result<(), String> {
    let in_full = |text: &str| text.replace('@', &certificate(""));
    let url =
        database.url().unwrap().replace("127.0.0.1", host) + "?dbname=template1&" + &in_full(query);
    let variables = Vec::from_iter(variables.iter().map(|&(name, value)| (name, in_full(value))));
    let folder = tempfile::tempdir().unwrap();
    start_with(&folder, &format!("admin players --json --database {url}"), &variables)
        .finish()
        .map(drop)
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn tls_is_used_whenever_it_is_offered_and_is_required_when_that_is_asked() {
    let mut database = Database::postgres();
    let error = connect(&database, "localhost", "", &[("PGSSLMODE", "require")]).unwrap_err();
    assert!(error.contains("does not support TLS"), "{error}");

    serve_tls(&mut database, "self-signed.crt", "hostssl", "");
    let server = Server::on(&database);
    server.claim("al").survive(5);
    let others = "SELECT COUNT(*) FROM pg_stat_ssl WHERE pid <> pg_backend_pid() AND";
    assert!(database.number(&format!("{others} ssl")) >= 2);
    for mode in ["allow", "prefer", "require"] {
        assert_eq!(connect(&database, "localhost", "", &[("PGSSLMODE", mode)]), Ok(()));
    }
    assert!(
        connect(&database, "localhost", "", &[("PGSSLMODE", "disable")])
            .unwrap_err()
            .contains("no encryption")
    );

    serve_tls(&mut database, "self-signed.crt", "hostnossl", "");
    assert_eq!(connect(&database, "localhost", "", &[]), Ok(()));
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn a_private_certificate_is_checked_as_far_as_the_mode_says() {
    let mut database = Database::postgres();
    for (shown, root, settings) in [
        ("signed.crt", "authority.crt", ""),
        ("version-1.crt", "authority.crt", ""),
        ("version-1.crt", "authority.crt", "ssl_max_protocol_version = 'TLSv1.2'"),
        ("self-signed.crt", "self-signed.crt", ""),
    ] {
        serve_tls(&mut database, shown, "hostssl", settings);
        for (host, mode, root, is_taken) in [
            ("localhost", "verify-full", root, true),
            ("127.0.0.1", "verify-full", root, false),
            ("127.0.0.1", "verify-ca", root, true),
            ("127.0.0.1", "require", root, true),
            ("localhost", "verify-ca", "impostor.crt", false),
            ("localhost", "require", "impostor.crt", false),
        ] {
            let root = format!("@{root}");
            for outcome in [
                connect(&database, host, &format!("sslmode={mode}&sslrootcert={root}"), &[]),
                connect(&database, host, "", &[("PGSSLMODE", mode), ("PGSSLROOTCERT", &root)]),
            ] {
                assert_eq!(outcome.is_ok(), is_taken, "{shown} {host} {mode} {root}: {outcome:?}");
                assert!(outcome.err().is_none_or(|why| why.contains("TLS")));
            }
        }
    }
    serve_tls(&mut database, "expired.crt", "hostssl", "");
    assert!(
        connect(&database, "localhost", "sslmode=verify-ca&sslrootcert=@authority.crt", &[])
            .is_err()
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn an_address_that_requires_tls_and_names_no_root_is_checked_in_full_against_the_systems() {
    let mut database = Database::postgres();
    serve_tls(&mut database, "signed.crt", "hostssl", "");
    for query in ["sslmode=require", "sslmode=verify-full", "sslrootcert=system"] {
        let is_taken =
            |host, root| connect(&database, host, query, &[("SSL_CERT_FILE", root)]).is_ok();
        assert!(is_taken("localhost", "@authority.crt"), "{query}");
        assert!(
            !is_taken("127.0.0.1", "@authority.crt") && !is_taken("localhost", "@impostor.crt"),
            "{query}"
        );
    }
}
