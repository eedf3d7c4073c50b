//! `parlour dice`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, anyhow};

use super::console::{self, ReadError, read_line};
use crate::dice::three_throws::{best_keep, expected_points};
use crate::dice::{Dice, Kind, Roll, Seed};
use crate::figures::fixed;

// Scripts compare the Finnish dialogue byte for byte, missing umlauts and all.
const ASK_FOR_SEED: &str = "Tervetuloa pelaamaan noppapelia!\nAnna siemenluku nopan alustamiseksi.";

const ASK_TO_ROLL: &str = "Paina enteria heittaaksesi noppia.";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Instead of playing, say which of these dice to keep in Three throws, as in 4,4,5
    #[arg(long, value_name = "DICE")]
    advise: Option<String>,
    /// How many throws are left
    #[arg(long, value_name = "N", requires = "advise", default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=2))]
    throws: u8,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.advise {
        Some(dice) => advise(&dice, args.throws.into())?,
        None => play()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints the best dice to keep, and the points that they give on average.
fn advise(dice: &str, throws_left: usize) -> anyhow::Result<()> {
    let faces: Option<Vec<u8>> = dice.split(',').map(|face| face.trim().parse().ok()).collect();
    let roll = faces
        .and_then(|faces| Roll::new(faces.try_into().ok()?))
        .with_context(|| format!("--advise {dice}: give three dice from 1 to 6, as in 4,4,5"))?;
    let kept: Vec<_> = best_keep(roll, throws_left).faces(roll).iter().map(u8::to_string).collect();
    let kept = if kept.is_empty() { "-".to_owned() } else { kept.join(",") };
    Ok(writeln!(io::stdout(), "{kept} {}", fixed(expected_points(roll, throws_left), 4))?)
}

fn play() -> anyhow::Result<()> {
    let answer = ask(ASK_FOR_SEED)?;
    let seed = match answer.trim() {
        "" => console::choose_seed("Siemenluku")?.into(),
        text => text.parse()?,
    };
    ask(ASK_TO_ROLL)?;
    writeln!(io::stdout(), "{}", report(Dice::new(&seed).roll()))?;
    Ok(())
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

/// The three lines that follow a roll.
fn report(roll: Roll) -> String {
    let verdict = match roll.kind() {
        Kind::Triple => "Hyva: tulosrivissasi on kolme samaa silmalukua.",
        Kind::Straight => "Hyva: tulosrivissasi on suora.",
        Kind::Pair => "Hyva: tulosrivissasi on kaksi samaa silmalukua.",
        Kind::Highest => "Tulosrivisi ei sisalla samoja silmalukuja tai suoraa.",
    };
    let points = roll.points();
    format!("Heittotuloksesi on [{roll}]\n{verdict}\nSarja [{roll}] antaa {points} pistetta.")
}
