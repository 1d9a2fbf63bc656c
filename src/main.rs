//! The `polyfall` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    polyfall::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    _ = polyfall::app::run(polyfall::app::Launch::new());
}
