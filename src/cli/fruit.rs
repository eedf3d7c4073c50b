//! `parlour fruit`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;

use crate::fruit::{Entry, Machine, Reels, Setting, Settings};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    /// The cost of a play, in pounds [default: 1]
    #[arg(long, value_name = "AMOUNT")]
    stake: Option<String>,
    /// What each player starts with [default: 20]
    #[arg(long, value_name = "AMOUNT")]
    purse: Option<String>,
    /// What the machine starts with [default: 50]
    #[arg(long, value_name = "AMOUNT")]
    float: Option<String>,
    /// The prize for two neighbours [default: 5]
    #[arg(long, value_name = "STAKES")]
    prize: Option<String>,
    /// How many people take turns, up to 4 [default: 1]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// Fixes the plays; without it, one is chosen and shown on standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many plays to make, unless the money runs out first
    #[arg(long, value_name = "N", default_value_t = 100)]
    spins: u64,
}

impl Args {
    fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::default();
        for (flag, setting, text) in [
            ("--stake", Setting::Stake, &self.stake),
            ("--purse", Setting::Purse, &self.purse),
            ("--float", Setting::Float, &self.float),
            ("--prize", Setting::Prize, &self.prize),
            ("--players", Setting::Players, &self.players),
        ] {
            if let Some(text) = text {
                settings =
                    settings.with_text(setting, text).with_context(|| format!("{flag} {text}"))?;
            }
        }
        Ok(settings)
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let settings = args.settings()?;
    let mut reels = Reels::new(args.seed.map_or_else(|| super::seed::choose("Seed"), Ok)?);
    // Not a `Sitting`: rows are streamed and never replayed, so their number needs no limit.
    let mut machine = Machine::new(settings);

    let mut out = BufWriter::new(io::stdout().lock());
    out.write_all(Entry::csv_header(settings).as_bytes())?;
    for _ in 0..args.spins {
        let Ok(entry) = machine.play(reels.spin()) else {
            break;
        };
        out.write_all(entry.csv_row().as_bytes())?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
