//! The `parlour` command.

fn main() -> std::process::ExitCode {
    parlour::cli::run()
}
