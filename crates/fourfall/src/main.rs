fn main() -> std::process::ExitCode {
    fourfall::main()
}
