//! TLS to PostgreSQL: the system's own on Windows and macOS, and rustls elsewhere.

pub(super) use system::connector;

use crate::text::Error;

/// Which certificates to accept from the database. With no roots at all, any is accepted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trust {
    /// The operator's root certificates, in DER.
    pub roots: Vec<Vec<u8>>,
    /// Whether the system's root certificates are trusted too.
    pub system: bool,
    pub checks_name: bool,
}

impl Trust {
    pub(super) fn takes_any(&self) -> bool {
        self.roots.is_empty() && !self.system
    }
}

/// The certificates of a PEM file, in DER.
pub(super) fn certificates(pem: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
    let found = system::certificates(pem).filter(|found| !found.is_empty());
    found.ok_or_else(|| Error::new("it holds no certificate that can be read as PEM"))
}

#[cfg(all(unix, not(target_os = "macos")))]
mod system {
    use std::sync::Arc;

    use rustls::{
        ClientConfig,
        crypto::CryptoProvider,
        pki_types::{CertificateDer, pem::PemObject as _},
    };
    use tokio_postgres_rustls::MakeRustlsConnect;

    use super::{super::verifier::Verifier, Trust};
    use crate::protocol::{ApiError, Cause};

    #[allow(deprecated, reason = "the provider with post-quantum keys takes minutes to build")]
    fn provider() -> CryptoProvider {
        rustls::crypto::ring::default_provider()
    }

    pub(super) fn certificates(pem: &[u8]) -> Option<Vec<Vec<u8>>> {
        CertificateDer::pem_slice_iter(pem).map(|found| Some(found.ok()?.to_vec())).collect()
    }

    pub(crate) fn connector(trust: &Trust) -> Result<MakeRustlsConnect, ApiError> {
        let verifier = Verifier::new(trust.clone(), provider().signature_verification_algorithms);
        let builder = ClientConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions();
        let builder = builder.map_err(|error| Cause::Unavailable.because(error))?;
        let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
        Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod system {
    use postgres_native_tls::MakeTlsConnector;

    use super::Trust;
    use crate::protocol::{ApiError, Cause};

    pub(super) fn certificates(pem: &[u8]) -> Option<Vec<Vec<u8>>> {
        let found = native_tls::Certificate::stack_from_pem(pem).ok()?;
        found.iter().map(|certificate| certificate.to_der().ok()).collect()
    }

    pub(crate) fn connector(trust: &Trust) -> Result<MakeTlsConnector, ApiError> {
        let failure = |error: native_tls::Error| Cause::Unavailable.because(error);
        let mut builder = native_tls::TlsConnector::builder();
        for root in &trust.roots {
            builder.add_root_certificate(native_tls::Certificate::from_der(root).map_err(failure)?);
        }
        builder
            .disable_built_in_roots(!trust.system && !trust.takes_any())
            .danger_accept_invalid_certs(trust.takes_any())
            .danger_accept_invalid_hostnames(!trust.checks_name);
        builder.build().map(MakeTlsConnector::new).map_err(failure)
    }
}
