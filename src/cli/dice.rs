//! `parlour dice`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::ensure;

use crate::dice::{Dice, Seed, dialogue};

/// Room for the longest seed in any script's digits, without reading an endless line.
const MAX_LINE_BYTES: usize = 64 * 1024;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> anyhow::Result<ExitCode> {
    let answer = ask(dialogue::ASK_FOR_SEED)?;
    let seed = match answer.trim() {
        "" => super::seed::choose("Siemenluku")?.into(),
        text => text.parse()?,
    };
    ask(dialogue::ASK_TO_ROLL)?;
    writeln!(io::stdout(), "{}", dialogue::report(Dice::new(&seed).roll()))?;
    Ok(ExitCode::SUCCESS)
}

/// Prints a prompt and reads a line. The end of input counts as an empty line.
fn ask(prompt: &str) -> anyhow::Result<String> {
    writeln!(io::stdout(), "{prompt}")?;
    let mut line = Vec::new();
    io::stdin().lock().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
    ensure!(
        line.len() < MAX_LINE_BYTES,
        "That line is too long. A seed has at most {} digits.",
        Seed::MAX_DIGITS
    );
    Ok(String::from_utf8_lossy(&line).into_owned())
}
