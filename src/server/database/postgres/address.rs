//! Parses a PostgreSQL URL, and reads TLS settings from it and the environment as libpq does.

use std::{fmt, path::PathBuf, str::FromStr};

use percent_encoding::percent_decode_str;
use tokio_postgres::config::{Config, Host, SslMode};

use super::{LastStall, tls::Trust};
use crate::{
    protocol::ApiError,
    store::{Limit, disk},
    text::{Error, quoted},
};

#[derive(Clone)]
pub(crate) struct Server {
    pub(super) config: Config,
    /// The ways to connect, in the order in which they are tried.
    pub(super) attempts: &'static [SslMode],
    pub(super) trust: Trust,
    pub(super) last_stall: LastStall,
}

impl FromStr for Server {
    type Err = Error;

    /// The error does not repeat the text, which may hold a password.
    fn from_str(url: &str) -> Result<Self, Error> {
        Self::read(url.trim(), |name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        write!(f, "the PostgreSQL database {name}")
    }
}

impl Server {
    fn read(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, Error> {
        let bad = |why: String| {
            Error::new(format!("expected postgres://USER@HOST/DATABASE{why}")).in_file("--database")
        };
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
            return Err(bad(String::new()));
        }
        let (url, [mode, root]) = take_parameters(url, ["sslmode", "sslrootcert"]);
        let mut config: Config =
            url.parse().map_err(|error| bad(format!(": {}", ApiError::from(error))))?;
        if let (None, Some(password)) = (config.get_password(), variable("PGPASSWORD")) {
            config.password(password);
        }
        // The client needs a host name to start TLS.
        if config.get_hosts().is_empty() {
            config.get_hostaddrs().to_vec().iter().for_each(|ip| _ = config.host(ip.to_string()));
        }
        // This is stricter than libpq, which would accept any certificate here.
        let is_strict = mode.as_deref() == Some("require") && root.is_none();
        let mode = if is_strict { Some("verify-full".into()) } else { mode };
        let (mode, root) = (mode.or(variable("PGSSLMODE")), root.or(variable("PGSSLROOTCERT")));
        let usual = if root.as_deref() == Some("system") { "verify-full" } else { "prefer" };
        let mode = mode.as_deref().unwrap_or(usual);
        let attempts = attempts(mode)?;
        let is_over_tcp = config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)));
        let (attempts, trust) = match is_over_tcp && mode != "disable" {
            true => (attempts, trust(mode, root.as_deref(), default_root(&variable))?),
            false => (&[SslMode::Disable][..], Trust::default()),
        };
        Ok(Self { config, attempts, trust, last_stall: LastStall::default() })
    }
}

/// Removes these parameters from the URL and returns their values, because the client supports them
/// only in part.
fn take_parameters<const N: usize>(url: &str, names: [&str; N]) -> (String, [Option<String>; N]) {
    // A password may hold a question mark.
    let (credentials, rest) = url.split_at(url.find('@').unwrap_or(0));
    let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (mut values, mut others) = ([const { None }; N], Vec::new());
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        match names.iter().position(|wanted| *wanted == name) {
            Some(index) => {
                values[index] = Some(percent_decode_str(value).decode_utf8_lossy().into())
            }
            None => others.push(pair),
        }
    }
    (format!("{credentials}{place}?{}", others.join("&")), values)
}

fn attempts(mode: &str) -> Result<&'static [SslMode], Error> {
    Ok(match mode {
        "disable" => &[SslMode::Disable],
        "allow" => &[SslMode::Disable, SslMode::Require],
        "prefer" => &[SslMode::Prefer, SslMode::Disable],
        "require" | "verify-ca" | "verify-full" => &[SslMode::Require],
        _ => {
            return Err(Error::new(format!(
                "`sslmode` or PGSSLMODE is {}, and not disable, allow, prefer, require, verify-ca or verify-full",
                quoted(mode)
            )));
        }
    })
}

/// The file of root certificates that libpq reads when none is named, if it is there.
fn default_root(variable: impl Fn(&str) -> Option<String>) -> Option<PathBuf> {
    let (home, folder) =
        if cfg!(windows) { ("APPDATA", "postgresql") } else { ("HOME", ".postgresql") };
    Some(PathBuf::from(variable(home)?).join(folder).join("root.crt")).filter(|file| file.is_file())
}

fn trust(mode: &str, named: Option<&str>, usual: Option<PathBuf>) -> Result<Trust, Error> {
    let checks_name = mode == "verify-full";
    let (file, system) = match named {
        Some("system") if checks_name => (None, true),
        // Anybody can get a public certificate for their own name, so the name must be checked.
        Some("system") => {
            return Err(Error::new("`sslrootcert=system` needs `sslmode=verify-full`"));
        }
        Some(file) => (Some(file.into()), false),
        None if mode == "verify-ca" && usual.is_none() => {
            return Err(Error::new("`sslmode=verify-ca` needs a certificate, in `sslrootcert`"));
        }
        None => (usual, checks_name),
    };
    let read = |file: PathBuf| {
        let pem = disk::read_bytes(&file, Limit::Small)?;
        super::tls::certificates(&pem).map_err(|error| error.in_file(file.display()))
    };
    Ok(Trust { roots: file.map(read).transpose()?.unwrap_or_default(), system, checks_name })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str, variables: &[(&str, &str)]) -> Result<Server, Error> {
        let variable = |name: &str| Some(variables.iter().find(|pair| pair.0 == name)?.1.into());
        Server::read(url, variable)
    }

    #[test]
    fn the_address_comes_before_the_environment_and_keeps_its_other_parameters() {
        let url = "postgres://me:a?sslmode=b@host/club?sslmode=require&application_name=x";
        let server = read(url, &[("PGSSLMODE", "disable")]).unwrap();
        assert_eq!(server.attempts, [SslMode::Require]);
        assert!(server.trust.system && server.trust.checks_name);
        assert_eq!(server.config.get_password(), Some(&b"a?sslmode=b"[..]));
        assert_eq!(server.config.get_application_name(), Some("x"));
    }

    #[cfg(unix)]
    #[test]
    fn a_unix_socket_has_no_tls_in_any_mode() {
        let server = read("postgres://me@%2Frun/club", &[("PGSSLMODE", "verify-ca")]).unwrap();
        assert_eq!(server.attempts, [SslMode::Disable]);
    }

    #[test]
    fn settings_that_cannot_be_kept_to_are_refused() {
        for (query, cause) in [
            ("sslmode=requir", "requir"),
            ("sslmode=verify-ca", "needs a certificate"),
            ("sslmode=prefer&sslrootcert=system", "needs `sslmode=verify-full`"),
            ("sslrootcert=no-such.crt", "no-such.crt"),
            (concat!("sslrootcert=", file!()), "no certificate"),
        ] {
            let error = read(&format!("postgres://me@host/club?{query}"), &[]).err().unwrap();
            assert!(error.to_string().contains(cause), "{query}: {error}");
        }
    }
}
