//! Keeps the last error that each library has logged, because eframe and rfd report some failures
//! in no other way.

use std::{collections::BTreeMap, sync::Mutex};

use log::{Level, LevelFilter, Log, Metadata, Record};

static LAST: Mutex<BTreeMap<String, Option<String>>> = Mutex::new(BTreeMap::new());

struct Listener;

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= Level::Warn
    }

    fn log(&self, record: &Record) {
        if let (Ok(mut last), Some(library)) = (LAST.lock(), record.target().split("::").next()) {
            // A warning after an error means that the library is trying something else, so forget
            // the error.
            last.insert(
                library.into(),
                (record.level() == Level::Error).then(|| record.args().to_string()),
            );
        }
    }

    fn flush(&self) {}
}

pub fn listen() {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}

/// The last thing that a library logged, if it was an error.
pub fn take(library: &str) -> Option<String> {
    LAST.lock().ok()?.remove(library)?
}
