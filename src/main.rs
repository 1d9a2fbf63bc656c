fn main() -> std::process::ExitCode {
    polyfall::cli::main()
}
