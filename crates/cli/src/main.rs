//! The `memo` binary.

fn main() -> std::process::ExitCode {
    memo_cli::run()
}
