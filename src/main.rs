fn main() -> std::process::ExitCode {
    topochart::cli::main()
}
