//! TLS that trusts what the system trusts: its own on Windows and macOS, and elsewhere rustls.

pub(super) use system::{for_http, for_postgres, prepare};

#[cfg(all(unix, not(target_os = "macos")))]
mod system {
    use rustls::{ClientConfig, RootCertStore, crypto::CryptoProvider};
    use tokio_postgres_rustls::MakeRustlsConnect;
    use ureq::tls::{Certificate, RootCerts, TlsConfig};

    use crate::net::ranked::{Cause, Refusal};

    #[allow(deprecated, reason = "the provider with post-quantum keys takes minutes to build")]
    fn provider() -> CryptoProvider {
        rustls::crypto::ring::default_provider()
    }

    /// A program that embeds the game may have built rustls with a second provider.
    pub(in crate::net) fn prepare() {
        _ = provider().install_default();
    }

    pub(in crate::net) fn for_http() -> TlsConfig {
        prepare();
        let roots = rustls_native_certs::load_native_certs().certs;
        let roots = Vec::from_iter(roots.iter().map(|root| Certificate::from_der(root).to_owned()));
        TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots)).build()
    }

    pub(in crate::net) fn for_postgres() -> Result<MakeRustlsConnect, Refusal> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let builder = ClientConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions();
        let builder = builder.map_err(|error| Cause::Unavailable.because(error))?;
        Ok(MakeRustlsConnect::new(builder.with_root_certificates(roots).with_no_client_auth()))
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod system {
    use postgres_native_tls::MakeTlsConnector;
    use ureq::tls::{RootCerts, TlsConfig, TlsProvider};

    use crate::net::ranked::{Cause, Refusal};

    pub(in crate::net) fn prepare() {}

    pub(in crate::net) fn for_http() -> TlsConfig {
        let builder = TlsConfig::builder().provider(TlsProvider::NativeTls);
        builder.root_certs(RootCerts::PlatformVerifier).build()
    }

    pub(in crate::net) fn for_postgres() -> Result<MakeTlsConnector, Refusal> {
        let connector = native_tls::TlsConnector::new();
        connector.map(MakeTlsConnector::new).map_err(|error| Cause::Unavailable.because(error))
    }
}
