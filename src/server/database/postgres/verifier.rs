//! Checks the database's certificate as strictly as its [`Trust`] asks.
//!
//! rustls follows the web's rules, but the `openssl` commands in PostgreSQL's manual make
//! certificates that break them. One is its own authority, one is X.509 version 1, and both name
//! the host only in the common name. libpq accepts these, so we do too, but only from the
//! operator's own roots.

use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key},
    pki_types::{CertificateDer, ServerName, SignatureVerificationAlgorithm, UnixTime},
    server::ParsedCertificate,
};
use x509_cert::{
    Certificate, Version,
    der::{
        Any, Decode as _, Encode as _,
        oid::db::{rfc4519::COMMON_NAME, rfc5280::ID_CE_SUBJECT_ALT_NAME},
    },
    ext::pkix::BasicConstraints,
    spki::AlgorithmIdentifierOwned,
};

use super::tls::Trust;

#[derive(Debug)]
pub(super) struct Verifier {
    trust: Trust,
    algorithms: WebPkiSupportedAlgorithms,
}

fn parse(der: &[u8]) -> Result<Certificate, Error> {
    Certificate::from_der(der).map_err(|_| CertificateError::BadEncoding.into())
}

/// Whether rustls's identifier, which lacks the outer tag, is of this algorithm.
fn is_algorithm(named: &AlgorithmIdentifierOwned, identifier: &[u8]) -> bool {
    Any::encode_from(named).is_ok_and(|named| named.value() == identifier)
}

fn has_signed<'a>(
    signer: &Certificate,
    message: &[u8],
    signature: &[u8],
    algorithms: impl IntoIterator<Item = &'a &'static dyn SignatureVerificationAlgorithm>,
) -> bool {
    let key = &signer.tbs_certificate.subject_public_key_info;
    algorithms.into_iter().any(|algorithm| {
        is_algorithm(&key.algorithm, &algorithm.public_key_alg_id())
            && algorithm
                .verify_signature(key.subject_public_key.raw_bytes(), message, signature)
                .is_ok()
    })
}

fn check_dates(certificate: &Certificate, now: UnixTime) -> Result<(), Error> {
    let validity = certificate.tbs_certificate.validity;
    if now.as_secs() < validity.not_before.to_unix_duration().as_secs() {
        Err(CertificateError::NotValidYet.into())
    } else if now.as_secs() > validity.not_after.to_unix_duration().as_secs() {
        Err(CertificateError::Expired.into())
    } else {
        Ok(())
    }
}

/// The common name counts only in a certificate that has no other names.
fn has_common_name(certificate: &Certificate, host: &str) -> bool {
    let fields = &certificate.tbs_certificate;
    let is_host = |name: &[u8]| match (name.strip_prefix(b"*."), host.split_once('.')) {
        (Some(domain), Some((_, own))) => domain.eq_ignore_ascii_case(own.as_bytes()),
        _ => name.eq_ignore_ascii_case(host.as_bytes()),
    };
    let mut subject = fields.subject.0.iter().flat_map(|part| part.0.iter());
    fields.extensions.iter().flatten().all(|field| field.extn_id != ID_CE_SUBJECT_ALT_NAME)
        && subject
            .find(|part| part.oid == COMMON_NAME)
            .is_some_and(|name| is_host(name.value.value()))
}

impl Verifier {
    pub(super) fn new(trust: Trust, algorithms: WebPkiSupportedAlgorithms) -> Self {
        Self { trust, algorithms }
    }

    fn check_chain<'a>(
        &self,
        roots: impl IntoIterator<Item = CertificateDer<'a>>,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        now: UnixTime,
    ) -> Result<(), Error> {
        let (mut store, shown) = (RootCertStore::empty(), ParsedCertificate::try_from(shown)?);
        store.add_parsable_certificates(roots);
        verify_server_cert_signed_by_trust_anchor(
            &shown,
            &store,
            intermediates,
            now,
            self.algorithms.all,
        )
    }

    fn is_issuer(&self, root: &Certificate, shown: &Certificate) -> bool {
        let constraints = root.tbs_certificate.get::<BasicConstraints>();
        let is_authority = root.tbs_certificate.version == Version::V1
            || matches!(constraints, Ok(Some((_, BasicConstraints { ca: true, .. }))));
        let algorithms = self.algorithms.all.iter().filter(|algorithm| {
            is_algorithm(&shown.signature_algorithm, &algorithm.signature_alg_id())
        });
        is_authority
            && root.tbs_certificate.subject == shown.tbs_certificate.issuer
            && shown.tbs_certificate.to_der().is_ok_and(|signed| {
                has_signed(root, &signed, shown.signature.raw_bytes(), algorithms)
            })
    }

    fn check_by_own_roots(
        &self,
        der: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        now: UnixTime,
    ) -> Result<(), Error> {
        let (shown, roots) = (parse(der)?, &self.trust.roots);
        check_dates(&shown, now)?;
        if roots.iter().any(|root| root[..] == der[..]) {
            // The operator trusts this exact certificate.
        } else if shown.tbs_certificate.version == Version::V1 {
            let mut roots = roots.iter().filter_map(|root| parse(root).ok());
            let issuer = roots.find(|root| self.is_issuer(root, &shown));
            check_dates(&issuer.ok_or(CertificateError::UnknownIssuer)?, now)?;
        } else {
            self.check_chain(roots.iter().map(|root| root[..].into()), der, intermediates, now)?;
        }
        if !self.trust.checks_name || has_common_name(&shown, &host.to_str()) {
            return Ok(());
        }
        let parsed = ParsedCertificate::try_from(der);
        verify_server_name(&parsed.map_err(|_| CertificateError::NotValidForName)?, host)
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let by_system = || {
            self.check_chain(
                rustls_native_certs::load_native_certs().certs,
                shown,
                intermediates,
                now,
            )?;
            verify_server_name(&ParsedCertificate::try_from(shown)?, host)
        };
        let outcome = if self.trust.takes_any() {
            Ok(())
        } else if self.trust.roots.is_empty() {
            by_system()
        } else {
            self.check_by_own_roots(shown, intermediates, host, now).or_else(|error| {
                if self.trust.system && by_system().is_ok() { Ok(()) } else { Err(error) }
            })
        };
        outcome.map(|()| ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let of_scheme =
            self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let algorithms = of_scheme.flat_map(|(_, algorithms)| algorithms.iter());
        match has_signed(&parse(shown)?, message, signed.signature(), algorithms) {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = parse(shown)?.tbs_certificate.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &key.into(), signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
