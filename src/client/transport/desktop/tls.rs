//! TLS that trusts the system's certificates. Windows and macOS have their own; elsewhere it is rustls.

use ureq::tls::{RootCerts, TlsConfig};

/// Makes ring the default provider, in case a program that embeds the game built rustls with two.
pub(super) fn prepare() {
    #[cfg(not(any(windows, target_os = "macos")))]
    #[allow(deprecated, reason = "the provider with post-quantum keys takes minutes to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn for_http() -> TlsConfig {
    use ureq::tls::Certificate;
    prepare();
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = Vec::from_iter(roots.iter().map(|root| Certificate::from_der(root).to_owned()));
    TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots)).build()
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn for_http() -> TlsConfig {
    let builder = TlsConfig::builder().provider(ureq::tls::TlsProvider::NativeTls);
    builder.root_certs(RootCerts::PlatformVerifier).build()
}
