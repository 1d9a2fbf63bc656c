//! The `polyfall` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    polyfall::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    polyfall::app::run_in_browser();
}
