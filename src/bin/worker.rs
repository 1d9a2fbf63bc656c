//! The site's web worker, in which bots think and the coach's long tasks run.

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

/// Runs one of the coach's jobs. Both the job and its outcome are in RON.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run_job(job: &str) -> Option<String> {
    ron::to_string(&ron::from_str::<polyfall::jobs::Job>(job).ok()?.run()).ok()
}

fn main() {}
