//! `parlour connect4 best`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Context;

use super::rules::RuleFlags;
use crate::connect4::engine::{Decision, Engine, Level};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
    /// easy, medium, hard or best
    #[arg(long, default_value = "best")]
    level: Level,
    /// How long to search. Perfect play in the classic game takes the time it needs
    #[arg(long, default_value_t = 1000)]
    millis: u64,
    /// Fixes the choice among equal moves
    #[arg(long)]
    seed: Option<u64>,
    /// The moves so far, run together: 4453p4a3
    moves: Option<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (start, limit) = (Instant::now(), Duration::from_millis(args.millis));
    let game = args.rules.game(args.moves.as_deref())?;
    let seed =
        args.seed.map_or_else(getrandom::u64, Ok).context("the system gave no random seed")?;
    let decision = Decision::new(&game, args.level, seed).context("the game is over")?;
    let mut engine = Engine::new();
    engine.load_book(super::BOOK)?;
    let mv = decision.finish(&mut engine, || start.elapsed() >= limit);
    Ok(writeln!(io::stdout(), "{mv}")?)
}
