//! `parlour connect4 solve`.

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;

use crate::cli::console::{print, print_to_stderr, read_line};
use crate::connect4::engine::Engine;
use crate::connect4::{Game, Rules};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    /// Clear the table, untimed, before each position
    #[arg(long)]
    cold: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut engine = Engine::new();
    if !args.no_book {
        engine.load_book(super::BOOK)?;
    }
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(line) = read_line().with_context(|| format!("line {number}"))? else { break };
        // The first line's time should not include making the table.
        if args.cold || number == 1 {
            engine.clear();
        }
        let moves = line.split_whitespace().next().unwrap_or_default();
        match report(&mut engine, moves) {
            Ok(report) if print(&report)? => {}
            Ok(_) => break,
            Err(why) => {
                print_to_stderr(&format!("parlour: line {number}: {why}\n"))?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn report(engine: &mut Engine, moves: &str) -> anyhow::Result<String> {
    let game = Game::from_notation(Rules::CLASSIC, moves)?;
    let (nodes_before, start) = (engine.nodes(), Instant::now());
    let score = engine.solve(&game)?;
    let micros = start.elapsed().as_micros();
    Ok(format!("{moves} {score} {} {micros}\n", engine.nodes() - nodes_before))
}
