//! `parlour connect4`.

mod perft;
mod play;
mod rules;

use std::process::ExitCode;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the board after some moves, or play at the prompt
    Play(play::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::Play(args) => play::run(&args)?,
        Command::Perft(args) => perft::run(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}
