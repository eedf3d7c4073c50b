//! `parlour fruit`.

use std::io::{self, BufWriter, Write};
use std::iter;
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::console::{self, print_to_stderr};
use crate::fruit::holds::{HoldPlay, best_holds};
use crate::fruit::{Entry, Machine, Reels, Setting, Settings};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    /// Which game to play
    #[arg(long, value_enum, default_value_t = Game::Classic)]
    game: Game,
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

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Game {
    /// One spin a play, with a float and free plays
    Classic,
    /// Hold & Spin, with the best holds
    Holds,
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
    if args.game == Game::Holds {
        ensure!(settings.players() == 1, "--players: Hold & Spin is for one player");
        if args.float.is_some() || args.prize.is_some() {
            print_to_stderr(
                "Hold & Spin has fixed prizes and no float, so --float and --prize are not used.\n",
            )?;
        }
    }
    let reels = Reels::new(args.seed.map_or_else(|| console::choose_seed("Seed"), Ok)?);
    // Not sittings: rows are streamed and never replayed, so their number needs no limit.
    let rows: Box<dyn Iterator<Item = String>> = match args.game {
        Game::Classic => Box::new(classic_rows(settings, reels)),
        Game::Holds => Box::new(holds_rows(settings, reels)),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    out.write_all(Entry::csv_header(settings).as_bytes())?;
    for (_, row) in (0..args.spins).zip(rows) {
        out.write_all(row.as_bytes())?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// The ledger's rows, until nobody can pay.
fn classic_rows(settings: Settings, mut reels: Reels) -> impl Iterator<Item = String> {
    let mut machine = Machine::new(settings);
    iter::from_fn(move || Some(machine.play(reels.spin()).ok()?.csv_row()))
}

fn holds_rows(settings: Settings, mut reels: Reels) -> impl Iterator<Item = String> {
    let (stake, mut purse) = (settings.stake(), settings.purse());
    (1..).map_while(move |number| {
        (purse >= stake).then(|| {
            let spins = [reels.spin(), reels.spin()];
            let play = HoldPlay::new(number, spins, best_holds(spins[0]), stake, purse);
            purse = play.purse;
            play.csv_row(settings)
        })
    })
}
