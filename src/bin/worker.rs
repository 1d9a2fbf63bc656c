//! The site's web worker, in which bots think.

/// Takes one of the page's messages, and returns any reply.
///
/// # Errors
///
/// Fails on a message that cannot be read, after which the page's own bot takes over.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn receive(message: &str) -> Result<Option<String>, String> {
    use polyfall_engine::bot::worker::Worker;
    thread_local!(static WORKER: std::cell::RefCell<Worker> = Default::default());
    WORKER.with_borrow_mut(|worker| worker.receive(message)).map_err(|error| error.to_string())
}

fn main() {}
