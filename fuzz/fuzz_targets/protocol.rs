//! No message makes the server or a client panic, and none from one player disturbs another.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| polyfall::fuzz_protocol(text));
