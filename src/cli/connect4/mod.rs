//! `parlour connect4`.

mod best;
mod perft;
mod play;
mod puzzle;
mod rules;
mod solve;
mod verify;

use std::process::ExitCode;

const BOOK: &[u8] = include_bytes!("../../../assets/book.bin");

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
    /// Score classic games from standard input exactly: MOVES SCORE NODES MICROSECONDS
    Solve(solve::Args),
    /// Choose the computer's next move or step
    Best(best::Args),
    /// Make a puzzle with one winning first move: MOVES ANSWER
    Puzzle(puzzle::Args),
    /// Play Pop Out as the first player against every defence, and check that each game is won
    VerifyPopOut(verify::Args),
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::Play(args) => play::run(&args)?,
        Command::Perft(args) => perft::run(&args)?,
        Command::Solve(args) => return solve::run(&args),
        Command::Best(args) => best::run(&args)?,
        Command::Puzzle(args) => puzzle::run(&args)?,
        Command::VerifyPopOut(args) => verify::run(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}
