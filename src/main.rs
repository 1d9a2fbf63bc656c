//! The `polyfall` program.

// Otherwise a double click opens a console beside the game.
#![cfg_attr(all(feature = "packaged", feature = "app"), windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    polyfall::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    _ = polyfall::app::run(polyfall::app::Launch::new());
}
