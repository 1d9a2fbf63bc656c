//! How the server recognises a secret or a name that it has seen before.

use base64::{Engine as _, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest as _, Sha256};
use unicode_normalization::UnicodeNormalization as _;

/// Secrets are long and random, so a slow hash would add nothing.
pub(super) fn hash(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(text))
}

/// Normalises a name, so that case, spacing, encoding and invisible characters make no difference.
pub(super) fn folded(name: &str) -> String {
    let is_unseen = |c: &char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    name.nfkc().filter(|c| !is_unseen(c)).flat_map(char::to_lowercase).collect()
}
