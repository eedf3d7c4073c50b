//! `parlour dice`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::anyhow;

use super::console::{ReadError, read_line};
use crate::dice::{Dice, Seed, dialogue};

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
    match read_line() {
        Ok(line) => Ok(line.unwrap_or_default()),
        Err(ReadError::TooLong) => {
            Err(anyhow!("That line is too long. A seed has at most {} digits.", Seed::MAX_DIGITS))
        }
        Err(error) => Err(error.into()),
    }
}
