//! The site's web worker, in which bots think, and the solver and the coach do their long tasks.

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

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);
}

/// Runs a job, and posts its progress on the way. Both the job and its outcomes are in RON.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run_job(job: &str) -> Option<String> {
    let report = &mut |outcome| ron::to_string(&outcome).map(|text| post_message(&text)).is_ok();
    ron::to_string(&ron::from_str::<polyfall::jobs::Job>(job).ok()?.run(report)).ok()
}

fn main() {}
