//! `parlour connect4 perft`.

use std::io::{self, Write};

use super::rules::RuleFlags;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
    /// The length of the sequences; each step of a turn is a move
    depth: u8,
    /// The moves to start after, run together: 4453p4a3
    moves: Option<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let game = args.rules.game(args.moves.as_deref())?;
    Ok(writeln!(io::stdout(), "{}", game.perft(args.depth))?)
}
