//! `parlour connect4 solve`.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::Instant;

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
    for (number, line) in (1_u64..).zip(io::stdin().lock().split(b'\n')) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        // The first line's time should not include making the table.
        if args.cold || number == 1 {
            engine.clear();
        }
        let moves = line.split_whitespace().next().unwrap_or_default();
        match report(&mut engine, moves) {
            Ok(report) if crate::cli::print(&report)? => {}
            Ok(_) => break,
            Err(why) => {
                writeln!(io::stderr(), "parlour: line {number}: {why}")?;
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
