//! `parlour connect4 puzzle`.

use std::io::{self, Write};

use anyhow::Context;

use super::rules::RuleFlags;
use crate::cli::seed;
use crate::connect4::puzzle::{MOST_TURNS, maker};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
    /// In how many of their own turns the side to move wins, from 1 to 7
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_TURNS)))]
    turns: u8,
    /// Fixes the puzzle. Without it, one is chosen and shown on standard error
    #[arg(long)]
    seed: Option<u64>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let seed = args.seed.map_or_else(|| seed::choose("seed"), Ok)?;
    let (game, answer) = maker::make_win(args.rules.rules(), args.turns, seed)
        .context("no such puzzle was found; try another seed, fewer turns or fewer powers")?;
    Ok(writeln!(io::stdout(), "{} {answer}", game.notation())?)
}
