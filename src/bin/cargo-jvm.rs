fn main() -> std::process::ExitCode {
    ironjar_cli::main()
}
