//! `parlour make`: remakes Connect Four's data files.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::console::print_to_stderr;
use crate::connect4::engine::exact::build::{self, MOST_PLIES, Progress};
use crate::connect4::engine::exact::train;
use crate::connect4::engine::pop_out;
use crate::connect4::puzzle::build::make_collection;
use crate::connect4::variant::Variant;

const REPORT_EVERY: Duration = Duration::from_secs(10);

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Compute the opening book. Stop it at any time, and run it again to resume
    Book {
        output: PathBuf,
        /// The most discs in a position of the book
        #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_PLIES)))]
        plies: u32,
        /// Where scores are noted as they are found
        #[arg(long, default_value = "target/book-journal.txt")]
        journal: PathBuf,
    },
    /// Train the policy that orders the solver's moves
    Policy { output: PathBuf },
    /// Compute the first player's slowest wins in Pop Out
    PopOut { output: PathBuf },
    /// Make the page's puzzles for one variant: classic, pop-out, five or powers
    Puzzles { variant: Variant, output: PathBuf },
}

pub(super) fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Book { output, plies, journal } => {
            let mut reported = Instant::now();
            let report = |Progress { ply, done, total }| {
                if done == total || reported.elapsed() > REPORT_EVERY {
                    let _ = print_to_stderr(&format!("{ply} discs: {done} of {total} positions\n"));
                    reported = Instant::now();
                }
            };
            let book = build::build(plies, &journal, report)
                .with_context(|| format!("cannot use {}", journal.display()))?;
            fs::write(output, book)?;
        }
        Command::Policy { output } => train::train(|examples, weights| {
            print_to_stderr(&format!("trained on {examples} examples\n"))?;
            fs::write(&output, weights)
        })?,
        Command::PopOut { output } => fs::write(output, pop_out::make_openings())?,
        Command::Puzzles { variant, output } => {
            fs::write(output, make_collection(variant))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
