//! `polyfall coach`.
