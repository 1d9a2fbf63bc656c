//! `polyfall import`.
