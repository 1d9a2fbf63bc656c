//! No text makes a fumen, a pattern, a diagram or a link panic, and what is accepted survives being written out.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| polyfall::fuzz_study(&polyfall::text::decode(bytes)));
