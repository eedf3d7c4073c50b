//! The `parlour` command: a thin front end on the same rules as the page.

mod connect4;
mod console;
mod dice;
mod election;
mod fruit;
#[cfg(feature = "tools")]
mod tools;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Connect Four, an election-night desk, a fruit machine and a dice game.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// Play, count and solve games of Connect Four
    Connect4(connect4::Args),
    /// Roll three dice, in Finnish, with seeds that match Python's
    Dice(dice::Args),
    /// Turn an election feed into shares, swing and predictions
    Election(Box<election::Args>),
    /// Play the fruit machine and print its ledger as CSV
    Fruit(fruit::Args),
    /// Remake the solver's data files
    #[cfg(feature = "tools")]
    #[command(subcommand)]
    Make(tools::Command),
}

/// Runs the command line. The status is 0 when done, 1 when input is refused and 2 for bad usage.
pub fn run() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Connect4(args) => connect4::run(args),
        Command::Dice(args) => dice::run(args),
        Command::Election(args) => election::run(*args),
        Command::Fruit(args) => fruit::run(args),
        #[cfg(feature = "tools")]
        Command::Make(command) => tools::run(command),
    };
    match outcome {
        Ok(status) => status,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the status is all that is left to say.
            let _ = writeln!(io::stderr(), "parlour: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Whether the reader of standard output has stopped, as in `parlour fruit | head`, which is no failure.
fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
